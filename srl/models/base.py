"""What the estimators share: their search arguments, and the checking of examples."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_consistent_length, column_or_1d

from srl.errors import SrlError
from srl.evaluate.matrix import feature_matrix, side_by_side
from srl.evaluate.memory import MemoryEvaluator
from srl.evaluate.questions import Evaluator
from srl.logic.features import Feature
from srl.problem.problem import Problem
from srl.search.columns import Columns
from srl.search.options import MAX_LITERALS, MIN_SUPPORT, SearchOptions, parse_aggregates
from srl.search.search import Search


class RelationalEstimator(BaseEstimator):
    """An estimator whose rows are examples of a problem, and whose `fit` searches for features."""

    problem: Problem
    feature_class: str | None
    max_literals: int | None
    min_support: int | None
    max_clauses: int
    aggregates: str | Iterable[str] | None
    n_jobs: int | None

    features_: list[Feature]

    def _options(self) -> SearchOptions:
        """An argument wins over the problem's own setting, and that over our default."""
        settings = self.problem.settings
        return SearchOptions(
            feature_class="fi" if self.feature_class is None else self.feature_class,
            max_literals=_first(self.max_literals, settings.max_literals, MAX_LITERALS),
            min_support=_first(self.min_support, 1 if settings.min_positives else None, MIN_SUPPORT),
            min_positives=(settings.min_positives or 0) if self.min_support is None else 0,
            max_clauses=self.max_clauses,
            aggregates=parse_aggregates("none" if self.aggregates is None else self.aggregates),
        )

    def _evaluator(self, X: ArrayLike) -> Evaluator:
        if not isinstance(self.problem, Problem):
            raise TypeError(f"problem must be what srl.load returns, not {self.problem!r}")
        head = self.problem.language.head
        examples = np.array(X, dtype=object)
        if examples.ndim == 1 and head.template.width == 1:
            examples = examples[:, None]
        if examples.ndim != 2 or examples.shape[1] != head.template.width or not len(examples):
            raise ValueError(
                f"X needs a row per example and a column per argument of {head}, but has shape {examples.shape}"
            )
        return MemoryEvaluator(self.problem, examples, effective_n_jobs(self.n_jobs))

    def _search(self, X: ArrayLike, y: ArrayLike | None) -> tuple[Search, Columns]:
        evaluator = self._evaluator(X)
        options = self._options()
        check_consistent_length(X, y)
        labels: NDArray[Any] | None = None if y is None else column_or_1d(y)
        self.n_features_in_ = self.problem.language.head.template.width
        return Search(self.problem, evaluator, labels, options), Columns(evaluator, options.aggregates)

    def _find_features(self, X: ArrayLike, y: ArrayLike | None) -> sparse.csc_array:
        """Set `features_`, and return their values. Of equal columns, the shortest clause is kept."""
        search, columns = self._search(X, y)
        nodes = sorted((node for batch in search for node in batch), key=lambda node: len(node.vertex.shape.body))
        blocks = list(columns.blocks(nodes))
        self.features_ = [feature for block in blocks for feature in block.features]
        self.n_clauses_, self.complete_ = search.clauses, search.complete
        return side_by_side((block.lines for block in blocks), columns.examples)

    def _require_features(self) -> None:
        if not self.features_:
            raise SrlError(
                f"no feature tells the training examples of {self.problem.name} apart: "
                f"{len(self.problem.language.body)} body modes gave {self.n_clauses_} clauses with enough support. "
                "Check that the modes' types lead from the head, and that the background knows the examples"
            )

    def _values(self, X: ArrayLike, features: Sequence[Feature]) -> sparse.csc_array:
        return feature_matrix(self._evaluator(X), features)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        return tags


def _first(*choices: int | None) -> int:
    return next(choice for choice in choices if choice is not None)
