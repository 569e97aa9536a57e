"""Telling a source of tables from other problems, without opening it. Cheap to import."""

import re
from pathlib import Path
from urllib.parse import unquote

from srl.errors import SrlError

TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".asc")
TABLE_SUFFIXES = (*TEXT_SUFFIXES, ".parquet")
DATABASE_SUFFIXES = (".sqlite", ".sqlite3", ".db", ".duckdb", ".ddb")

_URL = re.compile(r"[a-zA-Z][\w+]+://")
_KEYWORDS = re.compile(r"(\S+\s*=.*\s)?(ssl)?password\s*=", re.DOTALL)
_PARTS = re.compile(
    r"(?P<scheme>[^:]+://)((?P<user>[^:/?]*)(:(?P<password>[^/?]*))?@)?(?P<place>[^?@]*)(\?(?P<query>(\w+=.*)?))?",
    re.DOTALL,
)
_OTHER_SECRETS = {"sslpassword", "oauth_client_secret", "scram_client_key", "scram_server_key"}


def is_url(source: object) -> bool:
    """libpq's `host=... password=...` counts too, or it would be shown as the name of a missing file."""
    return isinstance(source, str) and bool(_URL.match(source) or _KEYWORDS.match(source))


def without_password(url: str) -> tuple[str, str | None]:
    """A URL that is fit to show and to save, and the password that it had. A refusal does not repeat the URL.

    >>> without_password("postgresql://ann:p%40ss@db/shop")
    ('postgresql://ann@db/shop', 'p@ss')
    >>> without_password("postgresql://db/shop?password=secret&user=ann")
    ('postgresql://db/shop?user=ann', 'secret')
    """
    if _KEYWORDS.match(url) or not (parts := _PARTS.fullmatch(url)):
        raise SrlError("write the database as postgresql://user:password@host/name, with %2F for / and %3F for ?")
    options = dict(option.partition("=")[::2] for option in (parts["query"] or "").split("&") if option)
    if secrets := sorted(_OTHER_SECRETS.intersection(options)):
        raise SrlError(f"a URL is shown and saved, so put {secrets[0]} in ~/.pg_service.conf and add ?service=NAME")
    password = options.pop("password", parts["password"])
    user = "" if parts["user"] is None else f"{parts['user']}@"
    # In a URL with no path, libpq would take an @ in the query for the end of a user's name.
    query = "&".join(map("=".join, options.items())).replace("@", "%40")
    return f"{parts['scheme']}{user}{parts['place']}?{query}".removesuffix("?"), password and unquote(password)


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
