"""Structural regression of a number."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import RegressorMixin
from sklearn.utils.validation import check_is_fitted, column_or_1d

from srl.errors import SrlError
from srl.learners.arrays import Floats
from srl.learners.likelihoods import Family
from srl.learners.regression import Regression
from srl.models.predictor import RelationalPredictor
from srl.models.summary import regression_table
from srl.problem.problem import Problem
from srl.search.options import MAX_CLAUSES


class RelationalRegressor(RegressorMixin, RelationalPredictor):
    """Linear or Poisson regression on features that are selected as `StructuralLogisticRegression` does.

    Parameters
    ----------
    problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs
        As for `RelationalFeatures`, but the defaults are `fd` and every aggregate.
    family : {"linear", "poisson"}

    Attributes
    ----------
    features_, n_clauses_, complete_, interrupted_, terms_, intercept_
        As for `RelationalClassifier`. The score is the prediction or, for "poisson", its logarithm.
    """

    _regression: Regression

    def __init__(
        self,
        problem: Problem,
        *,
        family: Family = "linear",
        feature_class: str | None = None,
        max_literals: int | None = None,
        min_support: int | None = None,
        max_clauses: int = MAX_CLAUSES,
        aggregates: str | Iterable[str] | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self._store(problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs)
        self.family = family

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Search and select."""
        if self.family not in ("linear", "poisson"):
            raise ValueError(f"family must be linear or poisson, not {self.family!r}")
        try:
            target = column_or_1d(np.asarray(y).tolist(), dtype=np.float64)
        except ValueError as error:
            raise SrlError(f"a regression needs one number per example: {error}") from None
        if len(np.unique(target)) == 1:
            raise SrlError(
                f"every training example has the target {target[0]:g}. If an argument of the head is the target, "
                "name it with :- set(dependent, N)."
            )
        self._regression = self._select_features(X, target, self.family)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """The expected value of each example."""
        check_is_fitted(self, "terms_")
        return self._regression.predict(self._values(X, self.features_))

    def summary(self) -> str:
        """The regression table."""
        check_is_fitted(self, "terms_")
        return regression_table(self._regression, self.features_)

    def __str__(self) -> str:
        return self.summary() if hasattr(self, "terms_") else repr(self)
