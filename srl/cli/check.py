"""`srl check`."""

from argparse import Namespace
from time import perf_counter

import numpy as np

from srl.cli.common import counts, headline
from srl.cli.problems import problem_of
from srl.cli.terminal import print_json
from srl.engine.reading import read_clause
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.logic.features import Feature
from srl.problem.problem import Problem


def run(args: Namespace) -> None:
    problem = problem_of(args)
    if args.clause is not None:
        _check_clause(args, problem)
    elif args.json:
        print_json(counts(problem) | {"modes": len(problem.language.body), "notes": problem.notes})
    else:
        print(f"{headline(problem)}; {len(problem.language.body)} usable body modes")


def _check_clause(args: Namespace, problem: Problem) -> None:
    start = perf_counter()
    clause, classes = read_clause(args.clause, problem.language, problem.background)
    covered = feature_matrix(MemoryEvaluator(problem, problem.examples), [Feature(clause)]).indices
    by_label = {str(label): int(np.sum(problem.labels[covered] == label)) for label in np.unique(problem.labels)}
    if args.json:
        print_json(
            counts(problem)
            | {"features": 1, "seconds": perf_counter() - start, "clause": str(clause), "classes": classes}
            | {"covered": len(covered), "covered_by_label": by_label}
        )
        return
    names = {"1": "positive", "0": "negative"} if by_label.keys() == {"0", "1"} else {}
    parts = ", ".join(f"{count:,} {names.get(label, label)}" for label, count in reversed(by_label.items()))
    print(clause)
    print(f"classes: {' '.join(classes) or 'none, since the modes give this body no legal order'}")
    print(f"covers:  {len(covered):,} of {len(problem.labels):,} examples ({parts})")
