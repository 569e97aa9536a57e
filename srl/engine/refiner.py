"""The refinement graph of a language, fetched from Prolog as the search reaches it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import TypeAlias

from srl.engine.bridge import ask, listed
from srl.logic.clauses import HOLE, Literal, Shape
from srl.logic.modes import Language, Mode
from srl.logic.terms import Constant

Constants: TypeAlias = tuple[Constant, ...]
Identity: TypeAlias = tuple[Hashable, Hashable]


@dataclass(slots=True, eq=False)
class Vertex:
    """A shape in the refinement graph."""

    shape: Shape
    types: Sequence[int]
    """For each variable, its position in `Refiner.types`."""
    member: bool
    """Whether it is in the feature class, and not merely on the way there."""
    form: str
    symmetries: Sequence[tuple[list[int], list[int]]]
    """Each way to put it in its canonical form: the order of its literals, and the types of its local variables."""
    children: "list[Vertex] | None" = None
    _readings: Sequence[tuple[Callable[[Constants], Constants], tuple[int, ...]]] = ()

    def identity(self, constants: Constants) -> Identity:
        """What a filling shares with just its variants and reorderings, and how its variables are typed.

        One clause can be typed in two ways, by two modes, and then has different refinements under each.
        """
        if not (readings := self._readings):
            readings = self._readings = [(self._reader(order), tuple(types)) for order, types in self.symmetries]
        if len(readings) == 1:
            return (self.form, readings[0][0](constants)), readings[0][1]
        filling, types = min([(read(constants), types) for read, types in readings])
        return (self.form, filling), types

    def _reader(self, order: Sequence[int]) -> Callable[[Constants], Constants]:
        """What puts the constants in that order of the literals."""
        starts = [0, *accumulate([arguments.count(HOLE) for _, arguments in self.shape.body])]
        if starts[-1] < 2:
            return tuple
        return itemgetter(*[hole for position in order for hole in range(starts[position], starts[position + 1])])


class Refiner:
    """Remembers the children of each shape, since they do not depend on the examples."""

    def __init__(self, language: Language, feature_class: str, max_literals: int) -> None:
        modes = (language.head, *language.body)
        self.types = list(dict.fromkeys(place.type for mode in modes for place in mode.places))
        self._templates = list(dict.fromkeys(mode.template for mode in language.body))
        head_types = [self.types.index(place.type) for place in language.head.places]
        body = listed(dict.fromkeys(map(self._mode, language.body)))
        self._arguments = (
            f"language({head_types},{body},{self._limits(language)})",
            feature_class,
            max_literals,
        )
        self.root = Vertex(Shape(language.head.template), head_types, False, "", [([], [])])

    def refine(self, vertices: Iterable[Vertex]) -> None:
        """Give each vertex its children."""
        parents = list(dict.fromkeys(vertex for vertex in vertices if vertex.children is None))
        if not parents:
            return
        replies = ask("srl_shapes:refinements", *self._arguments, listed(map(self._shape, parents)))
        for parent, children in zip(parents, replies, strict=True):
            parent.children = [
                Vertex(parent.shape.extended(Literal(self._templates[name], tuple(arguments))), *details)
                for name, arguments, *details in children
            ]

    def _mode(self, mode: Mode) -> str:
        forms = {"+": "in({})", "-": "out({})", "#": "constant"}
        places = (forms[marker].format(self.types.index(type_)) for marker, type_ in mode.places)
        return f"{self._templates.index(mode.template)}-{listed(places)}"

    def _limits(self, language: Language) -> str:
        limits = []
        if language.max_depth is not None:
            limits.append(f"depth({language.max_depth})")
        if language.max_variables is not None:
            limits.append(f"variables({language.max_variables})")
        if language.max_repeats is not None:
            for predicate in dict.fromkeys(template.predicate for template in self._templates):
                names = [n for n, template in enumerate(self._templates) if template.predicate == predicate]
                limits.append(f"repeats({names},{language.max_repeats})")
        return listed(limits)

    def _shape(self, vertex: Vertex) -> str:
        head, body = vertex.shape
        names = [str(v) if v < head.width else f"V{id(vertex)}_{v}" for v in range(len(vertex.types))]
        scope = listed(f"{name}-{type_}" for name, type_ in zip(names, vertex.types, strict=True))
        literals = listed(
            f"{self._templates.index(template)}-{listed('#' if a == HOLE else names[a] for a in arguments)}"
            for template, arguments in body
        )
        return f"shape({scope},{literals})"
