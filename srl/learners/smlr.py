"""Sparse multinomial logistic regression (Krishnapuram, Carin, Figueiredo and Hartemink 2005)."""

import warnings
from typing import Self

from numpy.typing import ArrayLike
from sklearn.exceptions import ConvergenceWarning

from srl.learners.arrays import Floats, Matrix
from srl.learners.classifier import ModelClassifier, one_blas_thread
from srl.learners.fitted import LinearModel
from srl.learners.lasso import Lasso
from srl.learners.losses import log_likelihood


class SMLRClassifier(ModelClassifier):
    """Softmax regression that minimises `C * log-loss + |w|_1`, the loss summed over the rows.

    This is the objective of scikit-learn's `LogisticRegression(C=C, l1_ratio=1, solver="saga")`: the
    intercepts are free, two classes share one vector of weights, and the columns are not scaled. The
    solver follows a warm-started path, from the C at which every weight is zero.

    Parameters
    ----------
    C : float
        Smaller values give fewer non-zero weights.
    tol : float
        The largest violation of an optimality condition, as a share of the penalty 1 / C.
    max_iter : int
        The most steps, over the whole path.

    Attributes
    ----------
    coef_ : array of shape (1, n_features) for two classes, else (n_classes, n_features)
    intercept_ : array of shape (1,) or (n_classes,)
    n_iter_ : int

    Examples
    --------
    >>> X = [[0, 0], [0, 1], [1, 0], [1, 1]] * 5
    >>> SMLRClassifier().fit(X, [a for a, _ in X]).coef_.round(2).tolist()
    [[4.39, 0.0]]
    """

    model_: LinearModel

    def __init__(self, C: float = 1.0, *, tol: float = 1e-4, max_iter: int = 1000) -> None:
        self.C = C
        self.tol = tol
        self.max_iter = max_iter

    def fit(self, X: Matrix, y: ArrayLike) -> Self:
        """Fit on a dense or sparse matrix."""
        self._require_positive(counts=("max_iter",), reals=("C", "tol"))
        X, codes = self._training_set(X, y)
        lasso = Lasso(X, log_likelihood(codes, len(self.classes_)))
        with one_blas_thread():
            converged = lasso.solve(self.C, self.tol, self.max_iter)
        if not converged:
            message = f"SMLR did not converge in {self.max_iter} steps: raise max_iter or tol, or lower C"
            warnings.warn(message, ConvergenceWarning, stacklevel=2)
        self.model_ = LinearModel(lasso.weights, lasso.intercepts, "softmax")
        self.n_iter_ = lasso.n_steps
        return self

    @property
    def coef_(self) -> Floats:
        return self.model_.weights

    @property
    def intercept_(self) -> Floats:
        return self.model_.intercepts
