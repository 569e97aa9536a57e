"""A classifier that tunes one of the named learners inside its training data."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from numbers import Integral, Real
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from srl.learners.arrays import Matrix
from srl.learners.classifier import ModelClassifier, one_blas_thread
from srl.learners.fitted import LinearModel, Model
from srl.learners.l1 import L1Liblinear, Smlr
from srl.learners.liblinear import official_package
from srl.learners.logistic import L2Logistic
from srl.learners.losses import log_likelihood
from srl.learners.mlrules import MlRules
from srl.learners.names import LEARNERS, SOLVERS
from srl.learners.scaling import Scaling
from srl.learners.svm import L2Svm
from srl.learners.validation import Learner, Split, Task, choose, stratified_splits

_LINEAR_LEARNERS: dict[str, Callable[[Task], Learner[LinearModel]]] = {
    "lr": L2Logistic,
    "l1-lr": partial(L1Liblinear, problem="l1-lr"),
    "l1-svm": partial(L1Liblinear, problem="l1-svm"),
    "l2-svm": L2Svm,
    "smlr": Smlr,
}


class TunedClassifier(ModelClassifier):
    """Choose a learner's setting by held-out log-loss, then refit on all the rows.

    Parameters
    ----------
    learner : one of `LEARNERS`
    solver : one of `SOLVERS`
        The copy of LIBLINEAR that fits `lr`, `l1-lr` and `l1-svm`.
    validation : int or float
        A number of stratified folds, or the share of the rows in a single validation split.
    random_state : int, RandomState or None

    Attributes
    ----------
    model_ : LinearModel or RuleModel
        In terms of the columns as they were given.
    best_params_ : dict
        `{"C": ...}`, or `{"n_rules": ...}` for `mlrules`. Empty if no column has a non-zero entry.
    """

    _min_columns = 0  # a search may find no feature

    def __init__(
        self,
        learner: str = "lr",
        *,
        solver: str = "sklearn",
        validation: float = 5,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.learner = learner
        self.solver = solver
        self.validation = validation
        self.random_state = random_state

    def fit(self, X: Matrix, y: ArrayLike) -> Self:
        """Tune and fit on a dense or sparse matrix."""
        self._check_parameters()
        X, codes = self._training_set(X, y)
        task = Task(X, codes, len(self.classes_), self.solver, self._seed())
        splits = stratified_splits(codes, self.validation, np.random.default_rng(task.seed))
        with one_blas_thread():
            if self.learner == "mlrules":
                self.model_, self.best_params_ = _tuned_rules(task, splits)
            else:
                self.model_, self.best_params_ = _tuned_linear(self.learner, task, splits)
        return self

    def _check_parameters(self) -> None:
        for name, value, known in ("learner", self.learner, LEARNERS), ("solver", self.solver, SOLVERS):
            if value not in known:
                raise ValueError(f"{name} must be one of {', '.join(known)}, not {value!r}")
        validation: object = self.validation
        folds = isinstance(validation, Integral) and int(validation) >= 2
        share = isinstance(validation, Real) and 0 < float(validation) < 1
        if not (folds or share):
            raise ValueError(f"validation must be 2 or more folds or a share below 1, not {validation!r}")
        if self.solver == "liblinear":
            official_package()


def _tuned_rules(task: Task, splits: list[Split]) -> tuple[Model, dict[str, float]]:
    learner = MlRules(task)
    n_rules = choose(learner, task.y, splits).setting
    return learner.fit(n_rules), {"n_rules": n_rules}


def _tuned_linear(name: str, task: Task, splits: list[Split]) -> tuple[Model, dict[str, float]]:
    scaling = Scaling.of(task.X)
    task = replace(task, X=scaling.apply(task.X))
    if task.X.nnz == 0:
        intercepts = log_likelihood(task.y, task.n_classes).best_constant()
        return LinearModel(np.zeros((len(intercepts), task.X.shape[1])), intercepts, "softmax"), {}
    learner = _LINEAR_LEARNERS[name](task)
    C, _, slope, _ = choose(learner, task.y, splits)
    model = learner.fit(C)
    model = replace(model, weights=slope * model.weights, intercepts=slope * model.intercepts)
    return scaling.unscaled(model), {"C": float(C)}
