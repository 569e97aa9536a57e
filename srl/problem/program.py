"""A background file and those that it consults: the program goes to Prolog, the declarations to lark."""

import re
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from srl.engine.module import Directive, Module, Section, Unreadable
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Predicate
from srl.logic.terms import Term
from srl.problem.declarations import DECLARATION, Declaration, Setting, parse_declarations
from srl.problem.modules import Definers
from srl.problem.notes import note, spaced_number_notes

_FRAME = re.compile(r"end_bg|use_rendering\(.*|\w+\(library\(aleph\)\)|mode\([^,]*\(.*", re.S)
"""Directives that say nothing of the problem. The last is DEC-10 Prolog's hint to the compiler."""

_PROGOL = re.compile(r":-[^?]*\)\s*\?")
_CPLINT = re.compile(r"use_module\(library\((slipcover|lemur|liftcover|phil|pita)\)\)|(sc|lift)$|set_(sc|lift)\(")
_SETTING = re.compile(r"(aleph_)?set\(\s*(?P<key>[a-z]\w*)\s*,(?P<value>.*)\)", re.DOTALL)
_WINDOWS_PATH = re.compile(r":-.*'[A-Za-z]:\\[^\\]", re.DOTALL)
_DECLARERS = {Predicate("modeh", 2), Predicate("modeb", 2), Predicate("determination", 2)}


class Program:
    """What has been read so far."""

    def __init__(self, trust: bool = False) -> None:
        self.module = Module(trust)
        self.declarations: list[Declaration] = []
        self.sections: list[Section] = []
        self.lazy: dict[Predicate, Source] = {}
        """The predicates named by `lazy_evaluate`, and where."""
        self._notes: list[str] = []
        self._skipped: dict[Predicate, Source] = {}
        self._consulted: set[Path] = set()
        self._definers = Definers(self.module)
        self._begun = False

    @property
    def notes(self) -> list[str]:
        skipped = (f"{predicate} ({source.path}:{source.line})" for predicate, source in self._skipped.items())
        defined = self.module.predicates()
        return [
            *self._notes,
            *self._definers.notes(),
            *note("without :- before them, these are facts and declare nothing", sorted(_DECLARERS & defined.keys())),
            *note("ignored directives", skipped),
        ]

    def consult(self, path: Path) -> None:
        """Read a file, unless it has been read already."""
        if path.resolve() not in self._consulted:
            self._consulted.add(path.resolve())
            with self._definers.reading(source := Source.read(path)):
                self.add(source)

    def add(self, source: Source) -> None:
        for stop in self.module.load(source):
            if isinstance(stop, Section):
                self.sections.append(stop)
            elif isinstance(stop, Unreadable):
                self._unreadable(stop)
            else:
                self._directive(stop)
        self._notes += spaced_number_notes(source)

    def find(self, name: str, source: Source, suffixes: Sequence[str] = (".pl", ".yap")) -> Path | None:
        """The file that a directive names: beside the directive's own, if the path is another computer's."""
        folder = source.path.parent
        for spelling in dict.fromkeys([name, PureWindowsPath(name).name]):
            for path in (folder / f"{spelling}{suffix}" for suffix in (*suffixes, "")):
                if _is_file(path):
                    if spelling != name:
                        self._notes.append(f"{source.place}: there is no {name}, so {path} is read in its place")
                    return path
        return None

    def _directive(self, directive: Directive) -> None:
        source = directive.source
        if _FRAME.fullmatch(source.text):
            return
        if _CPLINT.match(source.text):
            raise cplint_error(source.place)
        if source.text == "aleph":
            if self._begun:
                self.declarations.clear()
            self._begun = True
        elif DECLARATION.match(source.text):
            self.declarations += _declarations(source)
        elif lazy := re.fullmatch(r"lazy_evaluate\(\s*'?(\w+)'?\s*/\s*(\d{1,3})\s*\)", source.text):
            self.lazy[Predicate(lazy[1], int(lazy[2]))] = source
        elif directive.files:
            for name in directive.files:
                if path := self.find(name, source):
                    self.consult(path)
                elif PureWindowsPath(name).stem != "aleph":  # srl stands in for that one
                    raise source.error(f"cannot find the file {name} or {name}.pl in {source.path.parent}")
        else:
            self._skipped.setdefault(directive.predicate, source)

    def _unreadable(self, term: Unreadable) -> None:
        if _PROGOL.match(term.source.code()):
            raise term.source.error(
                "this is Progol's dialect, which srl does not read. To make it Aleph's, end each directive with a full "
                "stop in place of ?, and move the positive examples to a .f file and the negative ones, without "
                "their :-, to a .n file"
            )
        if _WINDOWS_PATH.match(term.source.text):
            raise term.source.error("in quotes, a backslash starts an escape; write the path with / in its place")
        if not DECLARATION.match(term.source.text):
            raise term.error
        if "-#" in term.source.text and not term.source.text.startswith(":-"):
            raise cplint_error(term.source.place)
        self.declarations += parse_declarations(term.source)


def cplint_error(place: str) -> SrlError:
    return SrlError(
        f"{place}: this is cplint's dialect, which srl does not read. To make it Aleph's, write the modes and "
        "determinations as directives, after :-, and give each fact of a model the model's name as an argument"
    )


def _declarations(source: Source) -> list[Declaration]:
    """Prolog has read this goal. The value of a setting may be any term, also one that the grammar lacks."""
    try:
        return parse_declarations(source)
    except SrlError:
        if setting := _SETTING.fullmatch(source.text):
            return [Setting(setting["key"], Term(setting["value"].strip()), source)]
        raise


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # too long a name, or a folder that is closed to us
        return False
