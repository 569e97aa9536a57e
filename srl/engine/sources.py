"""The text of a user's file, and places in it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from srl.errors import SrlError

MAX_NESTING = 5000

_LAYOUT = re.compile(r"(?:\s+|%[^\n]*|/\*.*?\*/)*+", re.DOTALL)
_ASIDES = re.compile(
    r"""%[^\n]*|/\*.*?\*/|'(?<=\b0')(?:\\.|''|.)|'(?:[^'\\\n]|\\[0-7x][0-9a-fA-F]*\\|\\.)*+'|"(?:[^"\\]|\\.)*+["]""",
    re.DOTALL,
)
_BRACKETS = np.zeros(256, dtype=np.int8)
_BRACKETS[list(b"([{")], _BRACKETS[list(b")]}")] = 1, -1

BAD_BYTE = "\\\ufffd \ufffd"
"""Stands for a byte that is not UTF-8. It is a syntax error anywhere but in a comment, quoted or not."""


@dataclass(frozen=True)
class Source:
    """A file or a stretch of one, with the line and the column at which it starts."""

    path: Path
    text: str
    line: int = 1
    column: int = 1

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
        except OSError as error:
            raise SrlError(f"{path}: {error.strerror}") from error
        return cls(path, text if text.isascii() else re.sub("[\udc80-\udcff]", lambda _: BAD_BYTE, text))

    def code(self) -> str:
        """The text, with spaces in place of comments and of whatever is quoted."""
        return _ASIDES.sub(lambda aside: " " * len(aside[0]), self.text)

    def check_nesting(self) -> None:
        """Refuse brackets so deep that SWI-Prolog's reader would overflow the C stack."""
        if sum(map(self.text.count, "([{")) > MAX_NESTING:
            steps = _BRACKETS[np.frombuffer(self.code().encode("ascii", "replace"), dtype=np.uint8)]
            offsets = np.flatnonzero(steps)
            depths = np.cumsum(steps[offsets], dtype=np.int32)
            if (deep := depths - np.minimum.accumulate(depths) > MAX_NESTING).any():
                cause = f"a term is nested over {MAX_NESTING:,} deep, which is srl's limit"
                raise self.error(cause, int(offsets[deep.argmax()]))

    def between(self, start: int, stop: int | None = None) -> "Source":
        newlines = self.text.count("\n", 0, start)
        column = start - self.text.rfind("\n", 0, start) if newlines else self.column + start
        return Source(self.path, self.text[start:stop], self.line + newlines, column)

    def stripped(self) -> "Source":
        """From the first character that is neither space nor comment."""
        layout = _LAYOUT.match(self.text)
        return self.between(layout.end() if layout else 0)

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"

    def error(self, cause: str, offset: int = 0) -> SrlError:
        """An error that names a place in this source and shows the text there."""
        start = self.text.rfind("\n", 0, offset) + 1
        shown = self.text[max(start, offset - 60) : offset + 100].partition("\n")[0].strip()
        if BAD_BYTE in shown:
            cause += "\n    This line is not UTF-8 text, which only a comment can afford; save the file as UTF-8."
            shown = shown.replace(BAD_BYTE, "\ufffd")
        return SrlError(f"{self.between(offset, offset).place}: {cause}\n    {shown}")
