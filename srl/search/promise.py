"""Which clauses deserve to be refined first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from srl.evaluate.coverage import packed, sizes
from srl.evaluate.kernels import Bits, Floats

_MAX_CLASSES = 32
_BINS = 4


class Promise:
    """Scores a coverage by the root of its chi-squared against the labels, plus the root of its support.

    The second term stands for what a refinement could reach: `has_car(A,B)` says nothing yet, but leaves room.
    """

    def __init__(self, labels: NDArray[Any] | None, examples: int) -> None:
        codes = np.zeros(examples, dtype=int) if labels is None else _classes(labels)
        self._classes = packed(np.unique(codes)[:, None] == codes)
        self._prior = sizes(self._classes) / examples
        self._examples = examples

    def __call__(self, bits: Bits) -> Floats:
        counts = sizes(bits[:, None, :] & self._classes)
        support = counts.sum(axis=1)
        expected = support[:, None] * self._prior
        chi_squared = ((counts - expected) ** 2 / expected).sum(axis=1) / (1 - support / (self._examples + 1))
        return np.sqrt(chi_squared) + np.sqrt(support)  # type: ignore[no-any-return]

    def positives(self, bits: Bits) -> NDArray[np.int64]:
        """The examples covered of the second of two classes. With any other labels, all count as positive."""
        return sizes(bits & self._classes[1] if len(self._classes) == 2 else bits)


def _classes(labels: NDArray[Any]) -> NDArray[np.intp]:
    """A numeric target is cut at its quartiles."""
    values, codes = np.unique(labels, return_inverse=True)
    if len(values) > _MAX_CLASSES and labels.dtype.kind in "fiu":
        return np.searchsorted(np.quantile(labels, np.arange(1, _BINS) / _BINS), labels)
    return codes
