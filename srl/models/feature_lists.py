"""Features as a model file lists them, each template once."""

from collections.abc import Sequence
from typing import NamedTuple

from srl.engine.syntax import malformed_constants, malformed_templates
from srl.logic.clauses import HOLE, Clause, Literal, Shape
from srl.logic.features import AGGREGATES, Feature
from srl.logic.modes import Template
from srl.logic.terms import Constant
from srl.models.encoding import MalformedError


class Column(NamedTuple):
    aggregate: str
    variable: int | None
    body: tuple[tuple[int, ...], ...]
    """For each literal, the position of its template and then its arguments."""
    constants: tuple[Constant, ...]


class FeatureList(NamedTuple):
    templates: tuple[Template, ...]
    columns: tuple[Column, ...]

    @classmethod
    def of(cls, features: Sequence[Feature]) -> "FeatureList":
        positions: dict[Template, int] = {}
        columns = []
        for feature in features:
            (_, literals), constants = feature.clause
            body = [(positions.setdefault(template, len(positions)), *arguments) for template, arguments in literals]
            columns.append(Column(feature.aggregate, feature.variable, tuple(body), constants))
        return cls(tuple(positions), tuple(columns))

    def under(self, head: Template) -> list[Feature]:
        """The features, with this head."""
        features = []
        for aggregate, variable, body, constants in self.columns:
            literals = tuple([Literal(self.templates[literal[0]], literal[1:]) for literal in body])
            features.append(Feature(Clause(Shape(head, literals), constants), aggregate, variable))
        return features

    def check(self, head: Template) -> None:
        """Refuse text that Prolog could misread, and numbers that would lead a kernel out of its arrays."""
        for template in malformed_templates([head, *self.templates]):
            raise MalformedError(f"{'_'.join(template.parts)!r} is not a plain goal of {template.predicate}")
        for text in malformed_constants(sorted({text for column in self.columns for text in column.constants})):
            raise MalformedError(f"{text!r} is not a constant")
        for number, column in enumerate(self.columns):
            if fault := self._fault(column, head.width):
                raise MalformedError(f"feature {number} {fault}")

    def _fault(self, column: Column, bound: int) -> str | None:
        if not column.body:
            return "has no body"
        for literal in column.body:
            if not literal or not 0 <= literal[0] < len(self.templates) or self._width(literal) != len(literal) - 1:
                return "has a literal that fits no template"
        arguments = [argument for literal in column.body for argument in literal[1:]]
        local = [argument for argument in dict.fromkeys(arguments) if not HOLE <= argument < bound]
        if local != list(range(bound, bound + len(local))):
            return "does not number its variables in order"
        if arguments.count(HOLE) != len(column.constants):
            return "does not have one constant for each hole"
        variables: Sequence[int | None] = [None] if column.aggregate in ("exists", "count") else local
        if column.aggregate not in AGGREGATES or column.variable not in variables:
            return "has no aggregate that srl knows"
        return None

    def _width(self, literal: tuple[int, ...]) -> int:
        return self.templates[literal[0]].width
