"""Numbers and tables as plain text."""

from collections.abc import Iterable, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[str]], left: Sequence[int] = (0,)) -> str:
    """Columns, aligned right but for those in `left`. No line is ever folded, so a clause can be copied.

    >>> print(table(["fold", "accuracy"], [["1", "90.0%"]]))
    fold  accuracy
    1        90.0%
    """
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    justify = [str.ljust if n in left else str.rjust for n in range(len(widths))]
    return "\n".join(
        "  ".join(fit(cell, width) for fit, cell, width in zip(justify, line, widths, strict=True)).rstrip()
        for line in lines
    )


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}%"


def decimal(number: float | None, sign: str = "") -> str:
    """Three decimals, or two digits and an exponent where those would hide the number or be too many."""
    if number is None:
        return "-"
    return f"{number:{sign}.3f}" if 0.01 <= abs(number) < 1e6 or not number else f"{number:{sign}.1e}"


def counted(number: int, noun: str) -> str:
    """A number and its noun.

    >>> counted(1, "clause"), counted(1200, "clause")
    ('1 clause', '1,200 clauses')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"
