"""`srl cv`."""

from argparse import Namespace
from collections.abc import Sequence
from statistics import mean
from time import perf_counter

from srl.cli.common import baseline_line, counts, estimator_of, headline, learner_name, report_budget, score_texts
from srl.cli.outputs import check_outputs
from srl.cli.problems import problem_of, sharing_notes
from srl.cli.terminal import print_json
from srl.experiments.crossvalidation import Fold, cross_validate, grouped_splits, splits
from srl.experiments.report import Section, Table, write_report
from srl.experiments.scores import pooled, spread
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.problem.tables.background import has_cut_offs
from srl.text import table


def run(args: Namespace) -> None:
    check_outputs(args.report)
    problem = problem_of(args)
    estimator = estimator_of(args, problem)
    if args.group_by is None:
        parts = splits(problem, args.folds, args.seed, args.shuffle)
    else:
        parts = grouped_splits(problem, args.group_by, args.folds, args.seed)
    start = perf_counter()
    folds = cross_validate(estimator, parts, args.jobs)
    seconds = perf_counter() - start
    complete = all(fold.complete for fold in folds)
    report_budget(args, complete)

    each = [fold.held_out for fold in folds]
    whole, deviations = pooled(each), spread(each)
    title = f"{headline(problem, args.family)}; {_split_text(args, problem, len(folds))}"
    scores = zip(score_texts(whole.scores()).items(), score_texts(deviations).values(), strict=True)
    verdict = ", ".join(f"{name} {score} (sd {deviation})" for (name, score), deviation in scores)
    verdict = f"Held out: {verdict}; {learner_name(estimator)}; {seconds:.1f} s"
    if args.json:
        features = round(mean(fold.features for fold in folds))
        print_json(
            counts(problem)
            | {"features": features, "complete": complete, "seconds": seconds, "folds": len(folds)}
            | whole.scores()
            | {"spread": deviations, "baseline": whole.baseline(), "by_fold": [part.scores() for part in each]}
            | {"group_by": args.group_by}
        )
    else:
        print(f"{title}\n\n{table(*_fold_table(folds))}\n\n{verdict}\nBaseline: {baseline_line(whole)}")
    warnings = [] if args.group_by else sharing_notes(problem)
    warn_of(warnings)
    if args.report:
        _report(args, problem, [title, verdict, *(f"Warning: {warning}." for warning in warnings)], folds)


def _split_text(args: Namespace, problem: Problem, folds: int) -> str:
    if args.group_by:
        return f"each {args.group_by} held out in one of {folds} folds"
    if has_cut_offs(problem) and not args.shuffle:
        return f"the later half in {folds} periods, each tested after training on all before it"
    return f"{'its own' if args.folds is None and problem.folds is not None else 'shuffled into'} {folds} folds"


def _fold_table(folds: Sequence[Fold]) -> Table:
    scores = [score_texts(fold.held_out.scores()) for fold in folds]
    rows = [
        [str(n + 1), f"{len(fold.held_out.labels):,}", f"{fold.features:,}", *scores[n].values()]
        for n, fold in enumerate(folds)
    ]
    return Table(["fold", "examples", "features", *scores[0]], rows)


def _report(args: Namespace, problem: Problem, summary: Sequence[str], folds: Sequence[Fold]) -> None:
    from srl.cli.sections import recurring_terms_section, scores_section
    from srl.experiments.plots import fold_plot

    each = [fold.held_out for fold in folds]
    whole = pooled(each)
    note = "An example counts once in each fold that holds one of its objects." if args.group_by else ""
    sections = [
        scores_section({"held-out": whole}, note),
        Section("Folds", table=_fold_table(folds), plots=[fold_plot(each, whole)]),
        recurring_terms_section(folds, whole.classes),
    ]
    write_report(args.report, f"Cross-validation on {problem.name}", summary, sections)
