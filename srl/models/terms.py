"""A fitted model as a sum of terms that a person can read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from srl.learners.arrays import Floats
from srl.learners.fitted import Condition, LinearModel, Model
from srl.logic.features import Feature


class WeightedTerm(NamedTuple):
    weights: tuple[float, ...]
    """What one unit of it adds to each score."""
    support: int
    """The training examples on which it is not zero."""
    text: str


def weighted_terms(
    model: Model, features: Sequence[Feature], matrix: sparse.csc_array
) -> tuple[Floats, list[WeightedTerm]]:
    """The intercepts, and the terms in order of how much they move the scores on the training matrix."""
    if isinstance(model, LinearModel):
        used = np.flatnonzero(model.weights.any(axis=0))
        intercepts, weights, values = model.intercepts, model.weights[:, used].T, matrix[:, used]
        texts = [str(features[column]) for column in used.tolist()]
    else:
        intercepts, values = model.default, sparse.csc_array(model.coverage(matrix), dtype=float)
        weights = np.array([rule.weights for rule in model.rules]).reshape(-1, len(intercepts))
        texts = [" and ".join(_condition(c, features) for c in rule.conditions) for rule in model.rules]
    spread = np.sqrt(np.maximum(values.power(2).mean(axis=0) - values.mean(axis=0) ** 2, 0))
    order = np.argsort(-spread * np.abs(weights).max(axis=1), kind="stable")
    support = np.diff(values.indptr).tolist()
    return intercepts, [WeightedTerm(tuple(weights[n].tolist()), support[n], texts[n]) for n in order]


def _condition(condition: Condition, features: Sequence[Feature]) -> str:
    feature = features[condition.column]
    if feature.aggregate == "exists":
        return f"{'' if condition.above else 'not '}({feature})"
    return f"({feature}) {'>' if condition.above else '=<'} {condition.threshold:g}"
