"""Edge lists: text with a link on each line, as two names."""

import csv
import gzip
import logging
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from srl.errors import SrlError

log = logging.getLogger(__name__)

_DELIMITERS = "\t;,| "
"""Each is less likely to be part of a name than those after it."""

_COMMENT = ("#", "%")
_ROLES = [
    re.compile(rf"(?i)({words})[ _.]?(node)?[ _.]?(id)?")
    for words in ("source|src|from|citing|start", "target|dst|dest|destination|to|cited|end")
]
_HEADING = re.compile(r"(?i)(node|vertex|id|v)[ _.]?[12]")
_MISSING = {"na", "n/a", "#n/a", "nan", "null", "none"}
_SAMPLE = 100


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_lines(path: Path) -> list[str]:
    """The lines of a UTF-8 file, which is compressed if its name ends in `.gz`."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            return list(file)
    except UnicodeDecodeError:
        raise SrlError(f"{path}: this is not UTF-8 text; save the file as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise SrlError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def read_names(path: Path) -> list[str]:
    """The names in a file that has one on each line, perhaps in quotes."""
    lines = [(n, line) for n, line in enumerate(read_lines(path), 1) if not line.startswith(_COMMENT)]
    return [cells[0] for _, cells in _rows(path, lines, "\t")]


def parse_edge_list(path: Path, lines: Sequence[str], nodes: Iterable[str] = ()) -> list[tuple[str, str]]:
    """The pairs of names, without comments, empty rows and the header. A name is text, whatever it holds."""
    numbered = [(n, line.lstrip(" ")) for n, line in enumerate(lines, 1) if line.strip()]
    data = [(n, line) for n, line in numbered if not line.startswith(_COMMENT)]
    delimiter = _delimiter(path, data[:_SAMPLE])
    rows = list(_rows(path, data, delimiter))
    named = _named_columns(rows)
    source, target, width = named or (0, 1, 2)
    for number, cells in rows:
        if not max(source, target) < len(cells) <= width or not cells[source] or not cells[target]:
            cause = _fault(len(cells), width, delimiter)
            raise SrlError(f"{path}:{number}: expected two names but {cause}\n    {lines[number - 1].strip()[:100]}")
    links = rows[bool(named) or _has_header(path, rows, nodes) :]
    if not links:
        raise SrlError(f"{path}: no links; expected two names on each line")
    # A hashtag is a likely name, and a link that is commented out looks just the same.
    for number, line in numbered:
        if number > rows[0].line and line.startswith(_COMMENT) and line[1:2].isalnum() and delimiter in line:
            log.warning("%s:%d: read as a comment; quote a name that starts with # or %%", path, number)
            break
    for number, cells in links:
        if cells[source].lower() in _MISSING or cells[target].lower() in _MISSING:
            log.warning("%s:%d: what looks like a missing value is read as the name of a node", path, number)
            break
    return [(cells[source], cells[target]) for _, cells in links]


def _fault(columns: int, width: int, delimiter: str) -> str:
    if columns > width:
        return (
            f"found {columns} columns parted by {delimiter!r}. Keep two, or head two of them source and target; "
            "quote a name that holds the delimiter"
        )
    if columns == 1:
        return f"found 1 column. This file parts them with {delimiter!r}, and a title or a comment must start with #"
    return "found an empty name"


def _delimiter(path: Path, sample: Sequence[tuple[int, str]]) -> str:
    """The first that splits most of the lines, or else the one that splits the most."""
    split = {}
    for delimiter in _DELIMITERS:
        rows = list(_rows(path, sample, delimiter, strict=False))
        split[delimiter] = sum(len(cells) > 1 for _, cells in rows)
        if 2 * split[delimiter] > len(rows):
            return delimiter
    return max(split, key=split.__getitem__)


def _rows(path: Path, lines: Sequence[tuple[int, str]], delimiter: str, strict: bool = True) -> Iterator[_Row]:
    texts = (line.replace("\t", " ").strip() + "\n" if delimiter == " " else line for _, line in lines)
    reader, done = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for row in reader:
            if strict and reader.line_num > done + 1:
                raise csv.Error("a quotation mark is not closed")
            cells = [" ".join(cell.split()) for cell in row]
            while cells and cells[-1] in ("", "{}"):  # NetworkX ends a line with the link's attributes
                cells.pop()
            if cells:
                yield _Row(lines[done][0], cells)
            done = reader.line_num
    except csv.Error as error:
        raise SrlError(f"{path}:{lines[done][0]}: {error}\n    {lines[done][1].strip()[:100]}") from None


def _named_columns(rows: Sequence[_Row]) -> tuple[int, int, int] | None:
    """The columns of the source and of the target, and how many there are, if the first row says."""
    first = rows[0].cells if rows else []
    sources, targets = ([n for n, cell in enumerate(first) if role.fullmatch(cell)] for role in _ROLES)
    if not sources or not targets or any(first[targets[0]] in cells for _, cells in islice(rows, 1, None)):
        return None
    return sources[0], targets[0], len(first)


def _has_header(path: Path, rows: Sequence[_Row], nodes: Iterable[str]) -> bool:
    """A header's names are on no other line, and are the usual words or else unlike the others in their digits."""
    names = {name for _, cells in islice(rows, 1, None) for name in cells}.union(nodes)
    if not names or not names.isdisjoint(rows[0].cells):
        return False
    line, first = rows[0]
    if all(name.isdecimal() for name in names):
        return not any(name.isdecimal() for name in first)
    if all(map(_HEADING.fullmatch, first)) and not any(map(_HEADING.fullmatch, names)):
        return True
    if all(re.search(r"\d", name) for name in names) and not re.search(r"\d", "".join(first)):
        return True
    log.warning("%s:%d: read as a link from %r to %r; if it is a header, start it with #", path, line, *first)
    return False
