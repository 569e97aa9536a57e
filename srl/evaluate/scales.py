"""A comparison with a number as one of ranks, which is all that the kernels need to know of it."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from srl.evaluate.kernels import Floats, Ints
from srl.evaluate.symbols import Symbols
from srl.logic.tables import Comparison


class Scale(NamedTuple):
    """A row passes a bound if its rank is below the bound's."""

    ranks: Ints
    """Of the rows, ascending."""
    levels: Floats
    """The different measures times `sign`, ascending."""
    sign: int
    strict: bool

    @classmethod
    def of(cls, comparison: Comparison, symbols: Symbols) -> tuple[Ints, Self]:
        """The rows that have a measure, those that pass most easily first, and their scale."""
        rows, measured = symbols.rows(comparison.rows), symbols.rows(comparison.measures)
        sign, measures = -1 if comparison.operator == ">=" else 1, np.full(len(symbols), np.nan)
        measures[measured[:, 0]] = sign * symbols.magnitudes()[measured[:, 1]]
        own = measures[rows[:, -1]]
        order = np.argsort(own, kind="stable")[: np.count_nonzero(~np.isnan(own))]
        levels, ranks = np.unique(own[order], return_inverse=True)
        return rows[order], cls(ranks.astype(np.int32), levels, sign, comparison.operator == "<")

    def rank(self, bounds: Floats) -> Ints:
        """Nothing passes a bound that is no number."""
        passed = np.searchsorted(self.levels, self.sign * bounds, "left" if self.strict else "right")
        return np.where(np.isnan(bounds), 0, passed).astype(np.int32)


def with_ranks(outputs: Ints, ranks: Ints, starts: NDArray[np.intp], counts: NDArray[np.intp]) -> Ints:
    """The cells of runs of rows, laid out so that each run's outputs are followed by its ranks."""
    width, first = outputs.shape[1], np.repeat(starts, counts)
    rows, cells = np.arange(len(ranks)), np.empty(len(ranks) * (width + 1), dtype=np.int32)
    cells[(first + rows * width)[:, None] + np.arange(width)] = outputs
    cells[(first + np.repeat(counts, counts)) * width + rows] = ranks
    return cells.reshape(-1, width + 1)
