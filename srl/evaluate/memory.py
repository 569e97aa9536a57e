"""The evaluator that holds the background in memory."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.evaluate.coverage import Coverage, packed, sizes, stacked
from srl.evaluate.factors import components, multiplied
from srl.evaluate.joins import MAX_BYTES, Joins
from srl.evaluate.kernels import STEP_SIZE, Bits, Floats, Ints
from srl.evaluate.questions import Aggregation, Covered, Extension, Refinement
from srl.evaluate.reductions import reduce
from srl.evaluate.symbols import UNBOUND
from srl.logic.clauses import HOLE, Clause, Literal, Shape
from srl.logic.features import AGGREGATES, NUMERIC_AGGREGATES
from srl.logic.modes import Template
from srl.logic.terms import constant
from srl.problem.problem import Problem

_joins: WeakKeyDictionary[Problem, Joins] = WeakKeyDictionary()

_NO_NUMBERS = np.empty(0)
_CHUNK = 1 << 14
"""Rows of bindings that stay in the processor's cache."""

_MAX_REMEMBERED = 1 << 23
"""Values in the columns of components."""


class MemoryEvaluator:
    """An `Evaluator`.

    A clause with few bindings has them listed once, and each further literal is one pass over the list.
    A clause with many, such as a star on a hub, is planned afresh with each further literal.
    """

    def __init__(self, problem: Problem, examples: NDArray[np.object_], threads: int = 1) -> None:
        self._joins = _joins.get(problem) or _joins.setdefault(problem, Joins(problem.background))
        self._database = self._joins.database
        self._threads = threads
        with self._database.lock:
            self._examples = self._database.symbols.intern(map(constant, examples.flat)).reshape(examples.shape)
        self.size = len(examples)
        self.everything = packed(np.ones((1, self.size), dtype=bool)).tobytes()
        self._columns: dict[tuple[Shape, int | None, str], Floats] = {}
        self._firsts: dict[int, tuple[NDArray[np.intp], Bits]] = {}

    def cover(self, refinements: Sequence[Refinement], min_support: int) -> list[Covered]:
        return self._joins.run(partial(self._cover, min_support=min_support), refinements, self._threads)

    def propose(self, refinement: Refinement) -> Covered:
        def proposals(refinement: Refinement) -> Covered:
            return self._join(refinement, self._few_bindings(refinement), 1)

        return self._joins.run(proposals, [refinement], 1)[0]

    def is_steadfast(self, template: Template) -> bool:
        return self._database.relation(template).steadfast

    def aggregate(self, aggregations: Sequence[Aggregation]) -> list[Floats]:
        return self._joins.run(self._aggregate, aggregations, self._threads)

    def cost(self, shape: Shape, variable: int) -> float:
        return self._joins.plan(shape, (variable,)).cost

    def _cover(self, refinement: Refinement, min_support: int) -> Covered:
        """What a call with its holes unbound may get wrong is only proposed by it, and then called bound."""
        bindings, extensions = self._few_bindings(refinement), list(refinement.extensions)
        for n, (literal, fillings) in enumerate(extensions):
            if fillings is not None or HOLE not in literal.arguments:
                continue
            relation = self._database.relation(literal.template)
            if relation.vague or not relation.steadfast:
                proposed = self._join(refinement._replace(extensions=[extensions[n]]), bindings, 1)
                extensions[n] = Extension(literal, tuple(proposed.fillings))
        return self._join(refinement._replace(extensions=extensions), bindings, min_support)

    def _few_bindings(self, refinement: Refinement) -> Ints | None:
        """The bindings of the clause, unless they are so many that planning each child is cheaper."""
        shape, constants = refinement.clause
        among = stacked([refinement.among])
        plan = self._joins.plan(shape, tuple(shape.locals))
        support, chunks, rows = int(sizes(among)[0]), [], 0
        capacity = min(_CHUNK, 1 << (8 * support).bit_length())
        for chunk, _, listed in self._joins.group(plan, False, self._examples, [constants], among, capacity):
            chunks.append(chunk)
            rows += listed
            if rows > 2 * _CHUNK + 16 * support:
                return None
        return chunks[0] if len(chunks) == 1 else np.concatenate(chunks)

    def _join(self, refinement: Refinement, bindings: Ints | None, min_support: int) -> Covered:
        clause, among, extensions = refinement
        if bindings is not None:
            return self._join_listed(clause, bindings, extensions, min_support)
        projection = lru_cache(maxsize=4)(partial(self._projection, clause, among))
        parts = []
        for extension in extensions:
            arguments = extension.literal.arguments
            if HOLE in arguments:
                used = projection(tuple(v for v in clause.shape.locals if v in arguments))
                parts.append(self._join_listed(clause, used, [extension], min_support))
            else:
                parts.append(self._join_planned(clause, among, extension.literal, min_support))
        return Covered(
            [n for n, part in enumerate(parts) for _ in part.positions],
            [filling for part in parts for filling in part.fillings],
            np.concatenate([self._no_bits(), *(part.bits for part in parts)]),
        )

    def _join_listed(
        self, clause: Clause, bindings: Ints, extensions: Sequence[Extension], min_support: int
    ) -> Covered:
        bound = clause.shape.variables
        steps = [self._joins.steps(extension, bound) for extension in extensions]
        if not any(steps):
            return Covered([], [], self._no_bits())
        found, bits = self._joins.cover(b"".join(steps), bindings, self.size)
        kept = (sizes(bits) >= min_support).nonzero()[0]
        starts = [0, *accumulate([len(block) // (4 * STEP_SIZE) for block in steps])]
        texts, positions, fillings, lines = self._database.symbols.constants, [], [], []
        for line, symbols in zip(kept.tolist(), found[kept].tolist(), strict=True):
            n = bisect_right(starts, symbols[-1]) - 1
            literal, given = extensions[n]
            if given is not None:
                fillings.append(given[symbols[-1] - starts[n]])
            elif UNBOUND not in (symbols := symbols[: literal.arguments.count(HOLE)]):
                fillings.append(tuple([texts[symbol] for symbol in symbols]))
            else:
                continue
            positions.append(n)
            lines.append(line)
        return Covered(positions, fillings, bits[lines])

    def _join_planned(self, clause: Clause, among: Coverage, literal: Literal, min_support: int) -> Covered:
        child = Aggregation(clause.shape.extended(literal), [clause.constants], [among], None, ["exists"])
        bits = packed(self._aggregate(child)[0] > 0)
        return Covered([0], [()], bits) if sizes(bits)[0] >= min_support else Covered([], [], self._no_bits())

    def _projection(self, clause: Clause, among: Coverage, variables: tuple[int, ...]) -> Ints:
        plan, chunks, size = self._joins.plan(clause.shape, variables), [], 0
        for chunk, _, _ in self._joins.group(plan, False, self._examples, [clause.constants], stacked([among]), _CHUNK):
            chunks.append(chunk)
            if (size := size + chunk.nbytes) > MAX_BYTES:
                raise SrlError(f"the bindings of {clause} take over 1 GB, which is srl's limit; try fewer literals")
        return np.concatenate(chunks)

    def _aggregate(self, aggregation: Aggregation) -> Floats:
        """Components without constants recur in many bodies. A rule may count on what comes before it."""
        shape, fillings, _, variable, aggregates = aggregation
        if (
            fillings[0]
            or any(self._database.relation(literal.template).rows is None for literal in shape.body)
            or len(parts := components(shape)) < 2
        ):
            return self._aggregate_once(aggregation)
        return np.array([[multiplied(parts, variable, name, self._column)] * len(fillings) for name in aggregates])

    def _column(self, shape: Shape, variable: int | None, aggregate: str) -> Floats:
        column = self._columns.get(key := (shape, variable, aggregate))
        if column is None:
            if len(self._columns) * self.size > _MAX_REMEMBERED:
                self._columns.clear()
            aggregation = Aggregation(shape, [()], [self.everything], variable, [aggregate])
            column = self._columns[key] = self._aggregate_once(aggregation)[0, 0]
        return column

    def _aggregate_once(self, aggregation: Aggregation) -> Floats:
        """A body that mentions one of the head's several arguments is evaluated once per value of it."""
        shape, among = aggregation.shape, stacked(aggregation.among)
        mentioned = {a for literal in shape.body for a in literal.arguments if 0 <= a < shape.head.width}
        if len(mentioned) != 1 or shape.head.width == 1:
            return self._aggregate_among(aggregation, among)
        (argument,) = mentioned
        if argument not in self._firsts:
            _, firsts, values = np.unique(self._examples[:, argument], return_index=True, return_inverse=True)
            self._firsts[argument] = firsts[values], packed((firsts[values] == np.arange(self.size))[None])
        first, is_first = self._firsts[argument]
        return self._aggregate_among(aggregation, among & is_first).take(first, axis=2)

    def _aggregate_among(self, aggregation: Aggregation, among: Bits) -> Floats:
        shape, fillings, _, variable, aggregates = aggregation
        plan = self._joins.plan(shape, () if variable is None else (variable,))
        counting = not {"count", "sum", "avg"}.isdisjoint(aggregates)
        wanted = np.array([AGGREGATES.index(name) for name in aggregates], dtype=np.int32)
        values = np.zeros((len(aggregates), len(fillings), self.size))
        capacity = min(_CHUNK, 1 << (values[0].size * (1 if variable is None else 8)).bit_length())
        chunks = self._joins.group(plan, counting, self._examples, fillings, among, capacity)
        for rows, counts, _ in chunks:
            numbers = _NO_NUMBERS
            if not set(NUMERIC_AGGREGATES).isdisjoint(aggregates):
                with self._database.lock:
                    numbers = self._database.symbols.magnitudes()
            reduce(rows, variable or 0, counts, numbers, wanted, values)
        return values

    def _no_bits(self) -> Bits:
        return np.empty((0, len(self.everything) // 8), dtype=np.uint64)
