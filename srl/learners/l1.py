"""The learners with an L1 penalty: `smlr`, and LIBLINEAR's `l1-lr` and `l1-svm`.

All three search for C along `Lasso`'s warm-started path, which LIBLINEAR lacks.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

import numpy as np

from srl.learners.arrays import Floats, Indices, Matrix, signs
from srl.learners.fitted import LinearModel, Link
from srl.learners.lasso import Lasso
from srl.learners.liblinear import Liblinear
from srl.learners.losses import Logistic, Loss, SquaredHinge, log_likelihood
from srl.learners.validation import Split, Task

#: C, as a multiple of the largest C that leaves every weight zero.
_GRID = 2.0 ** np.arange(0.5, 10)

#: Enough to rank settings by their held-out loss.
_ROUGH = 0.1


class Smlr:
    """The `Learner` behind `smlr`."""

    link: Link = "softmax"

    def __init__(self, task: Task) -> None:
        self._task = task

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        return _path(self._task.X, splits, lambda rows: [self._loss(rows)])

    def fit(self, setting: float) -> LinearModel:
        lasso = Lasso(self._task.X, self._loss(np.arange(len(self._task.y))))
        lasso.solve(setting, tol=1e-2)
        return LinearModel(lasso.weights, lasso.intercepts, self.link)

    def _loss(self, rows: Indices) -> Loss:
        return log_likelihood(self._task.y[rows], self._task.n_classes)


class L1Liblinear:
    """The `Learner` behind `l1-lr` and `l1-svm`, one class against the rest."""

    def __init__(self, task: Task, problem: Literal["l1-lr", "l1-svm"]) -> None:
        self._task, self._problem = task, problem
        self._signs = signs(task.y, task.n_classes)
        self.link: Link | None = "logistic" if problem == "l1-lr" else None

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        return _path(self._task.X, splits, self._losses)

    def fit(self, setting: float) -> LinearModel:
        task = self._task
        problem = Liblinear(self._problem, setting, bias=100.0, tol=1e-4, seed=task.seed)
        weights = np.zeros((self._signs.shape[1], task.X.shape[1]))
        intercepts = np.zeros(len(weights))
        for score, loss in enumerate(self._losses(np.arange(len(task.y)))):
            # At the optimum a weight is zero unless its gradient reaches 1 / C. A near-optimum tells
            # which columns fall well short, and LIBLINEAR is many times faster without them.
            lasso = Lasso(task.X, loss)
            lasso.solve(setting, tol=2e-2)
            pull = np.abs(lasso.gradient[0])
            kept = np.flatnonzero(pull >= min(0.95 / setting, pull.max()))
            design, targets = task.X[:, kept], self._signs[:, score]
            weights[score, kept], intercepts[score] = problem.solve(design, targets, task.solver)
        return LinearModel(weights, intercepts, "logistic")

    def _losses(self, rows: Indices) -> list[Loss]:
        loss = Logistic if self._problem == "l1-lr" else SquaredHinge
        return [loss(targets[:, None]) for targets in self._signs[rows].T]


def _path(
    X: Matrix, splits: Sequence[Split], losses: Callable[[Indices], list[Loss]]
) -> Iterator[tuple[float, Floats]]:
    """Held-out scores for each C. `losses` gives, for some rows, the problems that make up one model."""
    models = []
    for split in splits:
        X_train = X[split.train]
        models.append([Lasso(X_train, loss) for loss in losses(split.train)])
    for C in _GRID * min(lasso.null_c for model in models for lasso in model):
        scores = []
        for split, model in zip(splits, models, strict=True):
            for lasso in model:
                lasso.solve(C, _ROUGH)
            weights = np.vstack([lasso.weights for lasso in model])
            used = np.flatnonzero(weights.any(axis=0))
            intercepts = np.concatenate([lasso.intercepts for lasso in model])
            scores.append((X[:, used] @ weights[:, used].T)[split.held] + intercepts)
        yield C, np.vstack(scores)
