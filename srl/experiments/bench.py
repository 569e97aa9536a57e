"""One row of the benchmark: a problem's cross-validated scores, beside the paper's best."""

from dataclasses import dataclass
from statistics import mean
from time import perf_counter
from typing import Any

from srl.experiments import saha
from srl.experiments.crossvalidation import Split, cross_validate
from srl.experiments.scores import Scores, pooled, spread


@dataclass(frozen=True)
class Benchmark:
    name: str
    folds: int
    scores: Scores
    """Of all the held-out predictions together."""
    spread: Scores
    baseline: Scores
    features: int
    """The mean over the folds."""
    complete: bool
    seconds: float
    paper_accuracy: float | None
    group_by: str | None
    """The type whose objects the folds hold out, if they are not folds of examples."""


def benchmark(name: str, estimator: Any, parts: list[Split], jobs: int = 1, group_by: str | None = None) -> Benchmark:
    start = perf_counter()
    folds = cross_validate(estimator, parts, jobs)
    seconds = perf_counter() - start
    held_out = [fold.held_out for fold in folds]
    return Benchmark(
        name=name,
        folds=len(folds),
        scores=pooled(held_out).scores(),
        spread=spread(held_out),
        baseline=pooled(held_out).baseline(),
        features=round(mean(fold.features for fold in folds)),
        complete=all(fold.complete for fold in folds),
        seconds=seconds,
        paper_accuracy=None if group_by else saha.best_accuracy(name),
        group_by=group_by,
    )
