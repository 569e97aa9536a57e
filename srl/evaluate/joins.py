"""The kernels' callers: they plan, provide the buffers and fetch from Prolog what a run has missed."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from os import cpu_count
from threading import Lock, local
from typing import Any, TypeVar

import numpy as np

from srl.engine.background import Background
from srl.errors import SrlError
from srl.evaluate import kernels
from srl.evaluate.database import Database
from srl.evaluate.kernels import LIMIT, MAX_PLACES, NONE, REGISTERS, STEP_SIZE, Bits, Floats, Ints
from srl.evaluate.plans import Plan, cover_steps, plan
from srl.evaluate.questions import Filling

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_BYTES = 1 << 30
"""For the bindings, or the coverages, that one clause has in memory at once."""

_MAX_MISSING = 1 << 17
_MAX_PLANS = 100_000
_NO_MEMO = np.empty((0, 0))


class _MissingKeysError(Exception):
    def __init__(self, lines: Ints) -> None:
        self.lines = lines


class _Scratch(local):
    def __init__(self) -> None:
        self.key = np.zeros(MAX_PLACES, dtype=np.int32)
        self.missing = np.empty((_MAX_MISSING, 1 + MAX_PLACES), dtype=np.int32)  # untouched pages cost nothing
        self._cells = np.empty(0, dtype=np.int32)

    def buffers(self, rows: int, width: int) -> Ints:
        """Two blocks of bindings. Fresh memory would cost a page fault for every hundred rows."""
        if len(self._cells) < 2 * rows * width:
            self._cells = np.empty(2 * rows * width, dtype=np.int32)
        return self._cells[: 2 * rows * width].reshape(2, rows, width)


_scratch = _Scratch()


class Joins:
    """Everything that is worked out once for a background, whatever the examples."""

    def __init__(self, background: Background) -> None:
        self.database = Database(background)
        self.plan = lru_cache(_MAX_PLANS)(partial(plan, self.database))
        self.steps = lru_cache(_MAX_PLANS)(partial(cover_steps, self.database))
        self._running = Lock()
        self._pool = ThreadPoolExecutor(cpu_count())  # its threads start on demand, and keep their scratch
        self._capacity = 1024

    def run(self, function: Callable[[Task], Result], tasks: Sequence[Task], threads: int) -> list[Result]:
        """Map a function that calls `cover` or `group`. A task that misses keys starts again once they are in."""
        pending = deque(range(len(tasks)))
        results: dict[int, Result] = {}
        missed: list[Ints] = []

        def work() -> None:
            """Neighbours tend to miss the same keys, so no task starts while answers are due."""
            while not missed and (number := _next(pending)) is not None:
                try:
                    results[number] = function(tasks[number])
                except _MissingKeysError as error:
                    missed.append(error.lines)
                    pending.appendleft(number)

        with self._running:
            while pending:
                helpers = [self._pool.submit(work) for _ in range(min(threads, len(pending)) - 1)]
                try:
                    work()
                except BaseException:
                    pending.clear()
                    raise
                finally:
                    for helper in helpers:
                        if not helper.cancel():
                            helper.result()
                if missed:
                    self.database.answer(np.concatenate(missed))
                    missed.clear()
        return [results[number] for number in range(len(tasks))]

    def cover(
        self, steps: bytes, packs: Ints, among: Bits, seeds: Ints, variables: int, min_support: int
    ) -> tuple[Ints, Bits]:
        """Run `kernels.cover`, which modifies `packs`: lines `[filling, step]`, and their examples."""
        heap, lines = self.database.heap, np.frombuffer(steps, dtype=np.int32).reshape(-1, STEP_SIZE)
        buffers = _scratch.buffers(max(len(seeds), packs[:, LIMIT].max()), max(REGISTERS + variables, seeds.shape[1]))
        ends, places = np.empty(len(seeds), np.int32), np.empty(len(self.database.fillings.constants), np.int32)
        while True:
            capacity = self._capacity
            found, bits = np.empty((capacity, 2), dtype=np.int32), np.empty((capacity, among.shape[1]), dtype=np.uint64)
            room = found, bits, buffers, ends, places, _scratch.key, _scratch.missing
            size, missed = kernels.cover(heap.cells, heap.directory, lines, packs, among, seeds, min_support, *room)
            _require_none(missed)
            if size != NONE:
                return found[:size], bits[:size]
            if 4 * bits.nbytes > MAX_BYTES:
                raise SrlError(f"a # place takes over {capacity:,} values; if it holds identifiers, mark it -")
            self._capacity = 4 * capacity

    def group(
        self, plan: Plan, counting: bool, examples: Ints, fillings: Sequence[Filling], among: Bits, capacity: int
    ) -> Iterator[tuple[Ints, Floats, int]]:
        """Run `kernels.group`, in chunks of whole examples: rows, counts, and how many rows it took to get them."""
        database, heap = self.database, self.database.heap
        with database.lock:
            constants = database.symbols.intern([text for filling in fillings for text in filling])
        given = plan.steps, plan.targets, counting, examples, constants.reshape(len(fillings), -1), among
        memo = np.zeros((len(plan.steps), len(database.symbols))) if plan.memoises else _NO_MEMO
        registers = np.zeros(plan.variables + len(fillings[0]), dtype=np.int32)
        state = registers, np.empty((2, len(plan.steps)), dtype=np.int32), np.empty((2, len(plan.steps)))
        start, end = 0, len(fillings) * len(examples)
        while start < end:
            rows, counts = np.empty((capacity, REGISTERS + plan.variables), dtype=np.int32), np.empty(capacity)
            groups = np.empty((capacity, len(plan.targets)), dtype=np.int32)
            room: tuple[Any, ...] = (
                memo,
                groups,
                _table(capacity if groups.size else 1),
                *state,
                _scratch.key,
                _scratch.missing,
            )
            stop, size, missed = kernels.group(heap.cells, heap.directory, *given, start, rows, counts, *room)
            _require_none(missed)
            yield rows[:size], counts[:size], size if stop == end else capacity
            if stop == start:
                if 4 * (rows.nbytes + counts.nbytes + groups.nbytes) > MAX_BYTES:
                    raise SrlError(f"a clause has over {capacity:,} bindings on one example, which is srl's limit")
                capacity *= 4
            start = stop


def _next(pending: deque[int]) -> int | None:
    """Another thread may take the last between a test and a pop."""
    try:
        return pending.popleft()
    except IndexError:
        return None


def _table(capacity: int) -> Ints:
    """An empty hash table for up to `capacity` lines, which is a power of two."""
    return np.full(2 * capacity, NONE, dtype=np.int32)


def _require_none(missed: int) -> None:
    if missed:
        raise _MissingKeysError(_scratch.missing[:missed].copy())
