"""Time SMLR and scikit-learn's saga to within 1e-6 of the same optimum, on one thread.

    python scripts/benchmark_smlr.py [PROBLEM...] [--limit SECONDS]

The matrix holds a problem's default features, and C is the one that tuning picks for it. saga cannot be
told to stop at an objective, so it is rerun with twice the epochs until it arrives or a run exceeds the
limit. It is charged only for its longest run that fell short, so the speed-up is a lower bound.
"""

import argparse
import time
import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from threadpoolctl import threadpool_limits

import srl
from srl.learners.arrays import by_columns
from srl.learners.scaling import Scaling
from srl.learners.smlr import SMLRClassifier
from srl.learners.tuning import TunedClassifier

PROBLEMS = ["alz_amine", "mutagenesis", "carcinogenesis", "dsstox"]
ACCURACY = 1e-6
ROW = "{:<16}{:>14}{:>8}{:>9}{:>10}{:>9}{:>10}{:>10}"


def timed_objective(model, X, y):
    """The CPU seconds of a fit, and the objective that it reaches."""
    start = time.process_time()
    model.fit(X, y)
    seconds = time.process_time() - start
    return seconds, model.C * log_loss(y, model.predict_proba(X), normalize=False) + np.abs(model.coef_).sum()


def saga_falling_short(X, y, C, optimum, limit):
    """The seconds and relative gap of saga's longest run that misses the optimum."""
    seconds, gap, epochs = 0.0, np.inf, 1
    while seconds < limit:
        saga = LogisticRegression(C=C, l1_ratio=1, solver="saga", tol=0, max_iter=epochs, random_state=0)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            spent, objective = timed_objective(saga, X, y)
        if objective / optimum - 1 <= ACCURACY:
            break
        seconds, gap, epochs = spent, objective / optimum - 1, 2 * epochs
    return seconds, gap


def compare(X, y, limit):
    """The cells of one row of the table."""
    X = by_columns(X)
    X = Scaling.of(X).apply(X).tocsr()  # saga's layout; SMLR pays for converting it
    C = TunedClassifier("smlr").fit(X, y).best_params_["C"]
    _, optimum = timed_objective(SMLRClassifier(C, tol=1e-8), X, y)
    seconds, objective = timed_objective(SMLRClassifier(C), X, y)
    saga_seconds, saga_gap = saga_falling_short(X, y, C, optimum, limit)
    gap = objective / optimum - 1
    return (
        "{} x {}".format(*X.shape),
        f"{C:.2f}",
        f"{seconds:.3f}",
        f"{gap:.0e}",
        f"{saga_seconds:.1f}",
        f"{saga_gap:.0e}",
        f"> {saga_seconds / seconds:.0f}" if gap <= ACCURACY else "missed",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("problems", nargs="*", default=PROBLEMS, metavar="PROBLEM", help="a name or a path")
    parser.add_argument("--limit", type=float, default=5, metavar="SECONDS", help="default: %(default)s")
    arguments = parser.parse_args()
    print(ROW.format("problem", "matrix", "C", "SMLR s", "gap", "saga s", "gap", "speed-up"))
    for name in arguments.problems:
        problem = srl.load(name)
        X = srl.RelationalFeatures(problem).fit_transform(problem.examples, problem.labels)
        with threadpool_limits(1):
            print(ROW.format(name, *compare(X, problem.labels, arguments.limit)), flush=True)


if __name__ == "__main__":
    main()
