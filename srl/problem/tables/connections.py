"""DuckDB, SQLite and PostgreSQL behind one interface, each opened for reading only."""

import re
import sqlite3
import weakref
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import duckdb
from sqlglot import exp

from srl.errors import SrlError
from srl.problem.tables import expressions as sql
from srl.problem.tables.expressions import Dialect, Expression
from srl.problem.tables.schema import Kind, Reference

Row = tuple[Any, ...]


class Declared(NamedTuple):
    """The constraints in a database's catalogue."""

    keys: dict[str, tuple[str, ...]]
    references: list[Reference]


class Connection(ABC):
    dialect: Dialect

    def __init__(self, name: str, connection: Any, error: type[Exception]) -> None:
        self.name = name
        """The source, as it may be shown."""
        self._connection = connection
        self._error = error
        self._lock = Lock()
        self.close = weakref.finalize(self, connection.close)

    def run(self, query: Expression, parameters: Sequence[object] = ()) -> list[Row]:
        """The rows of a query, which is a sqlglot tree or text of our own."""
        text = query if isinstance(query, str) else query.sql(self.dialect)
        try:
            with self._lock:
                return list(self._connection.execute(text, parameters).fetchall())
        except self._error as error:
            raise SrlError(f"{self.name}: {first_lines(error)}") from None

    def one(self, table: str, *aggregates: Expression) -> Row:
        return self.run(exp.select(*aggregates).from_(sql.table(table)))[0]

    @abstractmethod
    def tables(self) -> list[str]:
        """The names of the tables and views."""

    @abstractmethod
    def views(self) -> list[str]:
        """Those of `tables` that the database computes from others."""

    @abstractmethod
    def kinds(self, table: str) -> dict[str, Kind | None]:
        """What the type of each column suggests. None is for lists, blobs and the like."""

    @abstractmethod
    def declared(self) -> Declared: ...


class DuckDB(Connection):
    dialect: Dialect = "duckdb"

    def __init__(self, name: str, path: Path | None = None) -> None:
        offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
        try:
            connection = duckdb.connect(config=dict(offline))
        except duckdb.Error as error:
            raise SrlError(f"{name}: {first_lines(error)}") from None
        super().__init__(name, connection, duckdb.Error)
        self.run("SET TimeZone = 'UTC'; SET enable_progress_bar = false")
        if path is not None:
            self.run(f"ATTACH {sql.literal(str(path)).sql('duckdb')} AS source (READ_ONLY); USE source")
            self.run("SET enable_external_access = false")  # a stranger's view may not read this machine's files

    def add_frame(self, name: str, frame: Any) -> None:
        try:
            self._connection.register(name, frame)
        except (duckdb.Error, ImportError, TypeError) as error:
            raise SrlError(f"cannot read {name} as a pandas or Polars frame: {first_lines(error)}") from None

    def tables(self) -> list[str]:
        here = "table_catalog IN (current_database(), 'temp') AND table_schema = 'main'"
        return sorted(name for (name,) in self.run(f"SELECT table_name FROM information_schema.tables WHERE {here}"))

    def views(self) -> list[str]:
        """Frames and Parquet files are views only of our making, outside `source`."""
        rows = self.run("SELECT view_name FROM duckdb_views() WHERE database_name = 'source' AND schema_name = 'main'")
        return [name for (name,) in rows]

    def kinds(self, table: str) -> dict[str, Kind | None]:
        return {name: _kind(type_) for name, type_, *_ in self.run(exp.Describe(this=sql.table(table)))}

    def declared(self) -> Declared:
        rows = self.run(
            "SELECT table_name, constraint_column_names, referenced_table, referenced_column_names "
            "FROM duckdb_constraints() WHERE constraint_type IN ('PRIMARY KEY', 'FOREIGN KEY') "
            "AND database_name = current_database() AND schema_name = 'main'"
        )
        return _declared(rows)


