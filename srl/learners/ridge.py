"""Least-squares classification from a kernel matrix, whose leave-one-out scores come in closed form.

One eigendecomposition gives the held-out score of every row under every penalty (Rifkin and Lippert, 2007).
"""

from typing import NamedTuple

import numpy as np
from scipy.linalg import eigh
from scipy.optimize import minimize

from srl.learners.arrays import Floats, Indices, signs
from srl.learners.fitted import log_probabilities

#: In units of the rows' variance in the kernel's space.
_PENALTIES = 10.0 ** np.arange(-3, 2.1, 0.25)

_FREE_INTERCEPT = 10.0  # added to the kernel, in the same unit


class Ridge(NamedTuple):
    """Scores are `kernel @ weights + intercepts`."""

    weights: Floats  # (rows, scores)
    intercepts: Floats
    held_out: Floats  # (rows, scores)


def ridge(kernel: Floats, y: Indices, n_classes: int) -> Ridge:
    """The fit to targets of +1 and -1 whose leave-one-out squared error is least."""
    targets, unit = signs(y, n_classes), kernel.diagonal().mean() - kernel.mean()
    values, vectors = eigh(kernel + _FREE_INTERCEPT * unit, driver="evd", overwrite_a=True, check_finite=False)
    shrinkage = 1 / (np.maximum(values, 0)[:, None] + unit * _PENALTIES)
    spectra = shrinkage[:, :, None] * (vectors.T @ targets)[:, None, :]
    weights = np.tensordot(vectors, spectra, axes=1)  # (rows, penalties, scores)
    errors = weights / (np.square(vectors) @ shrinkage)[:, :, None]
    best = np.square(errors).sum(axis=(0, 2)).argmin()
    return Ridge(weights[:, best], _FREE_INTERCEPT * unit * weights[:, best].sum(axis=0), targets - errors[:, best])


def calibration(scores: Floats, y: Indices, n_classes: int) -> tuple[float, Floats]:
    """The slope, not below 0, and the offsets that best turn held-out scores into log-odds.

    The targets are smoothed by Laplace's rule, so that separable scores get a finite slope.
    """
    targets = (len(y) * np.eye(n_classes)[y] + 1) / (len(y) + n_classes)

    def cross_entropy(line: Floats) -> tuple[float, Floats]:
        logarithms = log_probabilities(line[0] * scores + line[1:], "softmax")
        excess = (np.exp(logarithms) - targets)[:, -scores.shape[1] :]
        return float(-(targets * logarithms).sum()), np.array([(excess * scores).sum(), *excess.sum(axis=0)])

    start = np.eye(1 + scores.shape[1])[0]
    line = minimize(cross_entropy, start, jac=True, bounds=[(0, None)] + [(None, None)] * scores.shape[1]).x
    return float(line[0]), line[1:]
