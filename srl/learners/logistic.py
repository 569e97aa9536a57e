"""`lr`: logistic regression with an L2 penalty, one class against the rest.

LIBLINEAR fits the model. It cannot start from an earlier solution, so the search for C solves the same
problem here instead, along a warm-started path and for all splits and classes at once.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.special import expit

from srl.learners.arrays import Floats, signs
from srl.learners.fitted import LinearModel, Link
from srl.learners.gram import MAX_ROWS, RowSpace, gram_matrix, mean_square_norm
from srl.learners.liblinear import Liblinear
from srl.learners.validation import Split, Task

#: C times the mean square norm of a row.
_GRID = 10.0 ** np.arange(-1, 4.1, 0.5)

_MAX_NEWTON_STEPS = 30
_MAX_CG_STEPS = 200


class L2Logistic:
    """The `Learner` behind `lr`."""

    link: Link = "logistic"

    def __init__(self, task: Task) -> None:
        self._task = task
        self._signs = signs(task.y, task.n_classes)
        self._unit = mean_square_norm(task.X)
        self._bias = 3 * np.sqrt(self._unit)
        n_rows = len(task.y)
        self._gram = gram_matrix(task.X) if n_rows <= MAX_ROWS and n_rows**2 < 16 * task.X.nnz else None

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        # One column per split and class. A target of 0 keeps a row out of that column's loss.
        targets = np.zeros((len(self._signs), len(splits), self._signs.shape[1]))
        for number, split in enumerate(splits):
            targets[split.train, number] = self._signs[split.train]
        flat = targets.reshape(len(targets), -1)
        dual = np.zeros_like(flat)
        for C in _GRID / self._unit:
            dual, scores = newton(self._inner_products, flat, C, dual)
            scores = scores.reshape(targets.shape)
            yield C, np.vstack([scores[split.held, number] for number, split in enumerate(splits)])

    def fit(self, setting: float) -> LinearModel:
        task = self._task
        wide = self._gram is not None and len(task.y) ** 2 < 2 * task.X.nnz
        space = RowSpace(task.X, self._gram) if self._gram is not None and wide else None
        design = space.coordinates if space else task.X
        problem = Liblinear("lr", setting, self._bias, tol=1e-5, seed=task.seed)
        fits = [problem.solve(design, targets, task.solver) for targets in self._signs.T]
        weights, intercepts = map(np.array, zip(*fits, strict=True))
        return LinearModel(space.column_weights(weights) if space else weights, intercepts, self.link)

    def _inner_products(self, dual: Floats) -> Floats:
        X = self._task.X
        products = X @ (X.T @ dual) if self._gram is None else self._gram @ dual
        return np.asarray(products + self._bias**2 * dual.sum(axis=0))


def newton(
    gram: Callable[[Floats], Floats], targets: Floats, C: float, dual: Floats, tol: float = 1e-3
) -> tuple[Floats, Floats]:
    """Minimise `|w|^2 / 2 + C * sum log(1 + exp(-target * score))` for each column of `targets`.

    The weights are `w = X.T @ dual`, and `gram` multiplies by `X @ X.T`. Starts from `dual`, and ends
    after a step that gains less than `tol` of the objective. Returns the new `dual` and every row's score.
    """
    cost = C * np.abs(targets)

    def objective(dual: Floats, scores: Floats) -> Floats:
        return np.asarray((dual * scores / 2 + cost * np.logaddexp(0, -targets * scores)).sum(axis=0))

    scores = gram(dual)
    value = objective(dual, scores)
    for _ in range(_MAX_NEWTON_STEPS):
        error = expit(-targets * scores)
        step, shift = _conjugate_gradients(gram, cost * error * (1 - error), C * targets * error - dual)
        length = np.ones(len(value))
        while ((trial := objective(dual + length * step, scores + length * shift)) > value).any():
            length[trial > value] /= 2
        dual, scores, gain, value = dual + length * step, scores + length * shift, value - trial, trial
        if (gain <= tol * value).all():
            break
    return dual, scores


def _conjugate_gradients(
    gram: Callable[[Floats], Floats], curvature: Floats, residual: Floats
) -> tuple[Floats, Floats]:
    """Roughly solve `(I + curvature * K) step = residual`; return `step` and `K @ step`.

    The inner product is that of the weights, `a @ K @ b`, in which the system is symmetric. Each vector
    travels with its image under K, so an iteration multiplies by K once.
    """
    step, shift = np.zeros_like(residual), np.zeros_like(residual)
    direction, image = residual, gram(residual)
    norm = _dots(residual, image)
    goal = np.maximum(1e-3 * norm, 0)
    for _ in range(_MAX_CG_STEPS):
        if not (unfinished := norm > goal).any():
            break
        product = direction + curvature * image
        length = np.divide(norm, _dots(product, image), out=np.zeros_like(norm), where=unfinished)
        step += length * direction
        shift += length * image
        residual = residual - length * product
        residual_image = gram(residual)
        previous, norm = norm, _dots(residual, residual_image)
        momentum = np.divide(norm, previous, out=np.zeros_like(norm), where=unfinished)
        direction, image = residual + momentum * direction, residual_image + momentum * image
    return step, shift


def _dots(left: Floats, right: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->j", left, right))
