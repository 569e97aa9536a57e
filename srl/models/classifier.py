"""Search for features, then fit a tuned learner on them."""

import logging
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from srl.errors import SrlError
from srl.learners.arrays import Floats, Indices, Matrix
from srl.learners.auto import fit_automatic
from srl.learners.fitted import Model
from srl.learners.liblinear import official_package
from srl.learners.names import RELATIONAL_LEARNERS, SOLVERS
from srl.learners.tuning import TunedClassifier
from srl.models.predictor import RelationalPredictor
from srl.models.summary import choice_lines, regression_table, weights_table
from srl.models.terms import logarithmic, weighted_terms
from srl.problem.problem import Problem
from srl.search.options import MAX_CLAUSES

log = logging.getLogger(__name__)


class RelationalClassifier(ClassifierMixin, RelationalPredictor):
    """A statistical classifier on first-order features, all learned from the examples given to `fit`.

    Parameters
    ----------
    problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs
        As for `RelationalFeatures`, but "auto" and "slr" use every aggregate by default.
    learner : {"auto", "lr", "l1-lr", "l1-svm", "l2-svm", "smlr", "mlrules", "slr"}
        Tuned inside the training data. "auto" also chooses and averages the kind of model and the length
        of its clauses. For "slr", see `StructuralLogisticRegression`.
    readable : bool
        Confine "auto" to a single linear or rule model, which is all that the other learners ever give.
    solver : {"sklearn", "liblinear"}
        The copy of LIBLINEAR: scikit-learn's, or liblinear-official from the extra `liblinear`.
    random_state : int, RandomState or None

    Attributes
    ----------
    classes_ : array
    features_, n_clauses_, complete_
        As for `RelationalFeatures`.
    interrupted_ : bool
        Whether Ctrl-C ended the search of "slr".
    terms_ : list of (weights, support, text)
        The model as a sum of clauses or of rules, the most telling first. For a model that is neither,
        the weights are each feature's average effect.
    scores_ : dict
        For "auto", the `name`, `log_loss` and `accuracy` of the model "chosen" and of the best "readable" one,
        held out inside the training data.
    intercept_ : array
        A score, like each term's weights, is the log-odds of `classes_[1]`, or else there is one per class.

    Examples
    --------
    >>> import srl
    >>> problem = srl.load("freight")
    >>> model = srl.RelationalClassifier(problem, learner="l1-lr").fit(problem.examples, problem.labels)
    >>> print(model.terms_[0].text)
    nibbled(A) :- has_car(A,B), cargo(B,cabbages), next_car(B,C), cargo(C,goats)
    """

    scores_: dict[str, dict[str, Any]]

    def __init__(
        self,
        problem: Problem,
        *,
        feature_class: str | None = None,
        max_literals: int | None = None,
        min_support: int | None = None,
        max_clauses: int = MAX_CLAUSES,
        aggregates: str | Iterable[str] | None = None,
        learner: str = "auto",
        readable: bool = False,
        solver: str = "sklearn",
        random_state: int | np.random.RandomState | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self._store(problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs)
        self.learner = learner
        self.readable = readable
        self.solver = solver
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Search, tune and fit."""
        for name, value, known in ("learner", self.learner, RELATIONAL_LEARNERS), ("solver", self.solver, SOLVERS):
            if value not in known:
                raise ValueError(f"{name} must be one of {', '.join(known)}, not {value!r}")
        if self.solver == "liblinear":
            official_package()
        labels = column_or_1d(y)
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        self.scores_ = {}
        if len(self.classes_) == 1:
            raise SrlError(f"every training example has the label {self.classes_[0]}; two classes are needed")
        if self.learner == "slr":
            self._regression = self._select_features(X, labels, "logistic")
            self._model = self._regression.classifier()
            return self
        matrix = self._find_features(X, labels, aggregates="all" if self.learner == "auto" else "none")
        if not self.features_:
            raise self._no_features()
        self._regression = None
        if self.learner == "auto":
            self._model = self._fit_automatic(matrix, codes)
        else:
            learner = TunedClassifier(self.learner, solver=self.solver, random_state=self.random_state)
            self._model = learner.fit(matrix, labels).model_
        self.intercept_, self.terms_ = weighted_terms(self._model, self.features_, matrix)
        return self

    def _fit_automatic(self, matrix: Matrix, codes: Indices) -> Model:
        if len(self.classes_) == len(codes):
            log.warning("no class has two examples, so none can be held out and the scores are training scores")
        lengths = np.array([len(feature.clause.shape.body) for feature in self.features_])
        seed = int(check_random_state(self.random_state).randint(2**31 - 1))
        model, chosen, readable = fit_automatic(
            matrix, codes, lengths, logarithmic(self.features_), readable=self.readable, solver=self.solver, seed=seed
        )
        self.scores_ = {"chosen": chosen._asdict(), "readable": readable._asdict()}
        return model

    def decision_function(self, X: ArrayLike) -> Floats:
        """The log-odds of `classes_[1]` if there are two classes, else a score per example and class."""
        check_is_fitted(self, "terms_")
        scores = self._model.scores(self._values(X, self.features_))
        return scores[:, 0] if scores.shape[1] == 1 else scores

    def predict_proba(self, X: ArrayLike) -> Floats:
        """A probability per example and class, in the order of `classes_`."""
        check_is_fitted(self, "terms_")
        return self._model.probabilities(self._values(X, self.features_))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The most probable class of each example."""
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])

    def summary(self, top: int | None = 20) -> str:
        """The `top` terms with their weights or, for "slr", the whole regression table."""
        check_is_fitted(self, "terms_")
        if self._regression is not None:
            return regression_table(self._regression, self.features_)
        return choice_lines(self.scores_) + weights_table(self.classes_, self.intercept_, self.terms_, top)

    def __str__(self) -> str:
        return self.summary() if hasattr(self, "terms_") else repr(self)
