"""The models among which `auto` chooses, each with its scores on rows that it did not see."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import sparse

from srl.learners.arrays import Floats, Indices, Mask, Matrix, by_columns
from srl.learners.fitted import KernelModel, LinearModel, RuleModel, with_logarithms
from srl.learners.gram import gram_matrix
from srl.learners.l1 import Smlr
from srl.learners.logistic import L2Logistic
from srl.learners.mlrules import MlRules
from srl.learners.ridge import Ridge, calibration, ridge
from srl.learners.scaling import Scaling
from srl.learners.validation import Learner, Split, Task, choose

#: Each ridge fit takes time in the cube of the rows.
MAX_RIDGE_ROWS = 2500

#: Of the Gaussian kernels: gamma times the mean squared distance between rows.
_SHARPNESS = {"wide kernel": 0.25, "narrow kernel": 1.0}


@dataclass(frozen=True, eq=False)
class Candidate:
    learner: str
    depth: int
    """It uses the columns up to this depth."""
    scores: Floats
    """Log-odds of the held-out rows."""
    fit: Callable[[], LinearModel | RuleModel | KernelModel]

    @property
    def readable(self) -> bool:
        return self.learner not in _SHARPNESS


class Candidates:
    """Columns come in depths, the lengths of their clauses. There are far more deep ones, and they overfit more,
    so each depth is scaled to the same total variance and the deepest may be left out."""

    def __init__(self, task: Task, depths: Indices, logarithmic: Mask, splits: Sequence[Split]) -> None:
        self._task, self._depths, self._logarithmic, self._splits = task, depths, logarithmic, splits
        self._held = np.concatenate([split.held for split in splits])
        self.truth = task.y[self._held]
        self._logged = with_logarithms(task.X, logarithmic)
        scaling = Scaling.of(self._logged)
        self._even = scaling.apply(self._logged)
        variance = np.maximum(self._even.power(2).mean(axis=0) - self._even.mean(axis=0) ** 2, 0)
        self._spread = np.sqrt(np.bincount(depths, variance)[depths] + 1e-12)
        self._even_scaling, self._scaling = scaling, replace(scaling, scale=scaling.scale * self._spread)
        self._balanced = by_columns(self._even @ sparse.diags_array(1 / self._spread))

    def ridges(self, kernels: bool) -> Iterator[Candidate]:
        """For each depth, a linear ridge fit and, if `kernels`, Gaussian ones."""
        task = self._task
        if len(task.y) > MAX_RIDGE_ROWS:
            return
        gram = np.zeros((len(task.y), len(task.y)))
        for depth in np.unique(self._depths).tolist():
            gram += gram_matrix(self._balanced[:, self._depths == depth])
            fit = self._calibrated(ridge(gram, task.y, task.n_classes))
            yield Candidate("ridge", depth, fit.held_out, partial(self._linear_ridge, fit, depth))
            distances = np.maximum(gram.diagonal()[:, None] + gram.diagonal() - 2 * gram, 0)
            for name, sharpness in _SHARPNESS.items() if kernels else ():
                gamma = sharpness / distances.mean()
                fit = self._calibrated(ridge(np.exp(-gamma * distances), task.y, task.n_classes))
                yield Candidate(name, depth, fit.held_out, partial(self._kernel_ridge, fit, depth, gamma))

    def lr(self, depth: int) -> Candidate:
        return self._linear("lr", L2Logistic, self._balanced, self._scaling, depth)

    def smlr(self, depth: int) -> Candidate:
        return self._linear("smlr", Smlr, self._even, self._even_scaling, depth)

    def mlrules(self) -> Candidate:
        learner = MlRules(self._task)
        choice = choose(learner, self._task.y, self._splits)
        return Candidate("mlrules", int(self._depths.max()), choice.scores, partial(learner.fit, choice.setting))

    def _linear(
        self, name: str, make: Callable[[Task], Learner[LinearModel]], X: Matrix, scaling: Scaling, depth: int
    ) -> Candidate:
        used = self._depths <= depth
        learner = make(replace(self._task, X=by_columns(X[:, used])))
        choice = choose(learner, self._task.y, self._splits)
        slope, offsets = calibration(choice.scores, self.truth, self._task.n_classes)

        def fit() -> LinearModel:
            model, weights = learner.fit(choice.setting), np.zeros((len(offsets), len(used)))
            weights[:, used] = slope * model.weights
            return scaling.unscaled(
                LinearModel(weights, slope * model.intercepts + offsets, "softmax", self._logarithmic)
            )

        return Candidate(name, depth, slope * choice.scores + offsets, fit)

    def _calibrated(self, fit: Ridge) -> Ridge:
        scores = fit.held_out[self._held]
        slope, offsets = calibration(scores, self.truth, self._task.n_classes)
        return Ridge(slope * fit.weights, slope * fit.intercepts + offsets, slope * scores + offsets)

    def _linear_ridge(self, fit: Ridge, depth: int) -> LinearModel:
        weights = (self._balanced.T @ fit.weights).T * (self._depths <= depth)
        return self._scaling.unscaled(LinearModel(weights, fit.intercepts, "softmax", self._logarithmic))

    def _kernel_ridge(self, fit: Ridge, depth: int, gamma: float) -> KernelModel:
        scale = np.sqrt(gamma) / self._scaling.scale * (self._depths <= depth)
        centres = by_columns(self._logged @ sparse.diags_array(scale))
        cells = centres.data, centres.indices, centres.indptr
        return KernelModel(self._logarithmic, scale, *cells, fit.weights, fit.intercepts)
