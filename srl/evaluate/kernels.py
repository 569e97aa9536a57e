"""The compiled joins.

Every index lives in one int32 array, the *heap*, so that a kernel can follow any plan. An index is an
open-addressing table of slots `[key..., first row, rows]`, and a row holds the outputs of one answer.
A line of the *directory* says where an index's slots start and how many there are.

An index that is not COMPLETE holds only the keys that Prolog has been asked about. A kernel that meets
another key adds a line `[index, key...]` to `missing`, if there is room, and carries on as if there were no
answer; the caller then asks Prolog and runs it again.

A plan is an array of *steps*, one line each. After the fixed fields come the step's operands: the registers
that make the key, then those that receive the outputs.

The kernels allocate nothing. Indexing by unsigned integers spares the hot loops numba's test for a negative index.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy import uint64 as u
from numpy.typing import NDArray

from srl.compiled import bare_kernel

Ints: TypeAlias = NDArray[np.int32]
Bits: TypeAlias = NDArray[np.uint64]
Floats: TypeAlias = NDArray[np.float64]

OFFSET, MASK, COMPLETE = range(3)
"""The fields of a line of the directory."""

INDEX, KEYS, OUTPUTS, HOLES, PARENT, CHILD, SIBLING, ROLE, MEMO, OPERANDS = range(10)
"""The fields of a step."""

MAX_PLACES = 39
STEP_SIZE = OPERANDS + MAX_PLACES

BRANCH, SPINE, TIP = range(3)
"""Roles. The spine binds the variables to group by and ends in its tip; a branch is only counted."""

EXAMPLE, FILLING, REGISTERS = range(3)
"""The fields of a row of bindings."""

NONE = -1


@bare_kernel
def _mix(digest: Any, value: Any) -> Any:
    digest = (digest ^ u(value)) * u(0x9E3779B97F4A7C15)
    return digest ^ (digest >> u(32))


@bare_kernel
def _slot(heap: Ints, offset: int, mask: int, key: Ints, width: int, digest: Any) -> Any:
    """Where the key's first row is recorded, in its own slot or in the free one that it would take."""
    while True:
        slot = offset + np.int64(digest & u(mask)) * (width + 2)
        k = 0
        while k < width and heap[u(slot + k)] == key[u(k)]:
            k += 1
        if k == width or heap[u(slot + width)] == NONE:
            return u(slot + width)
        digest += u(1)


@bare_kernel
def _report(missing: Ints, missed: int, index: int, key: Ints, width: int) -> int:
    if missed == len(missing):
        return missed
    missing[missed, 0] = index
    for k in range(width):
        missing[missed, 1 + k] = key[k]
    return missed + 1


@bare_kernel
def insert(heap: Ints, offset: int, mask: int, entries: Ints) -> None:
    """Put entries `[key..., first row, rows]` into the slots of an index. Modifies the heap."""
    width = entries.shape[1] - 2
    for e in range(len(entries)):
        digest = u(1)
        for k in range(width):
            digest = _mix(digest, entries[e, k])
        slot = np.int64(_slot(heap, offset, mask, entries[e], width, digest)) - width
        for k in range(width + 2):
            heap[slot + k] = entries[e, k]


@bare_kernel
def _line(table: Ints, lines: Ints, first: int, size: int, values: Ints, at: int, width: int) -> Any:
    """The line since `first` that starts with `values[at : at + width]`, or else `size`, which then does.

    `table` hashes the lines. An entry below `first` is left from an earlier group, so it never needs clearing.
    """
    digest = u(first)
    for k in range(width):
        digest = _mix(digest, values[u(at + k)])
    while True:
        position = digest & u(len(table) - 1)
        line, k = np.int64(table[position]), 0
        if line < first:
            table[position] = size
            while k < width:
                lines[size, k] = values[at + k]
                k += 1
            return size
        while k < width and lines[u(line), u(k)] == values[u(at + k)]:
            k += 1
        if k == width:
            return line
        digest += u(1)


@bare_kernel
def cover(
    heap: Ints,
    directory: Ints,
    steps: Ints,
    bindings: Ints,
    ends: Ints,
    fillings: Ints,
    bits: Bits,
    table: Ints,
    key: Ints,
    missing: Ints,
) -> tuple[int, int]:
    """Join each step, on its own, to the bindings of a clause, and find the examples that each filling covers.

    A negative operand is the complement of a constant, and the first HOLES outputs of a step are its filling.
    `ends` has, for each example, where its bindings end. Writes lines `[constants..., step]` of `fillings`
    and their `bits`, and returns the number of lines, or NONE if they do not fit, and of missing keys.
    """
    size = missed = 0
    for s in range(len(steps)):
        index, width, outputs, holes = steps[s, INDEX], steps[s, KEYS], steps[s, OUTPUTS], steps[s, HOLES]
        offset, mask, complete = directory[index, OFFSET], directory[index, MASK], directory[index, COMPLETE]
        first, b, previous = size, 0, NONE
        while b < len(bindings):
            example = bindings[u(b), EXAMPLE]
            digest, repeated = u(1), example == previous
            for k in range(width):
                operand = steps[s, u(OPERANDS + k)]
                value = bindings[u(b), u(REGISTERS + operand)] if operand >= 0 else ~operand
                repeated &= key[u(k)] == value
                key[u(k)], digest = value, _mix(digest, value)
            b, previous = b + 1, example
            if repeated:
                continue
            slot = _slot(heap, offset, mask, key, width, digest)
            row, rows = heap[slot], heap[slot + u(1)]
            if row == NONE and not complete:
                missed = _report(missing, missed, index, key, width)
            if rows > 0 and not holes:
                rows, b = 1, ends[u(example)]
            for r in range(rows):
                if size == len(bits):
                    return NONE, missed
                line = _line(table, fillings, first, size, heap, row + r * outputs, holes) if holes else first
                if line == size:
                    fillings[line, -1] = s
                    for word in range(bits.shape[1]):
                        bits[line, word] = 0
                    size += 1
                bits[u(line), u(example >> 6)] |= u(1) << u(example & 63)
    return size, missed


