"""Inner products of the rows, which are all that an L2-penalised model sees of a matrix."""

import numpy as np
from scipy import sparse
from scipy.linalg import lapack, solve_triangular

from srl.learners.arrays import Floats, Matrix

#: Above this many rows the Gram matrix (8 bytes times their square) is not formed.
MAX_ROWS = 4000

_BLOCK = 1024  # columns made dense at a time


def gram_matrix(X: Matrix) -> Floats:
    """`X @ X.T`, dense, for a matrix stored by columns."""
    gram = np.zeros((X.shape[0], X.shape[0]))
    for start in range(0, X.shape[1], _BLOCK):
        block = X[:, start : start + _BLOCK]
        # Single precision is twice as fast, and exact for sums of so few zeros and ones.
        dense = (block.astype(np.float32) if (block.data == 1).all() else block).toarray()
        gram += dense @ dense.T
    return gram


def mean_square_norm(X: Matrix) -> float:
    """The mean of the Gram matrix's diagonal: the natural unit of 1 / C."""
    return float(np.square(X.data).sum() / X.shape[0])


class RowSpace:
    """The rows of `X` in an orthonormal basis of their span, found by a pivoted Cholesky factorisation.

    Inner products are kept, so an L2-penalised fit on `coordinates` is a fit on `X`. They form a
    triangle with at most as many columns as rows, however wide `X` is.
    """

    def __init__(self, X: Matrix, gram: Floats) -> None:
        factor, pivots, rank, _ = lapack.dpstrf(gram, lower=True, tol=1e-10 * gram.diagonal().max())
        factor, order = np.tril(factor[:, :rank]), pivots - 1
        self.coordinates = sparse.csr_array(factor[np.argsort(order)])
        self._X, self._spanning_rows, self._triangle = X, order[:rank], factor[:rank]

    def column_weights(self, weights: Floats) -> Floats:
        """From weights on `coordinates`, (scores, rank), to weights on `X`, (scores, columns)."""
        dual = np.zeros((self._X.shape[0], len(weights)))
        dual[self._spanning_rows] = solve_triangular(self._triangle, weights.T, lower=True, trans="T")
        return np.asarray((self._X.T @ dual).T)
