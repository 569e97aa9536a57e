"""The constants of threshold predicates, which are fixed before the search and so cannot depend on its path.

A threshold predicate, such as `gteq(+charge,#charge)`, answers differently with its constant unbound: that
call only proposes a cut. For each mode that produces its input, it is called on the values that the mode
gives on the training examples. Numeric proposals are thinned to CUTS quantiles per producer.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, product
from typing import NamedTuple, TypeAlias

import numpy as np

from srl.evaluate.coverage import sizes
from srl.evaluate.questions import Covered, Evaluator, Extension, Filling, Refinement
from srl.logic.clauses import HOLE, Clause, Literal, Shape
from srl.logic.modes import Language, Mode, Template
from srl.logic.terms import magnitude

CUTS = 12
_MAX_ROUTES = 256

Signature: TypeAlias = tuple[Template, tuple[str | None, ...]]
"""A literal's template and the types of its variables, with None for a hole."""


class _Route(NamedTuple):
    """A way to get a value: from a gap of a mode fed by other routes, or from a gap of the head."""

    gap: int
    mode: Mode | None = None
    inputs: "tuple[_Route, ...]" = ()


def threshold_constants(
    language: Language, evaluator: Evaluator, max_literals: int
) -> dict[Signature, tuple[Filling, ...]]:
    """The fillings to try for each mode that turns out to be a threshold."""
    producers = _producers(language)
    thresholds = {}
    for mode in language.body:
        if not mode.types("#") or evaluator.is_steadfast(mode.template):
            continue
        cuts: dict[Filling, None] = {}
        differs = False
        for inputs in _feeds(mode, producers):
            shape = _shape(language, mode, inputs)
            if len(shape.body) > max_literals:
                continue
            parent, literal = Clause(shape._replace(body=shape.body[:-1])), shape.body[-1]
            proposed = evaluator.propose(Refinement(parent, evaluator.everything, [Extension(literal)]))
            numeric = not np.isnan([magnitude(text) for filling in proposed.fillings for text in filling]).any()
            lines = _quantiles(proposed, numeric)
            sample = tuple(proposed.fillings[line] for line in lines)
            (bound,) = evaluator.cover([Refinement(parent, evaluator.everything, [Extension(literal, sample)])], 1)
            differs |= not np.array_equal(bound.bits, proposed.bits[lines])
            cuts.update(dict.fromkeys(sample if numeric else proposed.fillings))
        if differs:
            signature = tuple(None if place.marker == "#" else place.type for place in mode.places)
            thresholds[mode.template, signature] = tuple(cuts)
    return thresholds


def shortest_shapes(language: Language, modes: Sequence[Mode]) -> dict[Mode, Shape]:
    """For each of the modes that can be reached, the shortest body that ends in a literal of it."""
    producers = _producers(language)
    shapes = {mode: [_shape(language, mode, inputs) for inputs in _feeds(mode, producers)] for mode in modes}
    return {mode: min(each, key=lambda shape: len(shape.body)) for mode, each in shapes.items() if each}


def open_shapes(language: Language, modes: Iterable[Mode]) -> Iterator[tuple[Mode, Iterator[Shape]]]:
    """For each mode, a body without holes that ends in a literal of it, for each choice of producers of its inputs."""
    producers = _producers(language)
    for mode in modes:
        yield mode, map(partial(_shape, language, mode, holes=False), _feeds(mode, producers))


def _quantiles(proposed: Covered, numeric: bool) -> list[int]:
    """At most CUTS of the proposals, in order, each weighing as much as the examples that make it."""
    fillings = proposed.fillings
    order = sorted(range(len(fillings)), key=lambda n: (list(map(magnitude, fillings[n] * numeric)), fillings[n]))
    if len(order) <= CUTS:
        return order
    weight = np.cumsum(sizes(proposed.bits)[order])
    return [order[n] for n in np.unique(np.searchsorted(weight, (np.arange(CUTS) + 0.5) / CUTS * weight[-1]))]


def _producers(language: Language) -> dict[str, list[_Route]]:
    """For each type, a route through every gap that gives it, with that gap's inputs reached at the least depth."""
    head: dict[str, list[_Route]] = {}
    for gap, place in enumerate(language.head.places):
        head.setdefault(place.type, []).append(_Route(gap))
    shortest = head
    while True:
        found = {type_: list(routes) for type_, routes in head.items()}
        for mode in language.body:
            for inputs in _feeds(mode, shortest):
                for gap, place in enumerate(mode.places):
                    if place.marker == "-":
                        found.setdefault(place.type, []).append(_Route(gap, mode, inputs))
        if found.keys() == shortest.keys():
            return found
        shortest = found | shortest


def _feeds(mode: Mode, routes: dict[str, list[_Route]]) -> Iterator[tuple[_Route, ...]]:
    return islice(product(*(routes.get(type_, []) for type_ in mode.types("+"))), _MAX_ROUTES)


def _shape(language: Language, mode: Mode, inputs: Sequence[_Route], holes: bool = True) -> Shape:
    """The most general body that follows the routes to a literal of the mode, which alone may have holes."""
    body: dict[tuple[Mode, tuple[_Route, ...]], Literal] = {}
    variables = language.head.template.width

    def literal(mode: Mode, inputs: Sequence[_Route], holes: bool) -> Literal:
        nonlocal variables
        given, arguments = iter([variable(route) for route in inputs]), []
        for marker, _ in mode.places:
            fresh = marker == "-" or (marker == "#" and not holes)
            arguments.append(variables if fresh else HOLE if marker == "#" else next(given))
            variables += fresh
        return Literal(mode.template, tuple(arguments))

    def variable(route: _Route) -> int:
        if route.mode is None:
            return route.gap
        if (route.mode, route.inputs) not in body:
            body[route.mode, route.inputs] = literal(route.mode, route.inputs, holes=False)
        return body[route.mode, route.inputs].arguments[route.gap]

    last = literal(mode, inputs, holes)
    return Shape(language.head.template, (*body.values(), last))