@bare_kernel
def group(
    heap: Ints,
    directory: Ints,
    steps: Ints,
    targets: Ints,
    counting: bool,
    examples: Ints,
    fillings: Ints,
    among: Bits,
    start: int,
    rows: Ints,
    counts: Floats,
    memo: Floats,
    groups: Ints,
    table: Ints,
    registers: Ints,
    cursors: Ints,
    sums: Floats,
    key: Ints,
    missing: Ints,
) -> tuple[int, int, int]:
    """Run a plan as `SELECT targets, COUNT(*) GROUP BY targets`, per filling and per example `among` its bits.

    The plan is a tree under step 0. Given a step's row its children are independent, so their counts multiply
    and their join is never built. A branch that hangs on one variable is counted once per value, and `memo`
    keeps that count plus one. Unless `counting`, a branch stops at its first answer.

    Pairs of filling and example are numbered. The run goes from pair `start`, writing `rows` of bindings and
    their `counts`, until the next pair does not fit. Returns the number of that pair, of rows and of missing
    keys. The arguments after `counts` are room to work in.
    """
    variables = rows.shape[1] - REGISTERS
    cursor, left = cursors[0], cursors[1]
    product, total = sums[0], sums[1]  # over the children of a step's present row; over its rows so far
    size = missed = 0
    for filling in range(start // len(examples), len(fillings)):
        for h in range(fillings.shape[1]):
            registers[variables + h] = fillings[filling, h]
        if filling * len(examples) > start:
            memo.fill(0.0)
        for example in range(max(start - filling * len(examples), 0), len(examples)):
            if not among[filling, u(example >> 6)] >> u(example & 63) & u(1):
                continue
            for v in range(examples.shape[1]):
                registers[v] = examples[u(example), v]
            first, s, child = size, u(0), steps[0, CHILD]
            product[0] = 1.0
            while True:
                if child != NONE:  # descend
                    s = u(child)
                    total[s], left[s] = 0.0, 0
                    known = 0.0 if steps[s, MEMO] == NONE else memo[s, registers[steps[s, MEMO]]]
                    if known:
                        total[s] = known - 1.0
                    else:
                        index, width, digest = steps[s, INDEX], steps[s, KEYS], u(1)
                        for k in range(width):
                            key[u(k)] = registers[u(steps[s, u(OPERANDS + k)])]
                            digest = _mix(digest, key[u(k)])
                        slot = _slot(heap, directory[u(index), OFFSET], directory[u(index), MASK], key, width, digest)
                        cursor[s] = heap[slot]
                        if cursor[s] == NONE:
                            if not directory[index, COMPLETE]:
                                missed = _report(missing, missed, index, key, width)
                        elif steps[s, ROLE] == BRANCH and steps[s, CHILD] == NONE:
                            total[s] = heap[slot + u(1)]
                        else:
                            left[s] = heap[slot + u(1)]
                elif steps[s, ROLE] == TIP:  # every child of the present row has answers
                    if size == len(rows):
                        return filling * len(examples) + example, first, missed
                    for t in range(len(targets)):
                        groups[size, t] = registers[u(targets[t])]
                    line = _line(table, groups, first, size, groups[size], 0, len(targets)) if len(targets) else size
                    if line == size:
                        rows[size, EXAMPLE], rows[size, FILLING], counts[size] = example, filling, 0.0
                        for v in range(variables):
                            rows[size, REGISTERS + v] = registers[v]
                        size += 1
                    counts[u(line)] += product[s]
                else:
                    total[s] += product[s]

                while s:  # take the next row of this step, or else climb
                    parent, branch = u(steps[s, PARENT]), steps[s, ROLE] == BRANCH
                    if left[s] > 0 and (counting or not branch or not total[s]):
                        operand, stop = OPERANDS + steps[s, KEYS], cursor[s] + steps[s, OUTPUTS]
                        while cursor[s] < stop:
                            registers[u(steps[s, u(operand)])] = heap[u(cursor[s])]
                            operand, cursor[s] = operand + 1, cursor[s] + 1
                        left[s] -= 1
                        product[s] = 1.0 if branch else product[parent]
                        child = steps[s, CHILD]
                        break
                    if branch:
                        if steps[s, MEMO] != NONE:
                            memo[s, registers[steps[s, MEMO]]] = total[s] + 1.0
                        product[parent] *= total[s]
                        if total[s]:
                            s, child = parent, steps[s, SIBLING]
                            break
                    s = parent
                else:
                    break
    return len(fillings) * len(examples), size, missed
