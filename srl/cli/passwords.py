"""Passwords leave the command line before anything can repeat them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from srl.errors import SrlError
from srl.problem.tables.sources import is_url, without_password

_VARIABLE = "PGPASSWORD"


@contextmanager
def without_passwords(arguments: Sequence[str]) -> Iterator[list[str]]:
    """The arguments less the password of any URL, which libpq and the workers of `--jobs` get from the environment."""
    cleaned = list(map(_cleaned, arguments))
    passwords = {password for _, password in cleaned if password is not None}
    if len(passwords) > 1:
        raise SrlError("these URLs have different passwords; put them in ~/.pgpass instead")
    before = os.environ.get(_VARIABLE)
    for password in passwords:
        os.environ[_VARIABLE] = password
    try:
        yield [argument for argument, _ in cleaned]
    finally:
        if before is not None:
            os.environ[_VARIABLE] = before
        elif passwords:
            del os.environ[_VARIABLE]


def _cleaned(argument: str) -> tuple[str, str | None]:
    value = argument.partition("=")[2] if argument.startswith("--") else argument
    if not is_url(value):
        return argument, None
    url, password = without_password(value)
    return argument.removesuffix(value) + url, password
