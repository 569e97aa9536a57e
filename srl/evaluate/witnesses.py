"""The facts by which an example satisfies a clause.

A body can have billions of bindings, so a few are built literal by literal. Partial bindings are handed to an
evaluator as if they were examples, and only those that the rest of the body can complete are kept.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from typing import TypeAlias

import numpy as np

from srl.evaluate.coverage import unpacked
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.evaluate.questions import Extension, Filling, Refinement
from srl.logic.clauses import HOLE, Clause, Literal, Shape
from srl.logic.features import Feature
from srl.logic.modes import Predicate, Template
from srl.logic.terms import Constant, Term, constant, magnitude
from srl.problem.problem import Problem

Binding: TypeAlias = tuple[Constant, ...]
"""A constant for each of a clause's first variables."""


def witnesses(problem: Problem, example: Iterable[object], feature: Feature, value: float, limit: int) -> list[str]:
    """Up to `limit` ground instances of a feature's body. For `min` and `max`, they are ones that give its value."""
    (_, body), constants = feature.clause
    extreme = feature.aggregate in ("min", "max")
    bindings = [tuple(map(constant, example))]
    for position, (literal, filling) in enumerate(zip(body, feature.clause.fillings(), strict=True)):
        bindings, constants = sorted(_extended(problem, bindings, literal, filling)), constants[len(filling) :]
        if extreme and bindings and feature.variable is not None and feature.variable < len(bindings[0]):
            bindings = [binding for binding in bindings if magnitude(binding[feature.variable]) == value]
            extreme = False
        if not bindings:
            return []
        if position + 1 < len(body):
            rest = Clause(Shape(_head(bindings), body[position + 1 :]), constants)
            wanted = {Feature(rest): 1.0}
            if extreme:
                wanted[Feature(rest, feature.aggregate, feature.variable)] = value
            values = feature_matrix(_evaluator(problem, bindings), list(wanted)).toarray()
            bindings = list(compress(bindings, (values == list(wanted.values())).all(axis=1)))
        bindings = bindings[:limit]
    return [feature.clause.body_text(list(binding)) for binding in bindings]


def _extended(problem: Problem, bindings: Sequence[Binding], literal: Literal, filling: Filling) -> Iterator[Binding]:
    """The literal's constants become further inputs, and its new variables the holes that answers fill."""
    if not bindings:
        return
    bound, inputs = len(bindings[0]), [binding + filling for binding in bindings]
    columns, new = count(bound), [argument for argument in literal.arguments if argument >= bound]
    arguments = [next(columns) if a == HOLE else HOLE if a >= bound else a for a in literal.arguments]
    evaluator, extension = _evaluator(problem, inputs), Extension(Literal(literal.template, tuple(arguments)))
    found = evaluator.propose(Refinement(Clause(Shape(_head(inputs))), evaluator.everything, [extension]))
    for answer, holds in zip(found.fillings, unpacked(found.bits, len(bindings)), strict=True):
        values = dict(zip(new, answer, strict=True))
        if answer == tuple(values[variable] for variable in new):  # a variable may have two places
            yield from ((*binding, *values.values()) for binding in compress(bindings, holds))


def _evaluator(problem: Problem, bindings: Sequence[Binding]) -> MemoryEvaluator:
    return MemoryEvaluator(problem, np.array([list(map(Term, binding)) for binding in bindings], dtype=object))


def _head(bindings: Sequence[Binding]) -> Template:
    return Template.plain(Predicate("binding", len(bindings[0])))
