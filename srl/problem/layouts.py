"""Which files make up a problem."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from srl.errors import SrlError


@dataclass(frozen=True)
class ExampleFiles:
    positive: tuple[Path, ...] = ()
    negative: tuple[Path, ...] = ()

    @classmethod
    def of_stem(cls, stem: Path) -> "ExampleFiles":
        """Those of `stem.f` and `stem.n` that exist."""
        positive, negative = (stem.with_name(stem.name + suffix) for suffix in (".f", ".n"))
        return cls((positive,) * positive.is_file(), (negative,) * negative.is_file())

    def __bool__(self) -> bool:
        return bool(self.positive or self.negative)


@dataclass(frozen=True)
class Layout:
    name: str
    programs: tuple[Path, ...]
    """The files of declarations and background."""
    examples: ExampleFiles = field(default_factory=ExampleFiles)
    folds: tuple[ExampleFiles, ...] = ()
    named: ExampleFiles = field(default_factory=ExampleFiles)
    """Examples that the user named, which win over any that the files lead to."""


def find_layout(path: Path, folds: str = "folds") -> Layout:
    """The problem at an Aleph stem, at one of its files or in its folder."""
    background = _background(path)
    stem = background.with_suffix("")
    found = _folds(stem.parent / folds, stem.name) or _folds(stem.parent, stem.name)
    return Layout(stem.name, (background,), ExampleFiles.of_stem(stem), found)


def _background(path: Path) -> Path:
    stem = path.with_suffix("") if path.suffix in (".b", ".f", ".n") else path
    if stem.name and (classic := stem.with_name(f"{stem.name}.b")).is_file():
        return classic
    if path.is_dir():
        candidates = sorted(path.glob("*.b"))
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            raise SrlError(f"{path} holds several problems; name one of {', '.join(map(str, candidates))}")
        raise SrlError(f"{path} holds no .b file; name loose files with --modes, --background, --pos and --neg")
    if path.is_file() and stem == path:
        return path
    raise SrlError(f"cannot find {stem}.b, the file of modes and background")


def _folds(folder: Path, stem: str) -> tuple[ExampleFiles, ...]:
    """`stem1.f`, `stem1.n`, `stem2.f`, ...: at least two, unless they are problems of their own."""
    names = (re.fullmatch(rf"{re.escape(stem)}(\d+)\.[fn]", path.name) for path in folder.glob("*.[fn]"))
    digits = sorted({name[1] for name in names if name}, key=int)
    if len(digits) < 2 or any((folder / f"{stem}{number}.b").exists() for number in digits):
        return ()
    for expected, number in enumerate(digits, start=min(int(digits[0]), 1)):
        if int(number) != expected:
            raise SrlError(f"{folder} has fold {number} of {stem}, but no {stem}{expected}.f")
    return tuple(ExampleFiles.of_stem(folder / f"{stem}{number}") for number in digits)
