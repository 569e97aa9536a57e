"""Losses as functions of the scores, (rows, scores), each with a fixed bound on its curvature."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

import numpy as np
from scipy.special import expit, log_softmax, softmax

from srl.learners.arrays import Floats, Indices, signs


class Derivatives(NamedTuple):
    """Row i has the gradient `gradient[i]` and the Hessian `diag(diagonal[i]) - outer(coupling[i])`."""

    gradient: Floats
    diagonal: Floats
    coupling: Floats | None = None


@dataclass(frozen=True, eq=False)
class Logistic:
    """`log(1 + exp(-target * score))`, for one column of targets +1 and -1."""

    targets: Floats
    bound: ClassVar[float] = 1 / 4

    def value(self, scores: Floats) -> float:
        return float(np.logaddexp(0, -self.targets * scores).sum())

    def derivatives(self, scores: Floats) -> Derivatives:
        error = expit(-self.targets * scores)
        return Derivatives(-self.targets * error, error * (1 - error))

    def best_constant(self) -> Floats:
        return np.asarray(2 * np.arctanh(self.targets.mean(axis=0)))


@dataclass(frozen=True, eq=False)
class SquaredHinge:
    """`max(0, 1 - target * score)^2`, for one column of targets +1 and -1."""

    targets: Floats
    bound: ClassVar[float] = 2.0

    def value(self, scores: Floats) -> float:
        return float(np.square(np.maximum(0, 1 - self.targets * scores)).sum())

    def derivatives(self, scores: Floats) -> Derivatives:
        slack = np.maximum(0, 1 - self.targets * scores)
        return Derivatives(-2 * self.targets * slack, np.where(slack > 0, 2.0, 0.0))

    def best_constant(self) -> Floats:
        return np.asarray(self.targets.mean(axis=0))


@dataclass(frozen=True, eq=False)
class Multinomial:
    """`-log softmax(scores)[class]`, for targets that are 1 in the column of the class, else 0."""

    targets: Floats
    bound: ClassVar[float] = 1 / 2  # Böhning (1992)

    def value(self, scores: Floats) -> float:
        return float(-(self.targets * log_softmax(scores, axis=1)).sum())

    def derivatives(self, scores: Floats) -> Derivatives:
        probabilities = softmax(scores, axis=1)
        return Derivatives(probabilities - self.targets, probabilities, probabilities)

    def best_constant(self) -> Floats:
        return np.asarray(np.log(self.targets.mean(axis=0)))


Loss: TypeAlias = Logistic | SquaredHinge | Multinomial


def log_likelihood(y: Indices, n_classes: int) -> Loss:
    """The loss of a softmax model, which needs only one score for two classes."""
    return Logistic(signs(y, 2)) if n_classes == 2 else Multinomial(np.eye(n_classes)[y])
