"""The kernels' callers: they plan, size the buffers and fetch from Prolog what a run has missed."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import lru_cache
from threading import Lock
from typing import TypeVar

import numpy as np

from srl.engine.background import Background
from srl.errors import SrlError
from srl.evaluate import kernels
from srl.evaluate.database import Database
from srl.evaluate.kernels import STEP_SIZE, Bits, Floats, Ints
from srl.evaluate.plans import Plan, lookup, plan
from srl.evaluate.questions import Extension, Filling
from srl.logic.clauses import HOLE, Literal, Shape

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_BYTES = 1 << 30
"""For the bindings, or the coverages, that one clause has in memory at once."""

_NO_MEMO = np.empty((0, 0))


class _MissingKeysError(Exception):
    def __init__(self, keys: Ints) -> None:
        self.keys = keys


class Joins:
    """Everything that is worked out once for a background, whatever the examples."""

    def __init__(self, background: Background) -> None:
        self.database = Database(background)
        self.plan = lru_cache(maxsize=100_000)(self._plan)
        self.steps = lru_cache(maxsize=100_000)(self._steps)
        self._running = Lock()
        self._capacity = 256

    def run(self, function: Callable[[Task], Result], tasks: Sequence[Task], threads: int) -> list[Result]:
        """Map a function that calls `cover` or `group`. A task that misses keys starts again once they are in."""

        def attempt(task: Task) -> Result | _MissingKeysError:
            try:
                return function(task)
            except _MissingKeysError as missing:
                return missing.with_traceback(None)

        results: dict[int, Result] = {}
        pending = list(range(len(tasks)))
        with self._running, ThreadPoolExecutor(threads) if threads > 1 else nullcontext() as pool:
            while pending:
                # Misses are mostly shared, so the tasks after the first that has some wait for the answers.
                missing: list[Ints] = []
                done = 0
                while done < len(pending) and not missing:
                    wave = pending[done : done + (8 * threads if pool else 1)]
                    done += len(wave)
                    for n, outcome in zip(
                        wave, (pool.map if pool else map)(attempt, [tasks[n] for n in wave]), strict=True
                    ):
                        if isinstance(outcome, _MissingKeysError):
                            missing.append(outcome.keys)
                        else:
                            results[n] = outcome
                if missing:
                    self.database.answer(missing)
                pending = [n for n in pending if n not in results]
        return [results[n] for n in range(len(tasks))]

    def cover(self, steps: bytes, bindings: Ints, words: int) -> tuple[Ints, Bits]:
        """Run `kernels.cover`."""
        heap, lines = self.database.heap, np.frombuffer(steps, dtype=np.int32).reshape(-1, STEP_SIZE)
        while True:
            fits, found, bits, missing = kernels.cover(
                heap.cells, heap.directory, lines, bindings, words, self._capacity
            )
            if len(missing):
                raise _MissingKeysError(missing)
            if fits:
                return found, bits
            if 4 * self._capacity * 8 * words > MAX_BYTES:
                raise SrlError(f"a # place takes over {self._capacity:,} values; if it is an identifier, mark it -")
            self._capacity *= 4

    def group(
        self,
        plan: Plan,
        counting: bool,
        examples: Ints,
        fillings: Sequence[Filling],
        among: Bits,
        capacity: int,
    ) -> Iterator[tuple[Ints, Floats, bool]]:
        """Run `kernels.group`, in chunks of whole examples: rows, counts, and whether the chunk is the last."""
        database, heap = self.database, self.database.heap
        with database.lock:
            constants = database.symbols.intern([text for filling in fillings for text in filling])
        memo = np.zeros((len(plan.steps), len(database.symbols))) if plan.memoises else _NO_MEMO
        given = (
            plan.steps,
            plan.targets,
            plan.variables,
            counting,
            examples,
            constants.reshape(len(fillings), -1),
        )
        start, end = 0, len(fillings) * len(examples)
        while start < end:
            stop, rows, counts, missing = kernels.group(
                heap.cells, heap.directory, *given, among, start, capacity, memo
            )
            if len(missing):
                raise _MissingKeysError(missing)
            yield rows, counts, stop == end
            if stop == start:
                capacity *= 4
                if capacity * (16 + rows.itemsize * rows.shape[1]) > MAX_BYTES:
                    raise SrlError(f"a clause has over {capacity // 4:,} bindings on one example, which is srl's limit")
            start = stop

    def _plan(self, shape: Shape, targets: tuple[int, ...]) -> Plan:
        return plan(self.database, shape, targets)

    def _steps(self, extension: Extension, bound: int) -> bytes:
        """The steps that `cover` takes for a literal whose first `bound` variables have values: one per filling."""
        (template, arguments), fillings = extension
        free = {a for a in arguments if a >= bound}
        literals = [extension.literal]
        if fillings is not None:
            with self.database.lock:
                operands = [iter((~self.database.symbols.intern(filling)).tolist()) for filling in fillings]
            literals = [Literal(template, tuple(next(o) if a == HOLE else a for a in arguments)) for o in operands]
        return np.array([lookup(self.database, literal, free).step() for literal in literals], np.int32).tobytes()
