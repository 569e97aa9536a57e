"""From tables, and what the user says of them, to a problem."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from srl.errors import SrlError
from srl.files import PathNames, paths
from srl.logic.modes import Language, Mode, Place
from srl.problem.notes import warn_of
from srl.problem.problem import Problem, Settings
from srl.problem.tables.background import Address, TableBackground
from srl.problem.tables.description import Description, texts
from srl.problem.tables.labels import check_positive, doubtful_classes, labels_of
from srl.problem.tables.problem_files import ProblemFile, parse, problem_file
from srl.problem.tables.programs import with_programs
from srl.problem.tables.relations import CUTOFF, Vocabulary
from srl.problem.tables.sources import is_url, without_password

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    """What arguments or flags say of tables."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    in_database: bool = False
    trained: str | None = None
    """The problem file in a model, if these are new tables for it."""
    labelled: bool = True
    """If not, every row of the target's table is an example."""

    @property
    def given(self) -> dict[str, Any]:
        said = {name: value for name, value in self.settings.items() if value is not None}
        return {name: value for name, value in said.items() if not isinstance(value, list | tuple | dict) or value}

    def __bool__(self) -> bool:
        return bool(self.given or self.in_database or self.trained)

    def applied(self, file: ProblemFile, modes: Sequence[Path] = (), background: Sequence[Path] = ()) -> ProblemFile:
        """Arguments win over the file. What is positive for one target is not for another."""
        settings, given = dict(file.settings), self.given
        if self.trained is not None:
            settings = _as_trained(settings, parse(self.trained))
            _check_agreement(Description.parse(given), Description.parse(settings))
            given = {"reader": given.get("reader", {})}
        if given.get("target", settings.get("target")) != settings.get("target"):
            settings.pop("positive", None)
        for name in given.keys() & settings.keys() & {"reader", "tables"}:
            given[name] = {**settings[name], **given[name]}
        if "drop" in given:
            given["drop"] = texts(settings.get("drop", ()), "drop") + texts(given["drop"], "drop")
        files = (*modes,) or file.modes, (*file.background, *background)
        return ProblemFile(file.source, settings | given, *files, self.in_database or file.in_database)

    def read(self, file: ProblemFile, modes: Sequence[Path], background: Sequence[Path], trust: bool) -> Problem:
        file = self.applied(file, modes, background)
        return read_tables(file, trust, closed=self.trained is not None, labelled=self.labelled)


def from_tables(
    source: Mapping[str, Any] | str | PathLike[str],
    target: str | None = None,
    *,
    positive: object = (),
    time: str | Sequence[str] = (),
    drop: str | Sequence[str] = (),
    tables: Mapping[str, Mapping[str, Any]] | None = None,
    reader: Mapping[str, Any] | None = None,
    modes: PathNames = (),
    background: PathNames = (),
    in_database: bool = False,
    trust: bool = False,
) -> Problem:
    """Make a problem of tables, with an example for each row of the target's table.

    Parameters
    ----------
    source : dict, path or URL
        pandas or Polars frames by name; a CSV or Parquet file, or a folder of them; a SQLite or DuckDB file; a
        PostgreSQL URL; or a problem file, over whose settings the other arguments win.
    target : str
        "TABLE.COLUMN", the column to predict.
    positive : value or list
        The values of the target that make one class, against all others.
    time : str or list
        "TABLE.COLUMN" for each table whose rows have a time. Features see only rows from before their example's.
    drop : str or list
        Tables, and "TABLE.COLUMN"s, to leave out.
    tables : dict
        For a table, its `key`, `time`, `references`, kinds of `columns` and `reader`, as in a problem file.
    reader : dict
        How text files are written: `separator`, `skip`, `header_rows`, `nulls`, `decimal`, `date_format`, `encoding`
        and `prefer`.
    modes, background : path or list of paths
        Prolog files. Those of `modes` replace the inferred modes, and those of `background` add to them.
    in_database : bool
        Leave the rows in DuckDB or PostgreSQL, and evaluate features there.
    trust : bool
        As for `srl.load`.

    Examples
    --------
    >>> import srl
    >>> folder = getfixture("tmp_path")
    >>> _ = (folder / "users.csv").write_text("id,churned\\n1,yes\\n2,no\\n")
    >>> _ = (folder / "calls.csv").write_text("user_id,minutes\\n1,40\\n1,25\\n2,3\\n")
    >>> problem = srl.from_tables(folder, "users.churned", positive="yes")
    >>> print(*problem.language.body[:2])
    users_has_calls(+users,-calls) calls_user_id(+calls,-users)
    """
    settings = {"target": target, "positive": positive, "time": time, "drop": drop, "tables": tables, "reader": reader}
    if not isinstance(source, Mapping | str | PathLike):
        raise SrlError("the source must be a path, a URL or frames by name, as in {'orders': frame}")
    file = problem_file(source if isinstance(source, Mapping) or is_url(source) else Path(source).expanduser())
    problem = Request(settings, in_database).read(file, paths(modes), paths(background), trust)
    warn_of(problem.notes)
    return problem


