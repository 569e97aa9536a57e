"""The modes that hold of no example, and so give no feature."""

from collections.abc import Iterable, Iterator

from srl.errors import SrlError
from srl.evaluate.choice import evaluator_of
from srl.evaluate.questions import Aggregation, Evaluator
from srl.logic.clauses import Shape
from srl.logic.modes import Mode
from srl.problem.notes import note
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of
from srl.search.thresholds import open_shapes


def dead_mode_notes(problem: Problem) -> Iterator[str]:
    """Notes of the user's modes that never succeed on what the head or any one mode gives each input."""
    evaluator = evaluator_of(problem, problem.examples)
    shapes = open_shapes(problem.language, _judged(problem))
    dead = [mode for mode, each in shapes if _all_fail(each, evaluator)]
    cuts = [mode for mode in dead if mode.types("#") and not evaluator.is_steadfast(mode.template)]
    yield from note(
        "never succeeds on these examples, for want of facts or because its arguments are out of order",
        (mode for mode in dead if mode not in cuts),
    )
    yield from note(
        "never succeeds with its # unbound; a threshold has to accept the kind of number that it is given, and "
        "to propose its cut, like over(V,Cut) :- ( var(Cut) -> Cut = V ; V >= Cut )",
        cuts,
    )


def _judged(problem: Problem) -> Iterator[Mode]:
    """Two inputs of one type would be fed the same value, which says nothing of `before(+day,+day)`."""
    tables = tables_of(problem)
    generated = () if tables is None else tables.vocabulary.relations
    for mode in problem.language.body:
        if mode.template not in generated and len(set(inputs := mode.types("+"))) == len(inputs):
            yield mode


def _all_fail(shapes: Iterable[Shape], evaluator: Evaluator) -> bool:
    """Whether there are shapes, and none holds of any example."""
    questions = (Aggregation(shape, [()], [evaluator.everything], None, ["exists"]) for shape in shapes)
    tried = False
    for question in questions:
        try:
            if evaluator.aggregate([question])[0].any():
                return False
        except SrlError:  # no failure, and the search's to report if it ever makes that call
            return False
        tried = True
    return tried
