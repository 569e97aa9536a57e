"""A study's results laid out as the paper's tables, and as CSV."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from srl.experiments.study_design import VARIANTS
from srl.experiments.study_results import Accuracy, Best, Count, Results

_MARKS = "* the best of its row; + not significantly worse; - an empty class"


class Table(NamedTuple):
    """Plain text, for any medium. The first `labels` columns name a row, and the others hold figures."""

    title: str
    header: list[str]
    rows: list[list[str]]
    labels: int = 1
    note: str = ""


def tables(results: Results) -> Iterator[Table]:
    """In the paper's order. Its own figures are in brackets."""
    for variant in dict.fromkeys(entry.variant for entry in results.accuracies):
        accuracies = [entry for entry in results.accuracies if entry.variant == variant]
        counts = [count for count in results.counts if count.variant == variant]
        if variant == "non-cumulative":
            yield _accuracies("Fig. 7. Accuracy (%) with each class on its own", accuracies)
            yield _totals("Fig. 8. Wins and good-enough models with each class on its own", counts)
        else:
            yield _accuracies(
                f"Fig. 3. Accuracy (%) as the classes are added: {', '.join(VARIANTS[variant])}", accuracies
            )
            yield _training("Training accuracy (%), the mean over learners, and number of features", accuracies)
            yield _counts("Fig. 4. Wins", counts, _wins)
            yield _counts("Fig. 5. Good-enough models", counts, _good_enough)
            yield _versus_ilp("Fig. 6. The best model, and ILP with optimised parameters", results.best)


def write_csv(path: Path, records: Sequence[NamedTuple]) -> None:
    """One line per record, under the names of its fields. None is left blank."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(records[0]._fields)
        writer.writerows(map(_inert, record) for record in records)


def _inert(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def _accuracies(title: str, entries: Sequence[Accuracy]) -> Table:
    beside = any(entry.paper_accuracy for entry in entries)

    def text(entry: Accuracy) -> str:
        mark = "*" if entry.wins else "+" if entry.good_enough else " "
        return _spread(entry.accuracy, entry.sd) + mark + f" ({_percentage(entry.paper_accuracy):>4})" * beside

    rows = [[*key, *map(text, row)] for key, row in groupby(entries, lambda entry: (entry.problem, entry.learner))]
    note = _MARKS + "; in brackets, the paper's" * beside
    return Table(title, ["problem", "learner", *VARIANTS[entries[0].variant]], rows, 2, note)


def _training(title: str, entries: Sequence[Accuracy]) -> Table:
    def text(problem: str, name: str) -> str:
        learners = [entry for entry in entries if (entry.problem, entry.feature_class) == (problem, name)]
        scores = [entry.training_accuracy for entry in learners if entry.training_accuracy is not None]
        return f"{_percentage(fmean(scores))} on {learners[0].features:5,.0f}" if scores else "-"

    classes = VARIANTS[entries[0].variant]
    problems = dict.fromkeys(entry.problem for entry in entries)
    return Table(title, ["problem", *classes], [[each, *(text(each, name) for name in classes)] for each in problems])


def _counts(title: str, counts: Sequence[Count], text: Callable[[Count], str]) -> Table:
    learners = dict.fromkeys(count.learner for count in counts)
    rows = [
        [name, *(text(count) for count in counts if count.feature_class == name)]
        for name in VARIANTS[counts[0].variant]
    ]
    return Table(f"{title}, of {counts[-1].out_of}", ["class", *learners], rows)


def _totals(title: str, counts: Iterable[Count]) -> Table:
    totals = [count for count in counts if count.learner == "all"]
    rows = [[count.feature_class, _wins(count), _good_enough(count)] for count in totals]
    return Table(f"{title}, of {totals[0].out_of}", ["class", "wins", "good enough"], rows)


def _versus_ilp(title: str, best: Iterable[Best]) -> Table:
    rows = [
        [
            each.problem,
            each.learner or "-",
            each.feature_class or "-",
            _spread(each.accuracy, each.sd),
            _percentage(each.paper_accuracy),
            _percentage(each.ilp_accuracy),
        ]
        for each in best
    ]
    return Table(title, ["problem", "learner", "class", "accuracy", "paper", "ILP"], rows, 3)


def _wins(count: Count) -> str:
    return _beside(count.wins, count.paper_wins)


def _good_enough(count: Count) -> str:
    return _beside(count.good_enough, count.paper_good_enough)


def _beside(ours: int | None, paper: int | None) -> str:
    return ("-" if ours is None else str(ours)) + ("" if paper is None else f" ({paper})")


def _spread(mean: float | None, sd: float | None) -> str:
    return _percentage(mean) + ("" if sd is None else f"±{_percentage(sd)}")


def _percentage(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"
