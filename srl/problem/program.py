"""A background file and those that it consults: the program goes to Prolog, the declarations to lark."""

from pathlib import Path

from srl.engine.module import Directive, Module, Unreadable
from srl.engine.sources import Source
from srl.problem.declarations import DECLARATION, Declaration, parse_declarations


class Program:
    """What has been read so far."""

    def __init__(self) -> None:
        self.module = Module()
        self.declarations: list[Declaration] = []
        self.notes: list[str] = []
        self._consulted: set[Path] = set()

    def consult(self, path: Path) -> None:
        """Read a file, unless it has been read already."""
        if path.resolve() in self._consulted:
            return
        self._consulted.add(path.resolve())
        for stop in self.module.load(Source.read(path)):
            if DECLARATION.match(stop.source.text):
                self.declarations += parse_declarations(stop.source)
            elif isinstance(stop, Unreadable):
                raise stop.error
            elif stop.files:
                for name in stop.files:
                    self.consult(_resolve(name, stop))
            else:
                self.notes.append(f"{stop.source.place}: the directive {stop.predicate} was not run")


def _resolve(name: str, directive: Directive) -> Path:
    folder = directive.source.path.parent
    for path in (folder / f"{name}.pl", folder / name):
        if path.is_file():
            return path
    raise directive.source.error(f"cannot find the file {name} or {name}.pl in {folder}")
