"""Fitted models as plain values: all that is needed to score a row, and nothing of how it was learned.

A model gives each row one score per class. With two classes it gives a single score, the log-odds of
the second class.

`contributions` shares a score out among the columns, in an array of shape (rows, columns, scores).
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeAlias

import numpy as np
from scipy import sparse
from scipy.special import log_expit, log_softmax

from srl.learners.arrays import Floats, Indices, Mask, Matrix

#: With more than two classes, "softmax" normalises exp(score) and "logistic" normalises sigmoid(score).
Link: TypeAlias = Literal["logistic", "softmax"]

_BLOCK = 256  # rows made dense at a time
_STEPS = 6  # of the midpoint rule


def log_probabilities(scores: Floats, link: Link) -> Floats:
    """Log-probabilities, (rows, classes), from scores, (rows, 1 or classes)."""
    if scores.shape[1] == 1:
        return np.asarray(log_expit(np.hstack([-scores, scores])))
    return np.asarray(log_softmax(scores if link == "softmax" else log_expit(scores), axis=1))


def with_logarithms(X: Matrix, logarithmic: Mask | None) -> Matrix:
    """`X` by columns, with `sign(x) * log(1 + |x|)` in those of the mask."""
    X = sparse.csc_array(X, dtype=np.float64)
    if logarithmic is None:
        return X
    values = np.where(np.repeat(logarithmic, np.diff(X.indptr)), np.sign(X.data) * np.log1p(np.abs(X.data)), X.data)
    return sparse.csc_array((values, X.indices, X.indptr), shape=X.shape)


@dataclass(frozen=True, eq=False)
class LinearModel:
    """Scores that are linear in the columns or, for those marked `logarithmic`, in their logarithms.

    >>> model = LinearModel(np.array([[2.0, 0.0]]), np.array([-2.0]), "logistic")
    >>> model.probabilities(np.array([[1.0, 7.0]])).tolist()
    [[0.5, 0.5]]
    """

    weights: Floats  # (scores, columns)
    intercepts: Floats  # (scores,)
    link: Link
    logarithmic: Mask | None = None

    def scores(self, X: Matrix) -> Floats:
        """An array of shape (rows, scores)."""
        return np.asarray(with_logarithms(X, self.logarithmic) @ self.weights.T + self.intercepts)

    def is_logarithmic(self, column: int) -> bool:
        return self.logarithmic is not None and bool(self.logarithmic[column])

    def contributions(self, X: Matrix) -> Floats:
        """With the intercepts, they add up to the scores."""
        return np.asarray(with_logarithms(X, self.logarithmic).toarray()[:, :, None] * self.weights.T)

    def probabilities(self, X: Matrix) -> Floats:
        """An array of shape (rows, classes)."""
        return np.exp(log_probabilities(self.scores(X), self.link))


class Condition(NamedTuple):
    """`x[column] > threshold` if `above`, else `x[column] <= threshold`."""

    column: int
    threshold: float
    above: bool


@dataclass(frozen=True, eq=False)
class Rule:
    """A conjunction, and what it adds to the scores of the rows that satisfy it."""

    conditions: tuple[Condition, ...]
    weights: Floats  # (scores,)


@dataclass(frozen=True, eq=False)
class RuleModel:
    """Scores that are a default plus the weights of the rules that hold.

    >>> rule = Rule((Condition(0, 0.5, True), Condition(1, 0.5, False)), np.array([3.0]))
    >>> RuleModel(np.array([-1.0]), (rule,)).scores(np.array([[1, 0], [1, 1]])).tolist()
    [[2.0], [-1.0]]
    """

    default: Floats  # (scores,)
    rules: tuple[Rule, ...]
    link: ClassVar[Link] = "softmax"

    def coverage(self, X: Matrix) -> Mask:
        """Which rules hold of which rows, (rows, rules)."""
        used = sorted({condition.column for rule in self.rules for condition in rule.conditions})
        values = dict(zip(used, sparse.csc_array(X)[:, used].T.toarray().astype(np.float64), strict=True))
        covered = np.ones((len(self.rules), X.shape[0]), dtype=bool)
        for rows, rule in zip(covered, self.rules, strict=True):
            for column, threshold, above in rule.conditions:
                rows &= (values[column] > threshold) == above
        return covered.T

    def scores(self, X: Matrix) -> Floats:
        """An array of shape (rows, scores)."""
        scores = np.tile(self.default, (X.shape[0], 1))
        for rows, rule in zip(self.coverage(X).T, self.rules, strict=True):
            scores[rows] += rule.weights
        return scores

    def contributions(self, X: Matrix) -> Floats:
        """A rule's weights are shared equally among its conditions. With the default, they add up to the scores."""
        shares = np.zeros((*X.shape, len(self.default)))
        for rows, rule in zip(self.coverage(X).T, self.rules, strict=True):
            for condition in rule.conditions:
                shares[rows, condition.column] += rule.weights / len(rule.conditions)
        return shares

    def probabilities(self, X: Matrix) -> Floats:
        """An array of shape (rows, classes)."""
        return np.exp(log_probabilities(self.scores(X), self.link))


