"""Popescul and Ungar's Structural Logistic Regression."""

from collections.abc import Iterable

from srl.models.classifier import RelationalClassifier
from srl.problem.problem import Problem
from srl.search.options import MAX_CLAUSES


class StructuralLogisticRegression(RelationalClassifier):
    """Logistic regression on aggregates of queries, which are selected by BIC while they are generated.

    This is `RelationalClassifier(learner="slr")`. By default it searches `fd`, with every aggregate. Ctrl-C
    ends the search and leaves the model found so far, with `interrupted_` set. Printing a fitted model gives
    its regression table.

    Parameters
    ----------
    problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs
        As for `RelationalFeatures`.

    Examples
    --------
    >>> import srl
    >>> problem = srl.load("freight")
    >>> model = srl.StructuralLogisticRegression(problem, max_literals=2).fit(problem.examples, problem.labels)
    >>> print(model.summary().splitlines()[0].split())
    ['estimate', 'std.', 'error', 'z', 'p', 'feature']
    """

    learner = "slr"
    solver = "sklearn"

    def __init__(
        self,
        problem: Problem,
        *,
        feature_class: str | None = None,
        max_literals: int | None = None,
        min_support: int | None = None,
        max_clauses: int = MAX_CLAUSES,
        aggregates: str | Iterable[str] | None = None,
        n_jobs: int | None = None,
    ) -> None:
        self._store(problem, feature_class, max_literals, min_support, max_clauses, aggregates, n_jobs)
