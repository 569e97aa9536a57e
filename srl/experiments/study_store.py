"""The finished searches and cells of a study, in a SQLite file. `docs/study.md` specifies the format."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import numpy as np

from srl.errors import SrlError
from srl.experiments.cells import Cell, Outcome
from srl.experiments.pools import Pool
from srl.experiments.study_design import Settings
from srl.logic.terms import constant
from srl.problem.problem import Problem

APPLICATION = int.from_bytes(b"srlS")
VERSION = 1

_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, value);
CREATE TABLE problems (problem TEXT PRIMARY KEY, fingerprint TEXT);
CREATE TABLE pools (
    problem TEXT, fold INTEGER, class TEXT, features INTEGER, width INTEGER, bits BLOB, complete INTEGER, seconds REAL,
    PRIMARY KEY (problem, fold, class)
);
CREATE TABLE cells (
    problem TEXT, fold INTEGER, redraw INTEGER, feature_set TEXT, learner TEXT,
    features INTEGER, examples INTEGER, correct INTEGER, training_examples INTEGER, training_correct INTEGER,
    seconds REAL,
    PRIMARY KEY (problem, fold, redraw, feature_set, learner)
);
COMMIT;
"""


class Store:
    """Each write is one transaction, so a kill leaves all of it or none."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path = path
        self._database = database

    def admit(self, settings: Settings, problems: Mapping[str, Problem]) -> None:
        """Record what is being studied, unless it would mix with results that were got otherwise."""
        fingerprints = {name: _fingerprint(problem) for name, problem in problems.items()}
        with self._database:
            if changes := self._record("settings", asdict(settings)):
                were, are = (" and ".join(_flag(name, pair[n]) for name, pair in changes.items()) for n in (0, 1))
                raise SrlError(
                    f"{self.path} holds a study with {were}, not {are}; "
                    "repeat its settings to resume it, or name another folder with -o"
                )
            if changes := self._record("problems", fingerprints):
                raise SrlError(
                    f"{self.path} holds results for {', '.join(changes)} from other examples, folds, modes or "
                    "background; name another folder with -o"
                )

    def searched(self, problem: str) -> dict[tuple[int, str], tuple[bool, float]]:
        """For each fold and class that has a pool: whether its search was complete, and its CPU time."""
        rows = self._database.execute("SELECT fold, class, complete, seconds FROM pools WHERE problem = ?", [problem])
        return {(fold, name): (bool(complete), seconds) for fold, name, complete, seconds in rows}

    def pools(self, problem: str, fold: int) -> dict[str, Pool]:
        query = "SELECT class, features, width, bits, complete, seconds FROM pools WHERE problem = ? AND fold = ?"
        return {
            name: Pool(np.frombuffer(bits, dtype=np.uint8).reshape(features, width), bool(complete), seconds)
            for name, features, width, bits, complete, seconds in self._database.execute(query, [problem, fold])
        }

    def save_pools(self, pools: Mapping[tuple[str, int, str], Pool]) -> None:
        rows = [
            (*key, *bits.shape, bits.tobytes(), complete, seconds) for key, (bits, complete, seconds) in pools.items()
        ]
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO pools VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def cells(self) -> dict[Cell, Outcome]:
        rows = self._database.execute("SELECT * FROM cells")
        return {
            Cell(problem, fold, redraw, tuple(sources.split("+")), learner): Outcome(*outcome)
            for problem, fold, redraw, sources, learner, *outcome in rows
        }

    def save_cells(self, cells: Mapping[Cell, Outcome]) -> None:
        rows = [(*cell[:3], "+".join(cell.feature_set), cell.learner, *outcome) for cell, outcome in cells.items()]
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO cells VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def _record(self, table: str, values: Mapping[str, object]) -> dict[str, tuple[object, object]]:
        """Add what is new to a table of keys and values; return the old and the new value wherever they differ."""
        self._database.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", values.items())
        stored = dict(self._database.execute(f"SELECT * FROM {table}"))
        return {key: (stored[key], value) for key, value in values.items() if stored[key] != value}


@contextmanager
def open_store(path: Path) -> Iterator[Store]:
    """The store at a path, made if there is none."""
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            if not database.execute("SELECT * FROM sqlite_master").fetchall():
                database.executescript(_SCHEMA)
            application, version = database.execute(
                "SELECT * FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if application != APPLICATION:
                raise SrlError(f"{path} is a database, but not that of a study; name another folder with -o")
            if version > VERSION:
                raise SrlError(f"{path} has format {version}, and this srl reads up to {VERSION}; upgrade srl")
            yield Store(path, database)
    except sqlite3.DatabaseError as error:
        raise SrlError(f"cannot use {path}: {error}; name another folder with -o") from error


def _fingerprint(problem: Problem) -> str:
    """Part of the format: a change to what is hashed would lock users out of their stored studies."""
    language, background = problem.language, problem.background
    content = [
        [problem.example_text(example) for example in problem.examples],
        problem.labels.tolist(),
        None if problem.folds is None else problem.folds.tolist(),
        [str(mode) for mode in (language.head, *language.body)],
        [language.max_depth, language.max_variables, language.max_repeats, problem.settings.max_literals],
        [source.text for source in background.program],
        {
            str(predicate): [
                [value if value is None else constant(value) for value in table.values],
                table.codes.tolist(),
            ]
            for predicate, table in background.tables.items()
        },
    ]
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _flag(name: str, value: object) -> str:
    flag = f"--{name.replace('_', '-')}"
    return f"no {flag}" if value is None else f"{flag} {value}"
