"""Predictions on labelled examples, and how good they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from srl.learners.arrays import Floats


@dataclass(frozen=True)
class Predictions:
    classes: NDArray[Any]
    labels: NDArray[Any]
    probabilities: Floats
    """Of shape (examples, classes)."""

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.classes[self.probabilities.argmax(axis=1)] == self.labels))

    @property
    def auc(self) -> float | None:
        """The mean over classes of each against the rest. None if the labels are all the same."""
        present = np.flatnonzero(np.isin(self.classes, self.labels))
        if len(present) < 2:
            return None
        scored = present[1:] if len(self.classes) == 2 else present
        return float(np.mean([roc_auc_score(self.labels == self.classes[k], self.probabilities[:, k]) for k in scored]))


def predictions(model: Any, X: NDArray[Any], y: NDArray[Any], classes: NDArray[Any]) -> Predictions:
    """`classes` holds those of the model and maybe more, which it gives no chance."""
    probabilities = np.zeros((len(y), len(classes)))
    probabilities[:, np.searchsorted(classes, model.classes_)] = model.predict_proba(X)
    return Predictions(classes, y, probabilities)


def pooled(parts: Sequence[Predictions]) -> Predictions:
    labels = np.concatenate([part.labels for part in parts])
    return Predictions(parts[0].classes, labels, np.concatenate([part.probabilities for part in parts]))
