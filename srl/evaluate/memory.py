"""The evaluator that holds the background in memory."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.evaluate.coverage import Coverage, packed, sizes, stacked
from srl.evaluate.factors import components, multiplied
from srl.evaluate.joins import MAX_BYTES, Joins
from srl.evaluate.kernels import EXAMPLE, REGISTERS, Bits, Floats, Ints
from srl.evaluate.packs import run_packs
from srl.evaluate.questions import Aggregation, Covered, Extension, Refinement
from srl.evaluate.reductions import reduce
from srl.evaluate.scans import Scans
from srl.logic.clauses import HOLE, Clause, Literal, Shape
from srl.logic.features import AGGREGATES, NUMERIC_AGGREGATES
from srl.logic.modes import Template
from srl.logic.terms import constant
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of

_joins: WeakKeyDictionary[Problem, Joins] = WeakKeyDictionary()

_NO_NUMBERS = np.empty(0)
_CHUNK = 1 << 14
"""Rows of bindings that stay in the processor's cache."""

_PACKS = 32
"""At most, in one task."""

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
        self._seeds = np.zeros((self.size, REGISTERS + examples.shape[1]), dtype=np.int32)
        self._seeds[:, EXAMPLE], self._seeds[:, REGISTERS:] = np.arange(self.size), self._examples
        self.everything = packed(np.ones((1, self.size), dtype=bool)).tobytes()
        tables = tables_of(problem)
        self._scans = tables and Scans(self._joins, tables.vocabulary, self._examples, self.everything)
        self._columns: dict[tuple[Shape, int | None, str], Floats] = {}
        self._firsts: dict[int, tuple[NDArray[np.intp], Bits]] = {}

    def cover(self, refinements: Sequence[Refinement], min_support: int) -> list[Covered]:
        size = _PACKS if self._threads == 1 else min(len(refinements) // (4 * self._threads) + 1, _PACKS)
        tasks = [refinements[start : start + size] for start in range(0, len(refinements), size)]
        results = self._joins.run(partial(self._cover, min_support=min_support), tasks, self._threads)
        return [covered for result in results for covered in result]

    def propose(self, refinement: Refinement) -> Covered:
        return self._joins.run(partial(self._join, min_support=1), [[refinement]], 1)[0][0]

    def is_steadfast(self, template: Template) -> bool:
        return self._database.relation(template).steadfast

    def aggregate(self, aggregations: Sequence[Aggregation]) -> list[Floats]:
        return self._joins.run(self._aggregate, aggregations, self._threads)

    def cost(self, shape: Shape, variable: int) -> float:
        return self._joins.plan(shape, (variable,)).cost

    def _cover(self, refinements: Sequence[Refinement], min_support: int) -> list[Covered]:
        """What a call with its holes unbound may get wrong is only proposed by it, and then called bound."""
        exact = list(refinements)
        doubts = {r: places for r, each in enumerate(exact) if (places := self._doubtful(each.extensions))}
        asked = [exact[r]._replace(extensions=[exact[r].extensions[n] for n in doubts[r]]) for r in doubts]
        for (r, places), proposed in zip(doubts.items(), self._join(asked, 1) if asked else (), strict=True):
            extensions = list(exact[r].extensions)
            for position, n in enumerate(places):
                fillings = compress(proposed.fillings, (p == position for p in proposed.positions))
                extensions[n] = Extension(extensions[n].literal, tuple(fillings))
            exact[r] = exact[r]._replace(extensions=extensions)
        return self._join(exact, min_support)

    def _doubtful(self, extensions: Sequence[Extension]) -> list[int]:
        return [
            n
            for n, ((template, arguments), fillings) in enumerate(extensions)
            if fillings is None
            and HOLE in arguments
            and ((relation := self._database.relation(template)).vague or not relation.steadfast)
        ]

    def _join(self, refinements: Sequence[Refinement], min_support: int) -> list[Covered]:
        packs = run_packs(self._joins, refinements, self._seeds, min_support)
        return [
            self._join_each(refinement, min_support) if covered is None else covered
            for refinement, covered in zip(refinements, packs, strict=True)
        ]

    def _join_each(self, refinement: Refinement, min_support: int) -> Covered:
        """A literal with holes is tried on the bindings of just the variables that it uses."""
        clause, among, extensions = refinement
        projection = lru_cache(maxsize=4)(partial(self._projection, clause, among))
        parts: list[Covered] = []
        for extension in extensions:
            arguments = extension.literal.arguments
            if HOLE in arguments:
                seeds = projection(tuple(v for v in clause.shape.locals if v in arguments))
                alone = Refinement(clause, among, [extension])
                parts += filter(None, run_packs(self._joins, [alone], seeds, min_support, listed=True))
            else:
                parts.append(self._join_planned(clause, among, extension.literal, min_support))
        return Covered(
            [n for n, part in enumerate(parts) for _ in part.positions],
            [filling for part in parts for filling in part.fillings],
            np.concatenate([self._no_bits(), *(part.bits for part in parts)]),
        )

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
        if self._scans and (scanned := self._scans.aggregate(aggregation)) is not None:
            return scanned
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
