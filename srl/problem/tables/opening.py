"""From a source of tables to a connection."""

import glob
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from sqlglot import exp

from srl.errors import SrlError
from srl.problem.tables import expressions as sql
from srl.problem.tables.connections import Connection, DuckDB, PostgreSQL, SQLite
from srl.problem.tables.description import Description
from srl.problem.tables.sources import TABLE_SUFFIXES, table_files, without_password
from srl.problem.tables.text_files import add_text_file

Location: TypeAlias = Mapping[str, Any] | Path | str
"""Frames by name, a folder or a file, or a URL."""


def connect(source: Location, description: Description, notes: list[str]) -> tuple[Connection, Description]:
    """The tables, and their description with what was worked out of any text files."""
    if isinstance(source, Mapping):
        return _frames(source), description
    if isinstance(source, str):
        address, password = without_password(source)
        if not address.startswith(("postgresql://", "postgres://")):
            raise SrlError(f"cannot read a {address.partition('://')[0]}:// URL; give a path, or postgresql://...")
        return PostgreSQL(address, password), description
    if not source.exists():
        raise SrlError(f"cannot find {source}")
    if source.is_dir() or source.suffix.lower() in TABLE_SUFFIXES:
        return _files(source, description, notes)
    with source.open("rb") as file:
        start = file.read(16)
    if start.startswith(b"SQLite format 3"):
        return SQLite(source), description
    if start[8:12] == b"DUCK":
        return DuckDB(str(source), source), description
    raise SrlError(
        f"{source} is not a SQLite or DuckDB database, and its name ends in none of {' '.join(TABLE_SUFFIXES)}"
    )


def _frames(frames: Mapping[str, Any]) -> DuckDB:
    database = DuckDB("the frames")
    for name, frame in frames.items():
        index = getattr(getattr(frame, "index", None), "names", ())
        is_keyed = any(level is not None and level not in frame.columns for level in index)
        database.add_frame(name, frame.reset_index() if is_keyed else frame)
    return database


def _files(source: Path, description: Description, notes: list[str]) -> tuple[DuckDB, Description]:
    database = DuckDB(str(source))
    files: dict[str, Path] = {}
    for path in table_files(source) if source.is_dir() else [source]:
        if (other := files.setdefault(path.stem.lower(), path)) != path:
            raise SrlError(f"{other} and {path} would both be the table {path.stem}; move or rename one")
    if not files:
        raise SrlError(f"{source} has no file whose name ends in {' '.join(TABLE_SUFFIXES)}")
    for path in files.values():
        if description.is_dropped(path.stem):
            rows = exp.select(exp.Null())  # so that the name is known
        elif path.suffix.lower() == ".parquet":
            file = sql.call(
                "read_parquet",
                sql.literal(glob.escape(str(path))),
                sql.equal(exp.var("hive_partitioning"), exp.false()),
            )
            rows = exp.select(exp.Star()).from_(exp.Table(this=file))
        else:
            description = description.preferring(path.stem, add_text_file(database, path, description, notes))
            continue
        database.run(exp.Create(this=sql.table(path.stem), kind="VIEW", expression=rows))
    return database, description
