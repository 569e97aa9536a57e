"""The compiled joins.

Every index lives in one int32 array, the *heap*, so that a kernel can follow any plan. An index is an
open-addressing table of slots `[key..., first row, rows]`, and a row holds the outputs of one answer.
A line of the *directory* says where an index's slots start and how many there are.

If one place tells all the keys apart, the directory may name it as DIRECT. The index then has a slot for every
symbol and no need to hash, so neighbouring keys are neighbours in memory.

An index that is not COMPLETE holds only the keys that Prolog has been asked about. A kernel that meets
another key adds a line `[index, key...]` to `missing`, if there is room, and carries on as if there were no
answer; the caller then asks Prolog and runs it again.

The index of a comparison has each key's rows in order of rank, and the ranks after the rows. Its line of the
directory names the index that gives the rank of a bound, and a lookup answers with the rows that rank below it.

A plan is an array of *steps*, one line each. After the fixed fields come the step's operands: the registers
that make the key, then those that receive the outputs, then that of any bound.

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

OFFSET, MASK, COMPLETE, BOUNDS, DIRECT = range(5)
"""The fields of a line of the directory."""

INDEX, KEYS, OUTPUTS, GIVEN, PARENT, CHILD, SIBLING, ROLE, MEMO, OPERANDS = range(10)
"""The fields of a step."""

MAX_PLACES = 39
STEP_SIZE = OPERANDS + MAX_PLACES

BRANCH, SPINE, TIP = range(3)
"""Roles. The spine binds the variables to group by and ends in its tip; a branch is only counted."""

EXAMPLE, FILLING, REGISTERS = range(3)
"""The fields of a row of bindings."""

BODY, EXTENSIONS, LIMIT = range(3)
"""The fields of a query pack: how many steps of each kind it has, and how many bindings it may list."""

NONE = -1


@bare_kernel
def _mix(digest: Any, value: Any) -> Any:
    digest = (digest ^ u(value)) * u(0x9E3779B97F4A7C15)
    return digest ^ (digest >> u(32))


@bare_kernel
def _slot(heap: Ints, offset: int, mask: int, direct: int, key: Ints, width: int) -> Any:
    """Where the key's first row is recorded, in its own slot or in a free one, which it would take."""
    if direct == NONE:
        digest = u(1)
        for k in range(width):
            digest = _mix(digest, key[u(k)])
    else:
        digest = u(key[u(direct)])
    while True:
        slot = offset + np.int64(digest & u(mask)) * (width + 2)
        differences = 0
        for k in range(width):
            differences |= heap[u(slot + k)] ^ key[u(k)]
        if not differences or heap[u(slot + width)] == NONE:
            return u(slot + width)
        digest = digest + u(1) if direct == NONE else u(0)  # symbol 0 is in no key


@bare_kernel
def _report(missing: Ints, missed: int, index: int, key: Ints, width: int) -> int:
    if missed == len(missing):
        return missed
    missing[missed, 0] = index
    for k in range(width):
        missing[missed, 1 + k] = key[k]
    return missed + 1


@bare_kernel
def _passing(
    heap: Ints, directory: Ints, index: int, ranks: int, rows: int, bound: int, missing: Ints, missed: int
) -> tuple[int, int]:
    """How many of the rows whose ranks start at `ranks` pass a bound, and the number of missing keys."""
    bounds = directory[u(index), BOUNDS]
    offset, mask, digest = directory[u(bounds), OFFSET], directory[u(bounds), MASK], _mix(u(1), bound)
    while True:
        slot = u(offset + np.int64(digest & u(mask)) * 3)
        if heap[slot] == bound:
            break
        if heap[slot] == NONE:
            if missed == len(missing):
                return 0, missed
            missing[missed, 0], missing[missed, 1] = bounds, bound
            return 0, missed + 1
        digest += u(1)
    rank, low, high = heap[u(heap[slot + u(1)])], 0, rows
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if heap[u(ranks + middle)] < rank else (low, middle)
    return low, missed


@bare_kernel
def insert(heap: Ints, offset: int, mask: int, direct: int, entries: Ints) -> None:
    """Put entries `[key..., first row, rows]` into the slots of an index. Modifies the heap."""
    width = entries.shape[1] - 2
    for e in range(len(entries)):
        slot = np.int64(_slot(heap, offset, mask, direct, entries[e], width)) - width
        for k in range(width + 2):
            heap[slot + k] = entries[e, k]


