"""Logistic, linear and Poisson regression on a few dense columns, by Newton's method.

Each column is centred on its median and divided by its typical deviation, the median of its non-zero
absolute deviations. An indicator therefore keeps its unit, and one huge count cannot flatten the rest of
its column. Logistic and Poisson fits pay `RIDGE / 2` times the squared weights of these standardised
columns, which keeps them finite on separable data; linear fits and intercepts pay nothing. The
log-likelihood and BIC are those of the data at the estimate, without the penalty.

Inside this module examples run along the last axis, so that every column is contiguous. There are `m`
scores per example: one, or with more than two classes the log-odds of each against the first.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.linalg import block_diag
from scipy.special import gammaln, ndtr, stdtr

from srl.errors import SrlError
from srl.learners.arrays import Floats, Matrix
from srl.learners.fitted import LinearModel

Family: TypeAlias = Literal["logistic", "linear", "poisson"]

RIDGE = 0.01
_TOLERANCE = 1e-7  # of the log-likelihood
_ROUNDING = 1e-10  # a loss this small does not refute a step
_MAX_STEPS = 100
_PATIENCE = 20  # a fit may yet gain this many times what its next step promises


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
        return float((self.y * scores - _rates(scores) - self.log_factorials).sum())

    def derivatives(self, scores: Floats) -> tuple[Floats, Floats]:
        rates = _rates(scores)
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


def _rates(scores: Floats) -> Floats:
    return np.exp(np.minimum(scores, 300))  # far beyond any count, yet sums and squares stay finite


def standardise(columns: Floats) -> tuple[Floats, Floats, Floats]:
    """The (p, n) columns standardised, their centres and their scales.

    >>> standardise(np.array([[0.0, 2, 4, 6, 4000]]))[0].tolist()
    [[-2.0, -1.0, 0.0, 1.0, 1998.0]]
    """
    n = columns.shape[1]
    centre = np.sort(columns)[:, (n - 1) // 2].copy()
    centred = columns - centre[:, None]
    centred *= np.abs(centred) > 1e-13 * np.abs(centre[:, None])  # or rounding would be scaled up to signal
    middle = n - 1 - np.count_nonzero(centred, axis=1) // 2
    scale = np.sort(np.abs(centred))[np.arange(len(columns)), middle]
    scale[scale == 0] = 1
    return centred / scale[:, None], centre, scale


def solve(gram: Floats, right: Floats) -> Floats:
    """Solve normal equations, also where columns that share an outlier are collinear to rounding."""
    unit = 1 / np.sqrt(np.maximum(gram.diagonal(), 1e-200))[:, None]
    balanced = unit * gram * unit.T + 1e-13 * np.eye(len(gram))
    return unit * np.linalg.solve(balanced, unit * right)


@dataclass(frozen=True, eq=False)
class Estimate:
    """Weights on a standardised design, whose first column is all ones."""

    likelihood: Likelihood
    design: Floats  # (p, n)
    weights: Floats  # (m, p)
    scores: Floats  # (m, n)
    log_likelihood: float

    @classmethod
    def at(cls, likelihood: Likelihood, design: Floats, weights: Floats) -> "Estimate":
        scores = weights @ design
        return cls(likelihood, design, weights, scores, likelihood(scores))

    @classmethod
    def null(cls, likelihood: Likelihood, examples: int) -> "Estimate":
        return cls.at(likelihood, np.ones((1, examples)), likelihood.null_scores[:, None])

    @property
    def bic(self) -> float:
        parameters = self.weights.size + self.likelihood.nuisance
        return float(parameters * np.log(self.design.shape[1]) - 2 * self.log_likelihood)

    @property
    def objective(self) -> float:
        slopes = self.weights[:, 1:]
        return self.log_likelihood - float(np.vdot(slopes, self.likelihood.ridge @ slopes)) / 2

    def extended(self, columns: Floats) -> "Estimate":
        """The same model with further standardised columns, at weight zero."""
        weights = np.hstack([self.weights, np.zeros((len(self.weights), len(columns)))])
        design = np.vstack([self.design, columns])
        return Estimate(self.likelihood, design, weights, self.scores, self.log_likelihood)

    @cached_property
    def derivatives(self) -> tuple[Floats, Floats]:
        return self.likelihood.derivatives(self.scores)

    def _gradient(self) -> Floats:
        gradient = self.derivatives[0] @ self.design.T
        gradient[:, 1:] -= self.likelihood.ridge @ self.weights[:, 1:]
        return gradient.reshape(-1, 1)

    def _hessian(self) -> Floats:
        """Of the negated objective, in the order of `weights.ravel()`."""
        m, p = self.weights.shape
        hessian = np.empty((m, p, m, p))
        for a, b in combinations_with_replacement(range(m), 2):
            # The form R R' takes half the work. Information is negative exactly off the diagonal.
            root = self.design * np.sqrt(np.abs(self.derivatives[1][a, b]))
            hessian[a, :, b] = hessian[b, :, a] = (1 if a == b else -1) * (root @ root.T)
        slopes = np.arange(1, p)
        hessian[:, slopes, :, slopes] += self.likelihood.ridge
        return hessian.reshape(m * p, m * p)

    def _newton(self, hessian: Floats) -> tuple[Floats, float]:
        """Newton's step and its decrement, which is twice the gain that it promises."""
        gradient = self._gradient()
        step = solve(hessian, gradient)
        return step.reshape(self.weights.shape), float(np.vdot(gradient, step))

    def _along(self, step: Floats, decrement: float) -> "Estimate":
        """Take a step, halved until it helps or doubled while it does."""

        def after(length: float) -> Estimate:
            return Estimate.at(self.likelihood, self.design, self.weights + length * step)

        length, best = 1.0, after(1.0)
        if best.objective > self.objective - _ROUNDING:
            while (longer := after(2 * length)).objective > best.objective:
                length, best = 2 * length, longer
            return best
        while length * decrement > _TOLERANCE:
            length /= 2
            if (shorter := after(length)).objective > self.objective:
                return shorter
        return self

    def maximised(self, bic_to_beat: float = np.inf) -> "Estimate":
        """The maximum of the objective, or wherever it becomes clear that `bic_to_beat` is out of reach."""
        current = self
        for _ in range(_MAX_STEPS):
            hessian = current._hessian()
            previous, current = current, current._along(*current._newton(hessian))
            # An outlier on the right side holds each step to one unit of its own score. The gain is then
            # tiny although the other examples have not been heard, so the scores must settle too.
            settled = np.allclose(current.scores, previous.scores, rtol=1e-3, atol=1e-3)
            if settled and current.objective - previous.objective < _TOLERANCE:
                break
            # The Hessian is nearly all of the cost, and the last one will do to judge what is left to gain.
            shortfall = current.bic - bic_to_beat
            if shortfall > 0 and shortfall > _PATIENCE * current._newton(hessian)[1]:
                break
        return current

    def regression(self, centre: Floats, scale: Floats) -> "Regression":
        """The model in terms of the columns as they were before `standardise`."""
        (m, p), n = self.weights.shape, self.design.shape[1]
        unscale = np.diag(np.append(1, 1 / scale))
        unscale[0, 1:] = -centre / scale
        blocks = block_diag(*[unscale] * m)
        variance = (blocks * solve(self._hessian(), blocks.T).T).sum(axis=1).reshape(m, p)
        if self.likelihood.family == "linear":
            variance *= n / max(n - p, 1)  # from the likeliest variance to the unbiased one
        return Regression(
            family=self.likelihood.family,
            classes=self.likelihood.classes,
            estimates=self.weights @ unscale.T,
            standard_errors=np.sqrt(np.abs(variance)),
            log_likelihood=self.log_likelihood,
            bic=self.bic,
            examples=n,
        )


