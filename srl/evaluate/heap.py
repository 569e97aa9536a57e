"""Storage for indexes, in the layout that `kernels` describes."""

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.evaluate.kernels import DIRECT, MASK, NONE, OFFSET, Ints, insert

_SMALL = 1 << 12
"""So few slots cost little, however many of them are free."""


class Heap:
    """Only `add` changes what an index holds. Making an index just appends, so running kernels never notice."""

    def __init__(self) -> None:
        self.cells: Ints = np.empty(1 << 16, dtype=np.int32)
        self.directory: Ints = np.empty((0, 5), dtype=np.int32)
        self._used = 0
        self._sizes: list[int] = []

    def new_index(self, width: int, complete: bool, bounds: int = NONE) -> int:
        """An empty index whose keys have `width` symbols."""
        line = np.array([[self._slots(1, width), 0, complete, bounds, NONE]], dtype=np.int32)
        self.directory = np.concatenate([self.directory, line])
        self._sizes.append(0)
        return len(self._sizes) - 1

    def add(self, index: int, keys: Ints, counts: NDArray[np.int64], rows: Ints, symbols: int = 0) -> None:
        """Give each of the keys, which are distinct and new to the index, the next `counts` of the rows.

        If these are all its keys, and not too few beside the `symbols` that there are, the index may be made direct.
        """
        width = keys.shape[1]
        first = self._allocate(rows.size)
        self.cells[first : first + rows.size] = rows.ravel()
        starts = first + (np.cumsum(counts) - counts) * rows.shape[1]
        entries = np.column_stack([keys, starts, counts]).astype(np.int32, order="C")
        self._sizes[index] += len(keys)
        offset, mask = self.directory[index, [OFFSET, MASK]].tolist()
        if 2 * self._sizes[index] > mask:
            slots = self.cells[offset : offset + (mask + 1) * (width + 2)].reshape(-1, width + 2)
            entries = np.concatenate([slots[slots[:, width] != NONE], entries])
            mask = (1 << (2 * self._sizes[index]).bit_length()) - 1
            direct = _telling_place(keys) if 0 < symbols <= max(4 * len(keys), _SMALL) else NONE
            if direct != NONE:
                mask = (1 << symbols.bit_length()) - 1
            offset = self._slots(mask + 1, width)
            self.directory[index, [OFFSET, MASK, DIRECT]] = offset, mask, direct
        insert(self.cells, offset, mask, int(self.directory[index, DIRECT]), entries)

    def _slots(self, count: int, width: int) -> int:
        offset = self._allocate(count * (width + 2))
        self.cells[offset : self._used] = NONE
        return offset

    def _allocate(self, size: int) -> int:
        offset = self._used
        if offset + size >= 2**31:
            raise SrlError("the indexes of this background would take more than 8 GB, which is srl's limit")
        if offset + size > len(self.cells):
            cells = np.empty(2 * (offset + size), dtype=np.int32)
            cells[:offset] = self.cells[:offset]
            self.cells = cells
        self._used += size
        return offset


def _telling_place(keys: Ints) -> int:
    """A place in which no two keys agree, or NONE."""
    return next((place for place in range(keys.shape[1]) if np.bincount(keys[:, place]).max() == 1), NONE)
