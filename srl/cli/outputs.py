"""The check on the files that a command is asked to write."""

from pathlib import Path

from srl.errors import SrlError
from srl.files import require_writable
from srl.problem.layouts import PROLOG_SUFFIXES
from srl.problem.tables.sources import DATABASE_SUFFIXES, TABLE_SUFFIXES

_INPUTS = (*PROLOG_SUFFIXES, *TABLE_SUFFIXES, *DATABASE_SUFFIXES, ".f", ".n", ".gz", ".toml")


def check_outputs(*paths: Path | None) -> None:
    """Of models, reports and plots. None stands for no file."""
    for path in filter(None, paths):
        if path.suffix.lower() in _INPUTS and path.is_file():
            raise SrlError(f"{path} may be an input, so srl will not replace it; name another file")
    require_writable(*paths)
