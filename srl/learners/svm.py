"""`l2-svm`: LIBSVM (Chang and Lin 2011) with a linear kernel, one class against the rest."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse
from sklearn import config_context
from sklearn.svm import SVC

from srl.learners.arrays import Floats, Indices, narrowed, signs
from srl.learners.fitted import LinearModel
from srl.learners.gram import MAX_ROWS, gram_matrix, mean_square_norm
from srl.learners.validation import Split, Task

#: C times the mean square norm of a row.
_GRID = 10.0 ** np.arange(0, 3.1, 0.5)


class L2Svm:
    """The `Learner` behind `l2-svm`."""

    link = None

    def __init__(self, task: Task) -> None:
        self._X = task.X
        self._signs = signs(task.y, task.n_classes)
        self._gram = gram_matrix(task.X) if len(task.y) <= MAX_ROWS else None

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        for C in _GRID / mean_square_norm(self._X):
            margins = []
            for train, held in splits:
                dual, intercepts = self._solve(train, C, tol=1e-2)
                products = self._X @ (self._X.T @ dual) if self._gram is None else self._gram @ dual
                margins.append(products[held] + intercepts)
            yield C, np.vstack(margins)

    def fit(self, setting: float) -> LinearModel:
        dual, intercepts = self._solve(np.arange(len(self._signs)), setting, tol=1e-3)
        return LinearModel((self._X.T @ dual).T, intercepts, "logistic")

    def _solve(self, rows: Indices, C: float, tol: float) -> tuple[Floats, Floats]:
        """The dual coefficients, (all rows, scores), and the intercepts of SVMs trained on `rows`."""
        if self._gram is None:
            kernel, design = "linear", narrowed(self._X[rows].tocsr())
        else:
            kernel, design = "precomputed", self._gram[rows].take(rows, axis=1)
        dual, intercepts = np.zeros_like(self._signs), np.zeros(self._signs.shape[1])
        for score, targets in enumerate(self._signs[rows].T):
            with config_context(assume_finite=True, skip_parameter_validation=True):
                # Left to itself, SVC would draw a seed, which it does not use, from NumPy's global state.
                svm = SVC(C=C, kernel=kernel, tol=tol, gamma=1.0, random_state=0).fit(design, targets)
            coefficients = svm.dual_coef_.toarray() if sparse.issparse(design) else svm.dual_coef_
            dual[rows[svm.support_], score], intercepts[score] = coefficients[0], svm.intercept_[0]
        return dual, intercepts
