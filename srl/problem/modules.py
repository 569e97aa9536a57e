"""Files that are Prolog modules. All files load into one, so a name that two of them keep apart is merged."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from srl.engine.module import Module
from srl.engine.sources import Source
from srl.logic.modes import Predicate
from srl.problem.notes import note

_HEADER = re.compile(r"(:-\s*encoding\(\w+\)\.\s*)?:-\s*module\(")


class Definers:
    """Which files have given clauses to each predicate of a program."""

    def __init__(self, program: Module) -> None:
        self._program = program
        self._reading: list[Path] = []
        self._modules: set[Path] = set()
        self._clauses: defaultdict[Predicate, int] = defaultdict(int)
        self._files: defaultdict[Predicate, dict[Path, None]] = defaultdict(dict)

    @contextmanager
    def reading(self, source: Source) -> Iterator[None]:
        """Credit a file with the clauses that are added meanwhile. A plain one is part of the file that consults it."""
        if _HEADER.match(source.stripped().text):
            self._modules.add(source.path)
        elif self._reading:
            yield
            return
        self._credit()
        self._reading.append(source.path)
        yield
        self._credit()
        self._reading.pop()

    def notes(self) -> list[str]:
        clashes = (
            f"{predicate} ({' and '.join(map(str, files))})"
            for predicate, files in self._files.items()
            if len(files) > 1 and not self._modules.isdisjoint(files)
        )
        return note("srl does not keep modules apart, so these are merged; rename one of each", clashes)

    def _credit(self) -> None:
        for predicate, defined in self._program.predicates().items():
            if self._reading and defined.clauses > self._clauses[predicate]:
                self._files[predicate][self._reading[-1]] = None
            self._clauses[predicate] = defined.clauses
