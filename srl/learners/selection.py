"""Forward selection by BIC from a stream of candidate columns (Popescul and Ungar 2003, section 2).

Most candidates are useless, and a refit costs milliseconds. So Rao's score test, which needs only the
current fit, screens a block of them in a few matrix products, and only those near the threshold are refitted.
The screen is an estimate and not a bound: it can pass over a heavy-tailed column that barely pays its way,
or any column once the examples are almost separated. What it lets through is judged by its real BIC.

Nothing selected is dropped later. Backward steps gave smaller models, but on citation graphs they predicted
held-out examples worse.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from srl.errors import SrlError
from srl.learners.arrays import Floats, Indices, Mask
from srl.learners.glm import Estimate, solve, standardise
from srl.learners.likelihoods import Family, likelihood_of
from srl.learners.regression import Regression

Key = TypeVar("Key")
Candidate: TypeAlias = Sequence[tuple[Key, Floats]]
"""Named columns that enter the model together or not at all."""

_MARGIN = 0.9  # refit when the screen's estimate of the gain reaches this share of the cost
_OUTLIER = 100  # typical deviations
_BLOCK_VALUES = 2**17  # a block stays in cache, and little is screened again after an acceptance


@dataclass(frozen=True, eq=False)
class Selection(Generic[Key]):
    """The keys selected, in order of entry, and the regression on their columns in that order."""

    keys: tuple[Key, ...]
    regression: Regression
    tested: int
    refitted: int


class _Screen:
    """Score tests for adding columns to one fitted model."""

    def __init__(self, estimate: Estimate) -> None:
        self.design = estimate.design
        self.linear = estimate.likelihood.family == "linear"
        self.residuals, self.information = estimate.derivatives
        # One weight per example is exact for one score, and for several saves a projection per pair.
        self.weight = np.trace(self.information)
        weighted = self.design * self.weight
        self.projection = solve(weighted @ self.design.T, weighted)

    def promising(self, columns: Floats, sizes: Indices) -> Mask:
        """Which candidates deserve a refit; each owns the next `sizes[i]` of the columns."""
        passed, lopsided = self._test(columns, sizes)
        # An outlier can hold nearly all of a column's information and cap its score near 1, whereas a fit
        # soon explains that example and goes on to the rest. So test again with the outliers pulled in.
        doubted = ~passed & lopsided
        standard = standardise(columns[np.repeat(doubted, sizes)])[0]
        heavy = _per_candidate(np.abs(standard).max(axis=1) > _OUTLIER, sizes[doubted]) > 0
        if heavy.any():
            clipped = standard[np.repeat(heavy, sizes[doubted])].clip(-_OUTLIER, _OUTLIER)
            again = np.flatnonzero(doubted)[heavy]
            passed[again] = self._test(clipped, sizes[again])[0]
        return passed

    def _test(self, columns: Floats, sizes: Indices) -> tuple[Mask, Mask]:
        """Whether each candidate may pay its way, and whether one example holds much of its information."""
        m, n = self.residuals.shape
        novel = columns - (columns @ self.weight / self.weight.sum())[:, None]
        shares = np.square(novel) * self.weight
        total = shares.sum(axis=1)
        rounding = 1e-16 * total + 1e-100

        # Keep the part of each column that the model and the earlier members of its group do not span.
        novel -= novel @ self.projection.T @ self.design
        starts = np.cumsum(sizes) - sizes
        for later in range(1, sizes.max()):
            first = starts[sizes > later]
            for earlier in range(later):
                u, v = novel[first + earlier], novel[first + later]
                slope = (u * v) @ self.weight / ((u * u) @ self.weight + rounding[first + earlier])
                novel[first + later] = v - slope[:, None] * u

        squares = np.square(novel)
        gradient = novel @ self.residuals.T
        information = (squares @ self.information.reshape(m * m, n).T).reshape(-1, m, m)
        spread = np.trace(information, axis1=1, axis2=2) + rounding
        information += (rounding + 1e-12 * spread)[:, None, None] * np.eye(m)
        score = np.abs(np.vecdot(gradient, np.linalg.solve(information, gradient[..., None])[..., 0]))

        # The score is the likelihood ratio of a quadratic approximation. Its relative error grows with the
        # distance that the step would move the examples' scores, here averaged by their information.
        squares *= np.abs(novel)
        error = score / n if self.linear else np.sqrt(score / spread) * (squares @ self.weight) / spread
        gain = _per_candidate(score * (1 + error), sizes)
        charged = np.maximum(_per_candidate(spread > 1e-8 * total + 2 * rounding, sizes), 1)
        lopsided = _per_candidate(shares.max(axis=1) > total / 10, sizes) > 0
        return gain > _MARGIN * charged * m * np.log(n), lopsided


def _per_candidate(values: ArrayLike, sizes: Indices) -> Floats:
    return np.add.reduceat(values, np.cumsum(sizes) - sizes, dtype=np.float64)


def _independent(design: Floats, column: Floats) -> bool:
    """Whether a column lies outside the span of the design."""
    # Scaling an example keeps the rank, and stops a shared outlier from making two columns look alike.
    size = np.abs(design).max(axis=0)
    design, column = design / size, column / size
    weights = solve(design @ design.T, design @ column[:, None])[:, 0]
    return bool(np.linalg.norm(column - weights @ design) > 1e-6 * np.linalg.norm(column))


@dataclass(frozen=True, eq=False)
class _State(Generic[Key]):
    terms: tuple[tuple[Key, float, float], ...]  # key, centre and scale of each column but the intercept
    estimate: Estimate
    screen: _Screen
    tested: int = 0
    refitted: int = 0

    def after(self, candidate: Candidate[Key], columns: Floats) -> "_State[Key]":
        """The state once a refit has decided on the candidate."""
        terms, larger = self.terms, self.estimate
        standard, centres, scales = standardise(columns)
        for (key, _), column, centre, scale in zip(candidate, standard, centres, scales, strict=True):
            if _independent(larger.design, column):
                terms, larger = (*terms, (key, centre, scale)), larger.extended(column[None])
        if larger is self.estimate:
            return self
        # Outliers can stall a fit for some steps, so slow progress is then no reason to give up.
        larger = larger.maximised(np.inf if np.abs(standard).max() > _OUTLIER else self.estimate.bic)
        if larger.bic < self.estimate.bic:
            return _State(terms, larger, _Screen(larger), self.tested, self.refitted + 1)
        return replace(self, refitted=self.refitted + 1)


class ForwardSelection(Generic[Key]):
    """A regression that takes in each candidate offered if that lowers its BIC.

    Candidates are decided in order, however they are batched. A member that is constant, or collinear with
    the model and the members before it, is left out and not charged for. `result` is whole at any moment,
    also after an interrupt, because all that changes is one reference to an immutable state.

    >>> rng = np.random.default_rng(0)
    >>> columns = dict(zip("abcd", rng.normal(size=(4, 500))))
    >>> selection = ForwardSelection(columns["c"] + rng.logistic(size=500) > 0, "logistic")
    >>> selection.offer([member] for member in columns.items())
    >>> selection.result().keys
    ('c',)
    """

    def __init__(self, y: ArrayLike, family: Family) -> None:
        likelihood = likelihood_of(y, family)
        self._examples = np.size(y)
        null = Estimate.null(likelihood, self._examples)
        self._state: _State[Key] = _State((), null, _Screen(null))

    def offer(self, candidates: Iterable[Candidate[Key]]) -> None:
        """Decide each candidate. No column is modified, and none that is rejected is kept."""
        stream = iter(candidates)
        while block := list(islice(stream, max(_BLOCK_VALUES // self._examples, 8))):
            while block:
                block = block[self._decide(block) :]

    def result(self) -> Selection[Key]:
        """The model as it stands."""
        state = self._state
        centres, scales = np.reshape([term[1:] for term in state.terms], (-1, 2)).T
        keys = tuple(term[0] for term in state.terms)
        return Selection(keys, state.estimate.regression(centres, scales), state.tested, state.refitted)

    def _decide(self, block: Sequence[Candidate[Key]]) -> int:
        """Decide candidates up to the first acceptance, which outdates the screen, and say how many."""
        screen, tested = self._state.screen, self._state.tested
        columns, sizes = self._stack(block), np.array([len(candidate) for candidate in block])
        ends = np.cumsum(sizes)
        for i in map(int, np.flatnonzero(screen.promising(columns, sizes))):
            state = self._state.after(block[i], columns[ends[i] - sizes[i] : ends[i]])
            self._state = replace(state, tested=tested + i + 1)
            if state.screen is not screen:
                return i + 1
        self._state = replace(self._state, tested=tested + len(block))
        return len(block)

    def _stack(self, block: Sequence[Candidate[Key]]) -> Floats:
        members = [member for candidate in block for member in candidate]
        if not all(block):
            raise SrlError("a candidate needs at least one column")
        for key, column in members:
            if np.shape(column) != (self._examples,):
                raise SrlError(f"column {key} has shape {np.shape(column)}, for {self._examples} examples")
        columns = np.array([column for _, column in members], dtype=np.float64)
        if not np.isfinite(columns).all():
            key = members[np.isfinite(columns).all(axis=1).argmin()][0]
            raise SrlError(f"column {key} has a value that is not a finite number")
        return columns
