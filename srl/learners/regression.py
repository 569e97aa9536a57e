"""A fitted generalised linear model, and the figures of its regression table."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, stdtr

from srl.errors import SrlError
from srl.learners.arrays import Floats, Matrix
from srl.learners.fitted import LinearModel
from srl.learners.likelihoods import Family, rates_of


@dataclass(frozen=True, eq=False)
class Regression:
    """The weights apply to unscaled columns.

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
        return rates_of(scores) if self.family == "poisson" else scores
