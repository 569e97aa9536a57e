"""The language of a problem: its mode declarations and the limits on a body."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, TypeAlias

from srl.logic.terms import constant

Marker: TypeAlias = Literal["+", "-", "#"]

FEATURE_CLASSES = ("fd", "fi", "fr", "fs", "fe")


class Predicate(NamedTuple):
    name: str
    arity: int

    def __str__(self) -> str:
        return f"{constant(self.name)}/{self.arity}"


class Template(NamedTuple):
    """A goal with gaps, held as the Prolog text around them.

    However deep the gaps are nested, and whatever is fixed between them, the rest of srl sees a flat
    relation with one column per gap.

    >>> Template(Predicate("at", 2), ("at(", ",xy(", ",0))")).fill(["A", "B"])
    'at(A,xy(B,0))'
    """

    predicate: Predicate
    parts: tuple[str, ...]

    @classmethod
    def plain(cls, predicate: Predicate) -> Self:
        """The template with a gap for each argument."""
        name, arity = constant(predicate.name), predicate.arity
        return cls(predicate, (f"{name}(", *[","] * (arity - 1), ")") if arity else (name,))

    @property
    def width(self) -> int:
        return len(self.parts) - 1

    def fill(self, arguments: Iterable[str]) -> str:
        return self.parts[0] + "".join(a + part for a, part in zip(arguments, self.parts[1:], strict=True))


class Place(NamedTuple):
    """What may fill a gap: an old variable (+), any variable (-) or a constant (#), of a type."""

    marker: Marker
    type: str

    def __str__(self) -> str:
        return self.marker + constant(self.type)


class Mode(NamedTuple):
    template: Template
    places: tuple[Place, ...]

    def types(self, marker: Marker) -> list[str]:
        return [place.type for place in self.places if place.marker == marker]

    def __str__(self) -> str:
        return self.template.fill(map(str, self.places))


@dataclass(frozen=True)
class Language:
    """The clauses that may be written. The example binds every place of the head; a label has no place."""

    head: Mode
    body: tuple[Mode, ...]
    max_depth: int | None = None
    """Layers of literals, the first being fed by the head alone: Aleph's `i`."""
    max_variables: int | None = None
    """Local variables in a body: Aleph's `newvars`."""
    max_repeats: int | None = None
    """Uses of one predicate in a body: Aleph's `language`."""
