"""The bindings of a body are the product of those of its components, so its aggregates follow from theirs."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from srl.evaluate.kernels import Floats
from srl.logic.clauses import Literal, Shape

Column: TypeAlias = Callable[[Shape, int | None, str], Floats]
"""An aggregate of a shape, or of one of its variables, on every example."""


def components(shape: Shape) -> list[tuple[Shape, dict[int, int]]]:
    """Each component of a shape without holes as a shape of its own, and the number there of each variable."""
    width = shape.head.width
    groups: list[set[int]] = []
    for position, literal in enumerate(shape.body):
        own = {a for a in literal.arguments if a >= width}
        joined = [group for group in groups if any(own.intersection(shape.body[n].arguments) for n in group)]
        groups = [*(group for group in groups if group not in joined), {position}.union(*joined)]
    found = []
    for group in groups:
        numbers = {variable: variable for variable in range(width)}
        body = [
            Literal(template, tuple([numbers.setdefault(a, len(numbers)) for a in arguments]))
            for template, arguments in (shape.body[n] for n in sorted(group))
        ]
        found.append((Shape(shape.head, tuple(body)), numbers))
    return found


def multiplied(
    parts: Sequence[tuple[Shape, dict[int, int]]], variable: int | None, aggregate: str, column: Column
) -> Floats:
    """The other components repeat the variable's values if they have bindings, and else leave none."""
    size = "count" if aggregate in ("count", "sum") else "exists"
    repeats = np.prod([column(shape, None, size) for shape, numbers in parts if variable not in numbers], axis=0)
    for shape, numbers in parts:
        if variable in numbers:
            return np.where(repeats > 0, repeats * column(shape, numbers[variable], aggregate), 0.0)
    return np.asarray(repeats)
