"""The cells of the study: one tuned model each, scored on one fold."""

from collections.abc import Mapping, Sequence
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from srl.evaluate.matrix import compressed
from srl.experiments.crossvalidation import Split
from srl.experiments.pools import Lines, Pool, draw, union
from srl.experiments.study_design import SOURCES, FeatureSet, Settings, classes_of
from srl.learners.tuning import TunedClassifier

VALIDATION = 0.2
"""The share of a training part on which a learner is tuned."""


class Cell(NamedTuple):
    problem: str
    fold: int
    redraw: int
    feature_set: FeatureSet
    learner: str


class Outcome(NamedTuple):
    features: int
    examples: int
    correct: int
    training_examples: int
    training_correct: int
    seconds: float


def fit_cells(
    cells: Sequence[Cell], pools: Mapping[str, Pool], labels: NDArray[Any], split: Split, settings: Settings
) -> dict[Cell, Outcome]:
    """The outcomes of cells that have their problem, fold and redraw in common.

    No outcome depends on which other cells are asked for. All share a validation split, so that two differ by
    their features alone, and feature sets that come to the same matrix share their fits.
    """
    training = split[0]
    entropy = settings.seed, cells[0].fold, cells[0].redraw
    learner_seed, *draw_seeds = np.random.SeedSequence(entropy).generate_state(1 + len(SOURCES)).tolist()
    drawn = {}
    for source in {source for cell in cells for source in cell.feature_set}:
        lines = union([pools[name].lines(len(labels)) for name in classes_of([source])], training)
        rng = np.random.default_rng(draw_seeds[SOURCES.index(source)])
        drawn[source] = lines[draw(lines[:, training], labels[training], settings, rng)]

    outcomes = {}
    fitted: dict[tuple[bytes, str], Outcome] = {}
    for feature_set in dict.fromkeys(cell.feature_set for cell in cells):
        lines = union([drawn[source] for source in feature_set], training)
        matrix = np.packbits(lines, axis=1).tobytes()
        for cell in (cell for cell in cells if cell.feature_set == feature_set):
            key = matrix, cell.learner
            outcomes[cell] = fitted.get(key) or _fit(cell.learner, lines, labels, split, learner_seed)
            fitted[key] = outcomes[cell]._replace(seconds=0.0)
    return outcomes


def _fit(learner: str, lines: Lines, labels: NDArray[Any], split: Split, seed: int) -> Outcome:
    start = process_time()
    training, held_out = split
    model = TunedClassifier(learner, validation=VALIDATION, random_state=seed)
    model.fit(compressed(lines[:, training]).T, labels[training])
    right = model.predict(compressed(lines).T) == labels
    return Outcome(
        features=len(lines),
        examples=len(held_out),
        correct=int(right[held_out].sum()),
        training_examples=len(training),
        training_correct=int(right[training].sum()),
        seconds=process_time() - start,
    )
