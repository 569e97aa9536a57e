"""The families of a generalised linear model.

Examples run along the last axis, so that every column is contiguous. There are `m` scores per example: one, or
with more than two classes the log-odds of each against the first.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import gammaln

from srl.errors import SrlError
from srl.learners.arrays import Floats

Family: TypeAlias = Literal["logistic", "linear", "poisson"]

RIDGE = 0.01


class Likelihood(ABC):
    """The log-likelihood of a target, as a function of (m, n) scores."""

    family: Family
    null_scores: Floats  # (m,) the best fit without any column
    ridge: Floats  # (m, m) the penalty on the weights w of one column is w' ridge w / 2
    classes: NDArray[Any] | None = None
    nuisance = 0  # parameters profiled out

    @abstractmethod
    def __call__(self, scores: Floats) -> float: ...

    @abstractmethod
    def derivatives(self, scores: Floats) -> tuple[Floats, Floats]:
        """For each example, the gradient (m, n) and the Fisher information (m, m, n)."""


class _Logistic(Likelihood):
    family = "logistic"

    def __init__(self, y: NDArray[Any]) -> None:
        self.classes, labels, sizes = np.unique(y, return_inverse=True, return_counts=True)
        k = len(sizes)
        if k < 2:
            raise SrlError("logistic regression needs examples of two classes or more, and got one class")
        self.observed = (labels == np.arange(1, k)[:, None]).astype(np.float64)
        self.null_scores = np.log(sizes[1:] / sizes[0])
        # Penalise the spread of the k classes' weights, so that it does not matter which class is first.
        self.ridge = RIDGE * (np.eye(k - 1) - 1 / k)

    def __call__(self, scores: Floats) -> float:
        top = scores.max(axis=0, initial=0)
        total = np.exp(scores - top).sum(axis=0) + np.exp(-top)
        return float(((self.observed * scores).sum(axis=0) - top - np.log(total)).sum())

    def derivatives(self, scores: Floats) -> tuple[Floats, Floats]:
        every = _probabilities(scores)
        # 1 - p as a sum over the other classes: a huge count would multiply the error of a subtraction.
        p, q = every[1:], (1 - np.eye(len(every)))[1:] @ every
        information = -p[:, None] * p
        information[np.diag_indices(len(p))] = p * q
        return self.observed * q - (1 - self.observed) * p, information


class _Linear(Likelihood):
    family = "linear"
    nuisance = 1

    def __init__(self, y: NDArray[Any]) -> None:
        self.y = _numbers(y)
        self.null_scores = self.y.mean(keepdims=True)
        self.ridge = np.zeros((1, 1))
        # Smaller residuals are rounding: they must neither send BIC to minus infinity nor be explained.
        self.least_variance = float(1e-12 * (np.abs(self.y).max() or 1)) ** 2

    def _variance(self, scores: Floats) -> float:
        return max(float(np.mean((self.y - scores) ** 2)), self.least_variance)

    def __call__(self, scores: Floats) -> float:
        return float(-len(self.y) / 2 * (np.log(2 * np.pi * self._variance(scores)) + 1))

    def derivatives(self, scores: Floats) -> tuple[Floats, Floats]:
        precision = 1 / self._variance(scores)
        return precision * (self.y - scores), np.full((1, *scores.shape), precision)


class _Poisson(Likelihood):
    family = "poisson"

    def __init__(self, y: NDArray[Any]) -> None:
        self.y = _numbers(y)
        if self.y.min() < 0 or self.y.max() == 0:
            raise SrlError("Poisson regression needs targets that are not negative and not all zero")
        self.null_scores = np.log(self.y.mean(keepdims=True))
        self.ridge = np.full((1, 1), RIDGE)
        self.log_factorials = gammaln(self.y + 1)

    def __call__(self, scores: Floats) -> float:
        return float((self.y * scores - rates_of(scores) - self.log_factorials).sum())

    def derivatives(self, scores: Floats) -> tuple[Floats, Floats]:
        rates = rates_of(scores)
        return self.y - rates, rates[None]


_FAMILIES: dict[Family, Callable[[NDArray[Any]], Likelihood]] = {
    "logistic": _Logistic,
    "linear": _Linear,
    "poisson": _Poisson,
}


def likelihood_of(y: ArrayLike, family: Family) -> Likelihood:
    """Check a target: labels of any type for `logistic`, numbers otherwise."""
    target = np.asarray(y)
    if family not in _FAMILIES:
        raise SrlError(f"unknown family {family!r}: choose from {', '.join(_FAMILIES)}")
    if target.ndim != 1 or not target.size:
        raise SrlError(f"the target must be a non-empty vector, but has shape {target.shape}")
    return _FAMILIES[family](target)


def _numbers(y: NDArray[Any]) -> Floats:
    try:
        return np.asarray_chkfinite(y, dtype=np.float64).copy()
    except (TypeError, ValueError):
        raise SrlError("linear and Poisson regression need finite numbers as targets") from None


def _probabilities(scores: Floats) -> Floats:
    logits = np.vstack([np.zeros(scores.shape[1]), scores])
    odds: Floats = np.exp(logits - logits.max(axis=0))
    odds /= odds.sum(axis=0)
    return odds


def rates_of(scores: Floats) -> Floats:
    return np.exp(np.minimum(scores, 300))  # far beyond any count, yet sums and squares stay finite
