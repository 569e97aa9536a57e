"""One row of the benchmark: a problem's cross-validated scores, beside the paper's best."""

from dataclasses import dataclass
from statistics import mean
from time import perf_counter
from typing import Any

from srl.experiments import saha
from srl.experiments.crossvalidation import Split, cross_validate
from srl.experiments.scores import pooled


@dataclass(frozen=True)
class Benchmark:
    name: str
    folds: int
    scores: dict[str, float | None]
    """Of all the held-out predictions together."""
    features: int
    """The mean over the folds."""
    complete: bool
    seconds: float
    paper_accuracy: float | None


def benchmark(name: str, estimator: Any, parts: list[Split], jobs: int = 1) -> Benchmark:
    start = perf_counter()
    folds = cross_validate(estimator, parts, jobs)
    seconds = perf_counter() - start
    return Benchmark(
        name=name,
        folds=len(folds),
        scores=pooled([fold.held_out for fold in folds]).scores(),
        features=round(mean(fold.features for fold in folds)),
        complete=all(fold.complete for fold in folds),
        seconds=seconds,
        paper_accuracy=saha.best_accuracy(name),
    )
