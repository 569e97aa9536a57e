"""`srl check`."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from time import perf_counter

import numpy as np

from srl.cli.common import counts, headline, search_arguments
from srl.cli.problems import diagnosis, named_problem
from srl.cli.terminal import print_json
from srl.engine.reading import read_clause
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.logic.features import Feature
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.search.dead_modes import dead_mode_notes
from srl.search.diagnostics import levels
from srl.search.search import search_options
from srl.text import counted, table


def run(args: Namespace) -> None:
    problem = named_problem(args)
    if args.clause is None:
        _check_problem(args, problem)
    else:
        warn_of(problem.notes)
        _check_clause(args, problem)


def _check_problem(args: Namespace, problem: Problem) -> None:
    """The notes are this command's result, and are printed as they come, in case the search then fails."""
    start, notes = perf_counter(), []
    if not args.json:
        print("\n".join(_summary(problem)), end="\n\n")
    for note in chain(diagnosis(problem), dead_mode_notes(problem)):
        notes.append(note)
        if not args.json:
            print(f"warning: {note}", flush=True)
    options = search_options(problem, **search_arguments(args))
    sizes, complete = levels(problem, options)
    if not any(level.clauses for level in sizes):
        notes.append("no clause covers enough examples, so there are no features to learn from")
        if not args.json:
            print(f"warning: {notes[-1]}")
    if args.json:
        found = {"modes": len(problem.language.body), "notes": notes, "levels": [level._asdict() for level in sizes]}
        print_json(counts(problem) | found | {"complete": complete, "seconds": perf_counter() - start})
        return
    print("" if notes else "Nothing looks wrong.\n")
    rows = [[str(n), "many" if shapes is None else f"{shapes:,}", f"{clauses:,}"] for n, shapes, clauses in sizes]
    print(table(["literals", "shapes", "clauses"], rows))
    verdict = "fits" if complete else "is larger than"
    print(f"\nThe search of {options.feature_class} {verdict} its budget of {options.max_clauses:,} clauses.")


def _summary(problem: Problem) -> Iterator[str]:
    yield headline(problem)
    yield f"head:       {problem.language.head}"
    yield f"body modes: {len(problem.language.body):,}"
    clauses = {predicate: defined.clauses for predicate, defined in problem.background.module.predicates().items()}
    clauses |= {predicate: len(facts.codes) for predicate, facts in problem.background.tables.items()}
    yield f"background: {counted(sum(clauses.values()), 'clause')} of {counted(len(clauses), 'predicate')}"
    if problem.folds is not None:
        yield f"folds:      {len(np.unique(problem.folds))}"
    if problem.test is not None:
        yield f"test set:   {len(problem.test.labels):,} examples"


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
