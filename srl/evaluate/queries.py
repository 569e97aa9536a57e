"""A shape over tables as one grouped query.

A variable that stands for a row is an alias of its table. The aliases form a tree under the example's row, and
each is grouped by just what the rest of the body needs of it before it is joined to its parent. So counts are
multiplied, sums are passed up, and the join of two branches of a hub is never built.

A branch that has a cut-off in it is grouped by the time too, for the times at which its parent is reached.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import count
from typing import NamedTuple, TypeAlias

from sqlglot import exp

from srl.errors import SrlError
from srl.logic.clauses import HOLE, Clause, Shape
from srl.logic.terms import Constant, atom_name, magnitude
from srl.problem.tables import expressions as sql
from srl.problem.tables.expressions import Dialect, Expression
from srl.problem.tables.relations import Attribute, Link, Threshold, Vocabulary
from srl.problem.tables.schema import Column

EXAMPLES, EXAMPLE, TIME = "srl/examples", "srl_example", "srl_cutoff"
"""The caller provides this relation: rows of the target's table, with these two columns added.

A subquery would hide a table of its name, so these have a slash, as no file does.
"""

Choices: TypeAlias = Sequence[Constant] | None
"""The constants for a hole, or None for all that the rows have."""

_ROW = "srl_row"


def grouped_query(
    vocabulary: Vocabulary,
    dialect: Dialect,
    shape: Shape,
    choices: Sequence[Choices],
    variable: int | None = None,
    aggregates: Collection[str] = (),
) -> Expression:
    """A row for each example and filling that the body holds of.

    Its columns are EXAMPLE; `h0`, `h1`, ... with the position among its choices of each hole that has several,
    and the value of each that is open; and the aggregates, under their names.
    """
    return _Query(vocabulary, dialect, shape, choices).select(variable, aggregates)


def has_column(choices: Choices) -> bool:
    return choices is None or len(choices) > 1


def choices_of(fillings: Sequence[Sequence[Constant]]) -> list[list[Constant]]:
    """For each hole, the different constants that some fillings have there."""
    return [list(dict.fromkeys(constants)) for constants in zip(*fillings, strict=True)]


@dataclass
class _Alias:
    name: str
    table: str
    conditions: list[Expression] = field(default_factory=list)
    cuts: list[tuple[Expression, Expression]] = field(default_factory=list)
    """Relations of constants to join to it, and on what."""
    shared: dict[str, Expression] = field(default_factory=dict)
    """What it passes on. A name that two aliases have is an equality between them."""
    time: Expression = None
    """What has to be before the cut-off."""
    children: "list[_Alias]" = field(default_factory=list)
    numbered: bool = False

    @property
    def is_timed(self) -> bool:
        return self.time is not None or any(child.is_timed for child in self.children)


class _Branch(NamedTuple):
    query: Expression
    names: list[str]
    """Of the columns that it is grouped by."""
    has_value: bool


class _Query:
    def __init__(self, vocabulary: Vocabulary, dialect: Dialect, shape: Shape, choices: Sequence[Choices]) -> None:
        self._schema = vocabulary.schema
        self._dialect = dialect
        self._shape = shape
        self._aliases = {0: _Alias("r0", self._schema.target.table)}
        self._values: defaultdict[int, list[tuple[_Alias, Column]]] = defaultdict(list)
        self._serial = count()
        self._measured: tuple[_Alias, Expression] | None = None
        holes = enumerate(choices)
        for template, arguments in shape.body:
            match vocabulary.relations.get(template), arguments:
                case Link() as link, (one, other, *time) if time == [1] * link.timed:
                    self._link(link, self._alias(one, link.tables[0]), self._alias(other, link.tables[1]))
                case Attribute(column), (row, value) if value != HOLE:
                    self._values[value].append((self._alias(row, column.table), column))
                case Attribute(column), (row, _):
                    self._equal_to(self._alias(row, column.table), column, *next(holes))
                case Threshold() as threshold, (row, cut) if cut == HOLE:
                    self._beyond(self._alias(row, threshold.column.table), threshold, *next(holes))
                case _:
                    raise self._refusal(f"{template.predicate} needs Prolog, since it is no column or reference")
        for variable, places in self._values.items():
            self._bind(variable, places)
        self._grow_tree()

    def select(self, variable: int | None, aggregates: Collection[str]) -> Expression:
        if variable is not None:
            self._aggregate_over(variable, aggregates)
        root = self._aliases[0]
        root.shared[EXAMPLE] = sql.column(EXAMPLE, root.name)
        query, shared, totals = self._joined(root, self._rows(root, None), sql.column(TIME, root.name))
        shared.pop(TIME, None)
        if (value := shared.pop("value", None)) is not None:
            totals["distinct"] = exp.Count(this=exp.Distinct(expressions=[value]))
        if "sum" in totals:
            totals["avg"] = sql.quotient(totals["sum"], totals["count"])
        totals["exists"] = sql.literal(1)
        keys = {name: shared[name] for name in sorted(shared, key=lambda name: (name != EXAMPLE, len(name), name))}
        return _grouped(query, keys, {name: totals[name] for name in aggregates})

    # What the literals say.

    def _alias(self, variable: int, table: str) -> _Alias:
        alias = self._aliases.setdefault(variable, _Alias(f"r{variable}", table))
        if alias.table != table or variable == HOLE or 0 < variable < self._shape.head.width:
            raise self._refusal(f"what stands for a row of {table} is also used as something else")
        return alias

    def _link(self, link: Link, start: _Alias, end: _Alias) -> None:
        child, parent = (end, start) if link.down else (start, end)
        for own, key in sql.join_sides(self._schema, link.reference, child.name, parent.name, self._dialect):
            self._equate(child, own, parent, key)
        if link.timed:
            end.time = self._value(end, Column(end.table, self._schema.tables[end.table].time or ""))

    def _equate(self, one: _Alias, left: Expression, other: _Alias, right: Expression) -> None:
        if one is other:
            one.conditions.append(sql.equal(left, right))
        else:
            name = f"k{next(self._serial)}"
            one.shared[name], other.shared[name] = left, right

    def _equal_to(self, alias: _Alias, column: Column, hole: int, choices: Choices) -> None:
        value = self._value(alias, column)
        if choices is None:
            alias.conditions.append(sql.known(value))
            alias.shared[f"h{hole}"] = value
            return
        constants = [self._constant(column, text) for text in choices]
        alias.conditions.append(exp.In(this=value, expressions=constants))
        if has_column(choices):
            cases = [exp.If(this=each, true=sql.literal(n)) for n, each in enumerate(constants)]
            alias.shared[f"h{hole}"] = exp.Case(this=value, ifs=cases)

    def _beyond(self, alias: _Alias, threshold: Threshold, hole: int, choices: Choices) -> None:
        if choices is None:
            raise self._refusal("a threshold needs its cut")
        compared = exp.GTE if threshold.operator == "gte" else exp.LTE
        value, cuts = self._value(alias, threshold.column), [self._constant(threshold.column, c) for c in choices]
        if not has_column(choices):
            alias.conditions.append(compared(this=value, expression=cuts[0]))
            return
        rows: list[Expression] = [
            exp.select(sql.named(sql.literal(n), "n"), sql.named(cut, "cut")) for n, cut in enumerate(cuts)
        ]
        listed = reduce(lambda first, rest: exp.Union(this=first, expression=rest, distinct=False), rows)
        name = f"cuts{hole}"
        alias.cuts.append((sql.subquery(listed, name), compared(this=value, expression=sql.column("cut", name))))
        alias.shared[f"h{hole}"] = sql.column("n", name)

    def _bind(self, variable: int, places: Sequence[tuple[_Alias, Column]]) -> None:
        if variable in self._aliases or variable < self._shape.head.width:
            raise self._refusal(f"what stands for a value of {places[0][1]} is also used as something else")
        (first, column), *others = places
        first.conditions.append(sql.known(self._value(first, column)))
        for alias, other in others:
            if self._is_numeric(other) == self._is_numeric(column):
                self._equate(first, self._value(first, column), alias, self._value(alias, other))
            else:
                first.conditions.append(exp.false())

    def _aggregate_over(self, variable: int, aggregates: Collection[str]) -> None:
        if variable in self._values:
            alias, column = self._values[variable][0]
            value, is_numeric = self._value(alias, column), self._is_numeric(column)
        else:
            alias, is_numeric = self._aliases[variable], False
            key = self._schema.tables[alias.table].key
            value, alias.numbered = sql.column(key or _ROW, alias.name), key is None
        if "distinct" in aggregates:
            alias.shared["value"] = value
        if not {"exists", "count", "distinct"}.issuperset(aggregates):
            if not is_numeric:
                raise self._refusal("it does arithmetic on a key or a category")
            self._measured = alias, value

    def _grow_tree(self) -> None:
        """Breadth first along equalities. An alias that none reaches hangs from the root."""
        root, *apart = self._aliases.values()
        reached = [root]
        for parent in reached:
            parent.children = [alias for alias in apart if alias.shared.keys() & parent.shared.keys()]
            if parent is reached[-1] and not parent.children and apart:
                root.children.append(apart[0])
                reached.append(apart.pop(0))
            elif parent.children:
                reached += parent.children
                apart = [alias for alias in apart if all(alias is not child for child in parent.children)]

    # The query, from the root down.

    def _rows(self, alias: _Alias, demand: tuple[Expression, list[str]] | None) -> Expression:
        """The rows of an alias that pass its own conditions and, given a demand, each time they are wanted at."""
        is_root = alias is self._aliases[0]
        source = sql.table(EXAMPLES if is_root else alias.table, alias.name)
        if alias.numbered:
            number = sql.named(exp.Window(this=exp.RowNumber()), _ROW)
            source = sql.subquery(
                exp.Select(expressions=[exp.Star(), number]).from_(sql.table(alias.table)), alias.name
            )
        query, conditions = exp.Select().from_(source, copy=False), list(alias.conditions)
        if demand is not None:
            on = (sql.equal(alias.shared[name], sql.column(name, "wanted")) for name in demand[1])
            _join(query, sql.subquery(demand[0], "wanted"), sql.every(on))
        if alias.time is not None:
            conditions.append(exp.LT(this=alias.time, expression=sql.column(TIME, alias.name if is_root else "wanted")))
        return query.where(sql.every(conditions), copy=False) if conditions else query

    def _joined(
        self, alias: _Alias, rows: Expression, time: Expression
    ) -> tuple[Expression, dict[str, Expression], dict[str, Expression]]:
        """The rows of an alias with its branches: the query so far, what is still shared, and the totals."""
        query, shared = rows.copy(), dict(alias.shared) | ({TIME: time} if alias.is_timed else {})
        for relation, on in alias.cuts:
            _join(query, relation, on)
        counts: dict[str, Expression] = {}
        carrier = None
        for child in alias.children:
            demand = None
            if child.is_timed:
                names = [name for name in child.shared if name in alias.shared]
                wanted = [*(sql.named(alias.shared[name], name) for name in names), sql.named(time, TIME)]
                demand = rows.select(*wanted).distinct(copy=False), names
            branch, name = self._branch(child, demand), f"of_{child.name}"
            met = [each for each in branch.names if each in shared]
            _join(
                query,
                sql.subquery(branch.query, name),
                sql.every(sql.equal(shared[e], sql.column(e, name)) for e in met),
            )
            shared = {each: value for each, value in shared.items() if each not in met or each == TIME}
            shared |= {each: sql.column(each, name) for each in branch.names if each not in met}
            counts[name] = sql.column("count", name)
            carrier = name if branch.has_value else carrier
        everything = sql.cast(exp.Count(this=exp.Star()), "DOUBLE")
        totals = {"count": exp.Sum(this=_product(*counts.values())) if counts else everything}
        if carrier is not None:
            del counts[carrier]
            total, least, most = (sql.column(each, carrier) for each in ("sum", "min", "max"))
        elif self._measured is not None and self._measured[0] is alias:
            total = least = most = self._measured[1]
        else:
            return query, shared, totals
        measures = {
            "sum": exp.Sum(this=_product(total, *counts.values())),
            "min": exp.Min(this=least),
            "max": exp.Max(this=most),
        }
        return query, shared, totals | measures

    def _branch(self, alias: _Alias, demand: tuple[Expression, list[str]] | None) -> _Branch:
        query, shared, totals = self._joined(alias, self._rows(alias, demand), sql.column(TIME, "wanted"))
        query = _grouped(query, shared, totals)
        if not shared:  # without groups, even no rows would have a total
            query = query.having("COUNT(*) > 0")
        return _Branch(query, list(shared), "sum" in totals)

    def _value(self, alias: _Alias, column: Column) -> Expression:
        return sql.value(sql.column(column.name, alias.name), self._schema.kind(column), self._dialect)

    def _constant(self, column: Column, text: Constant) -> Expression:
        """An atom is never equal to a number."""
        if self._is_numeric(column):
            number = magnitude(text)
            return sql.double(number) if number == number else exp.Null()
        return exp.Null() if (name := atom_name(text)) is None else sql.literal(name)

    def _is_numeric(self, column: Column) -> bool:
        return self._schema.kind(column) in ("number", "date")

    def _refusal(self, cause: str) -> SrlError:
        holes = sum(literal.holes for literal in self._shape.body)
        return SrlError(f"SQL cannot say {Clause(self._shape, ('#',) * holes)}: {cause}")


def _join(query: Expression, relation: Expression, on: Expression) -> None:
    query.append("joins", exp.Join(this=relation, on=on))


def _product(*factors: Expression) -> Expression:
    return reduce(lambda left, right: exp.Mul(this=left, expression=right), factors)


def _grouped(query: Expression, keys: dict[str, Expression], totals: dict[str, Expression]) -> Expression:
    query.set("expressions", [sql.named(value, name) for name, value in (keys | totals).items()])
    if keys:
        query.set("group", exp.Group(expressions=[sql.literal(n + 1) for n in range(len(keys))]))
    return query
