"""From flags to estimators, and the facts that every command reports."""

import logging
from argparse import Namespace
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from srl.errors import SrlError
from srl.problem.problem import Problem
from srl.text import counted, decimal, percent

if TYPE_CHECKING:
    from srl.experiments.scores import Predictions

log = logging.getLogger(__name__)

_MAX_NUMBERED_CLASSES = 20
_SCORE_NAMES = {"accuracy": "accuracy", "auc": "AUC", "rmse": "RMSE", "r2": "R2"}


def search_arguments(args: Namespace) -> dict[str, Any]:
    names = "feature_class", "max_literals", "min_support", "max_clauses", "aggregates"
    return {name: getattr(args, name) for name in names}


def has_numeric_target(problem: Problem) -> bool:
    """Whether the labels are fractions, or too many whole numbers to be the names of classes."""
    labels = problem.labels
    return labels.dtype.kind in "fi" and bool((labels % 1).any() or len(np.unique(labels)) > _MAX_NUMBERED_CLASSES)


def estimator_of(args: Namespace, problem: Problem) -> Any:
    from srl.models.classifier import RelationalClassifier
    from srl.models.regressor import RelationalRegressor

    if args.family or has_numeric_target(problem):
        if args.learner not in (None, "slr"):
            raise SrlError(f"--learner {args.learner} needs classes, but the target of {problem.name} is a number")
        return RelationalRegressor(problem, **search_arguments(args), family=args.family or "linear")
    return RelationalClassifier(
        problem,
        **search_arguments(args),
        learner=args.learner or "auto",
        readable=args.readable,
        solver=args.solver,
        random_state=args.seed,
    )


def learner_name(estimator: Any) -> str:
    return str(estimator.learner if hasattr(estimator, "learner") else f"{estimator.family} regression")


def counts(problem: Problem) -> dict[str, Any]:
    """`examples` and, if there are two classes, `positives`: the number in the second."""
    _, sizes = np.unique(problem.labels, return_counts=True)
    return {"examples": len(problem.labels)} | ({"positives": int(sizes[1])} if len(sizes) == 2 else {})


def headline(problem: Problem, family: str | None = None) -> str:
    classes, sizes = np.unique(problem.labels, return_counts=True)
    if family or has_numeric_target(problem):
        labels = f"with a target from {classes[0]:g} to {classes[-1]:g}"
    else:
        labels = f"{sizes[1]:,} positive" if classes.tolist() == [0, 1] else f"{len(classes):,} classes"
    return f"{problem.name}: {len(problem.labels):,} examples, {labels}"


def search_line(estimator: Any) -> str:
    return f"{counted(len(estimator.features_), 'feature')} from {counted(estimator.n_clauses_, 'clause')}"


def score_texts(scores: Mapping[str, float | None]) -> dict[str, str]:
    return {_SCORE_NAMES[key]: _score_text(key, value) for key, value in scores.items()}


def _score_text(key: str, value: float | None) -> str:
    if key == "accuracy":
        return percent(value)
    return decimal(value) if key == "rmse" or value is None else f"{value:.3f}"


def score_line(scores: Mapping[str, float | None]) -> str:
    return ", ".join(f"{name} {text}" for name, text in score_texts(scores).items())


def baseline_line(predictions: "Predictions") -> str:
    answer = "mean" if predictions.classes is None else "commonest class"
    return f"{score_line(predictions.baseline())}, by always answering with the {answer}"


def report_budget(args: Namespace, complete: bool) -> None:
    if not complete:
        budget = f"{args.max_clauses:,}"
        log.info("the search spent its budget of %s clauses on the most promising; --max-clauses raises it", budget)