class SQLite(Connection):
    dialect: Dialect = "sqlite"

    def __init__(self, path: Path) -> None:
        try:
            connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise SrlError(f"{path}: {error}") from None
        super().__init__(str(path), connection, sqlite3.Error)

    def tables(self) -> list[str]:
        listed = self.run("SELECT name FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name")
        return [name for (name,) in listed if not name.startswith("sqlite_")]

    def views(self) -> list[str]:
        return [name for (name,) in self.run("SELECT name FROM sqlite_master WHERE type = 'view'")]

    def kinds(self, table: str) -> dict[str, Kind | None]:
        """Any column may hold anything, so the cells decide, if there are any."""
        kinds: dict[str, Kind | None] = {}
        for name, type_ in self.run("SELECT name, type FROM pragma_table_info(?)", [table]):
            stored = sql.call("TYPEOF", sql.call("NULLIF", sql.column(name), sql.literal("")))
            held = {each for (each,) in self.run(exp.select(stored).distinct().from_(sql.table(table)))}
            numeric: Kind = "boolean" if _kind(type_) == "boolean" else "number"
            is_text = "text" in held or (held <= {"null"} and _kind(type_) in ("category", "date"))
            kinds[name] = None if "blob" in held else "category" if is_text else numeric
        return kinds

    def declared(self) -> Declared:
        tables = sorted(set(self.tables()).difference(self.views()))
        keys = {name: self._key(name) for name in tables}
        spelt = {name.lower(): name for name in tables}
        references = []
        for child in tables:
            rows = self.run(
                'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id, seq', [child]
            )
            for number in dict.fromkeys(row[0] for row in rows):
                _, parents, columns, to = zip(*(row for row in rows if row[0] == number), strict=True)
                if parent := spelt.get(parents[0].lower()):
                    names = {n.lower(): n for (n,) in self.run("SELECT name FROM pragma_table_info(?)", [parent])}
                    to = tuple(names.get(n.lower(), n) for n in to) if all(to) else keys[parent]
                    references += [Reference(child, columns, parent, to)] * (len(to) == len(columns))
        return Declared({name: key for name, key in keys.items() if key}, references)

    def _key(self, table: str) -> tuple[str, ...]:
        return tuple(n for (n,) in self.run("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [table]))


class PostgreSQL(Connection):
    """The tables are those on the search path."""

    dialect: Dialect = "postgres"

    def __init__(self, address: str, password: str | None) -> None:
        try:
            import psycopg
        except ImportError:
            raise SrlError("reading PostgreSQL needs psycopg: install srl with its extra `postgres`") from None
        try:
            connection = psycopg.connect(
                address, password=password, autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor
            )
        except psycopg.Error as error:
            raise SrlError(f"cannot connect to {address}: {first_lines(error)}") from None
        super().__init__(address, connection, psycopg.Error)
        # Compiling a query that is run once takes far longer than it saves.
        connection.execute(
            "SET default_transaction_read_only = on; SET TimeZone = 'UTC'; SET standard_conforming_strings = on; "
            "SET extra_float_digits = 3; SET jit = off"
        )

    def tables(self) -> list[str]:
        return self._relations("r", "p", "f", "v", "m")

    def views(self) -> list[str]:
        return self._relations("v", "m")

    def _relations(self, *kinds: str) -> list[str]:
        rows = self.run(
            "SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace "
            "WHERE relkind::text = ANY ($1) AND NOT relispartition AND pg_table_is_visible(c.oid) "
            "AND nspname = ANY (current_schemas(false)) AND has_table_privilege(c.oid, 'SELECT')",
            [list(kinds)],
        )
        return sorted(name for (name,) in rows)

    def kinds(self, table: str) -> dict[str, Kind | None]:
        rows = self.run(
            "SELECT attname, CASE typtype WHEN 'e' THEN 'enum' "
            "ELSE format_type(COALESCE(NULLIF(typbasetype, 0), t.oid), NULL) END "
            "FROM pg_attribute JOIN pg_type t ON t.oid = atttypid "
            "WHERE attrelid = quote_ident($1)::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
            [table],
        )
        return {name: _kind(type_) for name, type_ in rows}

    def declared(self) -> Declared:
        names = (
            "ARRAY(SELECT attname::text FROM unnest({0}key) WITH ORDINALITY u(n, place) "
            "JOIN pg_attribute ON attrelid = {0}relid AND attnum = n ORDER BY place)"
        )
        rows = self.run(
            f"SELECT c.relname, {names.format('con')}, p.relname, {names.format('conf')} FROM pg_constraint "
            "JOIN pg_class c ON c.oid = conrelid LEFT JOIN pg_class p ON p.oid = confrelid "
            "WHERE contype IN ('p', 'f') AND pg_table_is_visible(conrelid) "
            "AND (contype = 'p' OR pg_table_is_visible(confrelid))"
        )
        return _declared(rows)


def first_lines(error: Exception) -> str:
    """An engine's message, less its quotation of our query and its advice on options that are not the user's."""
    return " ".join(re.split(r"\n\s*(?:\n|LINE |Possible )", str(error).strip())[0].split())


def _declared(rows: Sequence[Row]) -> Declared:
    keys = {table: tuple(columns) for table, columns, parent, _ in rows if not parent}
    return Declared(keys, sorted({Reference(t, tuple(c), parent, tuple(k)) for t, c, parent, k in rows if parent}))


_TYPES: dict[Kind, str] = {
    "number": r"u?(tiny|small|big|huge)?int(eger)?|real|float|double( precision)?|decimal|numeric",
    "category": r"varchar|text|citext|character( varying)?|uuid|enum",
    "boolean": r"bool(ean)?",
    "date": r"date|timestamp.*",
}


def _kind(type_: str) -> Kind | None:
    name = re.sub(r"\(.*\)", "", type_.lower(), flags=re.DOTALL)
    return next((k for k, pattern in _TYPES.items() if re.fullmatch(pattern, name) and "[" not in name), None)
