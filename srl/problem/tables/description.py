"""What a user says about their tables, in arguments or in a problem file. Whatever is left unsaid is inferred."""

import codecs
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from typing import Any, NamedTuple, Self

import numpy as np

from srl.errors import SrlError
from srl.problem.tables.schema import KINDS, Column, Kind, Reference, Schema, TableSchema

NULLS = ("?", "-", ".", "NA", "N/A", "n/a", "#N/A", "NULL", "null", "None", "NaN", "nan", r"\N")
"""Unless the user names the marks, these are missing values among numbers and dates, and text elsewhere."""

LISTED = ("nulls", "date_format", "prefer")
"""The reader's settings that take several values."""


@dataclass(frozen=True)
class Reader:
    """How the text files are written. None leaves a setting to be worked out from each file."""

    separator: str | None = None
    skip: int | None = None
    """Lines above the header."""
    header_rows: int = 1
    """The first has the names."""
    nulls: tuple[str, ...] | None = None
    decimal: str | None = None
    date_format: tuple[str, ...] | None = None
    encoding: str = "utf-8"
    prefer: tuple[str, ...] = ()
    """Readings such as `decimal=,`, for where a file fits several. Those that srl works out are added."""

    def updated(self, settings: object, where: str) -> Self:
        given = _section(settings, [each.name for each in fields(self)], where)
        for name, value in given.items():
            place = f"{where}.{name}"
            if name in LISTED:
                given[name] = texts(value, place)
            elif name in ("skip", "header_rows"):
                least = int(name == "header_rows")
                _require(str(value).isdecimal() and int(value) >= least, place, f"a whole number from {least}", value)
                given[name] = int(value)
            elif name == "separator":
                given[name] = "\t" if value in ("tab", r"\t") else value
                _require(isinstance(value, str) and len(given[name]) == 1, place, "one character, or tab", value)
            elif name == "decimal":
                _require(value in (".", ","), place, '"." or ","', value)
            else:
                _require(_is_encoding(value), place, "the name of an encoding, such as cp1252 or utf-16", value)
        return replace(self, **given)


class Pointer(NamedTuple):
    """A reference, less the table that it is in. With no `keys` it points at the parent's key."""

    columns: tuple[str, ...]
    parent: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class TableDescription:
    key: str | None = None
    """The empty string says that there is none."""
    time: str | None = None
    references: tuple[Pointer, ...] | None = None
    columns: Mapping[str, Kind] = field(default_factory=dict)
    reader: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def parse(cls, settings: object, where: str) -> Self:
        given = _section(settings, [each.name for each in fields(cls)], where)
        for name in {"key", "time"} & given.keys():
            _require(isinstance(given[name], str), f"{where}.{name}", "the name of a column", given[name])
        for name, kind in _section(given.get("columns", {}), None, f"{where}.columns").items():
            _require(kind in KINDS, f"{where}.columns.{name}", f"one of {', '.join(KINDS)}", kind)
        if (references := given.get("references")) is not None:
            _require(isinstance(references, list | tuple), f"{where}.references", "a list", references)
            given["references"] = tuple(_pointer(each, f"{where}.references") for each in references)
        Reader().updated(given.get("reader", {}), f"{where}.reader")
        return cls(**given)