@dataclass(frozen=True, eq=False)
class KernelModel:
    """Scores that are sums of Gaussian bumps, `exp(-|scale * (x - centre)|^2)`, one centred on each training row.

    The centres are the rows of a sparse matrix by columns, after any logarithms and times `scale`.
    """

    logarithmic: Mask  # (columns,)
    scale: Floats  # (columns,); 0 leaves a column out
    centre_values: Floats
    centre_rows: Indices
    centre_starts: Indices  # (columns + 1,)
    weights: Floats  # (centres, scores)
    intercepts: Floats  # (scores,)
    link: ClassVar[Link] = "softmax"

    def scores(self, X: Matrix) -> Floats:
        """An array of shape (rows, scores)."""
        points, centres = self._points(X).tocsr(), self._centres()
        blocks = (points[start : start + _BLOCK].toarray() for start in range(0, X.shape[0], _BLOCK))
        # BLAS would make the rounding of a row depend on how many rows come with it.
        sums = [np.einsum("rc,cs->rs", _bumps(block, centres), self.weights) for block in blocks]
        return np.asarray(np.vstack(sums) + self.intercepts)

    def contributions(self, X: Matrix) -> Floats:
        """Integrated gradients (Sundararajan, Taly and Yan, 2017), from the mean of the centres to each row."""
        centres = self._centres()
        origin = centres.mean(axis=0)
        path = self._points(X).toarray() - origin
        shares = np.zeros((*X.shape, len(self.intercepts)))
        for fraction in (np.arange(_STEPS) + 0.5) / _STEPS:
            points = origin + fraction * path
            bumps = _bumps(points, centres)
            for score, weights in enumerate(self.weights.T):
                gradient = 2 * ((bumps * weights) @ centres - (bumps @ weights)[:, None] * points)
                shares[:, :, score] += gradient * path / _STEPS
        return shares

    def probabilities(self, X: Matrix) -> Floats:
        """An array of shape (rows, classes)."""
        return np.exp(log_probabilities(self.scores(X), self.link))

    def _points(self, X: Matrix) -> Matrix:
        return with_logarithms(X, self.logarithmic) @ sparse.diags_array(self.scale)

    def _centres(self) -> Matrix:
        cells = self.centre_values, self.centre_rows, self.centre_starts
        return sparse.csc_array(cells, shape=(len(self.weights), len(self.scale)))


def _bumps(points: Floats, centres: Matrix) -> Floats:
    distances = np.square(points).sum(axis=1)[:, None] + centres.power(2).sum(axis=1) - 2 * points @ centres.T
    return np.asarray(np.exp(-np.maximum(distances, 0)))


@dataclass(frozen=True, eq=False)
class Ensemble:
    """Scores that are a weighted mean of those of several models."""

    members: tuple[LinearModel | RuleModel | KernelModel, ...]
    shares: Floats  # (members,)
    link: ClassVar[Link] = "softmax"

    def scores(self, X: Matrix) -> Floats:
        """An array of shape (rows, scores)."""
        return np.asarray(sum(share * each.scores(X) for share, each in zip(self.shares, self.members, strict=True)))

    def contributions(self, X: Matrix) -> Floats:
        """The weighted mean of the members' contributions."""
        parts = (share * each.contributions(X) for share, each in zip(self.shares, self.members, strict=True))
        return np.asarray(sum(parts))

    def probabilities(self, X: Matrix) -> Floats:
        """An array of shape (rows, classes)."""
        return np.exp(log_probabilities(self.scores(X), self.link))


Model: TypeAlias = LinearModel | RuleModel | KernelModel | Ensemble
