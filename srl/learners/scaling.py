"""Putting counts, sums and measurements on the scale of 0/1 columns, so that one penalty suits all."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from srl.learners.arrays import Floats, Matrix, by_columns
from srl.learners.fitted import LinearModel


@dataclass(frozen=True, eq=False)
class Scaling:
    """The map `(x - centre) / scale`, per column.

    A 0/1 column is left alone. Any other gets the standard deviation of a 0/1 column with as many
    non-zeros, so that a rare feature is not inflated. If it is mostly non-zero it has no sparsity to
    lose: it is centred, and its deviation becomes 1/2, the most that a 0/1 column can have.
    """

    centre: Floats
    scale: Floats

    @classmethod
    def of(cls, X: Matrix) -> "Scaling":
        """Learn the map from a matrix stored by columns."""
        centre, scale = np.zeros(X.shape[1]), np.ones(X.shape[1])
        if (X.data == 1).all():
            return cls(centre, scale)
        numeric = np.unique(np.repeat(np.arange(X.shape[1]), np.diff(X.indptr))[X.data != 1])
        X, n_rows = X[:, numeric], X.shape[0]
        starts, counts = X.indptr[:-1], np.diff(X.indptr)
        largest = np.maximum.reduceat(np.abs(X.data), starts)
        values = X.data / np.repeat(largest, counts)  # squares of the raw values could overflow
        mean = np.add.reduceat(values, starts) / n_rows
        squares = np.add.reduceat((values - np.repeat(mean, counts)) ** 2, starts)
        variance = (squares + (n_rows - counts) * mean**2) / n_rows
        density = np.minimum(counts / n_rows, 0.5)
        centre[numeric] = np.where(2 * counts > n_rows, mean * largest, 0)
        # A column that varies by rounding error alone is constant, and must not be blown up.
        scale[numeric] = largest * np.where(variance > 1e-24, np.sqrt(variance / (density * (1 - density))), 1)
        return cls(centre, scale)

    def apply(self, X: Matrix) -> Matrix:
        """The scaled matrix; `X` is not modified."""
        if self.centre.any():
            X = by_columns(X - sparse.csc_array(np.ones((X.shape[0], 1))) @ sparse.csc_array([self.centre]))
        if (self.scale == 1).all():
            return X
        values = X.data / np.repeat(self.scale, np.diff(X.indptr))
        return sparse.csc_array((values, X.indices, X.indptr), shape=X.shape)

    def unscaled(self, model: LinearModel) -> LinearModel:
        """The model that scores raw rows as `model` scores scaled ones."""
        weights = model.weights / self.scale
        return replace(model, weights=weights, intercepts=model.intercepts - weights @ self.centre)
