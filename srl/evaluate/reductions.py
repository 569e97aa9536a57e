"""Compiled summaries: aggregates of grouped bindings, and digests of whole columns."""

import numpy as np
from numpy import uint64 as u

from srl.compiled import bare_kernel
from srl.evaluate.kernels import EXAMPLE, FILLING, REGISTERS, Bits, Floats, Ints


@bare_kernel
def reduce(rows: Ints, variable: int, counts: Floats, numbers: Floats, wanted: Ints, values: Floats) -> None:
    """Write the aggregates whose positions in AGGREGATES are `wanted` into `values[wanted, filling, example]`.

    A row is one value of the variable, `counts` times over. Those of one filling and example are adjacent.
    """
    row = 0
    while row < len(counts):
        filling, example, first = rows[row, FILLING], rows[row, EXAMPLE], row
        count, total, least, most = 0.0, 0.0, np.inf, -np.inf
        while row < len(counts) and rows[row, EXAMPLE] == example and rows[row, FILLING] == filling:
            number = numbers[u(rows[row, REGISTERS + variable])] if len(numbers) else np.nan
            count, total = count + counts[row], total + number * counts[row]
            least, most = min(least, number), max(most, number)
            row += 1
        if np.isnan(total):
            least = most = total
        results = 1.0, count, float(row - first), total, total / count, least, most
        for line in range(len(wanted)):
            values[line, filling, example] = results[wanted[line]]


@bare_kernel
def digest(cells: Bits, digests: Bits) -> None:
    """Write 128 bits for each line of `cells`, to which every cell contributes."""
    for line in range(len(cells)):
        low, high = u(1), u(2)
        for cell in range(cells.shape[1]):
            low = (low ^ cells[line, cell]) * u(0x9E3779B97F4A7C15)
            low ^= low >> u(32)
            high = (high + cells[line, cell] + low) * u(0xBF58476D1CE4E5B9)
            high ^= high >> u(29)
        digests[line, 0], digests[line, 1] = low, high
