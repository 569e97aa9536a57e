"""Ground terms, as Python values and as Prolog text.

Inside srl a constant is its Prolog text, which keeps `1`, `1.0` and `'1'` apart where Python's
equality would not. `constant` is the only way from a value to that text, so equal terms have equal text.
"""

import math
import re
from dataclasses import dataclass
from numbers import Integral, Real
from typing import TypeAlias


@dataclass(frozen=True, order=True)
class Term:
    """A ground term that is neither an atom nor a number, such as a list, in SWI-Prolog's spelling."""

    text: str

    def __str__(self) -> str:
        return self.text


Value: TypeAlias = str | int | float | Term
Constant: TypeAlias = str

_PLAIN_ATOM = re.compile(r"[a-z][a-zA-Z0-9_]*")
_QUOTED_ATOM = re.compile(r"'(\\x[0-9a-f]{1,2}\\|\\['\\]|[^'\\])*'")
_NUMBER = re.compile(r"-?\d+(\.\d+(e[+-]\d+)?)?")
_ESCAPES = {code: f"\\x{code:x}\\" for code in [*range(32), 127]} | {ord("\\"): "\\\\", ord("'"): "\\'"}


def constant(value: object) -> Constant:
    """The Prolog text of a value. A string is always an atom, whatever it holds.

    >>> [constant(value) for value in ["car", "Car", "1", 1, 1e22, Term("[a,b]")]]
    ['car', "'Car'", "'1'", '1', '1.0e+22', '[a,b]']
    """
    if isinstance(value, str):
        return str(value) if _PLAIN_ATOM.fullmatch(value) else f"'{value.translate(_ESCAPES)}'"
    if isinstance(value, int | Integral):  # the first is far quicker to test for
        return str(int(value))
    if isinstance(value, Real) and math.isfinite(value):
        digits, e, exponent = repr(float(value)).partition("e")
        return f"{digits}{'' if '.' in digits else '.0'}{e}{exponent}"
    if isinstance(value, Term):
        return value.text
    raise ValueError(f"{value!r} is not a term: expected a string, a finite number or a Term")


def atom_name(text: Constant) -> str | None:
    r"""The string whose constant this is, or None if it is no atom.

    >>> [atom_name(constant(value)) for value in ["car", "it's\n", 1]]
    ['car', "it's\n", None]
    """
    if _PLAIN_ATOM.fullmatch(text):
        return text
    if not _QUOTED_ATOM.fullmatch(text):
        return None
    return re.sub(r"\\x([0-9a-f]{1,2})\\|\\(.)", lambda found: found[2] or chr(int(found[1], 16)), text[1:-1])


def magnitude(text: Constant) -> float:
    """The number that a constant stands for, or NaN if it is no number."""
    return float(text) if _NUMBER.fullmatch(text) else math.nan
