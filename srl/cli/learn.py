"""`srl learn`."""

from argparse import Namespace
from time import perf_counter
from typing import Any

from srl.cli.common import counts, estimator_of, headline, problem_of, report_budget
from srl.cli.terminal import percent, print_json, print_table


def run(args: Namespace) -> None:
    problem = problem_of(args)
    model = estimator_of(args, problem).set_params(n_jobs=args.jobs)
    start = perf_counter()
    model.fit(problem.examples, problem.labels)
    seconds = perf_counter() - start
    report_budget(args, model.complete_)
    fit = model.score(problem.examples, problem.labels)
    terms = model.terms_[: args.top or None]
    if args.json:
        print_json(
            counts(problem)
            | {"features": len(model.features_), "clauses": model.n_clauses_, "complete": model.complete_}
            | {"seconds": seconds, "training_accuracy": fit, "classes": model.classes_.tolist()}
            | {"intercept": model.intercept_.tolist(), "terms": [term._asdict() for term in terms]}
        )
        return
    print(headline(problem))
    print(f"{len(model.features_):,} features from {model.n_clauses_:,} clauses; {args.learner}; {seconds:.1f} s\n")
    _print_terms(model, terms)
    print(f"\nTraining accuracy {percent(fit)}; `srl cv` estimates it on new examples.")


def _print_terms(model: Any, terms: list[Any]) -> None:
    classes = model.classes_.tolist()
    scores = ["weight" if classes == [0, 1] else f"for {classes[1]}"] if len(classes) == 2 else map(str, classes)
    rows = [[*_signed(term.weights), f"{term.support:,}", term.text] for term in terms]
    header = [*scores, "covers", "clause"]
    print_table(header, [*rows, [*_signed(model.intercept_), "", "(intercept)"]], left=[len(header) - 1])
    if hidden := len(model.terms_) - len(terms):
        print(f"... and {hidden:,} smaller terms; --top 0 prints all")


def _signed(weights: Any) -> list[str]:
    return [f"{weight:+.3f}" if abs(weight) >= 0.01 or not weight else f"{weight:+.1e}" for weight in weights]
