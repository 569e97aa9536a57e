"""Sets of examples as bits: example e is bit e % 64 of word e // 64. A coverage is the bytes of its words."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from srl.evaluate.kernels import Bits

Coverage: TypeAlias = bytes


def packed(mask: NDArray[np.bool_]) -> Bits:
    """One line of bits per line of the mask."""
    padded = np.zeros((len(mask), -(-mask.shape[1] // 64) * 64), dtype=bool)
    padded[:, : mask.shape[1]] = mask
    return np.packbits(padded, axis=1, bitorder="little").view(np.uint64)


def unpacked(bits: Bits, examples: int) -> NDArray[np.bool_]:
    return np.unpackbits(bits.view(np.uint8), axis=1, count=examples, bitorder="little").view(bool)


def sizes(bits: Bits) -> NDArray[np.int64]:
    """How many examples each line has."""
    return np.bitwise_count(bits).sum(axis=-1, dtype=np.int64)  # type: ignore[no-any-return]


def coverages(bits: Bits) -> list[Coverage]:
    whole, step = bits.tobytes(), 8 * bits.shape[1]
    return [whole[start : start + step] for start in range(0, len(whole), step)]


def stacked(lines: Sequence[Coverage]) -> Bits:
    """The inverse of `coverages`, for one line or more."""
    return np.frombuffer(bytearray(b"".join(lines)), dtype=np.uint64).reshape(len(lines), -1)
