"""Telling a source of tables from other problems, without opening it. Cheap to import."""

import re
from pathlib import Path
from urllib.parse import unquote

TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".asc")
TABLE_SUFFIXES = (*TEXT_SUFFIXES, ".parquet")
DATABASE_SUFFIXES = (".sqlite", ".sqlite3", ".db", ".duckdb", ".ddb")

_URL = re.compile(r"[a-zA-Z][\w+]+://")
_IN_QUERY = re.compile(r"(?<=[?&])password=([^&]*)&?")
_IN_AUTHORITY = re.compile(r"(://[^:/]*):(.*)@", re.DOTALL)


def is_url(source: object) -> bool:
    return isinstance(source, str) and _URL.match(source) is not None


def without_password(url: str) -> tuple[str, str | None]:
    """A URL that is fit to show and to save, and the password that it had.

    >>> without_password("postgresql://ann:p%40ss@db/shop")
    ('postgresql://ann@db/shop', 'p@ss')
    >>> without_password("postgresql://db/shop?password=secret&user=ann")
    ('postgresql://db/shop?user=ann', 'secret')
    """
    password = None
    if found := _IN_QUERY.search(url):
        url, password = _IN_QUERY.sub("", url).rstrip("?&"), unquote(found[1])
    if found := _IN_AUTHORITY.search(url):
        url, password = _IN_AUTHORITY.sub(r"\1@", url), unquote(found[2])
    return url, password


def table_files(folder: Path) -> list[Path]:
    """The files that hold a table each. Hidden files, spreadsheets' lock files and a README hold none."""
    files = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in TABLE_SUFFIXES and path.is_file())
    return [path for path in files if not re.match(r"[.~]|(readme|licen[cs]e)$", path.stem, re.IGNORECASE)]


def holds_tables(path: Path) -> bool:
    """Whether a path is plainly tables. A `.txt` file might be anything, and counts once a target is named."""
    if path.is_dir():
        plain = any(file.suffix.lower() != ".txt" for file in table_files(path))
        return plain and not any(file.suffix in (".b", ".pl") for file in path.iterdir())
    return path.suffix.lower() in {*TABLE_SUFFIXES, *DATABASE_SUFFIXES} - {".txt"}
