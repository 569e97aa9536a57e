"""Aggregates over a large table, as scans of its columns.

Most bodies over tables walk to some rows and then only test and measure those. The walk is made once, the cells
of its rows are laid side by side, and each feature is then one pass over arrays with no lookups in it.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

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
from srl.logic.terms import Constant, magnitude
from srl.problem.tables.relations import Attribute, Link, Relation, Threshold, Vocabulary

MIN_ROWS = 20_000
"""Of a column. A smaller one stays in the processor's cache, where lookups are cheap."""

_MAX_LISTED = 1 << 24
_CHUNK = 1 << 16


class _Listing(NamedTuple):
    """The different rows that each example reaches, example by example."""

    examples: Ints
    rows: Ints
    ways: Floats


class _Cells(NamedTuple):
    """The value of a column in each listed row, as a symbol and as a number. NULL is UNBOUND and NaN."""

    symbols: Ints
    numbers: Floats


_Condition: TypeAlias = tuple[Relation | None, Template, Constant]
"""A threshold or an attribute, the column that it tests, and its constant."""


class Scans:
    def __init__(self, joins: Joins, vocabulary: Vocabulary, examples: Ints, everything: Coverage) -> None:
        self._joins = joins
        self._vocabulary = vocabulary
        self._examples = examples
        self._everything = everything
        self._listing = lru_cache(4)(self._listed)
        self._column = lru_cache(12)(self._cells)
        self._selection = lru_cache(16)(self._selected)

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

        listing, cells = self._listing(walk), self._column(walk, columns[-1])
        values = np.zeros((len(fillings), len(AGGREGATES), len(self._examples)))
        for filling, totals in zip(fillings, values, strict=True):
            kept = self._selection(walk, tuple(zip(relations[steps:], columns, filling, strict=False)))
            last_seen = np.full(cells.symbols.max(initial=0) + 1 if "distinct" in aggregates else 0, -1, np.int32)
            _totals(kept, listing.examples, listing.ways, cells.symbols, cells.numbers, last_seen, totals)
        return values[:, [AGGREGATES.index(name) for name in aggregates]].swapaxes(0, 1)

    def _is_worthwhile(self, walk: Shape, column: Template) -> bool:
        if len(self._facts(column)) < MIN_ROWS or not walk.locals:
            return False
        return self._joins.plan(walk, (walk.variables - 1,)).cost * len(self._examples) <= _MAX_LISTED

    def _listed(self, walk: Shape) -> _Listing:
        row = walk.variables - 1
        plan, among = self._joins.plan(walk, (row,)), stacked([self._everything])
        chunks = [
            (rows[:, EXAMPLE], rows[:, REGISTERS + row], ways)
            for rows, ways, _ in self._joins.group(plan, True, self._examples, [()], among, _CHUNK)
        ]
        return _Listing(*map(np.concatenate, zip(*chunks, strict=True)))

    def _cells(self, walk: Shape, column: Template) -> _Cells:
        facts, database = self._facts(column), self._joins.database
        with database.lock:
            magnitudes = database.symbols.magnitudes()
        of_row = np.full(len(magnitudes), UNBOUND, dtype=np.int32)
        of_row[facts[:, 0]] = facts[:, 1]
        symbols = of_row.take(self._listing(walk).rows)
        return _Cells(symbols, magnitudes.take(symbols))

    def _selected(self, walk: Shape, conditions: tuple[_Condition, ...]) -> NDArray[np.intp]:
        """The positions of the listed rows that pass. Each condition looks only at what those before it left."""
        if not conditions:
            return np.arange(len(self._listing(walk).rows))
        relation, column, constant = conditions[-1]
        cells = self._column(walk, column)
        left = self._selection(walk, conditions[:-1]) if len(conditions) > 1 else slice(None)
        if isinstance(relation, Threshold):
            compare = np.greater_equal if relation.operator == "gte" else np.less_equal
            passed = compare(cells.numbers[left], magnitude(constant))
        else:
            with self._joins.database.lock:
                passed = cells.symbols[left] == self._joins.database.symbols.symbol(constant)
        return np.flatnonzero(passed) if isinstance(left, slice) else left.compress(passed)

    def _facts(self, column: Template) -> Ints:
        rows = self._joins.database.relation(column).rows
        assert rows is not None
        return rows


@bare_kernel
def _totals(
    kept: NDArray[np.intp], examples: Ints, ways: Floats, symbols: Ints, numbers: Floats, last_seen: Ints, out: Floats
) -> None:
    """Write `out[aggregate, example]`, in the order of AGGREGATES, from the listed rows at the positions `kept`.

    To count distinct values, `last_seen` is overwritten with the latest example to have each symbol. It may be empty.
    """
    n = 0
    while n < len(kept):
        example = examples[kept[n]]
        count, distinct, total, least, most = 0.0, 0.0, 0.0, np.inf, -np.inf
        while n < len(kept) and examples[kept[n]] == example:
            row, n = kept[n], n + 1
            if symbols[row] != UNBOUND:
                count, total = count + ways[row], total + ways[row] * numbers[row]
                least, most = min(least, numbers[row]), max(most, numbers[row])
                if len(last_seen):
                    distinct += last_seen[symbols[row]] != example
                    last_seen[symbols[row]] = example
        if np.isnan(total):
            least = most = total
        if count:
            for line, result in enumerate((1.0, count, distinct, total, total / count, least, most)):
                out[line, example] = result
