"""The scikit-learn side of every classifier here: checking input, and predicting from `model_`."""

from contextlib import AbstractContextManager
from functools import cache
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data
from threadpoolctl import ThreadpoolController

from srl.learners.arrays import Floats, Indices, Matrix, by_columns
from srl.learners.fitted import Model

# Finding the loaded libraries takes milliseconds, so it is done once.
_thread_pools = cache(ThreadpoolController)


def one_blas_thread() -> AbstractContextManager[object]:
    """BLAS rounds differently on more threads, and gains little from them on problems of this size."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


class ModelClassifier(ClassifierMixin, BaseEstimator):
    """A classifier whose `fit` leaves all that it learned in `classes_` and `model_`."""

    model_: Model
    _min_columns: ClassVar[int] = 1

    def decision_function(self, X: Matrix) -> Floats:
        """The log-odds of `classes_[1]` if there are two classes, else a score per row and class."""
        X = self._checked(X)
        scores = self.model_.scores(X)
        return scores[:, 0] if scores.shape[1] == 1 else scores

    def predict_proba(self, X: Matrix) -> Floats:
        """A probability per row and class, in the order of `classes_`."""
        X = self._checked(X)
        return self.model_.probabilities(X)

    def predict(self, X: Matrix) -> NDArray[Any]:
        """The most probable class of each row."""
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])

    def _training_set(self, X: Matrix, y: ArrayLike) -> tuple[Matrix, Indices]:
        """Set `classes_`; return the matrix by columns and each row's index into `classes_`."""
        X, y = validate_data(self, X, y, **self._input_rules())
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError(f"the training data has only one class, {self.classes_[0]}; two are needed")
        return by_columns(X), codes

    def _seed(self) -> int:
        return int(check_random_state(self.random_state).randint(2**31 - 1))

    def _checked(self, X: Matrix) -> Matrix:
        check_is_fitted(self, "model_")
        return validate_data(self, X, reset=False, **self._input_rules())

    def _input_rules(self) -> dict[str, object]:
        return {
            "accept_sparse": ("csc", "csr"),
            "dtype": np.float64,
            "ensure_min_features": self._min_columns,
        }

    def _require_positive(self, *, counts: tuple[str, ...] = (), reals: tuple[str, ...] = ()) -> None:
        for names, kind, noun in (counts, Integral, "integer"), (reals, Real, "number"):
            for name in names:
                value = getattr(self, name)
                if not (isinstance(value, kind) and 0 < float(value) < np.inf):
                    raise ValueError(f"{name} must be a positive {noun}, not {value!r}")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
