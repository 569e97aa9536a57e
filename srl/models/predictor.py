"""What a fitted classifier or regressor can do besides predict: be saved, explained and exported."""

from collections.abc import Iterable
from functools import partial
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.utils.validation import check_is_fitted

from srl.evaluate.witnesses import witnesses
from srl.files import PathName
from srl.learners.arrays import Floats
from srl.learners.auto import Trial
from srl.learners.fitted import Model
from srl.learners.regression import Regression
from srl.models.base import RelationalEstimator
from srl.models.explanation import Explanation, reasons
from srl.models.export import prolog_program
from srl.models.feature_lists import FeatureList
from srl.models.requirements import missing_predicates
from srl.models.saved import SavedModel, scorer, without_unused
from srl.models.terms import WeightedTerm
from srl.problem.tables.background import tables_of
from srl.search.options import parse_aggregates


class RelationalPredictor(RelationalEstimator):
    """An estimator whose `fit` leaves a model of its features."""

    terms_: list[WeightedTerm]
    intercept_: Floats
    _model: Model
    _regression: Regression | None

    def save(self, path: PathName) -> None:
        """Write the fitted model to one file of plain data, which `srl.load_model` and `srl predict` read."""
        self._saved().write(Path(path).expanduser())

    def to_prolog(self) -> str:
        """A linear or rule model as a program that scores examples in plain SWI-Prolog."""
        return prolog_program(self._saved())

    def to_sql(self, dialect: str = "duckdb", *, features: bool = True) -> str:
        """A model of tables as one query, for "duckdb", "postgres" or "sqlite".

        It gives the features, unless they are not wanted, and the score of a linear or rule model.
        """
        from srl.models.sql import sql_query

        return sql_query(self._saved(), dialect, features)

    def explain(self, example: ArrayLike, *, top: int | None = 10, facts: int = 3) -> Explanation:
        """Say which features moved the score of one example, by how much, and through which facts.

        Parameters
        ----------
        example : one row of X
        top : int or None
            The number of features or rules to list; None for all that have an effect.
        facts : int
            The number of ways to show in which the example satisfies each feature.

        Returns
        -------
        An object that prints as a table. Its `score` is the sum of its `intercept`, the `effect` of each of its
        `reasons`, and `others`. With more than two classes, the score is that of the class predicted.
        """
        check_is_fitted(self, "terms_")
        for name, number in ("top", 0 if top is None else top), ("facts", facts):
            if not isinstance(number, Integral) or int(number) < 0:
                raise ValueError(f"{name} must be a whole number, 0 or more, not {number!r}")
        X = self._examples(np.array(example, dtype=object).reshape(1, -1))
        model, row = scorer(self._fitted), self._values(X, self.features_)
        scores, classes = model.scores(row)[0], self._classes.tolist()
        if isinstance(self._fitted, Regression) and not classes:
            prediction, probabilities, which = self._fitted.predict(row).item(), {}, 0
            scale = "logarithm of the prediction" if self._fitted.family == "poisson" else "prediction"
        else:
            probabilities = dict(zip(classes, model.probabilities(row)[0].tolist(), strict=True))
            prediction = max(classes, key=probabilities.__getitem__)
            which = classes.index(prediction) if len(scores) > 1 else 0
            scale = f"score of {prediction}" if len(scores) > 1 else f"log-odds of {classes[1]}"
        found, others = reasons(
            model, self.features_, row, which, top, partial(witnesses, self.problem, X[0], limit=facts)
        )
        score = float(scores[which])
        intercept = score - others - sum(reason.effect for reason in found)
        text = self.problem.example_text(X[0])
        return Explanation(text, prediction, probabilities, scale, score, intercept, found, others)

    @property
    def _fitted(self) -> Model | Regression:
        return self._regression or self._model

    @property
    def _classes(self) -> NDArray[Any]:
        return getattr(self, "classes_", np.empty(0))

    def _saved(self) -> SavedModel:
        check_is_fitted(self, "terms_")
        model, features = without_unused(self._fitted, self.features_)
        feature_list = FeatureList.of(features)
        return SavedModel(
            problem=self.problem.name,
            head=self.problem.language.head,
            links=self.problem.links,
            tables=tables.settled if (tables := tables_of(self.problem)) else None,
            classes=tuple(self._classes.tolist()),
            feature_list=feature_list,
            undefined=tuple(sorted(missing_predicates(self.problem.background, feature_list.templates))),
            model=model,
            intercept=tuple(self.intercept_.tolist()),
            terms=tuple(self.terms_),
            scores={key: Trial(**trial) for key, trial in getattr(self, "scores_", {}).items()},
            options=self._saved_options(),
            clauses=self.n_clauses_,
            complete=self.complete_,
            interrupted=self.interrupted_,
        )

    def _saved_options(self) -> dict[str, Any]:
        options = self.get_params(deep=False) | ({"learner": self.learner} if hasattr(self, "learner") else {})
        if isinstance(self.aggregates, Iterable) and not isinstance(self.aggregates, str):
            options["aggregates"] = ",".join(parse_aggregates(self.aggregates))
        if isinstance(options.get("random_state"), np.random.RandomState):
            options["random_state"] = None
        return {name: value for name, value in options.items() if name not in ("problem", "n_jobs")}
