"""Which files make up a problem."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from srl.engine.sources import Source
from srl.errors import SrlError

PROLOG_SUFFIXES = (".pl", ".b", ".pro", ".prolog")

_POPPER = ("bias.pl", "bk.pl", "exs.pl")


@dataclass(frozen=True)
class ExampleFiles:
    positive: tuple[Path, ...] = ()
    negative: tuple[Path, ...] = ()

    @classmethod
    def of_stem(cls, stem: Path, positive: str = ".f", negative: str = ".n") -> "ExampleFiles":
        """Those of `stem.f` and `stem.n` that exist."""
        return cls(_existing(stem.parent, stem.name + positive), _existing(stem.parent, stem.name + negative))

    def __bool__(self) -> bool:
        return bool(self.positive or self.negative)

    def __or__(self, other: "ExampleFiles") -> "ExampleFiles":
        """These, and of each kind that they lack, the other's."""
        return ExampleFiles(self.positive or other.positive, self.negative or other.negative)


@dataclass(frozen=True)
class Layout:
    name: str
    programs: tuple[Path, ...]
    """The files of declarations and background."""
    examples: ExampleFiles = field(default_factory=ExampleFiles)
    folds: Mapping[int, ExampleFiles] = field(default_factory=dict)
    """By number, in order."""
    named: ExampleFiles = field(default_factory=ExampleFiles)
    """Examples that the user named, which win over any that the files lead to."""
    dialect: Literal["aleph", "boostsrl", "popper"] = "aleph"
    bias: Path | None = None
    """The file of declarations, in the dialects where that is not Prolog."""
    test: "Layout | None" = None
    """A test set with a background of its own."""


def find_layout(path: Path, folds: str = "folds") -> Layout:
    """The problem at an Aleph stem, at one of its files or in its folder."""
    stem = path.with_suffix("") if path.suffix in (".b", ".f", ".n") else path
    if stem.name and (classic := _existing(stem.parent, f"{stem.name}.b")):
        return _classic(classic[0], folds)
    if path.is_dir():
        return _in_folder(path, folds)
    if path.is_file() and stem == path:
        return (_popper(path.parent) if path.name in _POPPER else None) or _classic(path, folds)
    if single := _existing(path.parent, f"{path.name}.pl"):
        return _classic(single[0], folds)
    raise SrlError(f"cannot find {path}" if path.suffix == ".pl" else f"cannot find {stem}.b, the modes and background")


def _in_folder(folder: Path, folds: str) -> Layout:
    if classic := sorted(folder.glob("*.b")):
        return _classic(_only(classic, folder), folds)
    if found := _popper(folder) or _boostsrl(folder) or _loose(folder):
        return found
    programs = sorted(path for pattern in ("*.pl", "*.yap") for path in folder.glob(pattern) if path.is_file())
    if len(programs) > 1:
        programs = [path for path in programs if re.search(r"\bmodeh\s*\(", Source.read(path).code())]
    if programs:
        return _classic(_only(programs, folder), folds)
    if parts := sorted(part.parent for part in folder.glob("*/train")):
        return _in_folder(_only(parts, folder), folds)
    raise SrlError(f"{folder} holds no .b file; name loose files with --modes, --background, --pos and --neg")


def _only(candidates: Sequence[Path], folder: Path) -> Path:
    if len(candidates) > 1:
        raise SrlError(f"{folder} holds several problems; name one of {', '.join(map(str, candidates))}")
    return candidates[0]


def _classic(background: Path, folds: str) -> Layout:
    stem = background.with_suffix("")
    found = _folds(stem.parent / folds, stem.name) or _folds(stem.parent, stem.name)
    if not found and folds != "folds":  # a folder that was asked for by name need not use the problem's
        stems = {re.sub(r"\d+$", "", path.stem) for path in (stem.parent / folds).glob("*.[fn]")}
        found = _folds(stem.parent / folds, stems.pop()) if len(stems) == 1 else {}
    return Layout(stem.name, (background,), ExampleFiles.of_stem(stem), found)


def _folds(folder: Path, stem: str) -> dict[int, ExampleFiles]:
    """`stem1.f`, `stem1.n`, `stem2.f`, ...: at least two, unless they are problems of their own."""
    names = (re.fullmatch(rf"{re.escape(stem)}(\d+)\.[fn]", path.name) for path in folder.glob("*.[fn]"))
    digits = sorted({name[1] for name in names if name}, key=int)
    if len(digits) < 2 or any((folder / f"{stem}{number}.b").exists() for number in digits):
        return {}
    return {int(number): ExampleFiles.of_stem(folder / f"{stem}{number}") for number in digits}


def _loose(folder: Path) -> Layout | None:
    modes = _existing(folder, "mode.pl", "modes.pl", "bias.pl")
    examples = ExampleFiles(_existing(folder, "pos.pl"), _existing(folder, "neg.pl"))
    background = _existing(folder, "bk.pl", "background.pl")
    return Layout(_name(folder), modes + background, examples) if modes and (examples or background) else None


def _popper(folder: Path) -> Layout | None:
    bias, background, examples = (_existing(folder, name) for name in _POPPER)
    if not bias or not re.search(r"\bhead_pred\s*\(", Source.read(bias[0]).code()):
        return None
    return Layout(_name(folder), background, ExampleFiles(examples), dialect="popper", bias=bias[0])


def _boostsrl(folder: Path) -> Layout | None:
    """`train/` and `test/` in a folder, or one such part by itself."""
    if (train := _boostsrl_part(folder / "train", _name(folder))) is None:
        return _boostsrl_part(folder, _name(folder))
    test = _boostsrl_part(folder / "test", _name(folder))
    return replace(train, test=test if test and test.examples else None)


def _boostsrl_part(folder: Path, name: str) -> Layout | None:
    facts = sorted(folder.glob("*_facts.txt"))
    if not facts:
        return None
    stem = folder / _only(facts, folder).name.removesuffix("_facts.txt")
    above = (folder, *folder.resolve().parents[:2])
    biases = [*_existing(folder, f"{stem.name}_bk.txt")]
    biases += [path for home in above for pattern in ("background.txt", "*_bk.txt") for path in home.glob(pattern)]
    examples = ExampleFiles.of_stem(stem, "_pos.txt", "_neg.txt")
    return Layout(name, tuple(facts), examples, dialect="boostsrl", bias=biases[0] if biases else None)


def _name(folder: Path) -> str:
    return folder.resolve().name


def _existing(folder: Path, *names: str) -> tuple[Path, ...]:
    return tuple(folder / name for name in names if (folder / name).is_file())
