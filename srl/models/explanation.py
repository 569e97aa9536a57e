"""Why one example got its score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from srl.learners.arrays import Floats
from srl.learners.fitted import LinearModel, Model, RuleModel
from srl.logic.features import Feature
from srl.models.terms import rule_text
from srl.text import decimal, table


class Evidence(NamedTuple):
    feature: str
    value: float
    facts: list[str]
    """Ground instances of the feature's body."""


class Reason(NamedTuple):
    effect: float
    text: str
    """A feature or a rule."""
    evidence: list[Evidence]
    """For each feature in the text."""


@dataclass(frozen=True, repr=False)
class Explanation:
    """A score as a sum: `score` is `intercept`, plus the effects of `reasons`, plus `others`."""

    example: str
    prediction: Any
    probabilities: dict[Any, float]
    """For each class. A regression has none."""
    scale: str
    """What the score is, in words."""
    score: float
    intercept: float
    """For a kernel model or an ensemble, it is whatever the effects leave of the score."""
    reasons: list[Reason]
    """The largest effect first."""
    others: float
    """The sum of the effects that are not listed."""

    def __str__(self) -> str:
        rows = []
        for effect, text, evidence in self.reasons:
            rows.append([decimal(effect, "+"), f"{evidence[0].value:g}" if len(evidence) == 1 else "", text])
            for feature, value, facts in evidence:
                lines = facts if facts or value else ["(no facts)"]
                if len(evidence) > 1:
                    rows.append(["", f"{value:g}", f"  {feature}"])
                rows += [["", "", f"    {line}"] for line in lines]
        if self.others:
            rows.append([decimal(self.others, "+"), "", "(all smaller effects)"])
        rows += [[decimal(self.intercept, "+"), "", "(intercept)"], [decimal(self.score, "+"), "", f"= {self.scale}"]]
        if self.probabilities:
            verdict = f"{self.prediction}, with probability {self.probabilities[self.prediction]:.3f}"
        else:
            verdict = f"{self.prediction:g}"
        return f"{self.example}: predicted {verdict}\n\n{table(['effect', 'value', 'reason'], rows, left=[2])}"

    __repr__ = __str__


def reasons(
    model: Model,
    features: Sequence[Feature],
    row: sparse.csc_array,
    score: int,
    top: int | None,
    facts: Callable[[Feature, float], list[str]],
) -> tuple[list[Reason], float]:
    """The `top` features or rules that moved one of the scores of a row, and the sum of all the others."""
    effects, values = _effects(model, row, score), row.toarray()[0].tolist()
    order = np.argsort(-np.abs(effects), kind="stable")[: np.count_nonzero(effects)]
    found = []
    for n in order[:top].tolist():
        if isinstance(model, RuleModel):
            text, columns = rule_text(model.rules[n], features), [c.column for c in model.rules[n].conditions]
        else:
            text, columns = features[n].text(logarithm=isinstance(model, LinearModel) and model.is_logarithmic(n)), [n]
        evidence = [
            Evidence(str(features[c]), values[c], facts(features[c], values[c])) for c in dict.fromkeys(columns)
        ]
        found.append(Reason(float(effects[n]), text, evidence))
    return found, float(effects[order[len(found) :]].sum())


def _effects(model: Model, row: sparse.csc_array, score: int) -> Floats:
    """Of each rule, or else of each column."""
    if isinstance(model, RuleModel):
        return np.asarray(model.coverage(row)[0] * [rule.weights[score] for rule in model.rules], dtype=float)
    return model.contributions(row)[0, :, score]
