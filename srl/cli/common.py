"""From flags to problems and estimators, and the facts that every command reports."""

import logging
from argparse import Namespace
from typing import Any

import numpy as np

from srl.problem.loading import load
from srl.problem.problem import Problem

log = logging.getLogger(__name__)


def problem_of(args: Namespace) -> Problem:
    return load(args.problem, modes=args.modes, background=args.background, pos=args.pos, neg=args.neg)


def search_arguments(args: Namespace) -> dict[str, Any]:
    names = "feature_class", "max_literals", "min_support", "max_clauses", "aggregates"
    return {name: getattr(args, name) for name in names}


def estimator_of(args: Namespace, problem: Problem) -> Any:
    from srl.models.classifier import RelationalClassifier

    return RelationalClassifier(
        problem, **search_arguments(args), learner=args.learner, solver=args.solver, random_state=args.seed
    )


def counts(problem: Problem) -> dict[str, int]:
    """`examples` and, if there are two classes, `positives`: the number in the second."""
    _, sizes = np.unique(problem.labels, return_counts=True)
    return {"examples": len(problem.labels)} | ({"positives": int(sizes[1])} if len(sizes) == 2 else {})


def headline(problem: Problem) -> str:
    classes, sizes = np.unique(problem.labels, return_counts=True)
    if classes.tolist() == [0, 1]:
        return f"{problem.name}: {len(problem.labels):,} examples, {sizes[1]:,} positive"
    return f"{problem.name}: {len(problem.labels):,} examples, {len(classes):,} different labels"


def report_budget(args: Namespace, complete: bool) -> None:
    if not complete:
        log.info(
            "the search spent its budget of %s clauses on the most promising; --max-clauses raises it",
            f"{args.max_clauses:,}",
        )
