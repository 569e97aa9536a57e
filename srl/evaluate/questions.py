"""What the search asks of an evaluator, and what it gets back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeAlias

from srl.evaluate.coverage import Coverage
from srl.evaluate.kernels import Bits, Floats
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.modes import Template
from srl.logic.terms import Constant

Filling: TypeAlias = tuple[Constant, ...]


class Extension(NamedTuple):
    """A literal to add to a clause."""

    literal: Literal
    fillings: tuple[Filling, ...] | None = None
    """The constants to try in its holes. None stands for all that the background answers with."""


class Refinement(NamedTuple):
    """A clause, the examples outside which it is known not to hold, and the literals to add to it in turn."""

    clause: Clause
    among: Coverage
    extensions: Sequence[Extension]


class Covered(NamedTuple):
    """The children of a clause: for each, the position of its extension, its constants and its examples."""

    positions: list[int]
    fillings: list[Filling]
    bits: Bits


class Aggregation(NamedTuple):
    """Aggregates of one variable, or of none, for several fillings of a shape."""

    shape: Shape
    fillings: Sequence[Filling]
    among: Sequence[Coverage]
    variable: int | None
    aggregates: Sequence[str]


class Evaluator(Protocol):
    """What clauses are worth on a fixed list of examples."""

    size: int
    everything: Coverage

    def cover(self, refinements: Sequence[Refinement], min_support: int) -> list[Covered]:
        """For each refinement, the children that cover `min_support` examples, which is 1 or more."""

    def propose(self, refinement: Refinement) -> Covered:
        """As `cover`, but by the answers that the literals give with their holes unbound."""

    def is_steadfast(self, template: Template) -> bool:
        """Whether `propose` is sure to agree with `cover`."""

    def aggregate(self, aggregations: Sequence[Aggregation]) -> list[Floats]:
        """For each, values of shape (aggregates, fillings, examples). A sum of other than numbers is NaN."""

    def cost(self, shape: Shape, variable: int) -> float:
        """An estimate of the lookups that it takes, per example, to list the values of a variable."""
