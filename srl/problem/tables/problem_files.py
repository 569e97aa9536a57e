"""The problem file: TOML that says where tables are and how to understand them. `docs/tables.md` specifies it."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from srl.engine.sources import Source
from srl.errors import SrlError
from srl.problem.tables.description import Description, texts
from srl.problem.tables.relations import Vocabulary
from srl.problem.tables.schema import Column
from srl.problem.tables.sources import holds_tables, is_url

VERSION = 1
NAME = "problem.toml"
"""That of the file in a folder that is named as a problem."""


@dataclass(frozen=True, repr=False)
class ProblemFile:
    source: Any
    """Frames by name, a path or a URL."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Those of a `Description`."""
    modes: tuple[Path, ...] = ()
    background: tuple[Path, ...] = ()
    in_database: bool = False

    @classmethod
    def read(cls, path: Path) -> Self:
        """Paths in the file start from its folder."""
        try:
            settings = parse(Source.read(path).text)
            source, in_database = settings.pop("source", None), settings.pop("in_database", False)
            if not isinstance(source, str):
                raise SrlError('source must say where the tables are, as in source = "data"')
            if not isinstance(in_database, bool):
                raise SrlError(f"in_database must be true or false, not {in_database!r}")
            modes, background = (
                tuple(path.parent / name for name in texts(settings.pop(key, ()), key))
                for key in ("modes", "background")
            )
            Description.parse(settings)
        except SrlError as error:
            raise SrlError(str(error) if str(error).startswith(str(path)) else f"{path}: {error}") from None
        location = source if is_url(source) else path.parent / Path(source).expanduser()
        return cls(location, settings, modes, background, in_database)


def is_tabular(source: object) -> bool:
    """Whether it is plainly tables or a problem file."""
    if isinstance(source, Path):
        return _is_problem_file(source) or holds_tables(source)
    return isinstance(source, Mapping) or is_url(source)


def problem_file(source: Any) -> ProblemFile:
    """The file that is named, or one that says nothing but where the tables are."""
    if isinstance(source, Path) and _is_problem_file(source):
        return ProblemFile.read(source / NAME if source.is_dir() else source)
    return ProblemFile(source)


def _is_problem_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml" or (path / NAME).is_file()


def parse(text: str) -> dict[str, Any]:
    """The settings in a problem file of a version that is known."""
    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SrlError(f"this is not TOML: {error}") from None
    version = settings.pop("version", None)
    if type(version) is not int or version < 1:
        raise SrlError(f"a problem file starts with version = {VERSION}")
    if version > VERSION:
        raise SrlError(f"this file is of version {version}, and this srl reads up to {VERSION}; upgrade srl")
    return settings


def vocabulary_of(settled: str) -> Vocabulary:
    """That of a problem file that leaves nothing to infer."""
    schema = Description.parse(parse(settled)).schema()
    named = [Column(name, column) for name, t in schema.tables.items() for column in (t.key, t.time) if column]
    for child, columns, parent, keys in schema.references:
        named += [*(Column(child, name) for name in columns), *(Column(parent, name) for name in keys)]
    for table, name in named:
        if table not in schema.tables or name not in schema.tables[table].kinds:
            raise SrlError(f"{table}.{name} is not among the columns")
    return Vocabulary(schema)


def written(settings: Mapping[str, Any]) -> str:
    import tomli_w

    return tomli_w.dumps({"version": VERSION, **settings})
