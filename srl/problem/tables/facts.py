"""Tables read into memory as facts, and the examples among their rows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlglot import exp

from srl.logic.modes import Predicate
from srl.logic.tables import Table
from srl.logic.terms import Value
from srl.problem.tables import expressions as sql
from srl.problem.tables.connections import Connection
from srl.problem.tables.expressions import Expression
from srl.problem.tables.relations import Attribute, Link, Vocabulary
from srl.problem.tables.schema import Column, Reference, Schema

_ABSENT = -1


class Rows(NamedTuple):
    """The rows of the target table."""

    examples: NDArray[np.object_]
    """The identifier of each and, with cut-offs, its time."""
    targets: list[Value | None]


def term(cell: Any) -> Any:
    """A cell as a term. A whole number is an integer however it was stored."""
    if isinstance(cell, Decimal):
        return int(cell) if cell == cell.to_integral_value() else float(cell)
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**53 else cell


def read_facts(database: Connection, vocabulary: Vocabulary) -> dict[Predicate, Table]:
    """A table of facts per column and per way along a reference. All share one list of values."""
    schema, dialect = vocabulary.schema, database.dialect
    pool: defaultdict[object, int] = defaultdict(count().__next__, {None: _ABSENT})

    def coded(cells: Iterable[object]) -> NDArray[np.int32]:
        return np.fromiter(map(pool.__getitem__, cells), dtype=np.int32)

    pairs: dict[Attribute | Link, NDArray[np.int32]] = {}
    ends: dict[tuple[Reference, int], tuple[NDArray[np.int32], Sequence[object]]] = {}
    sizes = {table: database.one(table, exp.Count(this=exp.Star()))[0] for table in schema.tables}
    for table in sorted(sizes, key=sizes.__getitem__, reverse=True):
        attributes = [r for r in vocabulary.templates if isinstance(r, Attribute) and r.column.table == table]
        sides = [(r, end) for r in schema.references for end in (0, 1) if (r.child, r.parent)[end] == table]
        joined = [[pair[end] for pair in sql.join_sides(schema, r, None, None, dialect)] for r, end in sides]
        values = [_value(database, schema, attribute.column) for attribute in attributes]
        identifiers, *rest = _columns(database, schema, table, [*values, *(e for side in joined for e in side)])
        if any(end == 0 for _, end in sides):
            first = len(values) + sum(map(len, joined[: [end for _, end in sides].index(0)]))
            coded(_by_parent(identifiers, rest[first]))
        rows, columns = coded(identifiers), iter(rest)
        for attribute in attributes:
            pairs[attribute] = np.column_stack([rows, coded(next(columns))])
        for side, parts in zip(sides, joined, strict=True):
            ends[side] = rows, next(columns) if len(parts) == 1 else _composite([next(columns) for _ in parts])
    for reference in schema.references:
        (children, pointers), (parents, keys) = ends[reference, 0], ends[reference, 1]
        parent_of = defaultdict(lambda: _ABSENT, zip(keys, parents.tolist(), strict=True))
        parent_of[None] = _ABSENT
        up = np.column_stack([children, np.fromiter(map(parent_of.__getitem__, pointers), dtype=np.int32)])
        pairs[Link(reference, down=False)], pairs[Link(reference, down=True)] = up, up[:, ::-1]
    terms = [term(cell) for cell in pool if cell is not None]
    return {
        vocabulary.templates[relation].predicate: Table(terms, codes[(codes != _ABSENT).all(axis=1)])
        for relation, codes in pairs.items()
    }


def read_rows(database: Connection, schema: Schema) -> Rows:
    """The rows that could be examples: with cut-offs, those that have a time."""
    table, name = schema.target
    about = schema.tables[table]
    target = _value(database, schema, schema.target) if name in database.kinds(table) else exp.Null()
    time = [_value(database, schema, Column(table, about.time))] if about.time else []
    identifiers, targets, *times = _columns(database, schema, table, [target, *time])
    examples = np.array([list(map(term, column)) for column in (identifiers, *times)], dtype=object).T
    timed = np.array([time is not None for time in examples[:, -1]], dtype=bool)
    return Rows(examples[timed], [term(target) for target, kept in zip(targets, timed, strict=True) if kept])


def _value(database: Connection, schema: Schema, column: Column) -> Expression:
    return sql.value(sql.column(column.name), schema.kind(column), database.dialect)


def _columns(database: Connection, schema: Schema, table: str, values: list[Expression]) -> list[Sequence[Any]]:
    """The identifiers of the rows, then some values of them, in the order of the key if there is one."""
    about = schema.tables[table]
    key = sql.key(sql.column(about.key), about.kinds[about.key], database.dialect) if about.key else exp.Null()
    rows = database.run(exp.select(key, *values).from_(sql.table(table)))
    if about.key:
        rows.sort(key=lambda row: row[0])  # here, since databases differ in how they sort text
    columns: list[Sequence[Any]] = [[row[n] for row in rows] for n in range(1 + len(values))]
    return columns if about.key else [range(1, len(rows) + 1), *columns[1:]]


def _by_parent(identifiers: Sequence[object], pointers: Sequence[object]) -> Iterable[object]:
    """Terms that are coded together are stored together, so a walk over one parent's children stays in the cache."""
    families: defaultdict[object, list[object]] = defaultdict(list)
    for identifier, pointer in zip(identifiers, pointers, strict=True):
        families[pointer].append(identifier)
    return chain.from_iterable(families.values())


def _composite(columns: Sequence[Sequence[object]]) -> list[object]:
    return [None if None in key else key for key in zip(*columns, strict=True)]
