"""A user's program, loaded in a Prolog module of its own."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count

from srl.engine.bridge import ask, listed, post, string
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Predicate, Template
from srl.logic.tables import Table
from srl.logic.terms import constant

_serial = count()


@dataclass(frozen=True)
class Directive:
    """One goal of a directive that the loader did not run."""

    predicate: Predicate
    source: Source
    files: tuple[str, ...]
    """The files that it consults."""


@dataclass(frozen=True)
class Unreadable:
    """A term that SWI-Prolog could not read or add. It may yet be a declaration in a looser syntax."""

    source: Source
    error: SrlError


class Module:
    """Lives in SWI-Prolog for as long as this object does."""

    def __init__(self) -> None:
        self.name = f"srl_program_{next(_serial)}"
        self.program: list[Source] = []
        """What has been loaded, in order. Loading it again gives the same module."""
        ask("srl_sources:new_module", self.name)
        weakref.finalize(self, _drop, self.name).atexit = False

    def load(self, source: Source) -> Iterator[Directive | Unreadable]:
        """Load a source, pausing at whatever the caller has to decide, such as a file to consult."""
        with _opened(source) as stream:
            kind, done = "", 0
            while kind != "end":
                kind, offset, details = ask("srl_sources:load_source", stream, self.name)
                self.program.append(source.between(done, offset))
                done = offset
                if kind == "error":
                    yield Unreadable(source.between(details[1], offset).stripped(), _error(source, *details))
                elif kind == "directive":
                    for name, arity, start, stop, files in details:
                        yield Directive(Predicate(name, arity), source.between(start, stop), tuple(files))

    def examples(self, source: Source, head: Template) -> Table:
        """The facts in a source, as rows of what fills the head's gaps."""
        variables = [f"V{gap}" for gap in range(head.width)]
        with _opened(source) as stream:
            pattern = f"{listed(variables)}-({head.fill(variables)})"
            kind, details = ask("srl_sources:read_examples", stream, self.name, pattern)
        if kind == "error":
            raise _error(source, *details)
        values, codes = details
        return Table.from_flat(values, codes, (-1, head.width))

    def replace(self, predicate: Predicate, table: Table) -> None:
        """Make the rows of a table the only clauses of a predicate."""
        template, texts = Template.plain(predicate), [constant(value) for value in table.values]
        facts = (template.fill([texts[code] for code in row]) for row in table.codes.tolist())
        ask("srl_sources:replace_facts", self.name, predicate, listed(facts))


def _drop(name: str) -> None:
    with suppress(RuntimeError):  # the interpreter is shutting down
        post("srl_sources:drop_module", name)


@contextmanager
def _opened(source: Source) -> Iterator[str]:
    alias = f"srl_source_{next(_serial)}"
    ask("srl_sources:open_source", alias, string(source.text))
    try:
        yield alias
    finally:
        post("srl_sources:close_source", alias)


def _error(source: Source, cause: str, start: int, at: int | None) -> SrlError:
    if at is None:
        return source.between(start).stripped().error(cause)
    return source.error(cause, min(at, len(source.text)))
