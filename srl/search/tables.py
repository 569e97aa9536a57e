"""What a search gains by knowing that its predicates are the columns and references of tables."""

import math
from collections.abc import Iterator

import numpy as np

from srl.engine.refiner import Vertex
from srl.evaluate.kernels import Floats
from srl.evaluate.questions import Aggregation, Evaluator, Filling
from srl.logic.clauses import HOLE, Literal, Shape
from srl.logic.modes import Template
from srl.logic.terms import constant
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of
from srl.problem.tables.relations import Attribute, Link, Threshold
from srl.search.thresholds import Signature, shortest_shapes

CUTS = 7


class Redundancy:
    """Recognises the refinements that only repeat a clause, or combine two unrelated features.

    A problem without tables has none.
    """

    def __init__(self, problem: Problem) -> None:
        tables, body = tables_of(problem), problem.language.body
        self._relations = {} if tables is None else tables.vocabulary.relations
        inputs = {type_ for mode in body for type_ in mode.types("+")}
        self._ends: set[Template] = {
            mode.template
            for mode in body
            if isinstance(self._relations.get(mode.template), Attribute) and mode.places[1].type not in inputs
        }
        """The columns whose values no mode can take further."""

    def __call__(self, child: Vertex) -> bool:
        if not self._relations:
            return False
        *earlier, last = child.shape.body
        is_repeat = any(self._is_end(literal) or self._repeats(literal, last) for literal in earlier)
        return is_repeat or self._strays(child.shape)

    def _strays(self, shape: Shape) -> bool:
        """Whether the last literal leaves the one path that a component follows.

        Up to the first step down to children, a row is the example's alone. A condition on it is a feature by
        itself, and it is the learner's job to combine those. Past that step, conditions select among the children;
        a further step down or a value has to follow the latest, or it would be repeated for unrelated rows.
        """
        *earlier, last = shape.body
        relation = self._relations.get(last.template)
        bound = Shape(shape.head, (*earlier,)).variables
        if relation is None or (isinstance(relation, Link) and last.arguments[1] < bound):
            return False
        paths: dict[int, tuple[int, ...]] = {0: ()}
        fans, tested = [], []
        for template, (row, *others) in (literal for literal in earlier if literal.template in self._relations):
            link = self._relations[template]
            if not isinstance(link, Link):
                tested.append(row)
            elif row in paths and others[0] not in paths:
                paths[others[0]] = (*paths[row], others[0])
                fans += [paths[others[0]]] * link.down
        if not (own := paths.get(last.arguments[0], ())):
            return False
        if not (fans := [fan for fan in fans if fan[0] == own[0]]):
            return own[-1] in tested or any(path[:-1] == own for path in paths.values())
        fan = fans[-1] if self._is_end(last) or (isinstance(relation, Link) and relation.down) else fans[0]
        return own[: len(fan)] != fan

    def _is_end(self, literal: Literal) -> bool:
        """A value is bound to be aggregated. One is enough for a clause, and it may as well come last."""
        return literal.template in self._ends and literal.arguments[1] != HOLE

    def _repeats(self, earlier: Literal, last: Literal) -> bool:
        """A row has one value in a column and one parent by a reference."""
        one, other = self._relations.get(earlier.template), self._relations.get(last.template)
        if isinstance(one, Link) and isinstance(other, Link) and one.reference == other.reference:
            return earlier.arguments[one.down] == last.arguments[other.down]
        if one is None or other is None or isinstance(one, Link) or isinstance(other, Link):
            return False
        if one.column != other.column or earlier.arguments[0] != last.arguments[0]:
            return False
        return one == other or isinstance(one, Attribute) or (isinstance(other, Attribute) and last.holes > 0)


def name_types(problem: Problem) -> set[str]:
    """The types of rows and of categories, which are never summed even if they are spelt as numbers."""
    if (tables := tables_of(problem)) is None:
        return set()
    schema = tables.vocabulary.schema
    return {
        type_
        for what, type_ in tables.vocabulary.types.items()
        if isinstance(what, str) or schema.kind(what) not in ("number", "date")
    }


def column_cuts(problem: Problem, evaluator: Evaluator) -> dict[Signature, tuple[Filling, ...]]:
    """The constants of each threshold on a column, from the rows that the training examples reach most directly."""
    if (tables := tables_of(problem)) is None:
        return {}
    relations, templates = tables.vocabulary.relations, tables.vocabulary.templates
    modes = [mode for mode in problem.language.body if isinstance(relations.get(mode.template), Threshold)]
    summaries: dict[object, Floats] = {}
    cuts: dict[Signature, tuple[Filling, ...]] = {}
    for mode, shape in shortest_shapes(problem.language, modes).items():
        threshold = relations[mode.template]
        assert isinstance(threshold, Threshold)
        value = Literal(templates[Attribute(threshold.column)], (shape.body[-1].arguments[0], shape.variables))
        valued = shape._replace(body=(*shape.body[:-1], value))
        if valued not in summaries:
            names = ["count", "min", "avg", "max"]
            (values,) = evaluator.aggregate([Aggregation(valued, [()], [evaluator.everything], shape.variables, names)])
            summaries[valued] = values[1:, 0, values[0, 0] > 0]
        fillings = tuple((constant(cut),) for cut in dict.fromkeys(_cuts(summaries[valued], threshold)))
        cuts[mode.template, (mode.places[0].type, None)] = fillings
    return cuts


def _cuts(summary: Floats, threshold: Threshold) -> Iterator[float]:
    """Quantiles of the examples' least, mean and greatest values, rounded to about a hundredth of their spread.

    They take memory for each example only, however many rows there are.
    """
    if not summary.size or summary.min() == summary.max():
        return
    quantiles = np.quantile(summary, (np.arange(CUTS) + 0.5) / CUTS, method="inverted_cdf")
    digits = 2 - math.floor(math.log10(float(f"{np.ptp(quantiles) or np.ptp(summary):.6g}") or 1))
    if not (summary[[0, 2]] % 1).any():
        digits = min(digits, 0)
    for quantile in quantiles.tolist():
        cut = round(float(f"{quantile:.12g}"), digits)  # a mean's last bits depend on the order of its sum
        if cut > summary.min() if threshold.operator == "gte" else cut < summary.max():
            yield int(cut) if cut.is_integer() and abs(cut) < 2**53 else cut
