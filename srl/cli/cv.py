"""`srl cv`."""

from argparse import Namespace
from time import perf_counter

import numpy as np

from srl.cli.common import counts, estimator_of, headline, problem_of, report_budget
from srl.cli.terminal import percent, print_json, print_table
from srl.experiments.crossvalidation import cross_validate, splits
from srl.experiments.scores import pooled


def run(args: Namespace) -> None:
    problem = problem_of(args)
    estimator = estimator_of(args, problem)
    start = perf_counter()
    folds = cross_validate(estimator, splits(problem, args.folds, args.seed), args.jobs)
    seconds = perf_counter() - start
    complete = all(fold.complete for fold in folds)
    report_budget(args, complete)
    whole, features = pooled([fold.held_out for fold in folds]), round(np.mean([fold.features for fold in folds]))
    if args.json:
        print_json(
            counts(problem)
            | {"features": features, "complete": complete, "seconds": seconds, "folds": len(folds)}
            | {"accuracy": whole.accuracy, "auc": whole.auc}
            | {"fold_accuracies": [fold.held_out.accuracy for fold in folds]}
        )
        return
    own = args.folds is None and problem.folds is not None
    print(f"{headline(problem)}; {'its own' if own else 'shuffled into'} {len(folds)} folds\n")
    rows = [
        [str(n), f"{len(fold.held_out.labels):,}", f"{fold.features:,}", percent(fold.held_out.accuracy)]
        for n, fold in enumerate(folds, start=1)
    ]
    print_table(["fold", "examples", "features", "accuracy"], rows)
    auc = "-" if whole.auc is None else f"{whole.auc:.3f}"
    print(f"\nAccuracy {percent(whole.accuracy)}, AUC {auc}; {args.learner}; {seconds:.1f} s")
