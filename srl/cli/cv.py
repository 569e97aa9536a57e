"""`srl cv`."""

from argparse import Namespace
from statistics import mean
from time import perf_counter

from srl.cli.common import counts, estimator_of, headline, learner_name, report_budget, score_line, score_texts
from srl.cli.problems import problem_of
from srl.cli.terminal import print_json
from srl.experiments.crossvalidation import cross_validate, splits
from srl.experiments.scores import pooled
from srl.text import table


def run(args: Namespace) -> None:
    problem = problem_of(args)
    estimator = estimator_of(args, problem)
    start = perf_counter()
    folds = cross_validate(estimator, splits(problem, args.folds, args.seed), args.jobs)
    seconds = perf_counter() - start
    complete = all(fold.complete for fold in folds)
    report_budget(args, complete)
    scores, each = pooled([fold.held_out for fold in folds]).scores(), [fold.held_out.scores() for fold in folds]
    if args.json:
        features = round(mean(fold.features for fold in folds))
        found = {"features": features, "complete": complete, "seconds": seconds, "folds": len(folds)}
        print_json(counts(problem) | found | scores | {"by_fold": each})
        return
    own = args.folds is None and problem.folds is not None
    print(f"{headline(problem)}; {'its own' if own else 'shuffled into'} {len(folds)} folds\n")
    rows = [
        [str(n + 1), f"{len(fold.held_out.labels):,}", f"{fold.features:,}", *score_texts(each[n]).values()]
        for n, fold in enumerate(folds)
    ]
    print(table(["fold", "examples", "features", *score_texts(scores)], rows))
    print(f"\nHeld out: {score_line(scores)}; {learner_name(estimator)}; {seconds:.1f} s")
