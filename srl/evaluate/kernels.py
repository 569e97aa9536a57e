"""The compiled joins.

Every index lives in one int32 array, the *heap*, so that a kernel can follow any plan. An index is an
open-addressing table of slots `[key..., first row, rows]`, and a row holds the outputs of one answer.
A line of the *directory* says where an index's slots start and how many there are.

An index that is not COMPLETE holds only the keys that Prolog has been asked about. A kernel that meets
another key adds `[index, key...]` to its list of missing keys and carries on as if there were no answer;
the caller then asks Prolog and runs it again.

A plan is an array of *steps*, one line each. After the fixed fields come the step's operands: the registers
that make the key, then those that receive the outputs.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from srl.compiled import inlined, kernel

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
_MAX_MISSING = 4_000_000


@inlined
def _mix(digest: Any, value: Any) -> Any:
    digest = (digest ^ np.uint64(value)) * np.uint64(0x9E3779B97F4A7C15)
    return digest ^ (digest >> np.uint64(32))


@inlined
def _find_slot(heap: Ints, offset: int, mask: int, key: Ints, width: int) -> Any:
    """Where the first row of the key is recorded, in its own slot or in the free one that it would take."""
    digest = np.uint64(1)
    for k in range(width):
        digest = _mix(digest, key[k])
    position = np.int64(digest & np.uint64(mask))
    while True:
        slot = offset + position * (width + 2)
        k = 0
        while k < width and heap[np.uint64(slot + k)] == key[k]:
            k += 1
        if k == width or heap[np.uint64(slot + width)] == NONE:
            return slot + width
        position = (position + 1) & mask


@kernel
def insert(heap: Ints, offset: int, mask: int, entries: Ints) -> None:
    """Put entries `[key..., first row, rows]` into the slots of an index. Modifies the heap."""
    width = entries.shape[1] - 2
    for entry in entries:
        slot = _find_slot(heap, offset, mask, entry, width) - width
        for k in range(width + 2):
            heap[slot + k] = entry[k]


@kernel
def cover(
    heap: Ints, directory: Ints, steps: Ints, bindings: Ints, words: int, capacity: int
) -> tuple[bool, Ints, Bits, Ints]:
    """Join each step, on its own, to the bindings of a clause, and say which examples each filling covers.

    A negative operand is the complement of a constant. The first HOLES outputs of a step are its filling.
    Returns whether the fillings fit in `capacity`, lines `[step, constants...]`, their bits and missing keys.
    """
    found = np.empty((capacity, 1 + steps[:, HOLES].max()), np.int32)
    bits = np.empty((capacity, words), np.uint64)
    table = np.full(2 * capacity, NONE, np.int32)  # a line before `first` is of an earlier step, so free
    key = np.empty(MAX_PLACES, np.int32)
    missing = [np.int32(n) for n in range(0)]  # empty, and typed
    next_example = np.full(len(bindings), len(bindings), np.int32)
    for b in range(len(bindings) - 2, -1, -1):
        next_example[b] = next_example[b + 1] if bindings[b, EXAMPLE] == bindings[b + 1, EXAMPLE] else b + 1

    size = 0
    for s in range(len(steps)):
        index, width, outputs, holes = steps[s, INDEX], steps[s, KEYS], steps[s, OUTPUTS], steps[s, HOLES]
        offset, mask, complete = directory[index, OFFSET], directory[index, MASK], directory[index, COMPLETE]
        first, b = size, 0
        while b < len(bindings):
            for k in range(width):
                operand = steps[s, OPERANDS + k]
                key[k] = bindings[np.uint64(b), np.uint64(REGISTERS + operand)] if operand >= 0 else ~operand
            slot = np.uint64(_find_slot(heap, offset, mask, key, width))
            row, rows = heap[slot], heap[slot + np.uint64(1)]
            if row == NONE and not complete and len(missing) < _MAX_MISSING:
                missing.append(index)
                for k in range(width):
                    missing.append(key[k])
            example = bindings[np.uint64(b), EXAMPLE]
            for _ in range(rows if holes else min(rows, 1)):
                digest = np.uint64(s)
                for h in range(holes):
                    digest = _mix(digest, heap[row + h])
                position = np.int64(digest & np.uint64(len(table) - 1))
                while table[position] >= first:
                    line, h = table[position], 0
                    while h < holes and found[line, 1 + h] == heap[row + h]:
                        h += 1
                    if h == holes:
                        break
                    position = (position + 1) & (len(table) - 1)
                if table[position] < first:
                    if size == capacity:
                        return False, found[:0], bits[:0], np.array(missing)
                    table[position], found[size, 0] = size, s
                    for h in range(holes):
                        found[size, 1 + h] = heap[row + h]
                    for w in range(words):
                        bits[size, w] = 0
                    size += 1
                bits[np.uint64(table[position]), np.uint64(example >> 6)] |= np.uint64(1) << np.uint64(example & 63)
                row += outputs
            b = next_example[b] if rows > 0 and not holes else b + 1
    return True, found[:size], bits[:size], np.array(missing)


@inlined
def _tally(table: Ints, rows: Ints, weights: Floats, first: int, size: int, targets: Ints, registers: Ints) -> Any:
    """The row since `first` that has the targets' present values: `size`, if it is new."""
    digest = np.uint64(first)
    for t in range(len(targets)):
        digest = _mix(digest, registers[targets[t]])
    position = np.int64(digest & np.uint64(len(table) - 1))
    while table[position] >= first:
        row, t = np.int64(table[position]), 0
        while t < len(targets) and rows[row, REGISTERS + targets[t]] == registers[targets[t]]:
            t += 1
        if t == len(targets):
            return row
        position = (position + 1) & (len(table) - 1)
    table[position] = size
    weights[size] = 0.0
    for r in range(rows.shape[1] - REGISTERS):
        rows[size, REGISTERS + r] = registers[r]
    return size


