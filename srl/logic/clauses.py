"""Clauses, and the shapes that they are fillings of."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from srl.logic.modes import Template
from srl.logic.terms import Constant

HOLE = -1


class Literal(NamedTuple):
    """A template with, in each gap, the number of a variable or a HOLE for a constant."""

    template: Template
    arguments: tuple[int, ...]

    @property
    def holes(self) -> int:
        return self.arguments.count(HOLE)


class Shape(NamedTuple):
    """A clause with its constants left open.

    The head's gaps hold variables 0, 1, ...; local variables follow in order of first mention.
    The body is in the order in which it is evaluated.
    """

    head: Template
    body: tuple[Literal, ...] = ()

    @property
    def variables(self) -> int:
        return max([self.head.width, *(a + 1 for literal in self.body for a in literal.arguments)])

    @property
    def locals(self) -> range:
        return range(self.head.width, self.variables)

    def extended(self, literal: Literal) -> "Shape":
        return Shape(self.head, (*self.body, literal))


class Clause(NamedTuple):
    """A shape with a constant for each hole, left to right.

    >>> from srl.logic.modes import Predicate
    >>> east, load = Template.plain(Predicate("east", 1)), Template.plain(Predicate("load", 3))
    >>> print(Clause(Shape(east, (Literal(load, (0, HOLE, 1)),)), ("coal",)))
    east(A) :- load(A,coal,_)
    """

    shape: Shape
    constants: tuple[Constant, ...] = ()

    def fillings(self) -> Iterator[tuple[Constant, ...]]:
        """The constants of each literal in turn."""
        start = 0
        for literal in self.shape.body:
            yield self.constants[start : (start := start + literal.holes)]

    def parent(self) -> "Clause":
        """This clause without its last literal."""
        head, body = self.shape
        return Clause(Shape(head, body[:-1]), self.constants[: len(self.constants) - body[-1].holes])

    def names(self, named: int | None = None) -> list[str]:
        """A name for each variable: `_` for one that occurs once, unless it is `named`."""
        width = self.shape.head.width
        uses = Counter(a for literal in self.shape.body for a in literal.arguments)
        letters = (chr(65 + n % 26) + str(n // 26 or "") for n in count())
        head = [letter if uses[v] else "_" for v, letter in zip(range(width), letters, strict=False)]
        return head + [next(letters) if uses[v] > 1 or v == named else "_" for v in self.shape.locals]

    def head_text(self, names: list[str]) -> str:
        return self.shape.head.fill(names[: self.shape.head.width])

    def body_text(self, names: list[str]) -> str:
        constants = iter(self.constants)
        goals = (
            template.fill(next(constants) if a == HOLE else names[a] for a in arguments)
            for template, arguments in self.shape.body
        )
        return ", ".join(goals) or "true"

    def __str__(self) -> str:
        names = self.names()
        return f"{self.head_text(names)} :- {self.body_text(names)}"
