"""`srl bench`."""

import logging
from argparse import Namespace
from statistics import fmean
from typing import Any

from srl.cli.common import counts, estimator_of, report_budget, score_texts
from srl.cli.tables import request_of
from srl.cli.terminal import print_json
from srl.errors import SrlError
from srl.experiments.bench import Benchmark, benchmark
from srl.experiments.benchmarks import named_problems
from srl.experiments.crossvalidation import Split, grouped_splits, shared_types, splits
from srl.problem.problem import Problem
from srl.progress import Progress
from srl.text import percent, table

log = logging.getLogger(__name__)


def run(args: Namespace) -> None:
    problems = named_problems(args.problems, trust=args.trust, tables=request_of(args))
    plans = [
        (name, estimator_of(args, problem), parts, type_)
        for name, problem in problems.items()
        for type_, parts in _splits(problem, args.seed).items()
    ]
    rows: list[Benchmark] = []
    with Progress("Benchmarks", len(plans)) as progress:
        for name, estimator, parts, type_ in plans:
            rows.append(benchmark(name, estimator, parts, args.jobs, type_))
            progress.update(len(rows))
    report_budget(args, all(row.complete for row in rows))

    plain = [row for row in rows if row.group_by is None]
    accuracy = _mean([row.scores.get("accuracy") for row in plain])
    paper = _mean([row.paper_accuracy for row in plain])
    seconds = sum(row.seconds for row in rows)
    if args.json:
        records = [_record(row) | counts(problems[row.name]) for row in plain]
        found = {"problems": records, "grouped": [_record(row) for row in rows if row.group_by is not None]}
        print_json(found | {"accuracy": accuracy, "paper_accuracy": paper, "seconds": seconds})
        return
    _print_rows(rows)
    if len(plain) > 1 and accuracy is not None:
        beside = "" if paper is None else f" (the paper's best: {percent(paper)})"
        print(f"\nMean accuracy {percent(accuracy)}{beside}; {seconds:.1f} s")


def _splits(problem: Problem, seed: int) -> dict[str | None, list[Split]]:
    """Folds of examples and, for each type of object that the examples share, folds of those."""
    found: dict[str | None, list[Split]] = {None: splits(problem, None, seed)}
    for type_ in shared_types(problem):
        try:
            found[type_] = grouped_splits(problem, type_, None, seed)
        except SrlError as error:
            log.warning("%s has no score on unseen objects: %s", problem.name, error)
    return found


def _mean(shares: list[float | None]) -> float | None:
    """None unless every problem has a figure, so that two means are always over the same problems."""
    known = [share for share in shares if share is not None]
    return fmean(known) if len(known) == len(shares) else None


def _record(row: Benchmark) -> dict[str, Any]:
    return {key: value for key, value in vars(row).items() if key != "scores"} | row.scores


def _print_rows(rows: list[Benchmark]) -> None:
    texts = [score_texts(row.scores) for row in rows]
    scores = list(dict.fromkeys(name for each in texts for name in each))
    lines = [
        [
            row.name if row.group_by is None else f"  unseen {row.group_by}",
            str(row.folds),
            *(each.get(name, "-") for name in scores),
            f"{row.features:,}",
            f"{row.seconds:.1f}",
            percent(row.paper_accuracy),
        ]
        for row, each in zip(rows, texts, strict=True)
    ]
    print(table(["problem", "folds", *scores, "features", "seconds", "paper's best"], lines))
