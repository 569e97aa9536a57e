"""Aggregates over a large table, as scans of its columns.

Most bodies over tables walk to some rows and then only test and measure those. The walk is made once, the cells
of its rows are laid side by side, and each feature is then one pass over arrays with no lookups in it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from srl.compiled import bare_kernel
from srl.evaluate.coverage import Coverage, stacked
from srl.evaluate.joins import Joins
from srl.evaluate.kernels import EXAMPLE, REGISTERS, Floats, Ints
from srl.evaluate.questions import Aggregation
from srl.evaluate.symbols import UNBOUND
from srl.logic.clauses import HOLE, Shape
from srl.logic.features import AGGREGATES
from srl.logic.modes import Template
from srl.logic.terms import magnitude
from srl.problem.tables.relations import Attribute, Link, Threshold, Vocabulary

MIN_ROWS = 20_000
"""Of a column. A smaller one stays in the processor's cache, where lookups are cheap."""

_MAX_LISTED = 1 << 24
_CHUNK = 1 << 16


class _Listing(NamedTuple):
    """The different rows that each example reaches, example by example."""

    examples: Ints
    rows: Ints
    ways: Floats


class Scans:
    def __init__(self, joins: Joins, vocabulary: Vocabulary, examples: Ints, everything: Coverage) -> None:
        self._joins = joins
        self._vocabulary = vocabulary
        self._examples = examples
        self._everything = everything
        self._listing = lru_cache(4)(self._listed)
        self._column = lru_cache(12)(self._cells)

    def aggregate(self, aggregation: Aggregation) -> Floats | None:
        """As `Evaluator.aggregate`, or None if the body is not of this kind."""
        shape, fillings, _, variable, aggregates = aggregation
        relations = [self._vocabulary.relations.get(literal.template) for literal in shape.body]
        steps = next((n for n, relation in enumerate(relations) if not isinstance(relation, Link)), 0)
        walk, columns = Shape(shape.head, shape.body[:steps]), []
        measured = variable is not None and shape.body[-1].arguments[1:] == (variable,) == (walk.variables,)
        for n, relation in enumerate(relations[steps:], start=steps):
            if not steps or not isinstance(relation, Attribute | Threshold):
                return None
            second = variable if measured and n == len(relations) - 1 else HOLE
            if shape.body[n].arguments != (walk.variables - 1, second):
                return None
            columns.append(self._vocabulary.templates[Attribute(relation.column)])
        if (variable is not None and not measured) or not columns or not self._is_worthwhile(walk, columns[0]):
            return None

        order = columns[-1] if measured else None
        listing, (symbols, numbers) = self._listing(walk, order), self._column(walk, order, columns[-1])
        values = np.zeros((len(fillings), len(AGGREGATES), len(self._examples)))
        for filling, totals in zip(fillings, values, strict=True):
            kept = symbols != UNBOUND
            for constant, relation, column in zip(filling, relations[steps:], columns, strict=False):
                cells, magnitudes = self._column(walk, order, column)
                if isinstance(relation, Threshold):
                    compare = np.greater_equal if relation.operator == "gte" else np.less_equal
                    kept &= compare(magnitudes, magnitude(constant))
                else:
                    with self._joins.database.lock:
                        kept &= cells == self._joins.database.symbols.symbol(constant)
            _totals(np.flatnonzero(kept), listing.examples, listing.ways, symbols, numbers, totals)
        return values[:, [AGGREGATES.index(name) for name in aggregates]].swapaxes(0, 1)

    def _is_worthwhile(self, walk: Shape, column: Template) -> bool:
        if len(self._facts(column)) < MIN_ROWS or not walk.locals:
            return False
        return self._joins.plan(walk, (walk.variables - 1,)).cost * len(self._examples) <= _MAX_LISTED

    def _listed(self, walk: Shape, order: Template | None) -> _Listing:
        """Given a column, each example's rows with equal values there are together."""
        if order is not None:
            listing = self._listing(walk, None)
            keys = listing.examples.astype(np.int64) << 32 | self._column(walk, None, order)[0]
            positions = np.argsort(keys, kind="stable")
            return _Listing(listing.examples, listing.rows[positions], listing.ways[positions])
        row = walk.variables - 1
        plan, among = self._joins.plan(walk, (row,)), stacked([self._everything])
        chunks = [
            (rows[:, EXAMPLE], rows[:, REGISTERS + row], ways)
            for rows, ways, _ in self._joins.group(plan, True, self._examples, [()], among, _CHUNK)
        ]
        return _Listing(*map(np.concatenate, zip(*chunks, strict=True)))

    def _cells(self, walk: Shape, order: Template | None, column: Template) -> tuple[Ints, Floats]:
        """For each listed row, the symbol of its value and that as a number. NULL is UNBOUND and NaN."""
        rows, facts, database = self._listing(walk, order).rows, self._facts(column), self._joins.database
        with database.lock:
            magnitudes = database.symbols.magnitudes()
        cells = np.full(len(magnitudes), UNBOUND, dtype=np.int32)
        cells[facts[:, 0]] = facts[:, 1]
        return cells[rows], magnitudes[cells[rows]]

    def _facts(self, column: Template) -> Ints:
        rows = self._joins.database.relation(column).rows
        assert rows is not None
        return rows


@bare_kernel
def _totals(kept: NDArray[np.intp], examples: Ints, ways: Floats, symbols: Ints, numbers: Floats, out: Floats) -> None:
    """Write `out[aggregate, example]`, in the order of AGGREGATES, from the listed rows at the positions `kept`."""
    n = 0
    while n < len(kept):
        example, previous = examples[kept[n]], UNBOUND
        count, distinct, total, least, most = 0.0, 0.0, 0.0, np.inf, -np.inf
        while n < len(kept) and examples[kept[n]] == example:
            row = kept[n]
            count, total = count + ways[row], total + ways[row] * numbers[row]
            distinct, previous = distinct + (symbols[row] != previous), symbols[row]
            least, most, n = min(least, numbers[row]), max(most, numbers[row]), n + 1
        if np.isnan(total):
            least = most = total
        for line, result in enumerate((1.0, count, distinct, total, total / count, least, most)):
            out[line, example] = result
