"""`lr`: logistic regression with an L2 penalty, one class against the rest.

LIBLINEAR fits the model. It cannot start from an earlier solution, so the search for C solves the same
problem here instead, along a warm-started path.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.linalg.blas import dsymv
from scipy.special import expit

from srl.learners.arrays import Floats, signs
from srl.learners.fitted import LinearModel, Link
from srl.learners.gram import MAX_ROWS, RowSpace, gram_matrix, mean_square_norm
from srl.learners.liblinear import Liblinear
from srl.learners.validation import Split, Task

#: C times the mean square norm of a row.
_GRID = 10.0 ** np.arange(-1, 4.1, 0.5)

_SMALL_GAIN = 3e-3  # of the objective; the error left after such a step is far smaller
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
        self._rows, self._columns = task.X, task.X.T
        n_rows = len(task.y)
        self._gram = gram_matrix(task.X) if n_rows <= MAX_ROWS and n_rows**2 < 16 * task.X.nnz else None

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        # A target of 0 keeps a row out of the loss, so that every split shares one Gram matrix.
        targets = np.zeros((len(splits), *self._signs.T.shape))
        for problems, split in zip(targets, splits, strict=True):
            problems[:, split.train] = self._signs[split.train].T
        duals, scores = np.zeros_like(targets), np.zeros_like(targets)
        for C in _GRID / self._unit:
            for problem in np.ndindex(targets.shape[:2]):
                _newton(self._inner_products, targets[problem], C, duals[problem], scores[problem])
            yield C, np.vstack([each.T[split.held] for each, split in zip(scores, splits, strict=True)])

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
        products = self._rows @ (self._columns @ dual) if self._gram is None else dsymv(1.0, self._gram.T, dual)
        return np.asarray(products + self._bias**2 * dual.sum())


def _newton(gram: Callable[[Floats], Floats], targets: Floats, C: float, dual: Floats, scores: Floats) -> None:
    """Minimise `|w|^2 / 2 + C * sum log(1 + exp(-target * score))`. Modifies `dual` and `scores`.

    The weights are `w = X.T @ dual`, the scores are `K @ dual`, and `gram` multiplies by `K = X @ X.T`.
    """
    cost = C * np.abs(targets)

    def objective(dual: Floats, scores: Floats) -> float:
        return float(dual @ scores / 2 + cost @ np.logaddexp(0, -targets * scores))

    value = objective(dual, scores)
    for _ in range(_MAX_NEWTON_STEPS):
        error = expit(-targets * scores)
        step, shift = _conjugate_gradients(gram, cost * error * (1 - error), C * targets * error - dual)
        while (reached := objective(dual + step, scores + shift)) > value:
            step, shift = step / 2, shift / 2
        dual += step
        scores += shift
        if value - reached <= _SMALL_GAIN * reached:
            break
        value = reached


def _conjugate_gradients(
    gram: Callable[[Floats], Floats], curvature: Floats, residual: Floats
) -> tuple[Floats, Floats]:
    """Roughly solve `(I + curvature * K) step = residual`; return `step` and `K @ step`.

    The inner product is that of the weights, `a @ K @ b`, in which the system is symmetric. Each vector
    travels with its image under K, so an iteration multiplies by K once.
    """
    step, shift = np.zeros_like(residual), np.zeros_like(residual)
    direction, image = residual, gram(residual)
    norm = residual @ image
    goal = max(3e-3 * float(norm), 1e-20)
    for _ in range(_MAX_CG_STEPS):
        if norm <= goal:
            break
        product = direction + curvature * image
        length = norm / (product @ image)
        step += length * direction
        shift += length * image
        residual = residual - length * product
        residual_image = gram(residual)
        previous, norm = norm, residual @ residual_image
        direction = residual + norm / previous * direction
        image = residual_image + norm / previous * image
    return step, shift
