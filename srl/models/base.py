"""What the estimators share: their search arguments, the checking of examples, and the two ways to search."""

import logging
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_consistent_length

from srl.errors import SrlError
from srl.evaluate.choice import evaluator_of
from srl.evaluate.matrix import side_by_side
from srl.evaluate.questions import Evaluator
from srl.evaluate.shares import shared_matrix
from srl.learners.fitted import LinearModel
from srl.learners.likelihoods import Family
from srl.learners.regression import Regression
from srl.logic.features import Feature
from srl.models.leakage import refuse_leak
from srl.models.terms import weighted_terms
from srl.problem.examples import unknown_notes
from srl.problem.graph import named_nodes
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of
from srl.search.columns import Columns
from srl.search.options import SearchOptions
from srl.search.search import Search, search_options
from srl.search.selection import select

log = logging.getLogger(__name__)


class RelationalEstimator(BaseEstimator):
    """An estimator whose rows are examples of a problem, and whose `fit` searches for features."""

    features_: list[Feature]

    def _store(
        self,
        problem: Problem,
        feature_class: str | None,
        max_literals: int | None,
        min_support: int | None,
        max_clauses: int,
        aggregates: str | Iterable[str] | None,
        n_jobs: int | None,
    ) -> None:
        self.problem = problem
        self.feature_class = feature_class
        self.max_literals = max_literals
        self.min_support = min_support
        self.max_clauses = max_clauses
        self.aggregates = aggregates
        self.n_jobs = n_jobs

    def _find_features(self, X: ArrayLike, labels: NDArray[Any] | None, aggregates: str = "none") -> sparse.csc_array:
        """Keep every distinct column, under its shortest clause, and return their values."""
        search, columns = self._search(X, labels, self._options("fi", aggregates))
        nodes = sorted((node for batch in search for node in batch), key=lambda node: len(node.vertex.shape.body))
        blocks = list(columns.blocks(nodes))
        self.features_ = [feature for block in blocks for feature in block.features]
        self.n_clauses_, self.complete_, self.interrupted_ = search.clauses, search.complete, False
        return side_by_side((block.lines for block in blocks), columns.examples)

    def _select_features(self, X: ArrayLike, labels: NDArray[Any], family: Family) -> Regression:
        """Keep the columns that BIC selects while the search runs, and return the regression on them."""
        search, columns = self._search(X, labels, self._options("fd", "all"))
        selection, self.interrupted_ = select(search, columns, labels, family)
        self.features_, self.n_clauses_, self.complete_ = list(selection.keys), search.clauses, search.complete
        if self.interrupted_:
            log.warning("interrupted: the model is the one selected from the first %d clauses", search.clauses)
        elif not selection.tested:
            raise self._no_features()
        elif not self.features_:
            log.warning("none of the %d features improves BIC, so the model is a constant", selection.tested)
        regression = selection.regression
        model = (
            regression.classifier()
            if family == "logistic"
            else LinearModel(regression.coefficients, regression.intercept, "logistic")
        )
        self.intercept_, self.terms_ = weighted_terms(model, self.features_, self._values(X, self.features_))
        return regression

    def _values(self, X: ArrayLike, features: Sequence[Feature]) -> sparse.csc_array:
        """Misspelt examples are looked for only if nothing holds, since that takes a pass over the background."""
        examples = self._examples(X)
        matrix = shared_matrix(self.problem, examples, features, effective_n_jobs(self.n_jobs))
        if features and not matrix.nnz and not tables_of(self.problem):
            warn_of(unknown_notes(self.problem.language.head.template, examples, self.problem.background))
        return matrix

    def _no_features(self) -> SrlError:
        return SrlError(
            f"no feature tells the training examples of {self.problem.name} apart: "
            f"{len(self.problem.language.body)} body modes gave {self.n_clauses_} clauses with enough support. "
            "`srl check` names the modes that are never reached or never succeed, and the examples that are unknown"
        )

    def _options(self, feature_class: str, aggregates: str) -> SearchOptions:
        """The arguments are this estimator's defaults."""
        if not isinstance(self.problem, Problem):
            raise TypeError(f"problem must be what srl.load returns, not {self.problem!r}")
        return search_options(
            self.problem,
            feature_class if self.feature_class is None else self.feature_class,
            self.max_literals,
            self.min_support,
            self.max_clauses,
            aggregates if self.aggregates is None else self.aggregates,
        )

    def _search(self, X: ArrayLike, labels: NDArray[Any] | None, options: SearchOptions) -> tuple[Search, Columns]:
        evaluator = self._evaluator(X)
        check_consistent_length(X, labels)
        refuse_leak(self.problem, evaluator)
        self.n_features_in_ = self.problem.language.head.template.width
        search = Search(self.problem, evaluator, labels, options)
        return search, Columns(evaluator, options.aggregates, search.name_types)

    def _evaluator(self, X: ArrayLike) -> Evaluator:
        return evaluator_of(self.problem, self._examples(X), effective_n_jobs(self.n_jobs))

    def _examples(self, X: ArrayLike) -> NDArray[np.object_]:
        head = self.problem.language.head
        examples = np.array(X, dtype=object)
        if examples.ndim == 1 and head.template.width == 1:
            examples = examples[:, None]
        if examples.ndim != 2 or examples.shape[1] != head.template.width or not len(examples):
            raise ValueError(
                f"X needs a row per example and a column per argument of {head}, but has shape {examples.shape}"
            )
        return named_nodes(self.problem, examples) if self.problem.links else examples

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        return tags
