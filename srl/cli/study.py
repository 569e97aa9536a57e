"""`srl study`."""

import logging
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict, fields
from time import perf_counter

from srl.cli.common import has_numeric_target
from srl.cli.outputs import check_outputs
from srl.cli.tables import request_of
from srl.cli.terminal import print_json
from srl.errors import SrlError
from srl.experiments import report
from srl.experiments.benchmarks import has_folds, named_problems
from srl.experiments.study import run_study
from srl.experiments.study_design import Design, Settings
from srl.experiments.study_plot import plot
from srl.experiments.study_results import Results, results
from srl.experiments.study_tables import Table, tables, write_csv
from srl.text import table

log = logging.getLogger(__name__)


def run(args: Namespace) -> None:
    if args.report and args.report.parent == args.output:
        args.output.mkdir(parents=True, exist_ok=True)
    check_outputs(args.report)
    settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
    variants = (f"ordering-{args.ordering}", *["non-cumulative"] * args.non_cumulative)
    design = Design(variants, args.learners, args.redraws)
    problems = named_problems(args.problems, settings.folds, args.trust, request_of(args))
    for name, problem in problems.items():
        if has_numeric_target(problem):
            raise SrlError(f"the study compares classifiers, but the target of {name} is a number")
        if problem.folds is not None and not has_folds(problem, settings.folds):
            log.info("%s comes with no set of %d folds, so its examples are shuffled", name, settings.folds)

    start = perf_counter()
    study = run_study(problems, design, settings, args.output / "study.sqlite", args.jobs)
    seconds = perf_counter() - start
    for name, classes in study.incomplete.items():
        if classes:
            log.info("%s: the search of %s spent its budget; --max-clauses raises it", name, ", ".join(classes))

    found = results(study)
    for name, records in found._asdict().items():
        write_csv(args.output / f"{name}.csv", records)
    for variant in variants:
        plot(found.accuracies, variant).savefig(args.output / f"{variant}.png")
    effort = f"{len(study.outcomes):,} cells, {study.cpu_seconds:,.0f} s of CPU time"
    if args.report:
        scope = f"{', '.join(problems)}; {settings.folds} folds; {design.redraws} redraws of the features"
        report.write_report(
            args.report, "The five feature classes compared", [scope, effort], _sections(found, variants)
        )

    if args.json:
        method = {"settings": asdict(settings), "redraws": design.redraws, "incomplete": study.incomplete}
        work = {"cells": len(study.outcomes), "seconds": seconds, "cpu_seconds": study.cpu_seconds}
        print_json(method | work | {name: [r._asdict() for r in records] for name, records in found._asdict().items()})
        return
    for each in tables(found):
        _print_table(each)
    print(f"{effort}; CSV and plots are in {args.output}")


def _sections(found: Results, variants: Sequence[str]) -> list[report.Section]:
    caption = "Accuracy by feature class. Bars are one standard deviation over the redraws."
    plots = [report.Plot(caption, plot(found.accuracies, variant)) for variant in variants]
    return [
        report.Section("Accuracy", plots=plots),
        *(report.Section(t.title, t.note, report.Table(t.header, t.rows, range(t.labels))) for t in tables(found)),
    ]


def _print_table(each: Table) -> None:
    body = table(each.header, each.rows, left=range(each.labels))
    print(*filter(None, [each.title, body, each.note]), sep="\n", end="\n\n")
