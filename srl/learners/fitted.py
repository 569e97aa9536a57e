"""Fitted models as plain values: all that is needed to score a row, and nothing of how it was learned.

A model gives each row one score per class. With two classes it gives a single score, the log-odds of
the second class.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeAlias

import numpy as np
from scipy import sparse
from scipy.special import log_expit, log_softmax

from srl.learners.arrays import Floats, Mask, Matrix

#: With more than two classes, "softmax" normalises exp(score) and "logistic" normalises sigmoid(score).
Link: TypeAlias = Literal["logistic", "softmax"]


def log_probabilities(scores: Floats, link: Link) -> Floats:
    """Log-probabilities, (rows, classes), from scores, (rows, 1 or classes)."""
    if scores.shape[1] == 1:
        return np.asarray(log_expit(np.hstack([-scores, scores])))
    return np.asarray(log_softmax(scores if link == "softmax" else log_expit(scores), axis=1))


@dataclass(frozen=True, eq=False)
class LinearModel:
    """Scores that are linear in the columns.

    >>> model = LinearModel(np.array([[2.0, 0.0]]), np.array([-2.0]), "logistic")
    >>> model.probabilities(np.array([[1.0, 7.0]])).tolist()
    [[0.5, 0.5]]
    """

    weights: Floats  # (scores, columns)
    intercepts: Floats  # (scores,)
    link: Link

    def scores(self, X: Matrix) -> Floats:
        """An array of shape (rows, scores)."""
        return np.asarray(X @ self.weights.T + self.intercepts)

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

    def probabilities(self, X: Matrix) -> Floats:
        """An array of shape (rows, classes)."""
        return np.exp(log_probabilities(self.scores(X), self.link))


Model: TypeAlias = LinearModel | RuleModel
