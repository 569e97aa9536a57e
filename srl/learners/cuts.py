"""The thresholds at which a rule may test the columns, and the greedy growth of one rule from them.

Every cut has a *far* side, which does not contain zero. Sums over that side need the stored entries
only, and the near side is the total minus the far side, so a sparse matrix is never made dense.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from srl.compiled import inlined, kernel
from srl.learners.arrays import Complexes, Floats, Indices, Mask, Matrix
from srl.learners.fitted import Condition

#: A column with more distinct values than this is cut at quantiles.
MAX_CUTS = 64


class Cuts(NamedTuple):
    """Cuts by column, then by sign, then from the outermost towards zero.

    Cut c is *nested* if its far side contains that of cut c - 1. The *ring* of a cut is the part of its
    far side that the cut before does not have, so a matrix entry lies in one ring at most.
    """

    column: Indices
    threshold: Floats
    nested: Mask
    ring_starts: Indices  # CSC: the rows in each ring
    ring_rows: Indices
    row_starts: Indices  # CSR: the rings of each row
    row_rings: Indices

    @classmethod
    def of(cls, X: Matrix) -> "Cuts":
        """The cuts of a matrix stored by columns."""
        column, threshold, nested, starts, rows = _rings(X.indptr, X.indices, X.data, X.shape[0])
        shape = X.shape[0], len(column)
        by_row = sparse.csc_array((np.ones(len(rows), dtype=bool), rows, starts), shape=shape).tocsr()
        # Unsigned indices spare the kernels a test for negative ones.
        return cls(column, threshold, nested, starts, rows, by_row.indptr, by_row.indices.astype(np.uint32))

    def condition(self, cut: int, far: bool) -> Condition:
        """One side of a cut, in terms of the matrix."""
        threshold = float(self.threshold[cut])
        return Condition(int(self.column[cut]), threshold, above=far == (threshold >= 0))


@kernel
def _rings(
    indptr: Indices, indices: Indices, data: Floats, n_rows: int
) -> tuple[Indices, Floats, Mask, Indices, Indices]:
    most = np.minimum(np.diff(indptr), MAX_CUTS).sum()
    columns, thresholds, nested = np.empty(most, np.int32), np.empty(most), np.empty(most, np.bool_)
    starts, rows = np.zeros(most + 1, np.int32), np.empty(len(data), np.int32)
    n_cuts = 0
    for column in range(len(indptr) - 1):
        stored = slice(indptr[column], indptr[column + 1])
        values, holders = data[stored], indices[stored]
        if 0 < len(values) < n_rows and (values == 1).all():  # the usual case needs no sorting
            columns[n_cuts], thresholds[n_cuts], nested[n_cuts] = column, 0.5, False
            starts[n_cuts + 1] = starts[n_cuts] + len(holders)
            rows[starts[n_cuts] : starts[n_cuts + 1]] = holders
            n_cuts += 1
            continue
        ascending = _thresholds(values, n_rows)
        n_negative = (ascending < 0).sum()
        below = np.searchsorted(ascending, values)  # how many thresholds lie below each value
        for place in range(len(ascending)):
            negative = place < n_negative
            rank = place if negative else len(ascending) - 1 - (place - n_negative)
            ring = holders[below == (rank if negative else rank + 1)]
            columns[n_cuts], thresholds[n_cuts] = column, ascending[rank]
            nested[n_cuts] = place != 0 and place != n_negative
            starts[n_cuts + 1] = starts[n_cuts] + len(ring)
            rows[starts[n_cuts] : starts[n_cuts + 1]] = ring
            n_cuts += 1
    return (
        columns[:n_cuts],
        thresholds[:n_cuts],
        nested[:n_cuts],
        starts[: n_cuts + 1],
        rows[: starts[n_cuts]],
    )


@inlined
def _thresholds(values: Floats, n_rows: int) -> Floats:
    """Ascending midpoints between the distinct values of a column, whose stored entries are `values`."""
    ordered = np.sort(np.append(values, np.zeros(min(1, n_rows - len(values)))))
    steps = np.flatnonzero(ordered[1:] > ordered[:-1])
    if len(steps) > MAX_CUTS:
        quantiles = np.linspace(0, steps[-1], MAX_CUTS + 2)[1:-1]
        steps = steps[np.unique(np.searchsorted(steps, quantiles))]
    lower, upper = ordered[steps], ordered[steps + 1]
    middle = lower / 2 + upper / 2
    return np.where(middle < upper, middle, lower)  # neighbouring floats have nothing between them


@kernel
def grow(
    cuts: Cuts, sample: Indices, residual: Floats, curvature: Floats, ridge: float
) -> tuple[int, list[tuple[int, bool]], Mask]:
    """Choose a score and add conditions while they raise `G / sqrt(ridge + H)` on the rows of `sample`.

    G and H are the sums of `residual` and `curvature`, both (scores, rows), over the covered rows. A lone
    score may be pushed down as well as up. Returns the score, counting the lone one as 1 if it goes up
    and 0 if down; the conditions as (cut, far) pairs; and which of all the rows satisfy them.
    """
    n_scores, n_rows = residual.shape
    # G and H ride in one complex number, so that one vector instruction adds both.
    terms = residual + 1j * curvature
    rings = np.zeros((n_scores, len(cuts.column)), np.complex128)
    for score in range(n_scores):
        _add_rows(cuts, sample, terms[score], 1.0, rings[score])

    merit, cut, far, label = 0.0, -1, False, 0
    for candidate in range(max(n_scores, 2)):
        score, sign = (0, 2.0 * candidate - 1) if n_scores == 1 else (candidate, 1.0)
        found = _best_side(cuts, rings[score], terms[score][sample].sum(), sign, ridge, merit)
        if found[1] >= 0:
            (merit, cut, far), label = found, candidate

    score, sign = (0, 2.0 * label - 1) if n_scores == 1 else (label, 1.0)
    conditions, covered = [], np.ones(n_rows, np.bool_)
    while cut >= 0:
        conditions.append((cut, far))
        covered &= _far_side(cuts, cut, n_rows) == far
        dropped, sample = sample[~covered[sample]], sample[covered[sample]]
        if len(dropped) < len(sample):
            _add_rows(cuts, dropped, terms[score], -1.0, rings[score])
        else:
            rings[score] = 0
            _add_rows(cuts, sample, terms[score], 1.0, rings[score])
        merit, cut, far = _best_side(cuts, rings[score], terms[score][sample].sum(), sign, ridge, merit)
    return label, conditions, covered


@kernel
def _add_rows(cuts: Cuts, rows: Indices, terms: Complexes, factor: float, rings: Complexes) -> None:
    """Add `factor` times each row's term to the sums of its rings. Modifies `rings`."""
    for row in rows:
        term = factor * terms[row]
        for ring in cuts.row_rings[cuts.row_starts[row] : cuts.row_starts[row + 1]]:
            rings[ring] += term


@kernel
def _best_side(
    cuts: Cuts, rings: Complexes, total: complex, sign: float, ridge: float, to_beat: float
) -> tuple[float, int, bool]:
    """The squared criterion, cut and side of the best condition; the cut is -1 if none beats `to_beat`.

    A condition must win by more than rounding error, so of equals the first column is taken.
    """
    merit, best, best_is_far = to_beat, -1, False
    bar, outer = merit * (1 + 1e-9) + 1e-12, 0j
    for cut in range(len(rings)):
        outer = rings[cut] + outer if cuts.nested[cut] else rings[cut]
        for far, side in (True, outer), (False, total - outer):
            square = sign * side.real * abs(side.real)
            if square > bar * (ridge + side.imag):
                merit, best, best_is_far = square / (ridge + side.imag), cut, far
                bar = merit * (1 + 1e-9)
    return merit, best, best_is_far


@inlined
def _far_side(cuts: Cuts, cut: int, n_rows: int) -> Mask:
    outermost = cut
    while cuts.nested[outermost]:
        outermost -= 1
    side = np.zeros(n_rows, np.bool_)
    side[cuts.ring_rows[cuts.ring_starts[outermost] : cuts.ring_starts[cut + 1]]] = True
    return side
