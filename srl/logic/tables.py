"""Rows of ground terms, held compactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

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
