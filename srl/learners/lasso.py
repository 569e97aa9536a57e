"""Minimising `loss(X @ w + b) + |w|_1 / C` by bound optimisation, with Newton steps where they are safe.

Krishnapuram et al. (2005) replace the loss by a quadratic whose curvature is a fixed bound on the
Hessian, and minimise that by soft-thresholding one weight at a time. Such a step always descends, but
is tiny once most rows are fitted well. So the curvature here is a blend,

    caution * bound + (1 - caution) * Hessian.

`caution` starts at 1, which is their step. It falls after a step that descends, and rises after one
that has to be shortened. Steps move a working set only: the non-zero weights, and those zero ones that
most violate the optimality conditions.
"""

import numpy as np

from srl.compiled import kernel
from srl.learners.arrays import Floats, Indices, Matrix
from srl.learners.losses import Derivatives, Loss

_MIN_CAUTION = 1e-8
_MIN_NEWCOMERS = 30
_MAX_SWEEPS = 1000


class Lasso:
    """A solution that follows C: each `solve` starts where the last one ended. The intercepts are free."""

    def __init__(self, X: Matrix, loss: Loss) -> None:
        self._X, self._transposed, self._loss = X, X.T, loss
        self.intercepts = loss.best_constant()
        self.weights = np.zeros((len(self.intercepts), X.shape[1]))
        self.n_steps = 0
        self._scores = np.tile(self.intercepts, (X.shape[0], 1))
        self._caution = 1.0
        self._differentiate()
        steepest = np.abs(self.gradient).max()
        #: Up to this C every weight is zero. (The floor serves data in which no column says anything.)
        self.null_c = self._C = float(1 / max(steepest, 1e-12))

    def solve(self, C: float, tol: float, max_steps: int = 200) -> bool:
        """Go on until no optimality condition is off by more than `tol / C`; False if the steps run out."""
        limit = self.n_steps + max_steps
        while 3 * self._C < C:  # stops on the way keep the working set small
            self._C *= 2
            self._descend(1 / self._C, 0.3, limit)
        self._C = C
        return self._descend(1 / C, tol, limit)

    def _descend(self, penalty: float, tol: float, limit: int) -> bool:
        while True:
            zero = self.weights == 0
            violation = np.abs(self.gradient + penalty * np.sign(self.weights)) - penalty * zero
            worst = max(violation.max(), np.abs(self._derivatives.gradient.sum(axis=0)).max())
            if worst <= tol * penalty:
                return True
            if self.n_steps == limit:
                return False
            support, newcomers = np.flatnonzero(~zero), np.flatnonzero(zero & (violation > 0))
            ranking = np.argsort(-violation.flat[newcomers], kind="stable")
            newcomers = newcomers[ranking[: max(_MIN_NEWCOMERS, len(support))]]
            self._step(np.union1d(support, newcomers), penalty, accuracy=0.1 * worst)

    def _step(self, working: Indices, penalty: float, accuracy: float) -> None:
        """Move the intercepts, and the weights whose flat indices are `working`."""
        n_scores = len(self.intercepts)
        score, column = np.divmod(working, self._X.shape[1])
        design = np.vstack([np.ones((n_scores, self._X.shape[0])), self._transposed[column].toarray()])
        owner = np.concatenate([np.arange(n_scores), score])
        curvature = _curvature(design, owner, self._derivatives, self._caution, self._loss.bound)

        # Solving for the intercepts first (a Schur complement) centres the columns, which makes
        # coordinate descent far faster.
        cross = curvature[:n_scores, n_scores:]
        sides = np.column_stack([self._derivatives.gradient.sum(axis=0), cross])
        solved = np.linalg.solve(curvature[:n_scores, :n_scores], sides)
        drift, means = solved[:, 0], solved[:, 1:]
        start = self.weights.flat[working]
        move = -start + _soft_threshold_sweeps(
            curvature[n_scores:, n_scores:] - cross.T @ means,
            self.gradient.flat[working] - drift @ cross,
            start.copy(),
            penalty,
            accuracy,
        )
        intercept_move = -drift - means @ move
        shift = design.T @ (np.concatenate([intercept_move, move])[:, None] * np.eye(n_scores)[owner])

        def objective(length: float) -> float:
            size = float(np.abs(start + length * move).sum())
            return self._loss.value(self._scores + length * shift) + penalty * size

        length, ceiling = 1.0, objective(0) * (1 + 1e-13)
        while objective(length) > ceiling:
            length /= 2
        self._caution = float(np.clip(self._caution * (0.1 if length == 1 else 10), _MIN_CAUTION, 1))
        self.weights.flat[working] = start + length * move
        self.intercepts += length * intercept_move
        self._scores += length * shift
        self.n_steps += 1
        self._differentiate()

    def _differentiate(self) -> None:
        self._derivatives = self._loss.derivatives(self._scores)
        #: Of the loss, with respect to `weights`.
        self.gradient: Floats = (self._transposed @ self._derivatives.gradient).T


def _curvature(design: Floats, owner: Indices, at: Derivatives, caution: float, bound: float) -> Floats:
    """The blended Hessian of the weights; weight a adds `design[a]` to the scores of class `owner[a]`."""
    weighted = design * np.sqrt(caution * bound + (1 - caution) * at.diagonal).T[owner]
    curvature = weighted @ weighted.T
    if at.coupling is not None:
        coupled = design * at.coupling.T[owner]
        curvature = curvature * (owner[:, None] == owner) - (1 - caution) * (coupled @ coupled.T)
    return np.asarray(curvature)


@kernel
def _soft_threshold_sweeps(
    curvature: Floats, gradient: Floats, weights: Floats, penalty: float, accuracy: float
) -> Floats:
    """Coordinate descent on a quadratic plus `penalty * |weights|_1`. Modifies `gradient` and `weights`."""
    for _ in range(_MAX_SWEEPS):
        for a in range(len(weights)):
            if curvature[a, a] <= 0:  # a constant column
                continue
            pull = curvature[a, a] * weights[a] - gradient[a]
            weight = np.sign(pull) * max(abs(pull) - penalty, 0.0) / curvature[a, a]
            change, weights[a] = weight - weights[a], weight
            if change != 0:
                for b in range(len(weights)):
                    gradient[b] += change * curvature[a, b]
        worst = 0.0
        for a in range(len(weights)):
            worst = max(worst, abs(gradient[a] + penalty * np.sign(weights[a])) - penalty * (weights[a] == 0))
        if worst <= accuracy:
            break
    return weights
