"""The array types that the learners share, and their one sparse layout."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats: TypeAlias = NDArray[np.float64]
Complexes: TypeAlias = NDArray[np.complex128]
Indices: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

#: A dense or sparse matrix with one row per example. SciPy ships no types.
Matrix: TypeAlias = Any


def by_columns(X: Matrix) -> Matrix:
    """A copy of `X` as float64 CSC with sorted 32-bit indices, no repeated entry and no stored zero."""
    X = sparse.csc_array(X, dtype=np.float64, copy=True)
    X.sum_duplicates()
    X.eliminate_zeros()
    return narrowed(X)


def narrowed(X: Matrix) -> Matrix:
    """Give `X`, in place, the 32-bit indices that LIBLINEAR and LIBSVM insist on."""
    if X.nnz > np.iinfo(np.int32).max:
        raise ValueError(f"the matrix has {X.nnz} non-zero entries; the learners take fewer than 2**31")
    X.indices, X.indptr = X.indices.astype(np.int32, copy=False), X.indptr.astype(np.int32, copy=False)
    return X


def signs(y: Indices, n_classes: int) -> Floats:
    """One-vs-rest targets of +1 and -1: a column per class, or only the second class's of two.

    >>> signs(np.array([0, 1]), 2).tolist()
    [[-1.0], [1.0]]
    """
    targets = np.where(y[:, None] == np.arange(n_classes), 1.0, -1.0)
    return targets[:, 1:] if n_classes == 2 else targets
