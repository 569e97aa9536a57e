"""A fitted model as a sum of terms that a person can read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from srl.learners.arrays import Floats, Mask
from srl.learners.fitted import Condition, LinearModel, Model, Rule, RuleModel, with_logarithms
from srl.logic.features import Feature

_SAMPLE = 256
_BLOCK = 64


class WeightedTerm(NamedTuple):
    weights: tuple[float, ...]
    """What one unit of it adds to each score."""
    support: int
    """The training examples on which it is not zero."""
    text: str


def weighted_terms(
    model: Model, features: Sequence[Feature], matrix: sparse.csc_array
) -> tuple[Floats, list[WeightedTerm]]:
    """The intercepts, and the terms in order of how much they move the scores on the training matrix.

    For a model that is neither linear nor made of rules, a weight is the feature's average effect.
    """
    if isinstance(model, RuleModel):
        intercepts, values = model.default, sparse.csc_array(model.coverage(matrix), dtype=float)
        weights = np.array([rule.weights for rule in model.rules]).reshape(-1, len(intercepts))
        texts = [rule_text(rule, features) for rule in model.rules]
    else:
        linear = model if isinstance(model, LinearModel) else _average_effects(model, features, matrix)
        used = np.flatnonzero(linear.weights.any(axis=0))
        intercepts, weights = linear.intercepts, linear.weights[:, used].T
        values = with_logarithms(matrix, linear.logarithmic)[:, used]
        texts = [features[column].text(logarithm=linear.is_logarithmic(column)) for column in used.tolist()]
    spread = np.sqrt(np.maximum(values.power(2).mean(axis=0) - values.mean(axis=0) ** 2, 0))
    order = np.argsort(-spread * np.abs(weights).max(axis=1), kind="stable")
    support = np.diff(values.indptr).tolist()
    return intercepts, [WeightedTerm(tuple(weights[n].tolist()), support[n], texts[n]) for n in order]


def logarithmic(features: Sequence[Feature]) -> Mask:
    """The features that grow with the size of an example, and so are best taken on a logarithmic scale."""
    return np.array([feature.aggregate in ("count", "distinct", "sum") for feature in features], dtype=bool)


def _average_effects(model: Model, features: Sequence[Feature], matrix: sparse.csc_array) -> LinearModel:
    """A line for each feature, fitted by least squares to what it contributes to the scores of some training rows."""
    sample = matrix.tocsr()[np.unique(np.linspace(0, matrix.shape[0] - 1, _SAMPLE).astype(int))]
    values = with_logarithms(sample, logarithmic(features)).toarray()
    centred = values - values.mean(axis=0)
    moments = sum(
        np.einsum("rc,rcs->sc", centred[start : start + _BLOCK], model.contributions(sample[start : start + _BLOCK]))
        for start in range(0, len(values), _BLOCK)
    )
    weights = moments / np.where(np.ptp(values, axis=0) > 0, np.square(centred).sum(axis=0), np.inf)
    intercepts = model.scores(sample).mean(axis=0) - weights @ values.mean(axis=0)
    return LinearModel(weights, intercepts, model.link, logarithmic(features))


def rule_text(rule: Rule, features: Sequence[Feature]) -> str:
    return " and ".join(_condition(condition, features) for condition in rule.conditions)


def _condition(condition: Condition, features: Sequence[Feature]) -> str:
    feature = features[condition.column]
    if feature.aggregate == "exists":
        return f"{'' if condition.above else 'not '}({feature})"
    return f"({feature}) {'>' if condition.above else '=<'} {condition.threshold:g}"
