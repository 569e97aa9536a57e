"""A CSV file as a DuckDB table.

DuckDB's sniffer guesses in silence, so it is not used. The separator and the header are settled from the first
lines, DuckDB reads every cell as text, and `spellings` gives each column its type.
"""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from srl.errors import SrlError
from srl.problem.tables import expressions as sql
from srl.problem.tables.connections import DuckDB
from srl.problem.tables.description import Description, Reader
from srl.problem.tables.spellings import CELLS, Speller, mend

_SEPARATORS = ";\t|,"
_SAMPLE_LINES = 200


class _Record(NamedTuple):
    end: int
    """The number of its last line."""
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def add_text_file(database: DuckDB, path: Path, description: Description) -> list[str]:
    """Make the table that is named after a file, and return notes on how it was read."""
    reader = description.reader_of(path.stem)
    with TemporaryDirectory() as folder:
        lines = _transcode(path, copy := Path(folder, "copy"), reader.encoding)
        separator = reader.separator or max(
            _SEPARATORS, key=lambda each: _regularity(_records(path, lines, each, reader))
        )
        records = _records(path, lines, separator, reader)
        header = _header(path, records, reader)
        last = records[min(header + reader.header_rows, len(records)) - 1]
        _read_cells(database, path, copy, separator, last.end, len(records[header].cells))
    title = f"{path}: took {records[0].cells[0]!r} for a title, and line {records[header].end} for the header"
    notes = [f"{title}; if not, {mend('skip=N')}"] if header else []
    names = _names(database, path, records[header])
    speller = Speller(database, path, separator, reader)
    wanted = {cell: name for cell, name in names.items() if not description.is_dropped(path.stem, name)}
    values = speller.values(wanted, description)
    columns = ", ".join(f"{values.get(cell, cell)} AS {sql.column(name).sql('duckdb')}" for cell, name in names.items())
    database.run(f"CREATE TABLE {sql.table(path.stem).sql('duckdb')} AS SELECT {columns} FROM {CELLS}")
    database.run(f"DROP TABLE {CELLS}")
    return notes + speller.notes


def _transcode(path: Path, copy: Path, encoding: str) -> list[str]:
    """Copy a file as UTF-8 with one kind of line end and of blank line, and return its first lines."""
    try:
        with path.open(encoding=encoding) as source, copy.open("w", encoding="utf-8", newline="\n") as target:
            lines = [line.removeprefix("\ufeff") for line in islice(source, _SAMPLE_LINES)]
            target.writelines("\n" if line.isspace() else line for line in chain(lines, source))
        if not any("\0" in line for line in lines):
            return lines
    except UnicodeError:
        pass
    raise SrlError(f"{path} is not {encoding} text; save it as UTF-8, or {mend('encoding=cp1252, utf-16 or another')}")


def _records(path: Path, lines: Sequence[str], separator: str, reader: Reader) -> list[_Record]:
    """The rows that are not blank."""
    skip = reader.skip or 0
    rows = csv.reader(lines[skip:], delimiter=separator, skipinitialspace=True)
    try:
        records = [_Record(skip + rows.line_num, [cell.strip() for cell in row]) for row in rows]
    except csv.Error as error:
        raise SrlError(f"{path}:{skip + rows.line_num}: {error}; is a quotation mark left open?") from None
    return [record for record in records if record.filled]


def _regularity(records: Sequence[_Record]) -> tuple[int, int]:
    """How many rows have the commonest width, if they are mostly divided at all, and that width."""
    widths = Counter(len(record.cells) for record in records if len(record.cells) > 1)
    divided = 2 * widths.total() >= len(records)
    return max(((rows, width) for width, rows in widths.items() if divided), default=(0, 0))


def _header(path: Path, records: Sequence[_Record], reader: Reader) -> int:
    """The first row that is about as full as the fullest. A title has a cell or two."""
    if not records:
        raise SrlError(f"{path} has no header; remove the file, or add {path.stem!r} to drop")
    if reader.skip is not None:
        return 0
    width = _regularity(records)[1] or 1
    fullest = max(record.filled for record in records if len(record.cells) == width or width == 1)
    return next(
        n for n, record in enumerate(records) if 3 * record.filled > 2 * fullest or _lacks_index(record, fullest)
    )


def _lacks_index(record: _Record, fullest: int) -> bool:
    """pandas and R leave the column of row names without a name."""
    return not record.cells[0] and record.filled == fullest - 1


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
        found = re.search(r"CSV Error on Line: (\d+)(.*)", str(error))
        if found is None:
            raise SrlError(f"{path}: {str(error).removeprefix(f'{database.name}: ')}") from None
        widths = re.search(r"Expected Number of Columns: \d+ Found: (\d+)", found[2])
        cause = "a quotation mark is out of place"
        if widths:
            cause = f"this row has {'fewer' if int(widths[1]) < width else 'more'} cells than the {width} of the header"
        raise SrlError(
            f"{path}:{found[1]}: {cause}. Mend the line or, if the header does not end on line {skip} or the "
            f"separator is not {separator!r}, {mend('skip=N')} or separator=C"
        ) from None


def _names(database: DuckDB, path: Path, header: _Record) -> dict[str, str]:
    """The name of each column of cells. One with no name has to be empty, or be the row names."""
    place, remedy = f"{path}:{header.end}", f"If this is not the header, {mend('skip=N')}"
    names = {f"c{n}": name for n, name in enumerate(header.cells)}
    counts = database.run(f"SELECT COUNT(COLUMNS(*)) FROM {CELLS}")[0]
    for n, (name, count) in enumerate(zip(header.cells, counts, strict=True)):
        if n and count and not name:
            raise SrlError(f"{place}: column {n + 1} has values but no name. {remedy}")
        if name and name.lower() in map(str.lower, header.cells[:n]):
            raise SrlError(f"{place}: two columns are named {name!r}; rename one. {remedy}")
    if 2 * sum(bool(re.fullmatch(r"[-+\d.,:/ ]+", name)) for name in header.cells) >= header.filled and (
        re.fullmatch(r"[-+\d.,]+", header.cells[0])
    ):
        raise SrlError(f"{place}: this row has numbers where the names of columns should be; add a header. {remedy}")
    return {cell: name for cell, name in names.items() if name}
