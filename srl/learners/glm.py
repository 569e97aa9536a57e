"""Logistic, linear and Poisson regression on a few dense columns, by Newton's method.

Each column is centred on its median and divided by its typical deviation, the median of its non-zero
absolute deviations. An indicator therefore keeps its unit, and one huge count cannot flatten the rest of
its column. Logistic and Poisson fits pay `RIDGE / 2` times the squared weights of these standardised
columns, which keeps them finite on separable data; linear fits and intercepts pay nothing. The
log-likelihood and BIC are those of the data at the estimate, without the penalty. Arrays are laid out as in
`likelihoods`.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np
from scipy.linalg import block_diag

from srl.learners.arrays import Floats
from srl.learners.likelihoods import Likelihood
from srl.learners.regression import Regression

_TOLERANCE = 1e-7  # of the log-likelihood
_ROUNDING = 1e-10  # a loss this small does not refute a step
_MAX_STEPS = 100
_PATIENCE = 20  # a fit may yet gain this many times what its next step promises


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

    def regression(self, centre: Floats, scale: Floats) -> Regression:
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
