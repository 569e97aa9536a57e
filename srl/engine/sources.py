"""The text of a user's file, and places in it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from srl.errors import SrlError

_LAYOUT = re.compile(r"(?:\s+|%[^\n]*|/\*.*?\*/)*+", re.DOTALL)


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
            return cls(path, path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            raise SrlError(f"{path}: {error.strerror}") from error
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise SrlError(f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8") from error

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
        return SrlError(f"{self.between(offset, offset).place}: {cause}\n    {shown}")
