"""The checks that features cannot read the labels from the background."""

import logging
from collections.abc import Iterator
from itertools import count, permutations

from srl.engine.background import Purity
from srl.errors import SrlError
from srl.evaluate.coverage import unpacked
from srl.evaluate.memory import MemoryEvaluator
from srl.evaluate.questions import Evaluator, Extension, Refinement
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.modes import Mode
from srl.problem.problem import Problem

log = logging.getLogger(__name__)

_TELLING = 0.95
"""An accuracy, which a copy of nine links in ten reaches."""


def refuse_leak(problem: Problem, evaluator: Evaluator) -> None:
    """Raise if a body mode can reach the target predicate, and the background holds an example of it."""
    head, body = problem.language.head.template, problem.language.body
    readers = (mode.template for mode in body if head.predicate in problem.background.definition(mode.template).reached)
    reader = next(readers, None)
    if reader is None:
        return
    itself = Extension(Literal(head, tuple(range(head.width))))
    (covered,) = evaluator.cover([Refinement(Clause(Shape(head)), evaluator.everything, [itself])], 1)
    if leaked := unpacked(covered.bits, evaluator.size).sum():
        raise SrlError(
            f"{leaked:,} of the {evaluator.size:,} training examples are still in the background as {head.predicate}, "
            f"where features would read their labels through {reader.predicate}. Take the training and the test "
            "examples out of that relation, as `srl links` and srl.split_links do"
        )


def warn_of_copies(problem: Problem) -> None:
    """Links that have left their relation may live on in another, such as its inverse."""
    head = problem.language.head
    for mode in problem.language.body:
        template, copies = mode.template, [Extension(literal) for literal in _pairings(head, mode)]
        if not copies or template.predicate == head.template.predicate:
            continue
        if problem.background.definition(template).purity is not Purity.JOIN:
            continue
        evaluator = MemoryEvaluator(problem, problem.examples)
        (covered,) = evaluator.cover([Refinement(Clause(Shape(head.template)), evaluator.everything, copies)], 1)
        each = unpacked(covered.bits, evaluator.size)
        if any((holds == problem.labels).mean() >= _TELLING for holds in (*each, each.any(axis=0))):
            log.warning(
                "%s by itself tells the training links from the non-links. If it repeats %s, features will read the "
                "labels from it: drop its mode, or define it by a rule over that relation",
                template.predicate,
                head.template.predicate,
            )


def _pairings(head: Mode, mode: Mode) -> Iterator[Literal]:
    """The literals of a mode that have both ends of a link in places of their types, and new variables elsewhere."""
    places = range(len(mode.places))
    for ends in permutations(places, 2):
        if [mode.places[n].type for n in ends] == [place.type for place in head.places]:
            new = count(2)
            yield Literal(mode.template, tuple(ends.index(n) if n in ends else next(new) for n in places))
