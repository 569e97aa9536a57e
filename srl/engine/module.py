"""A user's program, loaded in a Prolog module of its own."""

import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from srl.engine.bridge import ask, listed, post, string
from srl.engine.sources import BAD_BYTE, Source
from srl.errors import SrlError
from srl.logic.modes import Predicate, Template
from srl.logic.tables import Table
from srl.logic.terms import constant

_serial = count()
_dead: list[str] = []
"""Modules to drop. A finalizer may run while the engine's queue is locked, so it only leaves the name here."""

_SECTIONS = {"begin_in_pos": True, "begin_in_neg": False, "end_in_pos": None, "end_in_neg": None, "begin_bg": None}
"""After each of these directives, whether facts are positive examples, negative ones or none."""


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


@dataclass(frozen=True)
class Section:
    """A run of facts in an `in_pos` or `in_neg` section: examples, which stay out of the program."""

    positive: bool
    source: Source


class Defined(NamedTuple):
    clauses: int
    reserved: bool
    """Whether it takes the place of one of ISO Prolog's built-ins."""


class Module:
    """Lives in SWI-Prolog until this object is gone and another is made."""

    def __init__(self, trust: bool = False) -> None:
        self.name = f"srl_program_{next(_serial)}"
        self.trust = trust
        self.program: list[Source] = []
        """What has been loaded, in order. Loading it again gives the same module."""
        self._sources: dict[str, Source] = {}
        self._positive: bool | None = None
        with suppress(IndexError):
            while True:
                post("srl_sources:drop_module", _dead.pop())
        ask("srl_sources:new_module", self.name)
        weakref.finalize(self, _dead.append, self.name)

    def load(self, source: Source) -> Iterator[Directive | Section | Unreadable]:
        """Load a source, pausing at whatever the caller has to decide, such as a file to consult.

        A section takes in the sources that are loaded during it, and ends with its own at the latest.
        """
        outside, trust = self._positive, str(self.trust).lower()
        with _opened(source) as stream:
            self._sources[stream] = source
            kind, done = "", 0
            while kind != "end":
                if self._positive is not None:
                    start, done = done, ask("srl_sources:skip_clauses", stream, self.name)
                    yield Section(self._positive, source.between(start, done))
                extent = "all" if self._positive is None else "one"
                kind, offset, details = ask("srl_sources:load_source", stream, self.name, trust, extent)
                self.program.append(source.between(done, offset))
                done = offset
                if kind == "error":
                    yield Unreadable(source.between(details[1], offset).stripped(), _error(source, *details))
                    continue
                for name, arity, start, stop, files in details:
                    if name in _SECTIONS:
                        self._positive = _SECTIONS[name]
                    else:
                        yield Directive(Predicate(name, arity), source.between(start, stop).stripped(), tuple(files))
        self._positive = outside

    def link(self) -> None:
        """Finish the program, once all of it is loaded: see `srl_linking.pl`."""
        ask("srl_linking:link_program", self.name)

    def origin(self, stream: str, offset: int) -> Source:
        """The text from where a rule was read."""
        return self._sources[stream].between(offset).stripped()

    def predicates(self) -> dict[Predicate, Defined]:
        reply = ask("srl_definitions:program_predicates", self.name)
        return {Predicate(name, arity): Defined(*facts) for name, arity, *facts in reply}

    def examples(self, source: Source, *heads: Template) -> list[Table]:
        """For each head, the facts in a source that fit it, as rows of what fills its gaps."""
        with _opened(source) as stream:
            patterns = listed(pattern(head, f"V{n}_") for n, head in enumerate(heads))
            kind, details = ask("srl_sources:read_facts", stream, self.name, patterns)
        if kind == "error":
            cause, *place = details
            expected = f"expected a ground fact that fits the head mode, {heads[0].fill(['_'] * heads[0].width)}"
            raise _error(source, cause or expected, *place)
        return [decoded(reply, head.width) for reply, head in zip(details, heads, strict=True)]

    def facts(self, template: Template) -> Table:
        """The clauses of a predicate, in order, which must all be facts that fit the template."""
        reply = ask("srl_sources:loaded_facts", self.name, template.predicate, pattern(template))
        return decoded(reply, template.width)

    def replace(self, predicate: Predicate, table: Table) -> None:
        """Make the rows of a table the only clauses of a predicate."""
        template, texts = Template.plain(predicate), [constant(value) for value in table.values]
        facts = (template.fill([texts[code] for code in row]) for row in table.codes.tolist())
        ask("srl_sources:replace_facts", self.name, predicate, listed(facts))


def pattern(template: Template, prefix: str = "V") -> str:
    """`Row-Goal`, with a variable in each gap."""
    variables = [f"{prefix}{gap}" for gap in range(template.width)]
    return f"{listed(variables)}-({template.fill(variables)})"


def decoded(reply: Sequence[Any], width: int) -> Table:
    """The rows that `srl_answers.pl` has coded."""
    rows, values, codes = reply
    return Table.from_flat(values, codes, (rows, width))


@contextmanager
def _opened(source: Source) -> Iterator[str]:
    source.check_nesting()
    alias = f"srl_source_{next(_serial)}"
    ask("srl_sources:open_source", alias, string(source.text))
    try:
        yield alias
    finally:
        post("srl_sources:close_source", alias)


def _error(source: Source, cause: str, start: int, at: int | None) -> SrlError:
    if at is None:
        return source.between(start).stripped().error(cause)
    if at <= start:  # SWI-Prolog does not say where a comment that never ends began
        at = start + max(source.between(start).code().find("/*"), 0)
    if (bad := source.between(start, at).code().find(BAD_BYTE)) >= 0:
        at = start + bad
    return source.error(cause, min(at, len(source.text)))
