"""`srl learn`."""

from argparse import Namespace
from time import perf_counter

from sklearn.base import is_classifier

from srl.cli.common import counts, estimator_of, headline, learner_name, report_budget, score_line
from srl.cli.problems import problem_of
from srl.cli.terminal import print_json
from srl.experiments.scores import predictions


def run(args: Namespace) -> None:
    problem = problem_of(args)
    model = estimator_of(args, problem).set_params(n_jobs=args.jobs)
    start = perf_counter()
    model.fit(problem.examples, problem.labels)
    seconds = perf_counter() - start
    report_budget(args, model.complete_ or model.interrupted_)
    training, top = predictions(model, problem.examples, problem.labels).scores(), args.top or None
    if args.json:
        print_json(
            counts(problem)
            | {"features": len(model.features_), "clauses": model.n_clauses_, "complete": model.complete_}
            | {"seconds": seconds, "training": training}
            | ({"classes": model.classes_.tolist(), "scores": model.scores_} if is_classifier(model) else {})
            | {"intercept": model.intercept_.tolist(), "terms": [term._asdict() for term in model.terms_[:top]]}
        )
        return
    print(headline(problem))
    print(
        f"{len(model.features_):,} features from {model.n_clauses_:,} clauses; {learner_name(model)}; {seconds:.1f} s"
    )
    print(f"\n{model.summary(top) if is_classifier(model) else model.summary()}\n")
    print(f"On the training examples: {score_line(training)}. `srl cv` scores held-out ones.")
