"""What each column holds, found by asking the database."""

import re
from collections.abc import Mapping, Sequence
from itertools import filterfalse
from typing import NamedTuple

from sqlglot import exp

from srl.errors import SrlError
from srl.problem.tables import expressions as sql
from srl.problem.tables.connections import Connection
from srl.problem.tables.description import Description, unknown
from srl.problem.tables.schema import Kind

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d.*)?")
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_FIGURES = re.compile(rf"([A-Z]{{3}} |(\d+\W+)?{_MONTH}\W)?\W*\d[\d\W]*( [A-Za-z]{{1,3}})?")
"""Digits with signs, a unit or a month, as in 5%, $1,200, 12.50 USD, 31/01/2020 or Jan-24."""
_SAMPLE = 1000


class Profile(NamedTuple):
    kind: Kind
    rows: int
    known: int
    distinct: int
    whole: bool
    """Whether it is all whole numbers."""
    serial: bool
    """Whether it numbers the rows, with no gap."""
    daily: bool
    """Whether it is all dates with no time of day."""

    @property
    def unique(self) -> bool:
        return self.distinct == self.rows


def profiles(database: Connection, table: str, description: Description, notes: list[str]) -> dict[str, Profile]:
    """Of each column that can be used and is not dropped."""
    stored, given = database.kinds(table), description.table(table).columns
    for name in given:
        if name not in stored and f"{table}.{name}" != description.target:
            raise unknown(f"the table {table} has no column", name, stored)
    found = {}
    for name, kind in stored.items():
        if description.is_dropped(table, name):
            continue
        if kind == "category" and name not in given:
            kind = _kind_of_text(database, table, name, notes)
        kind = "identifier" if (kind, given.get(name)) == ("number", "category") else given.get(name, kind)
        if kind is None:
            notes.append(f"{table}.{name} is not used, since it holds neither numbers, text, dates nor booleans")
        else:
            found[name] = _profile(database, table, name, kind, stored)
    return found


def _kind_of_text(database: Connection, table: str, name: str, notes: list[str]) -> Kind:
    """SQLite and many frames keep their dates as text."""
    text = sql.cast(sql.column(name), "TEXT")
    query = (
        exp.select(text).from_(sql.table(table)).where(exp.NEQ(this=text, expression=sql.literal(""))).limit(_SAMPLE)
    )
    sample = [each for (each,) in database.run(query)]
    if sample and all(map(_ISO_DATE.fullmatch, sample)):
        return "date"
    if _is_mostly_figures(sample):
        figure, word = next(filter(_FIGURES.fullmatch, sample)), next(filterfalse(_FIGURES.fullmatch, sample), None)
        notes.append(
            f"{table}.{name} has text like {figure!r}, and is read as categories. To measure by it, write numbers "
            'with no unit and dates as 2020-01-31, and set its kind to "number" or "date" in the problem file'
            + (f". If {word!r} marks a missing value, make it NULL, as the reader setting nulls does" if word else "")
        )
    return "category"


def _is_mostly_figures(texts: Sequence[str]) -> bool:
    """Most of the cells are, or most of the different values. A code such as 007 shows that text is meant.

    >>> [_is_mostly_figures(text.split()) for text in ["1 2 a", "1 2 3 4 a a a a a", "1 a b", "007 123"]]
    [True, True, False, False]
    """
    figures = list(filter(_FIGURES.fullmatch, texts))
    is_most = len(figures) > len(texts) / 2 or len(set(figures)) > 0.75 * len(set(texts))
    return is_most and not any(re.fullmatch(r"0\d+", each) for each in figures)


def _profile(database: Connection, table: str, name: str, kind: Kind, stored: Mapping[str, Kind | None]) -> Profile:
    cell, dialect = sql.column(name), database.dialect
    value = sql.value(cell, kind, dialect)
    distinct = exp.Distinct(expressions=[sql.key(cell, kind, dialect)])
    aggregates: list[sql.Expression] = [exp.Count(this=exp.Star()), exp.Count(this=value), exp.Count(this=distinct)]
    if kind == "number":
        fraction = sql.when(exp.NEQ(this=value, expression=sql.call("ROUND", value)), sql.literal(1))
        aggregates += [exp.Count(this=fraction), exp.Sub(this=exp.Max(this=value), expression=exp.Min(this=value))]
    elif kind == "date":
        aggregates += [exp.Max(this=sql.call("ABS", sql.time_of_day(cell, dialect)))]
    remedy = "write dates as 2020-01-31 and numbers as 1234.5, or change its kind in the problem file"
    try:
        rows, known, values, *numeric = database.one(table, *aggregates)
    except SrlError as error:
        raise SrlError(f"cannot read {table}.{name} as {kind}s; {remedy}\n{error}") from None
    if dialect == "sqlite" and kind != stored[name] and (stray := _misread(database, table, name, kind)):
        raise SrlError(f"cannot read {table}.{name} as {kind}s, since it has {stray[0][0]!r}; {remedy}")
    whole = kind == "number" and not numeric[0]
    serial = whole and values == rows > 1 and numeric[1] == rows - 1
    return Profile(kind, rows, known, values, whole, serial, daily=kind == "date" and numeric[0] == 0)


def _misread(database: Connection, table: str, name: str, kind: Kind) -> list[tuple[object, ...]]:
    """Where other engines refuse a conversion, SQLite makes 0 or NULL of it."""
    cell = sql.call("NULLIF", sql.column(name), sql.literal(""))
    if kind == "date":
        is_text = sql.equal(sql.call("TYPEOF", cell), sql.literal("text"))
        fits = sql.every([is_text, sql.known(sql.call("JULIANDAY", cell))])
    else:
        fits = exp.true() if kind == "category" else sql.equal(sql.cast(cell, "DOUBLE"), cell)
    return database.run(exp.select(cell).from_(sql.table(table)).where(sql.known(cell), exp.not_(fits)).limit(1))
