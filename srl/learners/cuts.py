"""The thresholds at which a rule may test the columns, and sums over the rows on either side of each.

Every cut has a *far* side, which does not contain zero. A sum over that side needs the stored entries
only, and the near side is the total minus the far side, so a sparse matrix is never made dense.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from srl.compiled import kernel
from srl.learners.arrays import Complexes, Indices, Mask, Matrix
from srl.learners.fitted import Condition

#: A column with more distinct values of one sign than this is cut at their quantiles.
MAX_CUTS = 64


class Side(NamedTuple):
    """One side of a cut, and its merit in `Cuts.best_side`."""

    merit: float
    cut: int
    far: bool


class Cuts:
    """The cuts of a matrix stored by columns: by column, then by sign, then from the outermost inwards.

    A cut is *nested* if its far side contains that of the cut before it. Its *ring* is the part of its
    far side that is new, so a matrix entry lies in one ring at most.
    """

    def __init__(self, X: Matrix) -> None:
        self._n_rows = X.shape[0]
        rows, values = X.indices, X.data
        arms = 2 * np.repeat(np.arange(X.shape[1]), np.diff(X.indptr)) + (values > 0)  # column and sign
        if (values != 1).any():
            order = np.lexsort((-np.abs(values), arms))
            rows, values, arms = rows[order], values[order], arms[order]

        # A ring ends with the last entry of each distinct value of an arm.
        innermost = np.diff(arms, append=-1) != 0
        following = np.where(innermost, 0, np.roll(values, -1))
        ends = np.flatnonzero(values != following)
        sizes = np.bincount(arms)
        depth = ends + 1 - (np.cumsum(sizes) - sizes)[arms[ends]]  # the size of the far side
        quantile = arms[ends] * MAX_CUTS + (depth - 1) * MAX_CUTS // sizes[arms[ends]]
        few = np.bincount(arms[ends])[arms[ends]] <= MAX_CUTS
        kept = few | (np.diff(quantile, append=-1) != 0)
        ends, depth = ends[kept], depth[kept]
        ring_sizes = np.diff(ends, prepend=-1)
        divides = depth < self._n_rows
        rows, ends = rows[np.repeat(divides, ring_sizes)], ends[divides]

        lower, upper = np.sort([values[ends], following[ends]], axis=0)
        middle = lower / 2 + upper / 2
        self._thresholds = np.where(middle < upper, middle, lower)  # adjacent floats have no middle
        self._columns = arms[ends] // 2
        self._nested = np.diff(arms[ends], prepend=-1) == 0
        starts = np.concatenate([[0], np.cumsum(ring_sizes[divides])])
        self._rings = sparse.csc_array((np.ones(len(rows), bool), rows, starts), (self._n_rows, len(ends)))
        by_row = self._rings.tocsr()
        # Unsigned indices spare the kernel a test for negative ones.
        self._row_starts, self._row_rings = by_row.indptr.astype(np.int64), by_row.indices.astype(np.uint32)

    def __len__(self) -> int:
        return len(self._columns)

    def ring_sums(self, rows: Indices, terms: Complexes) -> Complexes:
        """For each cut, the sum of `terms[row]` over those of `rows` that lie in its ring."""
        sums = np.zeros(len(self), dtype=np.complex128)
        _scatter(self._row_starts, self._row_rings, rows, terms, sums)
        return sums

    def best_side(self, sums: Complexes, total: complex, sign: float, ridge: float, bar: float) -> Side | None:
        """The side whose sum G + iH has the largest merit G^2 / (ridge + H), with G of the given sign.

        None if no merit is above `bar`. Of sides that are equal but for rounding, the first wins.
        """
        side = Side(*_best_side(self._nested, sums, total, sign, ridge, bar))
        return side if side.cut >= 0 else None

    def rows(self, side: Side) -> Mask:
        """Which rows lie on a side."""
        outermost, starts = side.cut, self._rings.indptr
        while self._nested[outermost]:
            outermost -= 1
        inside = np.full(self._n_rows, not side.far)
        inside[self._rings.indices[starts[outermost] : starts[side.cut + 1]]] = side.far
        return inside

    def condition(self, side: Side) -> Condition:
        """A side, in terms of the matrix."""
        threshold = float(self._thresholds[side.cut])
        return Condition(int(self._columns[side.cut]), threshold, above=side.far == (threshold >= 0))


@kernel
def _scatter(starts: Indices, rings: Indices, rows: Indices, terms: Complexes, sums: Complexes) -> None:
    """Add each row's term to the sums of its rings. Modifies `sums`."""
    for row in rows:
        term = terms[row]
        for ring in rings[starts[row] : starts[row + 1]]:
            sums[ring] += term


@kernel
def _best_side(
    nested: Mask, sums: Complexes, total: complex, sign: float, ridge: float, merit: float
) -> tuple[float, int, bool]:
    best, best_is_far = -1, False
    bar, outer = merit * (1 + 1e-9) + 1e-12, 0j
    for cut in range(len(sums)):
        outer = sums[cut] + outer if nested[cut] else sums[cut]
        for far in (True, False):
            side = outer if far else total - outer
            square = sign * side.real * abs(side.real)
            if square > bar * (ridge + side.imag):
                merit, best, best_is_far = square / (ridge + side.imag), cut, far
                bar = merit * (1 + 1e-9)
    return merit, best, best_is_far
