"""From the cells of a study to the records behind the paper's Figs. 3 to 8. Accuracies run from 0 to 1."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import sqrt
from statistics import fmean, mean, stdev
from typing import NamedTuple

from scipy import stats

from srl.experiments import saha
from srl.experiments.cells import Cell
from srl.experiments.study import Study
from srl.experiments.study_design import LEARNERS, VARIANTS, FeatureSet

SIGNIFICANCE = 0.05


class Accuracy(NamedTuple):
    """An entry of Fig. 3 or 7. With no feature in any fold, the class is empty and has no scores."""

    variant: str
    problem: str
    learner: str
    feature_class: str
    paper_accuracy: float | None
    paper_sd: float | None
    features: float = 0.0
    accuracy: float | None = None
    sd: float | None = None
    """Over the redraws."""
    training_accuracy: float | None = None
    wins: bool = False
    p_value: float | None = None
    """Against the winner of its row. One redraw allows no test."""

    @property
    def good_enough(self) -> bool:
        return self.p_value is not None and self.p_value >= SIGNIFICANCE


class Count(NamedTuple):
    """An entry of Figs. 4 and 5, or of Fig. 8. The learner "all" is the total."""

    variant: str
    learner: str
    feature_class: str
    out_of: int
    wins: int
    good_enough: int | None
    paper_wins: int | None
    paper_good_enough: int | None


class Best(NamedTuple):
    """A row of Fig. 6: a problem's most accurate model under the cumulative ordering."""

    problem: str
    learner: str | None
    feature_class: str | None
    accuracy: float | None
    sd: float | None
    paper_accuracy: float | None
    ilp_accuracy: float | None


class Results(NamedTuple):
    accuracies: list[Accuracy]
    counts: list[Count]
    best: list[Best]


def results(study: Study) -> Results:
    variants = study.design.variants
    rows = product(variants, study.problems, study.design.learners)
    accuracies = [entry for row in rows for entry in _row(study, *row)]
    counts = [count for variant in variants for count in _counts(study, variant, accuracies)]
    cumulative = [entry for entry in accuracies if entry.variant == variants[0]]
    return Results(accuracies, counts, [_best(problem, cumulative) for problem in study.problems])


def paired_p_value(first: Sequence[Fraction], second: Sequence[Fraction]) -> float:
    """The two-sided paired t-test. A difference that never varies is significant unless it is zero."""
    differences = [a - b for a, b in zip(first, second, strict=True)]
    if not (spread := stdev(differences)):
        return float(differences[0] == 0)
    t = fmean(differences) / spread * sqrt(len(differences))
    return float(2 * stats.t.sf(abs(t), len(differences) - 1))


class _Redraws(NamedTuple):
    features: float
    accuracies: list[Fraction]
    """Exact, so that a tie is a tie."""
    training_accuracy: float


def _redraws(study: Study, problem: str, feature_set: FeatureSet, learner: str) -> _Redraws:
    redraws = [
        [study.outcomes[Cell(problem, fold, redraw, feature_set, learner)] for fold in range(study.settings.folds)]
        for redraw in range(study.design.redraws)
    ]
    every = [outcome for folds in redraws for outcome in folds]
    return _Redraws(
        fmean(outcome.features for outcome in every),
        [Fraction(sum(each.correct for each in folds), sum(each.examples for each in folds)) for folds in redraws],
        sum(each.training_correct for each in every) / sum(each.training_examples for each in every),
    )


def _row(study: Study, variant: str, problem: str, learner: str) -> Iterator[Accuracy]:
    """Of classes that tie, the earliest wins: the study asks for the smallest that will do."""
    columns = {name: _redraws(study, problem, each, learner) for name, each in VARIANTS[variant].items()}
    scored = {name: column.accuracies for name, column in columns.items() if column.features}
    winner = max(scored, key=lambda name: mean(scored[name]), default="")
    for name, (features, accuracies, training_accuracy) in columns.items():
        paper = saha.accuracy(problem, learner, variant, VARIANTS[variant][name])
        entry = Accuracy(variant, problem, learner, name, *paper)
        if features:
            repeated = len(accuracies) > 1
            entry = entry._replace(
                features=features,
                accuracy=float(mean(accuracies)),
                sd=float(stdev(accuracies)) if repeated else None,
                training_accuracy=training_accuracy,
                wins=name == winner,
                p_value=paired_p_value(accuracies, scored[winner]) if repeated else None,
            )
        yield entry


def _counts(study: Study, variant: str, accuracies: Sequence[Accuracy]) -> Iterator[Count]:
    """The paper's counts are given only where they are out of the same problems and learners."""
    learners = study.design.learners
    for learner, name in product((*learners, "all"), VARIANTS[variant]):
        entries = [
            entry
            for entry in accuracies
            if (entry.variant, entry.feature_class) == (variant, name) and learner in (entry.learner, "all")
        ]
        comparable = set(study.problems) == set(saha.BENCHMARKS) and (learner != "all" or {*learners} == {*LEARNERS})
        wins = sum(entry.wins for entry in entries)
        good_enough = sum(entry.good_enough for entry in entries) if study.design.redraws > 1 else None
        paper = saha.counts(variant, learner, name) if comparable else (None, None)
        yield Count(variant, learner, name, len(entries), wins, good_enough, *paper)


def _best(problem: str, accuracies: Sequence[Accuracy]) -> Best:
    winners = [entry for entry in accuracies if entry.problem == problem and entry.wins]
    if not winners:
        return Best(problem, None, None, None, None, *saha.versus_ilp(problem))
    best = max(winners, key=lambda entry: entry.accuracy or 0)
    return Best(problem, best.learner, best.feature_class, best.accuracy, best.sd, *saha.versus_ilp(problem))
