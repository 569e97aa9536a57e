"""Rows of ground terms, held compactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from srl.logic.terms import Value


@dataclass(frozen=True, eq=False)
class Table:
    """Each different term once, and rows of positions among them. None stands for a term with variables."""

    values: Sequence[Value | None]
    codes: NDArray[np.int32]

    @classmethod
    def from_flat(cls, values: Sequence[Value | None], codes: Sequence[int], shape: tuple[int, int]) -> Self:
        return cls(values, np.array(codes, dtype=np.int32).reshape(shape))

    def decoded(self) -> NDArray[np.object_]:
        """The rows, with the terms themselves in them."""
        return np.array(self.values, dtype=object)[self.codes]

    def compacted(self) -> "Table":
        """The same rows, with only the terms that they use. Several tables may share one list of terms."""
        used, codes = np.unique(self.codes, return_inverse=True)
        return Table([self.values[code] for code in used.tolist()], codes.reshape(self.codes.shape).astype(np.int32))


class Comparison(NamedTuple):
    """A relation with one place more than `rows`, for a number: the bound. It is too large to list.

    It holds where the term in a row's last place has a measure, and `measure operator bound`.
    """

    rows: Table
    measures: Table
    """Pairs of a term and its one number."""
    operator: Literal["<", "=<", ">="]
