"""Choosing a learner's one setting by the log-loss of held-out rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from scipy.optimize import minimize_scalar

from srl.learners.arrays import Floats, Indices, Matrix
from srl.learners.fitted import Link, Model, log_probabilities

#: The search ends after this many settings in a row that are no better than the best. The flexible
#: settings are by far the dearest to fit.
PATIENCE = 2

_TIE = 1e-4  # a relative gain that is within the solvers' tolerance

Model_co = TypeVar("Model_co", bound=Model, covariant=True)


@dataclass(frozen=True, eq=False)
class Task:
    """What every learner is given."""

    X: Matrix  # as `by_columns` leaves it
    y: Indices  # 0 .. n_classes - 1, each present
    n_classes: int
    solver: str
    seed: int


class Split(NamedTuple):
    """Row numbers. Every class has a row in `train`."""

    train: Indices
    held: Indices


class Learner(Protocol[Model_co]):
    """A family of models of one task, ordered from simple to flexible by one setting."""

    @property
    def link(self) -> Link | None:
        """None if the scores are margins, which need a fitted slope to become log-odds."""

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        """Each setting, simplest first, with the scores of the held-out rows, split after split."""

    def fit(self, setting: float) -> Model_co:
        """The model of all the rows."""


class Choice(NamedTuple):
    """A setting, its held-out log-loss, and the factor that turns its scores into log-odds."""

    setting: float
    loss: float
    slope: float
    scores: Floats
    """Of the held-out rows, split after split, as log-odds."""


def stratified_splits(y: Indices, validation: float, rng: np.random.Generator) -> list[Split]:
    """`validation` folds or, if that is below 1, one split that holds out that share of each class.

    The only member of a class is never held out. If no class has two, the rows validate themselves.
    """
    rows = np.arange(len(y))
    classes = [rng.permutation(rows[y == label]) for label in np.flatnonzero(np.bincount(y) > 1)]
    if not classes:
        return [Split(rows, rows)]
    if validation < 1:
        shares = [each[: np.clip(round(validation * len(each)), 1, len(each) - 1)] for each in classes]
        parts = [np.concatenate(shares)]
    else:
        deck, n_folds = np.concatenate(classes), int(validation)
        parts = [deck[fold::n_folds] for fold in range(min(n_folds, len(deck)))]
    return [Split(np.delete(rows, held), np.sort(held)) for held in parts]


def choose(learner: Learner[Model], y: Indices, splits: Sequence[Split]) -> Choice:
    """Walk the learner's path until it stops paying. Of equally good settings the simplest wins."""
    truth = np.concatenate([y[split.held] for split in splits])
    best, misses = Choice(np.nan, np.inf, 1.0, np.empty(0)), 0
    for setting, scores in learner.path(splits):
        slope = 1.0 if learner.link else sigmoid_slope(scores, truth)
        loss = log_loss(slope * scores, truth, learner.link or "logistic")
        if loss < best.loss * (1 - _TIE):
            best, misses = Choice(setting, loss, slope, slope * scores), 0
        elif (misses := misses + 1) == PATIENCE:
            break
    return best


def log_loss(scores: Floats, y: Indices, link: Link) -> float:
    """The mean negative log-probability of the true classes."""
    return float(-log_probabilities(scores, link)[np.arange(len(y)), y].mean())


def sigmoid_slope(margins: Floats, y: Indices) -> float:
    """Platt's calibration with no offset, which therefore leaves the SVM's predictions as they are.

    The targets are smoothed by Laplace's rule, so that separable margins get a finite slope.
    """
    n_classes = max(margins.shape[1], 2)
    targets = (len(y) * np.eye(n_classes)[y] + 1) / (len(y) + n_classes)

    def cross_entropy(log_slope: float) -> float:
        return float(-(targets * log_probabilities(np.exp(log_slope) * margins, "logistic")).sum())

    return float(np.exp(minimize_scalar(cross_entropy, bounds=(-4, 4), options={"xatol": 1e-2}).x))
