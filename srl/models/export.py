"""A linear or rule model as a Prolog program: `scoring.pl`, followed by the model as facts."""

import logging
from collections.abc import Iterable, Iterator
from importlib.resources import files

from srl.errors import SrlError
from srl.learners.fitted import Condition, LinearModel, RuleModel
from srl.learners.regression import Regression
from srl.logic.features import Feature
from srl.logic.terms import constant
from srl.models.requirements import is_unsafe
from srl.models.saved import SavedModel

log = logging.getLogger(__name__)


def prolog_program(saved: SavedModel) -> str:
    model, head = readable_model(saved), saved.head.template
    if unsafe := list(filter(is_unsafe, saved.feature_list.templates)):
        names = ", ".join(dict.fromkeys(str(template.predicate) for template in unsafe))
        log.warning("unless your background defines %s, the program could act outside Prolog; read it first", names)
    if saved.tables is not None:
        log.warning("the program needs the tables as Prolog facts; `srl sql` writes a query that reads them in place")
    numeric = isinstance(saved.model, Regression) and not saved.classes and saved.model.family
    classes = (str(label).lower() if isinstance(label, bool) else label for label in saved.classes)
    sections = [
        [f"% A model of {constant(saved.problem)}, written by srl."],
        [files("srl.models").joinpath("scoring.pl").read_text(encoding="utf-8").strip()],
        [f":- dynamic(user:({predicate}))." for predicate in saved.undefined],
        [f"head({head.fill('_' * head.width)}).", f"classes({_listed(classes)}).", f"link({numeric or model.link})."],
        _linear_terms(model) if isinstance(model, LinearModel) else _rule_terms(model),
        (_feature_fact(column, feature) for column, feature in enumerate(saved.features)),
        [f"links({saved.links})."] if saved.links else [],
    ]
    return "\n\n".join(filter(None, map("\n".join, sections))) + "\n"


def readable_model(saved: SavedModel) -> LinearModel | RuleModel:
    """The model, if it is of a kind that can be written in another language."""
    if not isinstance(model := saved.scorer, LinearModel | RuleModel):
        raise SrlError(
            "only a linear or a rule model can be exported, and this is neither; "
            "learn one with --readable, or readable=True in Python"
        )
    return model


def _linear_terms(model: LinearModel) -> Iterator[str]:
    yield f"intercepts({_listed(model.intercepts)})."
    for column, weights in enumerate(model.weights.T):
        yield f"term({_listed(weights)}, {'log_value' if model.is_logarithmic(column) else 'value'}({column}))."


def _rule_terms(model: RuleModel) -> Iterator[str]:
    yield f"intercepts({_listed(model.default)})."
    for rule in model.rules:
        yield f"term({_listed(rule.weights)}, all([{', '.join(map(_condition, rule.conditions))}]))."


def _condition(condition: Condition) -> str:
    return f"{'above' if condition.above else 'at_most'}({condition.column}, {constant(condition.threshold)})"


def _feature_fact(column: int, feature: Feature) -> str:
    """A `_` that a mode has fixed is no variable of the feature, so those that are counted get names."""
    clause = feature.clause
    counts = feature.aggregate in ("count", "sum", "avg")
    counted = clause.shape.locals if counts else ()
    names = [
        f"Any{v}" if name == "_" and v in counted else name for v, name in enumerate(clause.names(feature.variable))
    ]
    arguments = [] if feature.variable is None else [names[feature.variable]]
    if counts:
        arguments.append(f"[{','.join(names[v] for v in counted)}]")
    aggregate = f"{feature.aggregate}({','.join(arguments)})" if arguments else feature.aggregate
    return f"feature({column}, {clause.head_text(names)}, {aggregate}, ({clause.body_text(names)}))."


def _listed(values: Iterable[object]) -> str:
    return f"[{', '.join(map(constant, values))}]"
