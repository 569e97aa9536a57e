"""Predictions on labelled examples, and how good they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import stdev
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.base import is_classifier
from sklearn.metrics import roc_auc_score

from srl.learners.arrays import Floats

Scores: TypeAlias = dict[str, float | None]


@dataclass(frozen=True)
class Predictions:
    labels: NDArray[Any]
    outputs: Floats
    """Probabilities, of shape (examples, classes), or else the predicted numbers."""
    classes: NDArray[Any] | None = None

    def scores(self) -> Scores:
        """`accuracy` and `auc`, or for numbers `rmse` and `r2`. A score is None if the labels are all the same."""
        if self.classes is None:
            error, variance = float(np.mean((self.outputs - self.labels) ** 2)), float(np.var(self.labels))
            return {"rmse": error**0.5, "r2": 1 - error / variance if variance else None}
        accuracy = float(np.mean(self.classes[self.outputs.argmax(axis=1)] == self.labels))
        return {"accuracy": accuracy, "auc": self._auc(self.classes)}

    def baseline(self) -> Scores:
        """The best that one answer for all could score on these labels: their commonest class, or their mean."""
        if self.classes is None:
            return {"rmse": float(np.std(self.labels))}
        return {"accuracy": float(np.unique(self.labels, return_counts=True)[1].max() / len(self.labels))}

    def _auc(self, classes: NDArray[Any]) -> float | None:
        """The mean over classes of each against the rest."""
        present = np.flatnonzero(np.isin(classes, self.labels))
        if len(present) < 2:
            return None
        scored = present[1:] if len(classes) == 2 else present
        return float(np.mean([roc_auc_score(self.labels == classes[k], self.outputs[:, k]) for k in scored]))


def predictions(model: Any, X: NDArray[Any], y: NDArray[Any]) -> Predictions:
    """A class of the model's problem or of `y` that the model has not seen gets no chance."""
    if not is_classifier(model):
        return Predictions(y, model.predict(X))
    classes = np.unique(np.concatenate([model.problem.labels, model.classes_, y]))
    probabilities = np.zeros((len(y), len(classes)))
    probabilities[:, np.searchsorted(classes, model.classes_)] = model.predict_proba(X)
    return Predictions(y, probabilities, classes)


def pooled(parts: Sequence[Predictions]) -> Predictions:
    labels = np.concatenate([part.labels for part in parts])
    return Predictions(labels, np.concatenate([part.outputs for part in parts]), parts[0].classes)


def spread(parts: Sequence[Predictions]) -> Scores:
    """The standard deviation of each score, over the parts that have it."""
    each = [part.scores() for part in parts]
    known = {name: [score for scores in each if (score := scores[name]) is not None] for name in each[0]}
    return {name: stdev(values) if len(values) > 1 else None for name, values in known.items()}
