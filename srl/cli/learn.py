"""`srl learn`."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from copy import copy
from time import perf_counter
from typing import Any

from sklearn.base import is_classifier

from srl.cli.common import (
    baseline_line,
    counts,
    estimator_of,
    headline,
    learner_name,
    report_budget,
    score_line,
    search_line,
)
from srl.cli.held_out import held_out_problem
from srl.cli.outputs import check_outputs
from srl.cli.problems import problem_of, sharing_notes
from srl.cli.terminal import print_json
from srl.experiments.report import write_report
from srl.experiments.scores import Predictions, predictions
from srl.problem.notes import warn_of


def run(args: Namespace) -> None:
    check_outputs(args.output, args.report)
    problem = problem_of(args)
    test = held_out_problem(args, problem)
    model = estimator_of(args, problem).set_params(n_jobs=args.jobs)
    start = perf_counter()
    model.fit(problem.examples, problem.labels)
    seconds = perf_counter() - start
    report_budget(args, model.complete_ or model.interrupted_)
    if args.output:
        model.save(args.output)

    scored = {"training": predictions(model, problem.examples, problem.labels)}
    if test is not None:
        scored["test"] = predictions(copy(model).set_params(problem=test), test.examples, test.labels)
    summary = [headline(problem, args.family), f"{search_line(model)}; {learner_name(model)}; {seconds:.1f} s"]
    top = args.top or None
    if args.json:
        print_json(counts(problem) | {"seconds": seconds} | _record(model, scored, top))
    else:
        print(*summary, "", model.summary(top) if is_classifier(model) else model.summary(), "", sep="\n")
        print(_verdict(scored))
        if args.output:
            print(f"Saved the model in {args.output}")
    if getattr(model, "scores_", None):
        warn_of(sharing_notes(problem))
    if args.report:
        _report(args, model, summary, scored)


def _verdict(scored: Mapping[str, Predictions]) -> str:
    training = f"On the training examples: {score_line(scored['training'].scores())}"
    if (test := scored.get("test")) is None:
        return f"{training}. `srl cv` scores held-out ones."
    return (
        f"{training}\nOn the {len(test.labels):,} test examples: {score_line(test.scores())}\n"
        f"Baseline there: {baseline_line(test)}"
    )


def _record(model: Any, scored: Mapping[str, Predictions], top: int | None) -> dict[str, Any]:
    record = {"features": len(model.features_), "clauses": model.n_clauses_, "complete": model.complete_}
    record["training"] = scored["training"].scores()
    if (test := scored.get("test")) is not None:
        record["test"] = {"examples": len(test.labels)} | test.scores() | {"baseline": test.baseline()}
    if is_classifier(model):
        record |= {"classes": model.classes_.tolist(), "scores": model.scores_}
    return record | {"intercept": model.intercept_.tolist(), "terms": [term._asdict() for term in model.terms_[:top]]}


def _report(args: Namespace, model: Any, summary: Sequence[str], scored: Mapping[str, Predictions]) -> None:
    from srl.cli.sections import model_sections, scores_section

    note = "" if "test" in scored else "Scores on these flatter a model: srl cv gives held-out ones."
    sections = [scores_section(scored, note), *model_sections(model, len(model.problem.labels))]
    write_report(args.report, f"A model of {model.problem.name}", summary, sections)
