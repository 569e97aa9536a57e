"""A CSV file as a DuckDB table.

DuckDB's sniffer guesses in silence, so it is not used. The separator and the header are settled from the first
lines, DuckDB reads every cell as text, and `spellings` gives each column its type.
"""

import csv
import re
from collections.abc import Sequence
from pathlib import Path
from statistics import median_high, multimode
from tempfile import TemporaryDirectory
from typing import NamedTuple

from srl.errors import SrlError
from srl.problem.tables import expressions as sql
from srl.problem.tables.connections import DuckDB
from srl.problem.tables.description import Description, Reader
from srl.problem.tables.spellings import CELLS, Speller, mend

_SEPARATORS = ";\t|,"
_SAMPLE_CHARACTERS = 1 << 16


class _Row(NamedTuple):
    end: int
    """The number of its last line."""
    cells: list[str]

    @property
    def reach(self) -> int:
        """The number of its last cell that is not empty."""
        return max((n for n, cell in enumerate(self.cells, start=1) if cell), default=0)

    @property
    def is_numeric(self) -> bool:
        """Whether it starts with a number, as a header does not."""
        return re.fullmatch(r"[-+\d.,]+", self.cells[0]) is not None


def add_text_file(database: DuckDB, path: Path, description: Description, notes: list[str]) -> set[str]:
    """Make the table that is named after a file, and return the readings that were worked out for it."""
    reader = description.reader_of(path.stem)
    with TemporaryDirectory() as folder:
        _transcode(path, copy := Path(folder, "copy"), reader.encoding)
        with copy.open(encoding="utf-8-sig") as file:
            lines = file.readlines(_SAMPLE_CHARACTERS)
        separator = reader.separator or _separator(path, lines, reader)
        title, (header, *below) = _first_rows(path, lines, separator, reader)
        _read_cells(database, path, copy, separator, [header, *below][: reader.header_rows][-1].end, len(header.cells))
    names = _names(database, path, header)
    speller = Speller(database, path, separator, description)
    values = speller.values({cell: name for cell, name in names.items() if not description.is_dropped(path.stem, name)})
    columns = ", ".join(f"{values.get(cell, cell)} AS {sql.column(name).sql('duckdb')}" for cell, name in names.items())
    database.run(f"CREATE TABLE {sql.table(path.stem).sql('duckdb')} AS SELECT {columns} FROM {CELLS}")
    database.run(f"DROP TABLE {CELLS}")
    notes += [
        f"{path}: took {row.cells[0]!r} for a title, and line {header.end} for the header; if not, {mend('skip=N')}"
        for row in title[:1]
    ] + speller.notes
    return speller.readings


def _transcode(path: Path, copy: Path, encoding: str) -> None:
    """DuckDB needs UTF-8, one kind of line end, and nothing on a blank line."""
    try:
        with path.open(encoding=encoding) as source, copy.open("w", encoding="utf-8", newline="\n") as target:
            target.writelines("\n" if line.isspace() else line for line in source)
    except UnicodeError:
        raise SrlError(
            f"{path} is not {encoding} text; save it as UTF-8, or {mend('encoding=cp1252, utf-16 or another')}"
        ) from None


def _separator(path: Path, lines: Sequence[str], reader: Reader) -> str:
    """The one that gives the most rows of one width. If another gives wider ones below a title, either may be meant."""
    blocks = {separator: _block(_rows(path, lines, separator, reader)) for separator in _SEPARATORS}
    sizes = {separator: (len(rows), len(rows[0].cells)) for separator, rows in blocks.items() if rows}
    best = max(sizes, key=sizes.__getitem__, default=_SEPARATORS[0])
    for other, (height, width) in sizes.items():
        is_as_good = sizes[other] == sizes[best] or (width > sizes[best][1] and height > sizes[best][0] / 2)
        if other != best and is_as_good and not blocks[other][0].is_numeric:
            choices = " or ".join(repr(f"separator={each}") for each in (best, other))
            raise SrlError(f"{path}: more than one separator fits; {mend(choices)}")
    return best


def _block(rows: Sequence[_Row]) -> list[_Row]:
    """The rows of the commonest width, among those that are split at all."""
    widths = multimode(len(row.cells) for row in rows if len(row.cells) > 1)
    return [row for row in rows if len(row.cells) in widths[-1:]]


def _rows(path: Path, lines: Sequence[str], separator: str, reader: Reader) -> list[_Row]:
    """Those that are neither skipped nor blank."""
    skip = reader.skip or 0
    parsed = csv.reader(lines[skip:], delimiter=separator, skipinitialspace=True)
    try:
        rows = [_Row(skip + parsed.line_num, [cell.strip() for cell in cells]) for cells in parsed]
    except csv.Error as error:
        raise SrlError(f"{path}:{skip + parsed.line_num}: {error}") from None
    return [row for row in rows if row.reach]


def _first_rows(path: Path, lines: Sequence[str], separator: str, reader: Reader) -> tuple[list[_Row], list[_Row]]:
    """The rows of any title, which is narrower than most, and those from the header on."""
    if not (rows := _rows(path, lines, separator, reader)):
        raise SrlError(f"{path} has no header; remove the file, or add {path.stem!r} to drop")
    usual = median_high(row.reach for row in rows) if reader.skip is None else 0
    header = next(n for n, row in enumerate(rows) if 3 * row.reach > 2 * usual)
    return rows[:header], rows[header:]


def _read_cells(database: DuckDB, path: Path, copy: Path, separator: str, skip: int, width: int) -> None:
    cells = [f"c{n}" for n in range(width)]
    trimmed = ", ".join(f"NULLIF(TRIM({cell}, ' ' || CHR(9) || CHR(160)), '') AS {cell}" for cell in cells)
    try:
        database.run(
            f"CREATE TABLE {CELLS} AS FROM (SELECT {trimmed} FROM read_csv($1, delim = $2, "
            "skip = $3, columns = $4, header = false, auto_detect = false, quote = '\"', escape = '\"', "
            f"hive_partitioning = false)) WHERE COALESCE({', '.join(cells)}) IS NOT NULL",
            [str(copy), separator, skip, dict.fromkeys(cells, "VARCHAR")],
        )
    except SrlError as error:
        raise SrlError(
            f"{path}: {str(error).removeprefix(f'{database.name}: ')}\nMend that line or, if the header does not end "
            f"on line {skip} or the separator is not {separator!r}, {mend('skip=N or separator=C')}"
        ) from None


def _names(database: DuckDB, path: Path, header: _Row) -> dict[str, str]:
    """The name of each column of cells. One with no name has to be empty, or be the row names of pandas or R."""
    place, remedy = f"{path}:{header.end}", f"If this is not the header, {mend('skip=N')}"
    counts = database.run(f"SELECT COUNT(COLUMNS(*)) FROM {CELLS}")[0]
    for n, (name, count) in enumerate(zip(header.cells, counts, strict=True)):
        if n and count and not name:
            raise SrlError(f"{place}: column {n + 1} has values but no name. {remedy}")
        if name and name.lower() in map(str.lower, header.cells[:n]):
            raise SrlError(f"{place}: two columns are named {name!r}; rename one. {remedy}")
    if header.is_numeric:
        raise SrlError(f"{place}: this row has numbers where the names of columns should be; add a header. {remedy}")
    return {f"c{n}": name for n, name in enumerate(header.cells) if name}
