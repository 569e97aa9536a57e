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
from srl.experiments.periods import time_splits
from srl.experiments.scores import Predictions, predictions
from srl.logic.terms import constant
from srl.models.terms import WeightedTerm
from srl.problem.problem import Problem
from srl.problem.tables.background import has_cut_offs
from srl.progress import Progress

Split: TypeAlias = tuple[NDArray[np.intp], NDArray[np.intp]]
"""The training and the held-out rows."""

FOLDS = 10
LEADING_TERMS = 50

_NOTABLE_SHARE = 0.1


@dataclass(frozen=True)
class Fold:
    held_out: Predictions
    features: int
    complete: bool
    terms: Sequence[WeightedTerm]
    """The leading terms of its model."""
    training: int
    """The number of examples that its model was fitted on."""


def splits(problem: Problem, folds: int | None, seed: int, shuffle: bool = False) -> list[Split]:
    """The problem's own folds if it has them and no number is given, else shuffled and stratified ones.

    Examples that have times are split by them, unless `shuffle`.
    """
    if has_cut_offs(problem) and not shuffle:
        return time_splits(problem.examples[:, 1].astype(float), folds)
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


def grouped_splits(problem: Problem, type_: str, folds: int | None, seed: int) -> list[Split]:
    """Split the objects of a type. A fold tests on the examples that mention any of its own, and trains on the rest.

    So an example that mentions objects of several folds is tested in each.
    """
    objects = _objects(problem, type_)
    count = int(objects.max()) + 1
    folds = min(FOLDS, count) if folds is None else folds
    if not 2 <= folds <= count:
        raise SrlError(f"cannot make {max(folds, 2)} folds of {count} objects of the type {type_}")
    dealt = (np.random.default_rng(seed).permutation(count) % folds)[objects]
    held_out = [(dealt == fold).any(axis=1) for fold in range(folds)]
    if any(rows.all() for rows in held_out):
        raise SrlError(f"every example mentions a {type_} of one fold, which leaves none to train on; try more folds")
    return [(np.flatnonzero(~rows), np.flatnonzero(rows)) for rows in held_out]


def shared_types(problem: Problem) -> dict[str, int]:
    """The types whose objects recur in a notable share of the examples, with the number of objects of each.

    Folds of examples then test a model on objects that it was trained on.
    """
    found: dict[str, int] = {}
    if has_cut_offs(problem):  # each example is a row of its own, and a time is no object
        return found
    for type_ in dict.fromkeys(place.type for place in problem.language.head.places if place.marker != "#"):
        objects = np.sort(_objects(problem, type_), axis=1)
        mentions = np.bincount(objects[np.diff(objects, axis=1, prepend=-1) != 0])
        if len(mentions) > 1 and (mentions[objects] > 1).any(axis=1).mean() >= _NOTABLE_SHARE:
            found[type_] = len(mentions)
    return found


def _objects(problem: Problem, type_: str) -> NDArray[np.intp]:
    """For each example and each place of a type, the number of the object there."""
    head = problem.language.head
    places = [n for n, place in enumerate(head.places) if place.type == type_]
    if not places:
        types = ", ".join(dict.fromkeys(place.type for place in head.places))
        raise SrlError(f"cannot group by {type_}: the examples are of {head}, so choose from {types}")
    names = list(map(constant, problem.examples[:, places].flat))
    return np.unique(np.array(names, dtype=object), return_inverse=True)[1].reshape(-1, len(places))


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
    found = predictions(model, X[held_out], y[held_out])
    return Fold(found, len(model.features_), model.complete_, model.terms_[:LEADING_TERMS], len(training))