@kernel
def group(
    heap: Ints,
    directory: Ints,
    steps: Ints,
    targets: Ints,
    variables: int,
    counting: bool,
    examples: Ints,
    fillings: Ints,
    among: Bits,
    start: int,
    capacity: int,
    memo: Floats,
) -> tuple[int, Ints, Floats, Ints]:
    """Run a plan as `SELECT targets, COUNT(*) GROUP BY targets`, per filling and per example `among` its bits.

    The plan is a tree under step 0. Given a step's row its children are independent, so their counts
    multiply and their join is never built. A branch that hangs on one variable is counted once per value:
    `memo`, which is modified, has a line of counts plus one for each. Unless `counting`, a branch stops at
    its first answer.

    Pairs of filling and example are numbered, and the run goes from `start` until `capacity` rows would not
    hold the next pair. Returns the number of that pair, rows of bindings, their counts and missing keys.
    """
    rows = np.empty((capacity, REGISTERS + variables), np.int32)
    weights = np.empty(capacity)
    table = np.full(2 * capacity, NONE, np.int32)
    registers = np.zeros(variables + fillings.shape[1], np.int32)
    key = np.empty(MAX_PLACES, np.int32)
    missing = [np.int32(n) for n in range(0)]  # empty, and typed
    cursor, left = np.zeros(len(steps), np.int64), np.zeros(len(steps), np.int64)
    product, total = np.ones(len(steps)), np.zeros(len(steps))  # over a row's children; over a step's rows

    size = 0
    for filling in range(start // len(examples), len(fillings)):
        registers[variables:] = fillings[filling]
        if filling * len(examples) > start:
            memo[:] = 0.0
        for example in range(max(start - filling * len(examples), 0), len(examples)):
            if not among[filling, example >> 6] >> np.uint64(example & 63) & np.uint64(1):
                continue
            for r in range(examples.shape[1]):
                registers[r] = examples[example, r]
            first, s, child = size, 0, steps[0, CHILD]
            product[0] = 1.0
            while True:
                if child != NONE:  # descend
                    s = child
                    total[s], left[s] = 0.0, 0
                    known = 0.0 if steps[s, MEMO] == NONE else memo[s, registers[steps[s, MEMO]]]
                    if known:
                        total[s] = known - 1.0
                    else:
                        index, width = steps[s, INDEX], steps[s, KEYS]
                        for k in range(width):
                            key[k] = registers[np.uint64(steps[s, OPERANDS + k])]
                        slot = _find_slot(heap, directory[index, OFFSET], directory[index, MASK], key, width)
                        cursor[s] = heap[np.uint64(slot)]
                        if cursor[s] == NONE:
                            if not directory[index, COMPLETE] and len(missing) < _MAX_MISSING:
                                missing.append(index)
                                for k in range(width):
                                    missing.append(key[k])
                        elif steps[s, ROLE] == BRANCH and steps[s, CHILD] == NONE:
                            total[s] = heap[np.uint64(slot + 1)]
                        else:
                            left[s] = heap[np.uint64(slot + 1)]
                elif steps[s, ROLE] == TIP:  # every child of the present row has answers
                    if size == capacity:
                        return (
                            filling * len(examples) + example,
                            rows[:first],
                            weights[:first],
                            np.array(missing),
                        )
                    row = _tally(table, rows, weights, first, size, targets, registers)
                    rows[row, EXAMPLE], rows[row, FILLING] = example, filling
                    weights[row] += product[s]
                    size += row == size
                else:
                    total[s] += product[s]

                while s:  # take the next row of this step, or else climb
                    parent, branch = steps[s, PARENT], steps[s, ROLE] == BRANCH
                    if left[s] > 0 and (counting or not branch or not total[s]):
                        for k in range(steps[s, OUTPUTS]):
                            register = steps[s, OPERANDS + steps[s, KEYS] + k]
                            registers[np.uint64(register)] = heap[np.uint64(cursor[s] + k)]
                        cursor[s] += steps[s, OUTPUTS]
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
    return len(fillings) * len(examples), rows[:size], weights[:size], np.array(missing)
