"""Maximum-likelihood rule ensembles (Dembczynski, Kotlowski and Slowinski 2008)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from srl.learners.arrays import Complexes, Floats, Indices, Mask, Matrix
from srl.learners.classifier import ModelClassifier
from srl.learners.cuts import Cuts, Side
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
        ensemble = Ensemble(Cuts(X), codes, rows, self._seed(), self.learning_rate, self.subsample)
        ensemble.extend(self.n_rules)
        self.model_ = ensemble.model()
        return self


class MlRules:
    """The `Learner` behind `mlrules`."""

    link: Link = "softmax"

    def __init__(self, task: Task) -> None:
        self._task = task
        self._cuts = Cuts(task.X)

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


class Vote(NamedTuple):
    """What a rule can do: move one score up or down, by adding a multiple of `direction` to them all."""

    score: int
    sign: float
    direction: Floats


def _votes(n_classes: int) -> list[Vote]:
    """One vote for each class."""
    if n_classes == 2:
        return [Vote(0, sign, np.array([sign])) for sign in (-1.0, 1.0)]
    return [Vote(label, 1.0, row) for label, row in enumerate(np.eye(n_classes) - 1 / n_classes)]


class Ensemble:
    """A growing set of rules that learns from `rows` and keeps the `scores` of every row."""

    def __init__(
        self, cuts: Cuts, y: Indices, rows: Indices, seed: int, learning_rate: float, subsample: float
    ) -> None:
        self._cuts, self._rows, self._learning_rate = cuts, rows, learning_rate
        n_classes = int(y.max()) + 1
        self._votes = _votes(n_classes)
        self._sample_size = max(1, round(subsample * len(rows)))
        self._rng = np.random.default_rng(seed)
        self._loss = log_likelihood(y[rows], n_classes)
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
        curvature = (diagonal if coupling is None else diagonal - coupling**2) + _MIN_CURVATURE
        # A row's share of the paper's G and H rides in one number, G + iH, so one pass sums both.
        terms = np.zeros(self.scores.T.shape, dtype=np.complex128)
        terms[:, self._rows] = (1j * curvature - gradient).T
        for _ in range(_MAX_DRAWS):
            vote, sides, covered = self._grow(self._rng.permutation(self._rows)[: self._sample_size], terms)
            # The weight comes from all covered rows, which corrects the optimism of the search.
            total = terms[vote.score, covered].sum()
            step = vote.sign * total.real / (_RIDGE + total.imag)
            if sides and step > 0:
                weights = self._learning_rate * step * vote.direction
                conditions = _tightest([self._cuts.condition(side) for side in sides])
                self._rules[conditions] = self._rules.get(conditions, 0) + weights
                self.scores[covered] += weights
                return

    def _grow(self, sample: Indices, terms: Complexes) -> tuple[Vote, list[Side], Mask]:
        """Choose a vote, and add conditions while they raise `G / sqrt(R + H)` over the covered sample."""
        cuts = self._cuts
        all_sums, totals = [cuts.ring_sums(sample, each) for each in terms], terms[:, sample].sum(axis=1)
        vote, side = self._votes[0], None
        for rival in self._votes:
            bar = side.merit if side else 0.0
            if better := cuts.best_side(all_sums[rival.score], totals[rival.score], rival.sign, _RIDGE, bar):
                vote, side = rival, better

        sums, term = all_sums[vote.score], terms[vote.score]
        sides, covered = [], np.ones(len(term), dtype=bool)
        while side:
            sides.append(side)
            covered &= cuts.rows(side)
            dropped, sample = sample[~covered[sample]], sample[covered[sample]]
            if len(dropped) < len(sample):
                sums -= cuts.ring_sums(dropped, term)
            else:
                sums = cuts.ring_sums(sample, term)
            side = cuts.best_side(sums, term[sample].sum(), vote.sign, _RIDGE, side.merit)
        return vote, sides, covered


def _tightest(conditions: list[Condition]) -> tuple[Condition, ...]:
    """Sorted, and without the bounds that a later, tighter one made redundant."""
    return tuple(sorted({(each.column, each.above): each for each in conditions}.values()))
