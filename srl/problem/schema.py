"""Popescul and Ungar's refinement operator, as the modes of a typed schema.

The operator joins one relation, in every typed pattern of equalities that has at least one old variable.
A `-` place takes a new variable or any old one, so a mode per column, with `+` there alone, gives just those.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np

from srl.logic.modes import Mode, Place, Predicate, Template
from srl.logic.tables import Table


class Signature(NamedTuple):
    """The name of a relation and the types of its columns.

    >>> print(*Signature("author", ("doc", "person")).modes())
    author(+doc,-person) author(-doc,+person)
    """

    name: str
    types: tuple[str, ...]

    @classmethod
    def of(cls, mode: Mode) -> Self:
        return cls(mode.template.predicate.name, tuple(place.type for place in mode.places))

    @property
    def predicate(self) -> Predicate:
        return Predicate(self.name, len(self.types))

    def head(self) -> Mode:
        return Mode(Template.plain(self.predicate), tuple(Place("+", type_) for type_ in self.types))

    def modes(self) -> tuple[Mode, ...]:
        template, columns = Template.plain(self.predicate), list(enumerate(self.types))
        return tuple(
            Mode(template, tuple(Place("+" if n == old else "-", type_) for n, type_ in columns)) for old, _ in columns
        )


def schema_modes(schema: Iterable[Signature]) -> tuple[Mode, ...]:
    return tuple(mode for signature in schema for mode in signature.modes())


def pair_table(pairs: Iterable[Sequence[str]]) -> Table:
    """The distinct pairs of atoms, in an order that does not depend on the order given."""
    names = [name for pair in pairs for name in pair]
    values = sorted(set(names))
    position = {name: n for n, name in enumerate(values)}
    codes = np.fromiter(map(position.__getitem__, names), dtype=np.int32, count=len(names))
    return Table(values, np.unique(codes.reshape(-1, 2), axis=0))
