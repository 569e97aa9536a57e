"""The refinement graph of a language, fetched from Prolog as the search reaches it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

from srl.engine.bridge import ask, listed
from srl.logic.clauses import HOLE, Literal, Shape
from srl.logic.modes import Language, Mode
from srl.logic.terms import Constant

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
    _readings: list[tuple[list[int], tuple[int, ...]]] | None = None

    def identity(self, constants: Sequence[Constant]) -> Identity:
        """What a filling shares with just its variants and reorderings, and how its variables are typed.

        One clause can be typed in two ways, by two modes, and then has different refinements under each.
        """
        if self._readings is None:
            self._readings = [(self._holes(order) if constants else [], (*types,)) for order, types in self.symmetries]
        filling, types = min([(tuple([constants[hole] for hole in holes]), types) for holes, types in self._readings])
        return (self.form, filling), types

    def _holes(self, order: Sequence[int]) -> list[int]:
        starts = [0, *accumulate([literal.holes for literal in self.shape.body])]
        return [hole for position in order for hole in range(starts[position], starts[position + 1])]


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