@dataclass(frozen=True, eq=False)
class Regression:
    """A fitted generalised linear model, on unscaled columns.

    The arrays of the regression table have a row per score and a column per term, the intercept first.
    Logistic row `i` is the log-odds of `classes[i + 1]` against `classes[0]`. Standard errors and p values
    take no account of any selection that chose the columns, so they flatter them.
    """

    family: Family
    classes: NDArray[Any] | None  # sorted; None unless logistic
    estimates: Floats
    standard_errors: Floats
    log_likelihood: float
    bic: float
    examples: int

    @property
    def intercept(self) -> Floats:
        return self.estimates[:, 0]

    @property
    def coefficients(self) -> Floats:
        return self.estimates[:, 1:]

    @property
    def z_values(self) -> Floats:
        return self.estimates / self.standard_errors

    @property
    def p_values(self) -> Floats:
        """Two-sided Wald tests; for a linear model, t tests."""
        lower = -np.abs(self.z_values)
        freedom = max(self.examples - self.estimates.shape[1], 1)
        return np.asarray(2 * (stdtr(freedom, lower) if self.family == "linear" else ndtr(lower)))

    def classifier(self) -> LinearModel:
        """A logistic regression in the form that the other learners give."""
        if self.classes is None:
            raise SrlError(f"a {self.family} regression has no class probabilities")
        if len(self.classes) == 2:
            return LinearModel(self.coefficients, self.intercept, "logistic")
        every = np.pad(self.estimates, ((1, 0), (0, 0)))  # the first class scores zero
        return LinearModel(every[:, 1:], every[:, 0], "softmax")

    def scores(self, X: Matrix) -> Floats:
        """The (n, m) linear predictors for a dense or sparse matrix with one row per example."""
        return np.asarray(X @ self.coefficients.T + self.intercept)

    def probabilities(self, X: Matrix) -> Floats:
        """One column for each of `classes`."""
        return self.classifier().probabilities(X)

    def predict(self, X: Matrix) -> NDArray[Any]:
        """The likeliest class, or the expected value."""
        if self.classes is not None:
            return np.asarray(self.classes[self.probabilities(X).argmax(axis=1)])
        scores = self.scores(X)[:, 0]
        return _rates(scores) if self.family == "poisson" else scores


def fit_glm(X: ArrayLike, y: ArrayLike, family: Family) -> Regression:
    """Regress `y` on all columns of a dense matrix with one row per example.

    >>> line = fit_glm([[0], [1], [2], [3]], [1, 3, 5, 7], "linear")
    >>> line.estimates.round(6).tolist()
    [[1.0, 2.0]]
    """
    likelihood = likelihood_of(y, family)
    columns, centre, scale = standardise(np.asarray_chkfinite(X, dtype=np.float64).T)
    return Estimate.null(likelihood, columns.shape[1]).extended(columns).maximised().regression(centre, scale)