def read_tables(file: ProblemFile, trust: bool = False, *, closed: bool = False, labelled: bool = True) -> Problem:
    """If `closed`, only the columns that the file lists are read. Unless `labelled`, every row is an example."""
    from srl.problem.tables.facts import read_facts, read_rows
    from srl.problem.tables.inference import infer_modes, infer_schema
    from srl.problem.tables.opening import connect

    notes: list[str] = []
    database, description = connect(file.source, replace(Description.parse(file.settings), closed=closed), notes)
    try:
        if file.in_database and (database.dialect == "sqlite" or isinstance(file.source, Mapping)):
            raise SrlError(f"features cannot be evaluated in {database.name}: that needs DuckDB or PostgreSQL")
        inferred = infer_schema(database, description, notes)
        schema, vocabulary = inferred.schema, Vocabulary(inferred.schema)
        if inferred.proposed:
            log.info(
                "proposed these references, from names and values:\n  %s", "\n  ".join(map(str, inferred.proposed))
            )
        if file.in_database and schema.tables[schema.target.table].key is None:
            raise SrlError(
                f"to stay in the database, {schema.target.table} needs a key of one column; name a unique one as its "
                "key in the problem file, add one to the table, or let srl read the tables into memory"
            )
        examples, targets = read_rows(database, schema)
        location = file.source.absolute() if isinstance(file.source, Path) else file.source  # for workers elsewhere
        facts = Address(location) if file.in_database else read_facts(database, vocabulary)
    finally:
        database.close()

    labels = np.full(len(examples), None)
    if labelled:
        known = [target for target in targets if target is not None]
        if not known:
            raise SrlError(f"{schema.target} has no values, so there are no examples")
        if len(known) < len(targets):
            notes.append(f"{schema.target} is missing in {len(targets) - len(known):,} rows, which are not examples")
        if not closed:
            check_positive(schema, known)
        notes += doubtful_classes(schema, known)
        examples = examples[[target is not None for target in targets]]
        labels = labels_of(schema, known)
    places = Place("+", vocabulary.types[schema.target.table]), *[Place("+", CUTOFF)] * schema.timed
    modes = () if file.modes else tuple(infer_modes(vocabulary, inferred, [] if closed else notes))
    problem = Problem(
        name=_name(file.source, schema.target.table),
        examples=examples,
        labels=labels,
        language=Language(Mode(vocabulary.head, places), modes),
        background=TableBackground(vocabulary, description, facts, trust=trust),
        # A filtered aggregate takes two literals more than the way to its table.
        settings=Settings(max_literals=2 + min(max(schema.distances().values()), 2)),
        notes=tuple(notes),
    )
    return with_programs(problem, (*file.modes, *file.background)) if file.modes or file.background else problem


def _as_trained(own: Mapping[str, Any], trained: dict[str, Any]) -> dict[str, Any]:
    """New tables are understood as a model's were, though their files may be written in another way."""
    for name, table in trained["tables"].items():
        table["reader"] = table.get("reader", {}) | own.get("tables", {}).get(name, {}).get("reader", {})
    return trained | {"reader": {**trained.get("reader", {}), **own.get("reader", {})}}


def _check_agreement(said: Description, trained: Description) -> None:
    """Arguments may repeat what a model was learned with, and cannot change it."""
    known = replace(trained, time=tuple(f"{name}.{table.time}" for name, table in trained.tables.items()))
    for name in ("target", "positive", "time", "drop"):
        values, learned = (texts(getattr(each, name) or (), name) for each in (said, known))
        if others := [value for value in values if value not in learned]:
            raise SrlError(f"the model was not learned with --{name} {others[0]}; leave that out, or learn another")


def _name(source: Any, table: str) -> str:
    if isinstance(source, Mapping):
        return table
    if isinstance(source, Path):
        return source.resolve().stem
    return without_password(source)[0].partition("?")[0].rpartition("/")[2] or table
