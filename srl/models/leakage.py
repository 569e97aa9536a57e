"""The checks that features cannot read the labels from the background."""

import logging
from itertools import permutations

from srl.engine.background import Purity
from srl.errors import SrlError
from srl.evaluate.coverage import unpacked
from srl.evaluate.memory import MemoryEvaluator
from srl.evaluate.questions import Evaluator, Extension, Refinement
from srl.logic.clauses import Clause, Literal, Shape
from srl.problem.problem import Problem

log = logging.getLogger(__name__)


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
        template = mode.template
        if template.predicate == head.template.predicate or template.width != head.template.width:
            continue
        types = [place.type for place in mode.places]
        orders = [o for o in permutations(range(template.width)) if [head.places[n].type for n in o] == types]
        if not orders or problem.background.definition(template).purity is not Purity.JOIN:
            continue
        evaluator = MemoryEvaluator(problem, problem.examples)
        copies = [Extension(Literal(template, order)) for order in orders]
        (covered,) = evaluator.cover([Refinement(Clause(Shape(head.template)), evaluator.everything, copies)], 1)
        each = unpacked(covered.bits, evaluator.size)
        if any((holds == problem.labels).all() for holds in (*each, each.any(axis=0))):
            log.warning(
                "%s holds of every training link and of no non-link. If it repeats %s, features will read the "
                "labels from it: drop its mode, or define it by a rule over that relation",
                template.predicate,
                head.template.predicate,
            )
