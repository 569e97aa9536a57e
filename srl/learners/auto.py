"""`auto`: choose and average models by their log-loss on held-out training rows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from srl.learners.arrays import Floats, Indices, Mask, Matrix, by_columns
from srl.learners.candidates import Candidate, Candidates
from srl.learners.classifier import one_blas_thread
from srl.learners.fitted import Ensemble, Model, log_probabilities
from srl.learners.validation import Task, log_loss, stratified_splits

_FOLDS = 5
_ROUNDS = 8


class Trial(NamedTuple):
    """How a model did on the training rows, each scored by a fit that had not seen it.

    The features and the model were chosen on those same rows, so these figures flatter it a little.
    """

    name: str
    log_loss: float
    accuracy: float


class Automatic(NamedTuple):
    model: Model
    chosen: Trial
    readable: Trial
    """The best single linear or rule model."""


def fit_automatic(
    X: Matrix, y: Indices, depths: Indices, logarithmic: Mask, *, readable: bool, solver: str, seed: int
) -> Automatic:
    """`y` numbers the classes from 0. Each column has a depth, and may be taken on a logarithmic scale."""
    task = Task(by_columns(X), y, int(y.max()) + 1, solver, seed)
    with one_blas_thread():
        field = Candidates(task, depths, logarithmic, stratified_splits(y, _FOLDS, np.random.default_rng(seed)))

        def loss(candidate: Candidate) -> float:
            return log_loss(candidate.scores, field.truth, "softmax")

        candidates = list(field.ridges(kernels=not readable))
        # The iterative learners are too dear to try at every depth.
        ridges = [candidate for candidate in candidates if candidate.readable]
        depth = min(ridges, key=loss).depth if ridges else int(depths.max())
        candidates += [field.lr(depth), field.smlr(int(depths.max()))]
        if not ridges:  # too many rows for kernels, so rules stand for all that is not linear
            candidates.append(field.mlrules())
        best = min((candidate for candidate in candidates if candidate.readable), key=loss)
        members, shares = ([best], np.ones(1)) if readable else _averaged(candidates, field.truth)
        models = tuple(member.fit() for member in members)
    model = models[0] if len(models) == 1 else Ensemble(models, shares)
    return Automatic(model, _trial(members, shares, field.truth), _trial([best], np.ones(1), field.truth))


def _averaged(candidates: Sequence[Candidate], y: Indices) -> tuple[list[Candidate], Floats]:
    """Ensemble selection (Caruana et al., 2004): each round adds the candidate that most improves the mean."""
    votes, total = np.zeros(len(candidates)), np.zeros_like(candidates[0].scores)
    for size in range(1, _ROUNDS + 1):
        winner = int(np.argmin([log_loss((total + each.scores) / size, y, "softmax") for each in candidates]))
        votes[winner] += 1
        total += candidates[winner].scores
    order = np.argsort(-votes, kind="stable")[: np.count_nonzero(votes)]
    return [candidates[n] for n in order.tolist()], votes[order] / _ROUNDS


def _trial(members: Sequence[Candidate], shares: Floats, y: Indices) -> Trial:
    scores = np.tensordot(shares, [member.scores for member in members], axes=1)
    names = [f"{member.learner} to length {member.depth}" for member in members]
    if len(members) > 1:
        names = [f"{share:.0%} {name}" for share, name in zip(shares, names, strict=True)]
    accuracy = float(np.mean(log_probabilities(scores, "softmax").argmax(axis=1) == y))
    return Trial(" + ".join(names), log_loss(scores, y, "softmax"), accuracy)
