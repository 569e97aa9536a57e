"""Folds for examples that have times: each is tested after training on all that came before it."""

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError

PERIODS = 5


def time_splits(times: NDArray[np.float64], folds: int | None) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """The later half of the examples is cut into periods of about one size. Equal times stay together.

    >>> [(a.tolist(), b.tolist()) for a, b in time_splits(np.array([4.0, 1, 2, 2, 3, 3]), 2)]
    [([1, 2, 3], [4, 5]), ([1, 2, 3, 4, 5], [0])]
    """
    ordered, wanted = np.sort(times), folds or PERIODS
    positions = np.ceil(len(times) * (1 + np.arange(wanted) / wanted) / 2).astype(int)
    starts = np.unique(ordered[np.minimum(positions, len(times) - 1)])
    if not len(starts := starts[starts > ordered[0]]):
        starts = np.unique(times)[1:2]
    if len(starts) < (folds or 1):
        raise SrlError(f"the examples' times are too alike for {wanted} periods; ask for fewer, or for --shuffle")
    ends = [*starts[1:], np.inf]
    return [
        (np.flatnonzero(times < start), np.flatnonzero((start <= times) & (times < end)))
        for start, end in zip(starts, ends, strict=True)
    ]