@bare_kernel
def _line(table: Ints, lines: Ints, first: int, size: int) -> Any:
    """The line since `first` that equals line `size`, or else `size`.

    `table` hashes the lines. An entry below `first` is left from earlier, so it never needs clearing.
    """
    digest, width = u(first), lines.shape[1]
    for k in range(width):
        digest = _mix(digest, lines[u(size), u(k)])
    while True:
        position = digest & u(len(table) - 1)
        line, k = table[position], 0
        if line < first:
            table[position] = size
            return size
        while k < width and lines[u(line), u(k)] == lines[u(size), u(k)]:
            k += 1
        if k == width:
            return line
        digest += u(1)


@bare_kernel
def _key(step: Ints, bindings: Ints, b: int, key: Ints, width: int) -> bool:
    """Put in `key` what a step looks up for a binding. Returns whether it was there already."""
    same = True
    for k in range(width):
        operand = step[u(OPERANDS + k)]
        value = bindings[u(b), u(REGISTERS + operand)] if operand >= 0 else ~operand
        same &= key[u(k)] == value
        key[u(k)] = value
    return same


@bare_kernel
def _bound(step: Ints, bindings: Ints, b: int) -> Any:
    operand = step[u(OPERANDS + step[KEYS] + step[OUTPUTS])]
    return bindings[u(b), u(REGISTERS + operand)] if operand >= 0 else ~operand


@bare_kernel
def _join(
    heap: Ints, directory: Ints, step: Ints, old: Ints, new: Ints, key: Ints, missing: Ints, missed: int
) -> tuple[int, int]:
    """Write the bindings after a step into `new`. Returns how many, or NONE if they do not fit, and the misses."""
    size, outputs, index = 0, OPERANDS + step[KEYS], directory[step[INDEX]]
    for b in range(len(old)):
        _key(step, old, b, key, step[KEYS])
        slot = _slot(heap, index[OFFSET], index[MASK], index[DIRECT], key, step[KEYS])
        cell, rows = np.int64(heap[slot]), heap[slot + u(1)]
        if cell == NONE and not index[COMPLETE]:
            missed = _report(missing, missed, step[INDEX], key, step[KEYS])
        if rows > 0 and index[BOUNDS] != NONE:
            ranks, bound = cell + rows * step[OUTPUTS], _bound(step, old, b)
            rows, missed = _passing(heap, directory, step[INDEX], ranks, rows, bound, missing, missed)
        if size + rows > len(new):
            return NONE, missed
        for _ in range(rows):
            for field in range(old.shape[1]):
                new[u(size), u(field)] = old[u(b), u(field)]
            for k in range(step[OUTPUTS]):
                new[u(size), u(REGISTERS + step[u(outputs + k)])] = heap[u(cell + k)]
            size, cell = size + 1, cell + step[OUTPUTS]
    return size, missed


@bare_kernel
def _keep_supported(found: Ints, bits: Bits, first: int, size: int, min_support: int) -> int:
    """Drop the lines since `first` that have too few examples, and return the new number of lines."""
    kept = first
    for line in range(first, size):
        support = 0
        for word in range(bits.shape[1]):
            rest = bits[kept, word] = bits[line, word]
            while rest and support < min_support:
                rest, support = rest & (rest - u(1)), support + 1
        found[kept, 0], found[kept, 1] = found[line, 0], found[line, 1]
        kept += support == min_support
    return kept


@bare_kernel
def _extend(
    heap: Ints,
    directory: Ints,
    step: Ints,
    width: int,
    bindings: Ints,
    ends: Ints,
    found: Ints,
    bits: Bits,
    first: int,
    lines: Ints,
    key: Ints,
    missing: Ints,
    missed: int,
) -> tuple[int, int]:
    """Write from line `first` the fillings of a step and their examples. Returns as `cover` does.

    `ends` has where each example's bindings end. `lines` has the line of each filling, if `found` agrees.
    """
    index, given = directory[step[INDEX]], step[GIVEN]
    offset, mask, complete, bounds, direct = index[OFFSET], index[MASK], index[COMPLETE], index[BOUNDS], index[DIRECT]
    size, start = first, 0
    for end in ends:
        example = bindings[u(start), EXAMPLE]
        word, bit = u(example >> 6), u(1) << u(example & 63)
        for b in range(start, end):
            if _key(step, bindings, b, key, width) and b > start:
                continue
            slot = _slot(heap, offset, mask, direct, key, width)
            cell, rows = heap[slot], heap[slot + u(1)]
            if rows <= 0:
                if cell == NONE and not complete:
                    missed = _report(missing, missed, step[INDEX], key, width)
                continue
            if bounds != NONE:
                ranks, bound = cell + rows * step[OUTPUTS], _bound(step, bindings, b)
                rows, missed = _passing(heap, directory, step[INDEX], ranks, rows, bound, missing, missed)
            for row in range(rows if given == NONE else min(rows, 1)):
                filling = heap[u(cell + row)] if given == NONE else given
                line = lines[u(filling)]
                if not (first <= line < size and found[u(line), 0] == filling):
                    if size == len(bits):
                        return NONE, missed
                    line, size = size, size + 1
                    lines[u(filling)], found[u(line), 0] = line, filling
                    bits[line].fill(0)
                bits[u(line), word] |= bit
            if rows and given != NONE:
                break
        start = end
    return size, missed