@dataclass(frozen=True)
class Description:
    target: str | None = None
    positive: tuple[str, ...] = ()
    time: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    tables: Mapping[str, TableDescription] = field(default_factory=dict)
    reader: Mapping[str, Any] = field(default_factory=dict)
    closed: bool = False
    """Whether the tables and columns that are not listed are dropped."""

    @classmethod
    def parse(cls, settings: Mapping[str, Any]) -> Self:
        given = _section(settings, ("target", "positive", "time", "drop", "tables", "reader"), "the problem")
        _require(isinstance(target := given.get("target"), str | None), "target", "TABLE.COLUMN", target)
        positive, time, drop = (texts(given.get(name, ()), name) for name in ("positive", "time", "drop"))
        tables = _section(given.get("tables", {}), None, "tables")
        Reader().updated(reader := given.get("reader", {}), "reader")
        described = {name: TableDescription.parse(table, f"tables.{name}") for name, table in tables.items()}
        return cls(target, positive, time, drop, described, reader)

    def table(self, name: str) -> TableDescription:
        return self.tables.get(name) or TableDescription()

    def reader_of(self, table: str) -> Reader:
        return Reader().updated({**self.reader, **self.table(table).reader}, "reader")

    def preferring(self, table: str, readings: Collection[str]) -> Self:
        """With what was worked out for a table's file, so that a later one with less to go by is read alike."""
        if not readings:
            return self
        about = replace(self.table(table), reader={**self.table(table).reader, "prefer": sorted(readings)})
        return replace(self, tables={**self.tables, table: about})

    def is_time(self, table: str, column: str) -> bool:
        return self.table(table).time == column or f"{table}.{column}" in self.time

    def mentions(self, table: str) -> bool:
        parents = (pointer.parent for about in self.tables.values() for pointer in about.references or ())
        columns = self.target or "", *self.time
        return table in (*self.tables, *parents) or any(column.startswith(f"{table}.") for column in columns)

    def is_dropped(self, table: str, column: str | None = None) -> bool:
        if self.closed:
            return table not in self.tables or (column is not None and column not in self.tables[table].columns)
        return table in self.drop or (column is not None and f"{table}.{column}" in self.drop)

    def schema(self) -> Schema:
        """The inverse of `settled`."""
        tables = {name: TableSchema(t.columns, t.key or None, t.time) for name, t in self.tables.items()}
        references = (Reference(name, *each) for name, table in self.tables.items() for each in table.references or ())
        targets = (Column(name, column) for name, table in tables.items() for column in table.kinds)
        target = next((column for column in targets if str(column) == self.target), None)
        if target is None:
            raise SrlError(f"the target {self.target} is not among the columns")
        return Schema(tables, tuple(references), target, self.positive)

    def settled(self, schema: Schema) -> dict[str, Any]:
        """Settings that parse to a description of this schema, with nothing about it left to infer."""
        tables = {}
        for name, table in schema.tables.items():
            references = [
                {"from": _unlisted(reference.columns), "table": reference.parent, "to": _unlisted(reference.keys)}
                for reference in schema.references
                if reference.child == name
            ]
            time, reader = {"time": table.time} if table.time else {}, dict(self.table(name).reader)
            tables[name] = {"key": table.key or "", **time, "references": references, "columns": dict(table.kinds)}
            tables[name] |= {"reader": reader} if reader else {}
        whole = {"target": str(schema.target), "positive": list(schema.positive), "drop": list(self.drop)}
        return whole | {"reader": dict(self.reader), "tables": tables}


def texts(value: object, where: str) -> tuple[str, ...]:
    """One value or a list of them, as text."""
    listed = value if isinstance(value, list | tuple | np.ndarray) else [value]
    values = [each.item() if isinstance(each, np.generic) else each for each in listed]
    _require(all(isinstance(each, str | int | float) for each in values), where, "a value or a list of them", value)
    return tuple(str(each).lower() if isinstance(each, bool) else str(each) for each in values)


def unknown(what: str, name: str, known: Collection[str]) -> SrlError:
    """An error that offers the likely name, or else all of them."""
    folded = {each.lower(): each for each in known}
    guesses = get_close_matches(name.lower(), folded, n=1, cutoff=0.75)
    hint = f"did you mean {folded[guesses[0]]!r}?" if guesses else f"there are {', '.join(list(known)[:40])}"
    return SrlError(f"{what} {name!r}; {hint}")


def _pointer(settings: object, where: str) -> Pointer:
    given = _section(settings, ("from", "table", "to"), where)
    example = 'entries like { from = "customer_id", table = "customers", to = "id" }'
    _require("from" in given and isinstance(given.get("table"), str), where, example, settings)
    pointer = Pointer(texts(given["from"], where), given["table"], texts(given.get("to", ()), where))
    _require(len(pointer.columns) == (len(pointer.keys) or 1), where, "from and to of one length", settings)
    return pointer


def _unlisted(names: tuple[str, ...]) -> str | list[str]:
    return names[0] if len(names) == 1 else list(names)


def _section(settings: object, names: Collection[str] | None, where: str) -> dict[str, Any]:
    if not isinstance(settings, Mapping):
        raise SrlError(f"{where} must be a table of settings, not {settings!r}")
    for name in settings:
        if names is not None and name not in names:
            raise unknown(f"{where} has no setting", str(name), names)
    return dict(settings)


def _require(holds: bool, where: str, expected: str, value: object) -> None:
    if not holds:
        raise SrlError(f"{where} must be {expected}, not {value!r}")


def _is_encoding(name: object) -> bool:
    try:
        return isinstance(name, str) and isinstance(codecs.encode("", name), bytes)
    except (LookupError, TypeError):
        return False
