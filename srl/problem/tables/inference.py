"""From what the user has said and what the tables hold to a schema, and the modes that suit it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from srl.errors import SrlError
from srl.logic.modes import Marker, Mode, Place
from srl.problem.notes import note
from srl.problem.tables.connections import Connection
from srl.problem.tables.description import Description, unknown
from srl.problem.tables.keys import Keys
from srl.problem.tables.names import is_identifier
from srl.problem.tables.profiles import Profile, profiles
from srl.problem.tables.relations import CUTOFF, Attribute, Link, Relation, Threshold, Vocabulary
from srl.problem.tables.schema import Column, Reference, Schema, TableSchema

MAX_CODES = 40
"""Whole numbers with no more different values than this may be codes, and are tried as constants too."""
FEW_CATEGORIES, MAX_CATEGORIES = 100, 1000
"""Between these, text is a category only if its values repeat."""


class Inferred(NamedTuple):
    schema: Schema
    profiles: Mapping[str, Mapping[str, Profile]]
    proposed: list[Reference]


def infer_schema(database: Connection, description: Description, notes: list[str]) -> Inferred:
    names = _tables(database, description, notes)
    target = _target(database, names, description)
    found = {name: profiles(database, name, description, notes) for name in names}
    times = _times(database, description, found, target)
    tables = {
        name: TableSchema({column: profile.kind for column, profile in found[name].items()}, time=times.get(name))
        for name in names
    }
    if target.name not in found[target.table]:
        if (kind := description.table(target.table).columns.get(target.name)) is None:
            raise SrlError(f"{target} cannot be the target: it holds neither numbers, text, dates nor booleans")
        tables[target.table] = replace(tables[target.table], kinds={**tables[target.table].kinds, target.name: kind})
    keys = Keys(database, Schema(tables, (), target, description.positive), found, description, notes)
    schema = _with_identifiers(keys.schema(), description, notes)
    reached = schema.distances()
    if apart := [name for name in names if name not in reached]:
        notes.append(f"no reference leads to {', '.join(apart)}; add one under references in the problem file")
    if schema.timed and (timeless := [name for name in reached if name not in times]):
        notes.append(f"no time is given for {', '.join(timeless)}, so features see all their rows, however late")
    for name, time in times.items():
        if missing := found[name][time].rows - found[name][time].known:
            notes.append(f"{name}.{time} is missing in {missing:,} rows, which are never used")
        if found[name][time].daily and not found[target.table][times[target.table]].daily:
            notes.append(
                f"{name}.{time} has no time of day, so an example sees all the rows of its own day, even later ones; "
                f"give them times, or give {target.table}.{times[target.table]} none"
            )
    return Inferred(schema, found, keys.proposed)


def infer_modes(vocabulary: Vocabulary, inferred: Inferred, notes: list[str]) -> Iterator[Mode]:
    """Every way along a reference, and for each column that varies what suits its values."""
    schema, types = vocabulary.schema, vocabulary.types

    def mode(relation: Relation, table: str, marker: Marker, type_: str, *more: Place) -> Mode:
        return Mode(vocabulary.templates[relation], (Place("+", types[table]), Place(marker, type_), *more))

    for table in schema.distances():
        for link in vocabulary.templates:
            if not isinstance(link, Link) or link.tables[0] != table:
                continue
            if link.timed or schema.tables[link.tables[1]].time is None:
                yield mode(link, table, "-", types[link.tables[1]], *[Place("+", CUTOFF)] * link.timed)
        for column in schema.attributes(table):
            profile, is_measure = inferred.profiles[table][column.name], schema.kind(column) in ("number", "date")
            if profile.distinct < 2 and profile.known in (0, profile.rows):
                continue
            if not is_measure and profile.distinct > max(FEW_CATEGORIES, min(MAX_CATEGORIES, profile.known // 2)):
                notes.append(
                    f"{column} is not used: its {profile.distinct:,} different values are too many for categories"
                )
                continue
            if not is_measure or (profile.whole and profile.distinct <= min(MAX_CODES, max(profile.known // 4, 2))):
                yield mode(Attribute(column), table, "#", types[column])
            yield mode(Attribute(column), table, "-", types[column])
            if is_measure and profile.distinct > 1 + profile.whole:
                yield mode(Threshold(column, "gte"), table, "#", types[column])
                yield mode(Threshold(column, "lte"), table, "#", types[column])


def _tables(database: Connection, description: Description, notes: list[str]) -> list[str]:
    """Those to read. A view may be computed from the target, so it has to be asked for."""
    names = database.tables()
    if not names:
        where = {"duckdb": " in its schema main", "postgres": " on its search path"}.get(database.dialect, "")
        raise SrlError(f"{database.name} has no tables{where}")
    for name in description.tables:
        if name not in names:
            raise unknown(f"{database.name} has no table", name, names)
    for dropped in () if description.closed else description.drop:
        if dropped not in names:
            _column(database, names, dropped, "drop")
    names, views = [name for name in names if not description.is_dropped(name)], database.views()
    unasked = [name for name in names if name in views and not description.mentions(name)]
    notes += note("views may repeat the target, so these are left out until a problem file has [tables.NAME]", unasked)
    return [name for name in names if name not in unasked]


def _target(database: Connection, tables: list[str], description: Description) -> Column:
    """A column that is described need not be there: new tables have no labels yet."""
    if description.target is None:
        raise SrlError(
            f"say which column of {database.name} to predict, with --target TABLE.COLUMN; its tables are "
            + ", ".join(database.tables())
        )
    described = (Column(name, column) for name in tables for column in description.table(name).columns)
    target = next((column for column in described if str(column) == description.target), None)
    target = target or _column(database, tables, description.target, "target")
    if description.is_dropped(*target):
        raise SrlError(f"{target} is the target, so it cannot be dropped")
    return target


def _column(database: Connection, tables: list[str], text: str, setting: str) -> Column:
    """Either name may have a dot in it."""
    owners = [table for table in tables if text.startswith(f"{table}.")]
    for table in owners:
        if (name := text.removeprefix(f"{table}.")) in database.kinds(table):
            return Column(table, name)
    columns = [f"{table}.{name}" for table in owners or tables for name in database.kinds(table)]
    raise unknown(f"{setting} needs TABLE.COLUMN, and {database.name} has no", text, columns)


def _times(
    database: Connection, description: Description, found: Mapping[str, Mapping[str, Profile]], target: Column
) -> dict[str, str]:
    times = {name: time for name in found if (time := description.table(name).time)}
    given = [_column(database, list(found), text, "time") for text in description.time]
    if len({column.table for column in given}) < len(set(given)):
        raise SrlError(f"a table has one time, but time names {', '.join(description.time)}")
    times |= dict(given)
    if times and target.table not in times:
        raise SrlError(f"the examples need a time too, to cut the others off at: add --time {target.table}.COLUMN")
    kinds = {}
    for column in map(Column._make, times.items()):
        if column == target:
            raise SrlError(f"{target} is the target, so it cannot be the time")
        if column.name not in found[column.table]:
            raise unknown(f"time: the table {column.table} has no usable column", column.name, found[column.table])
        if (kind := found[column.table][column.name].kind) not in ("date", "number"):
            raise SrlError(f"{column} cannot be a time: it must hold dates, or text like 2020-01-31, or numbers")
        kinds[kind] = column
    if len(kinds) > 1:
        raise SrlError(f"the times cannot be compared: {kinds['date']} holds dates, and {kinds['number']} numbers")
    return times


def _with_identifiers(schema: Schema, description: Description, notes: list[str]) -> Schema:
    """A number that is named like a key is never a quantity, even if its table is not here."""
    tables = dict(schema.tables)
    for name, table in schema.tables.items():
        for column in schema.attributes(name):
            is_open = column.name not in (*description.table(name).columns, table.time)
            if is_open and schema.kind(column) == "number" and is_identifier(column.name):
                notes.append(f"{column} is named like a key but points at no table, so it is used as a category")
                tables[name] = replace(table, kinds={**tables[name].kinds, column.name: "identifier"})
    return replace(schema, tables=tables)