@bare_kernel
def cover(
    heap: Ints,
    directory: Ints,
    steps: Ints,
    packs: Ints,
    among: Bits,
    seeds: Ints,
    min_support: int,
    found: Ints,
    bits: Bits,
    buffers: Ints,
    ends: Ints,
    lines: Ints,
    key: Ints,
    missing: Ints,
) -> tuple[int, int]:
    """Run query packs (Blockeel et al., 2002): list a clause's bindings once, then try each extension on them.

    A pack starts from the `seeds` of the examples `among` its bits. Its steps are those of the body and then one
    per extension; a negative operand is the complement of a constant. Fillings are numbered: an extension is GIVEN
    one, or else its index answers with them. A pack whose bindings pass its LIMIT is skipped, and that is set to NONE.

    Writes a line `[filling, step]` of `found`, and its `bits`, for each filling with enough support. Returns the
    number of lines, or NONE if they do not fit, and that of missing keys. The arguments after `bits` are room to
    work in.
    """
    size = missed = end = 0
    for pack in range(len(packs)):
        start, end = end, end + packs[pack, BODY] + packs[pack, EXTENSIONS]
        listed = 0
        for b in range(len(seeds)):
            example = seeds[b, EXAMPLE]
            if among[pack, u(example >> 6)] >> u(example & 63) & u(1):
                for field in range(seeds.shape[1]):
                    buffers[0, listed, field] = seeds[b, field]
                listed += 1
        for depth in range(packs[pack, BODY]):
            old, new = buffers[depth & 1, :listed], buffers[~depth & 1, : packs[pack, LIMIT]]
            listed, missed = _join(heap, directory, steps[start + depth], old, new, key, missing, missed)
            if listed == NONE:
                packs[pack, LIMIT] = NONE
                break

        bindings, examples = buffers[packs[pack, BODY] & 1], 0
        for b in range(listed):
            examples += b == 0 or bindings[u(b), EXAMPLE] != bindings[u(b - 1), EXAMPLE]
            ends[u(examples - 1)] = b + 1
        for s in range(start + packs[pack, BODY], end):
            step, first = steps[s], size
            rest = bindings, ends[:examples], found, bits, first, lines, key, missing, missed
            # A width that is known when compiling unrolls the loops over the key.
            if step[KEYS] == 1:
                size, missed = _extend(heap, directory, step, 1, *rest)
            elif step[KEYS] == 2:
                size, missed = _extend(heap, directory, step, 2, *rest)
            elif step[KEYS] == 3:
                size, missed = _extend(heap, directory, step, 3, *rest)
            else:
                size, missed = _extend(heap, directory, step, int(step[KEYS]), *rest)
            if size == NONE:
                return NONE, missed
            for line in range(first, size):
                found[line, 1] = s
            size = _keep_supported(found, bits, first, size, min_support)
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
                        index, width = steps[s, INDEX], steps[s, KEYS]
                        for k in range(width):
                            key[u(k)] = registers[u(steps[s, u(OPERANDS + k)])]
                        place = directory[u(index)]
                        slot = _slot(heap, place[OFFSET], place[MASK], place[DIRECT], key, width)
                        cursor[s] = heap[slot]
                        if cursor[s] == NONE:
                            if not directory[index, COMPLETE]:
                                missed = _report(missing, missed, index, key, width)
                        else:
                            found = heap[slot + u(1)]
                            if directory[u(index), BOUNDS] != NONE:
                                bound = registers[u(steps[s, u(OPERANDS + width + steps[s, OUTPUTS])])]
                                ranks = cursor[s] + found * steps[s, OUTPUTS]
                                found, missed = _passing(heap, directory, index, ranks, found, bound, missing, missed)
                            if steps[s, ROLE] == BRANCH and steps[s, CHILD] == NONE:
                                total[s] = found
                            else:
                                left[s] = found
                elif steps[s, ROLE] == TIP:  # every child of the present row has answers
                    if size == len(rows):
                        return filling * len(examples) + example, first, missed
                    for t in range(len(targets)):
                        groups[size, t] = registers[u(targets[t])]
                    line = _line(table, groups, first, size) if len(targets) else size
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
