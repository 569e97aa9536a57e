"""Cross-validation, with a new search on each training part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from sklearn.base import clone
from sklearn.model_selection import PredefinedSplit

from srl.errors import SrlError
from srl.experiments.scores import Predictions, predictions
from srl.problem.problem import Problem
from srl.progress import Progress

Split: TypeAlias = tuple[NDArray[np.intp], NDArray[np.intp]]
"""The training and the held-out rows."""

FOLDS = 10


@dataclass(frozen=True)
class Fold:
    held_out: Predictions
    features: int
    complete: bool


def splits(problem: Problem, folds: int | None, seed: int) -> list[Split]:
    """The problem's own folds if it has them and no number is given, else shuffled and stratified ones."""
    if folds is None and problem.folds is not None:
        return list(PredefinedSplit(problem.folds).split())
    examples = len(problem.labels)
    folds = min(FOLDS, examples) if folds is None else folds
    if not 2 <= folds <= examples:
        raise SrlError(f"cannot make {folds} folds of {examples} examples")
    # Dealing the examples out in order of label stratifies a class of any size, and a numeric target too.
    shuffled = np.random.default_rng(seed).permutation(examples)
    dealt = np.empty(examples, dtype=int)
    dealt[shuffled[np.argsort(problem.labels[shuffled], kind="stable")]] = np.arange(examples) % folds
    return list(PredefinedSplit(dealt).split())


def cross_validate(estimator: Any, parts: Sequence[Split], jobs: int = 1) -> list[Fold]:
    """Fit a clone of one of our estimators on each training part of its problem."""
    folds = []
    with Progress("Cross-validating", len(parts)) as progress:
        for fold in Parallel(jobs, return_as="generator")(delayed(_fold)(estimator, *part) for part in parts):
            folds.append(fold)
            progress.update(len(folds))
    return folds


def _fold(estimator: Any, training: NDArray[np.intp], held_out: NDArray[np.intp]) -> Fold:
    X, y = estimator.problem.examples, estimator.problem.labels
    model = clone(estimator).fit(X[training], y[training])
    if model.interrupted_:
        raise KeyboardInterrupt
    return Fold(predictions(model, X[held_out], y[held_out]), len(model.features_), model.complete_)
