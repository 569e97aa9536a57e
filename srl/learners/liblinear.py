"""LIBLINEAR (Fan et al. 2008), from scikit-learn's copy or from the package liblinear-official."""

import threading
import warnings
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from srl.errors import SrlError
from srl.learners.arrays import Floats, Matrix, narrowed

# Each copy shuffles with one generator per process, so two fits at once would not repeat.
_ONE_FIT_AT_A_TIME = threading.Lock()

_OFFICIAL_NUMBERS = {"lr": 0, "l1-svm": 5, "l1-lr": 6}
_MAX_ITER = 1000  # fixed in the official copy


@dataclass(frozen=True)
class Liblinear:
    """One of LIBLINEAR's two-class problems: minimise `penalty(w) + C * sum of losses`.

    The intercept is the penalised weight of a further column whose every entry is `bias`, so a large
    `bias` leaves it almost free.
    """

    problem: Literal["lr", "l1-lr", "l1-svm"]
    C: float
    bias: float
    tol: float
    seed: int

    def solve(self, X: Matrix, signs: Floats, solver: str) -> tuple[Floats, float]:
        """The weights and the intercept, for targets of +1 and -1."""
        X = narrowed(sparse.csr_matrix(X))
        with _ONE_FIT_AT_A_TIME:
            return self._official(X, signs) if solver == "liblinear" else self._bundled(X, signs)

    def _bundled(self, X: Matrix, signs: Floats) -> tuple[Floats, float]:
        if self.problem == "l1-svm":
            model = LinearSVC(penalty="l1", dual=False)
        else:
            model = LogisticRegression(solver="liblinear", l1_ratio=float(self.problem == "l1-lr"))
        model.set_params(
            C=self.C, intercept_scaling=self.bias, tol=self.tol, max_iter=_MAX_ITER, random_state=self.seed
        )
        with warnings.catch_warnings():
            # Among nearly equal columns the weights keep drifting long after the scores have settled.
            warnings.simplefilter("ignore", ConvergenceWarning)
            model.fit(X, signs)
        return model.coef_[0], float(model.intercept_[0])

    def _official(self, X: Matrix, signs: Floats) -> tuple[Floats, float]:
        package = official_package()
        if seed_generator := getattr(package.liblinear, "srand", None):  # C's own; Windows hides it
            seed_generator(self.seed)
        options = f"-q -s {_OFFICIAL_NUMBERS[self.problem]} -c {self.C} -B {self.bias} -e {self.tol}"
        model = package.train(signs, X, options)
        weights, intercept = model.get_decfun(model.get_labels().index(1))
        return np.array(weights), float(intercept)


def official_package() -> Any:
    """The Python interface of liblinear-official."""
    try:
        from liblinear import liblinearutil
    except ImportError as error:
        raise SrlError(
            'the solver "liblinear" needs the package liblinear-official: '
            'run `pip install ".[liblinear]"` in the srl folder, or use the solver "sklearn"'
        ) from error
    return liblinearutil
