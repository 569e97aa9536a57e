"""Search for features, then fit a tuned learner on them."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from srl.errors import SrlError
from srl.learners.arrays import Floats
from srl.learners.fitted import Model
from srl.learners.glm import Regression
from srl.learners.tuning import TunedClassifier
from srl.models.base import RelationalEstimator
from srl.models.summary import regression_table, weights_table
from srl.models.terms import weighted_terms
from srl.problem.problem import Problem
from srl.search.options import MAX_CLAUSES


class RelationalClassifier(ClassifierMixin, RelationalEstimator):
    """A statistical classifier on first-order features, all learned from the examples given to `fit`.

    Parameters
    ----------
    problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs
        As for `RelationalFeatures`.
    learner : {"lr", "l1-lr", "l1-svm", "l2-svm", "smlr", "mlrules", "slr"}
        Its penalty, or its number of rules, is tuned inside the training data. For "slr", see
        `StructuralLogisticRegression`.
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
        The model as a sum of clauses or of rules, the most telling first.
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

    _model: Model
    _regression: Regression | None

    def __init__(
        self,
        problem: Problem,
        *,
        feature_class: str | None = None,
        max_literals: int | None = None,
        min_support: int | None = None,
        max_clauses: int = MAX_CLAUSES,
        aggregates: str | Iterable[str] | None = None,
        learner: str = "lr",
        solver: str = "sklearn",
        random_state: int | np.random.RandomState | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self._store(problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs)
        self.learner = learner
        self.solver = solver
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Search, tune and fit."""
        labels = column_or_1d(y)
        check_classification_targets(labels)
        self.classes_ = np.unique(labels)
        if len(self.classes_) == 1:
            raise SrlError(f"every training example has the label {self.classes_[0]}; two classes are needed")
        if self.learner == "slr":
            self._regression = self._select_features(X, labels, "logistic")
            self._model = self._regression.classifier()
            return self
        matrix = self._find_features(X, labels)
        if not self.features_:
            raise self._no_features()
        learner = TunedClassifier(self.learner, solver=self.solver, random_state=self.random_state)
        self._model, self._regression = learner.fit(matrix, labels).model_, None
        self.intercept_, self.terms_ = weighted_terms(self._model, self.features_, matrix)
        return self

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
        return weights_table(self.classes_, self.intercept_, self.terms_, top)

    def __str__(self) -> str:
        return self.summary() if hasattr(self, "terms_") else repr(self)
