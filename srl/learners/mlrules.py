"""Maximum-likelihood rule ensembles (Dembczynski, Kotlowski and Slowinski 2008)."""

from collections.abc import Iterator, Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from srl.learners.arrays import Floats, Indices, Matrix
from srl.learners.classifier import ModelClassifier
from srl.learners.cuts import Cuts, grow
from srl.learners.fitted import Condition, Link, Rule, RuleModel
from srl.learners.losses import log_likelihood
from srl.learners.validation import Split, Task

_RIDGE = 5.0  # the authors' R, added to every sum of curvatures
_MIN_CURVATURE = 1e-5
_MAX_DRAWS = 10

_LEARNING_RATE = 0.5
_SUBSAMPLE = 0.5
_GRID = (5, 10, 20, 35, 50, 75, 100, 150, 200, 300)


class MLRulesClassifier(ModelClassifier):
    """An ensemble of conjunctive rules, boosted on the log-likelihood.

    Parameters
    ----------
    n_rules : int
        Rounds of boosting. Rounds that find the same conditions share one rule in `model_`.
    learning_rate : float
        The share of its Newton step that a rule takes.
    subsample : float
        The share of the rows from which a rule's conditions are chosen. Its weight comes from all rows.
    random_state : int, RandomState or None

    Attributes
    ----------
    model_ : RuleModel

    Examples
    --------
    >>> X = [[0, 0], [0, 1], [1, 0], [1, 1]] * 20
    >>> MLRulesClassifier().fit(X, [a != b for a, b in X]).predict(X[:4]).tolist()
    [False, True, True, False]
    """

    model_: RuleModel

    def __init__(
        self,
        n_rules: int = 100,
        *,
        learning_rate: float = _LEARNING_RATE,
        subsample: float = _SUBSAMPLE,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.n_rules = n_rules
        self.learning_rate = learning_rate
        self.subsample = subsample
        self.random_state = random_state

    def fit(self, X: Matrix, y: ArrayLike) -> Self:
        """Fit on a dense or sparse matrix."""
        self._require_positive(counts=("n_rules",), reals=("learning_rate", "subsample"))
        if self.subsample > 1:
            raise ValueError(f"subsample must be at most 1, not {self.subsample!r}")
        X, codes = self._training_set(X, y)
        rows = np.arange(len(codes))
        ensemble = Ensemble(Cuts.of(X), codes, rows, self._seed(), self.learning_rate, self.subsample)
        ensemble.extend(self.n_rules)
        self.model_ = ensemble.model()
        return self


class MlRules:
    """The `Learner` behind `mlrules`."""

    link: Link = "softmax"

    def __init__(self, task: Task) -> None:
        self._task = task
        self._cuts = Cuts.of(task.X)

    def path(self, splits: Sequence[Split]) -> Iterator[tuple[float, Floats]]:
        ensembles = [self._ensemble(split.train) for split in splits]
        for n_rules in _GRID:
            for ensemble in ensembles:
                ensemble.extend(n_rules)
            yield (
                n_rules,
                np.vstack([each.scores[held] for each, (_, held) in zip(ensembles, splits, strict=True)]),
            )

    def fit(self, setting: float) -> RuleModel:
        ensemble = self._ensemble(np.arange(len(self._task.y)))
        ensemble.extend(int(setting))
        return ensemble.model()

    def _ensemble(self, rows: Indices) -> "Ensemble":
        return Ensemble(self._cuts, self._task.y, rows, self._task.seed, _LEARNING_RATE, _SUBSAMPLE)


class Ensemble:
    """A growing set of rules that learns from `rows` and keeps the `scores` of every row."""

    def __init__(
        self, cuts: Cuts, y: Indices, rows: Indices, seed: int, learning_rate: float, subsample: float
    ) -> None:
        self._cuts, self._rows, self._learning_rate = cuts, rows, learning_rate
        self._n_classes = int(y.max()) + 1
        self._sample_size = max(1, round(subsample * len(rows)))
        self._rng = np.random.default_rng(seed)
        self._loss = log_likelihood(y[rows], self._n_classes)
        self._default = self._loss.best_constant()
        self._rules: dict[tuple[Condition, ...], Floats] = {}
        self._n_rounds = 0
        self.scores = np.tile(self._default, (len(y), 1))

    def extend(self, n_rounds: int) -> None:
        """Boost until `n_rounds` rounds have been run in all."""
        while self._n_rounds < n_rounds:
            self._add_rule()
            self._n_rounds += 1

    def model(self) -> RuleModel:
        """The rules in the order of their discovery."""
        return RuleModel(self._default, tuple(Rule(*item) for item in self._rules.items()))

    def _add_rule(self) -> None:
        gradient, diagonal, coupling = self._loss.derivatives(self.scores[self._rows])
        residual, curvature = np.zeros((2, *self.scores.T.shape))
        residual[:, self._rows] = -gradient.T
        curvature[:, self._rows] = (
            diagonal if coupling is None else diagonal - coupling**2
        ).T + _MIN_CURVATURE
        for _ in range(_MAX_DRAWS):
            sample = self._rng.permutation(self._rows)[: self._sample_size]
            label, sides, covered = grow(self._cuts, sample, residual, curvature, _RIDGE)
            if self._n_classes == 2:
                score, vote = 0, np.array([2.0 * label - 1])
            else:
                score, vote = label, (np.arange(self._n_classes) == label) - 1 / self._n_classes
            # The weight comes from all covered rows, which corrects the optimism of the search.
            step = (
                np.sign(vote[score])
                * residual[score, covered].sum()
                / (_RIDGE + curvature[score, covered].sum())
            )
            if sides and step > 0:
                weights = self._learning_rate * step * vote
                conditions = _tightest([self._cuts.condition(cut, far) for cut, far in sides])
                self._rules[conditions] = self._rules.get(conditions, 0) + weights
                self.scores[covered] += weights
                return


def _tightest(conditions: list[Condition]) -> tuple[Condition, ...]:
    """Sorted, and without the bounds that a later, tighter one made redundant."""
    return tuple(sorted({(each.column, each.above): each for each in conditions}.values()))
