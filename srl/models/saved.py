"""What a model file holds. `docs/formats.md` describes it."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias, assert_never

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.learners.auto import Trial
from srl.learners.fitted import Ensemble, KernelModel, LinearModel, Model, Rule, RuleModel
from srl.learners.regression import Regression
from srl.logic.features import Feature
from srl.logic.modes import Mode, Predicate, Template
from srl.models.archive import read_archive, write_archive
from srl.models.encoding import MalformedError, decode, encode
from srl.models.feature_lists import FeatureList
from srl.models.terms import WeightedTerm
from srl.problem.tables.problem_files import vocabulary_of

Scalar: TypeAlias = bool | int | float | str


@dataclass(frozen=True, eq=False, kw_only=True)
class SavedModel:
    """A fitted estimator without its problem. It holds no fact and no rule of the background."""

    problem: str
    head: Mode
    links: Literal["directed", "undirected"] | None = None
    """Whether the head is the relation of a graph, and of what kind."""
    tables: str | None = None
    """If it was learned on tables, the problem file that says how they are understood."""
    classes: tuple[Scalar, ...]
    """A regression of a number has none."""
    feature_list: FeatureList
    undefined: tuple[Predicate, ...] = ()
    """The predicates that the features reached and that were false in training, for want of a definition."""
    model: Model | Regression
    intercept: tuple[float, ...]
    terms: tuple[WeightedTerm, ...]
    scores: dict[str, Trial]
    """What `auto` chose, and the best readable model. Other learners leave it empty."""
    options: dict[str, Scalar | None]
    """The estimator's arguments."""
    clauses: int
    complete: bool
    interrupted: bool

    @cached_property
    def features(self) -> list[Feature]:
        return self.feature_list.under(self.head.template)

    @property
    def scorer(self) -> Model:
        return scorer(self.model)

    def write(self, path: Path) -> None:
        arrays: dict[str, NDArray[Any]] = {}
        write_archive(path, encode(self, arrays), arrays)

    @classmethod
    def read(cls, path: Path) -> "SavedModel":
        """Nothing in the file is run, and all of it is checked."""
        try:
            saved = decode(cls, *read_archive(path))
            saved._check()
        except (MalformedError, RecursionError) as error:
            raise SrlError(f"the model {path} is damaged: {error}") from None
        return saved

    def _check(self) -> None:
        if not self.head.places or len(self.head.places) != self.head.template.width:
            raise MalformedError("its head does not have one place for each gap")
        if self.links and self.head.template != Template.plain(Predicate(self.head.template.predicate.name, 2)):
            raise MalformedError("it is a model of links, but its head is not a relation of two nodes")
        self.feature_list.check(self.head.template)
        try:
            if self.tables is not None and vocabulary_of(self.tables).head != self.head.template:
                raise MalformedError("its head is not that of its tables")
        except SrlError as error:
            raise MalformedError(f"in its tables, {error}") from None
        numeric = isinstance(self.model, Regression) and self.model.family != "logistic"
        distinct = len(set(self.classes)) == len(self.classes) > 1 and len(set(map(type, self.classes))) == 1
        if self.classes if numeric else not distinct:
            raise MalformedError("its classes are not those of its kind of model")
        if any(len(term.weights) != len(self.intercept) for term in self.terms):
            raise MalformedError("its terms do not have one weight for each score")
        if self.scores and self.scores.keys() != {"chosen", "readable"}:
            raise MalformedError("its scores are not those of a chosen and a readable model")
        scores = len(self.classes) if len(self.classes) > 2 else 1
        if len(self.intercept) != scores or not _fits(self.model, scores, len(self.feature_list.columns)):
            raise MalformedError("its numbers do not fit its features and classes")


def _fits(model: Model | Regression, scores: int, columns: int) -> bool:
    """Whether every array is finite and of its shape, and every index within bounds. SciPy's C code checks none."""
    match model:
        case LinearModel(weights, intercepts, _, logarithmic):
            masked = logarithmic is None or _has(logarithmic, columns)
            return masked and _has(weights, scores, columns) and _has(intercepts, scores)
        case RuleModel(default, rules):
            bounded = all(0 <= condition.column < columns for rule in rules for condition in rule.conditions)
            return bounded and _has(default, scores) and all(_has(rule.weights, scores) for rule in rules)
        case KernelModel(logarithmic, scale, values, rows, starts, weights, intercepts):
            centres = weights.size // scores
            return (
                all(_has(array, columns) for array in (logarithmic, scale))
                and _has(weights, centres, scores)
                and _has(intercepts, scores)
                and _has(starts, columns + 1)
                and all(_has(array, starts[-1]) for array in (values, rows))
                and bool(centres and starts[0] == 0 and (starts[:-1] <= starts[1:]).all())
                and bool(((rows >= 0) & (rows < centres)).all())
            )
        case Ensemble(members, shares):
            return bool(members) and _has(shares, len(members)) and all(_fits(m, scores, columns) for m in members)
        case Regression(family, classes, estimates, errors):
            named = classes is not None and classes.shape == (max(scores, 2),)
            shaped = _has(estimates, max(scores - 1, 1), columns + 1) and errors.shape == estimates.shape
            return shaped and (named if family == "logistic" else classes is None)
    assert_never(model)


def _has(array: NDArray[Any], *shape: int) -> bool:
    return array.shape == shape and bool(np.isfinite(array).all())


def scorer(model: Model | Regression) -> Model:
    """A regression as a linear model. For a number, only its scores have a meaning."""
    if not isinstance(model, Regression):
        return model
    if model.family == "logistic":
        return model.classifier()
    return LinearModel(model.coefficients, model.intercept, "logistic")


def without_unused(model: Model | Regression, features: list[Feature]) -> tuple[Model | Regression, list[Feature]]:
    """The same scores from fewer features, so that a sparse model needs only the predicates that it names."""
    if isinstance(model, LinearModel):
        used = np.flatnonzero(model.weights.any(axis=0)).tolist()
        logarithmic = None if model.logarithmic is None else model.logarithmic[used]
        return replace(model, weights=model.weights[:, used], logarithmic=logarithmic), [
            features[column] for column in used
        ]
    if isinstance(model, RuleModel):
        used = sorted({condition.column for rule in model.rules for condition in rule.conditions})
        position = {column: n for n, column in enumerate(used)}
        rules = [
            Rule(tuple(c._replace(column=position[c.column]) for c in rule.conditions), rule.weights)
            for rule in model.rules
        ]
        return replace(model, rules=tuple(rules)), [features[column] for column in used]
    return model, features
