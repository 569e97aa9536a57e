"""`srl bench`."""

from argparse import Namespace
from statistics import fmean
from typing import Any

from srl.cli.common import counts, estimator_of, report_budget, score_texts
from srl.cli.terminal import print_json
from srl.experiments.bench import Benchmark, benchmark
from srl.experiments.benchmarks import named_problems
from srl.experiments.crossvalidation import splits
from srl.progress import Progress
from srl.text import percent, table


def run(args: Namespace) -> None:
    problems = named_problems(args.problems)
    plans = {name: (estimator_of(args, each), splits(each, None, args.seed)) for name, each in problems.items()}
    rows: list[Benchmark] = []
    with Progress("Benchmarks", len(plans)) as progress:
        for name, (estimator, parts) in plans.items():
            rows.append(benchmark(name, estimator, parts, args.jobs))
            progress.update(len(rows))
    report_budget(args, all(row.complete for row in rows))

    accuracy = _mean([row.scores.get("accuracy") for row in rows])
    paper = _mean([row.paper_accuracy for row in rows])
    seconds = sum(row.seconds for row in rows)
    if args.json:
        records = [_record(row) | counts(problems[row.name]) for row in rows]
        print_json({"problems": records, "accuracy": accuracy, "paper_accuracy": paper, "seconds": seconds})
        return
    _print_rows(rows)
    if len(rows) > 1 and accuracy is not None:
        beside = "" if paper is None else f" (the paper's best: {percent(paper)})"
        print(f"\nMean accuracy {percent(accuracy)}{beside}; {seconds:.1f} s")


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
            row.name,
            str(row.folds),
            *(each.get(name, "-") for name in scores),
            f"{row.features:,}",
            f"{row.seconds:.1f}",
            percent(row.paper_accuracy),
        ]
        for row, each in zip(rows, texts, strict=True)
    ]
    print(table(["problem", "folds", *scores, "features", "seconds", "paper's best"], lines))
