"""Propositionalisation as a scikit-learn transformer."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import TransformerMixin
from sklearn.utils.validation import check_is_fitted, column_or_1d

from srl.models.base import RelationalEstimator
from srl.problem.problem import Problem
from srl.search.options import MAX_CLAUSES


class RelationalFeatures(TransformerMixin, RelationalEstimator):
    """Turn examples into a sparse matrix with a column per first-order feature.

    Parameters
    ----------
    problem : Problem
        Gives the background and the modes. Its own examples and labels are not looked at.
    feature_class : {"fd", "fi", "fr", "fs", "fe"}, optional
        By default, "fi".
    max_literals : int, optional
        In a body. By default the problem's `clauselength` less one, or else 4.
    min_support : int, optional
        Training examples that a clause must cover. By default the problem's `minpos`, or else 2.
    max_clauses : int
        The budget of the search. With labels, it is spent on the clauses that say most about them.
    aggregates : "none", "all" or some of "count", "distinct", "sum", "avg", "min", "max", optional
        What to compute of each clause beside `exists`. By default, none.
    n_jobs : int, optional
        Threads for evaluation. The result does not depend on it.

    Attributes
    ----------
    features_ : list
        One per column. `str` of a feature is its clause.
    n_clauses_ : int
        Clauses of the class that had enough support, before equal columns were merged.
    complete_ : bool
        Whether the search ended within its budget.

    Examples
    --------
    >>> import srl
    >>> problem = srl.load("freight")
    >>> features = srl.RelationalFeatures(problem, max_literals=2).fit(problem.examples, problem.labels)
    >>> "nibbled(A) :- has_car(A,B), cargo(B,goats)" in features.get_feature_names_out()
    True
    """

    def __init__(
        self,
        problem: Problem,
        *,
        feature_class: str | None = None,
        max_literals: int | None = None,
        min_support: int | None = None,
        max_clauses: int = MAX_CLAUSES,
        aggregates: str | Iterable[str] | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self._store(problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs)

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Search for features on these examples."""
        self._find_features(X, None if y is None else column_or_1d(y))
        return self

    def fit_transform(self, X: ArrayLike, y: ArrayLike | None = None) -> sparse.csr_array:
        """Search for features, and return the values that the search has worked out."""
        return self._find_features(X, None if y is None else column_or_1d(y)).tocsr()

    def transform(self, X: ArrayLike) -> sparse.csr_array:
        """The unscaled value of each feature on each example."""
        check_is_fitted(self, "features_")
        return self._values(X, self.features_).tocsr()

    def get_feature_names_out(self, input_features: ArrayLike | None = None) -> NDArray[np.object_]:
        """Each feature as text."""
        check_is_fitted(self, "features_")
        return np.array(list(map(str, self.features_)), dtype=object)
