"""Time srl against plain SWI-Prolog, or against Aleph, in CPU seconds on one thread with the kernels compiled.

    python scripts/benchmark.py [NAME...] [--sample N | --cv | --aleph PATH [--folds N] | --threads]

By default it times the evaluation of all the clauses that a default search finds. Loading is apart on both sides:
Prolog has consulted and indexed the facts, and srl has copied them.

    prolog     `once/1` on each example; measured on a seeded sample and scaled to all the clauses
    first      the evaluator's share of a first search, with its calls of rules and the clauses that lacked support
    later      the same in a second search, as in every fold but the first, when the rules' answers are known
    transform  the matrix of the same clauses, given as a list, after that
"""

import gc
import json
import logging
import os
import random
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import geometric_mean, mean
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from aleph_rival import aleph_features
from threadpoolctl import threadpool_limits

import srl
from srl.evaluate.coverage import sizes, stacked
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.experiments.crossvalidation import splits
from srl.learners.tuning import TunedClassifier
from srl.logic.features import Feature
from srl.problem.layouts import find_layout
from srl.problem.loading import resolve
from srl.search.options import SearchOptions
from srl.search.search import Search
from srl.text import table

DATASETS = ["alz_amine", "mutagenesis", "carcinogenesis", "dsstox"]
STAGES = ["first", "later", "transform"]

# Each clause is compiled, and the first pass builds the indexes.
PROVER = """
:- op(500, fy, #).
:- style_check(-discontiguous).
term_expansion((:- Directive), []) :-
    functor(Directive, Name, _),
    memberchk(Name, [mode, modeh, modeb, determination, set]).

benchmark(Background) :-
    consult(Background),
    forall(benchmark_clause(N, Head, Body), assertz((benchmark_holds(N, Head) :- Body))),
    once(benchmark_example(First)),
    forall(benchmark_clause(N, _, _), ignore(benchmark_holds(N, First))),
    statistics(cputime, Start),
    aggregate_all(count, (benchmark_clause(N, _, _), benchmark_example(E), once(benchmark_holds(N, E))), Covered),
    statistics(cputime, End),
    Seconds is End - Start,
    format('~w ~w~n', [Seconds, Covered]).
"""


class TimedEvaluator(MemoryEvaluator):
    seconds = 0.0

    def cover(self, *arguments, **options):
        start = process_time()
        covered = super().cover(*arguments, **options)
        self.seconds += process_time() - start
        return covered


def search(problem, options):
    """The nodes that a search finds, and the seconds that it spends evaluating."""
    evaluator = TimedEvaluator(problem, problem.examples)
    nodes = [node for batch in Search(problem, evaluator, problem.labels, options) for node in batch]
    return nodes, evaluator.seconds


def transform(problem, nodes):
    features = [Feature(node.clause) for node in nodes]
    start = process_time()
    feature_matrix(MemoryEvaluator(problem, problem.examples), features)
    return process_time() - start


def prove(name, problem, nodes):
    """The seconds that swipl takes, once it is seen to cover as many examples as srl."""
    texts = (Feature(node.clause).texts() for node in nodes)
    lines = [f"benchmark_clause({n}, {head}, ({body}))." for n, (head, _, body) in enumerate(texts)]
    lines += [f"benchmark_example({problem.example_text(example)})." for example in problem.examples]
    goal = f"benchmark({json.dumps([str(path) for path in find_layout(resolve(name)).programs])})"
    with TemporaryDirectory() as folder:
        program = Path(folder, "benchmark.pl")
        program.write_text("\n".join([PROVER, *lines, ""]), encoding="utf-8")
        command = ["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt", program]
        run = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    if not run.stdout:
        sys.exit(f"{name}: swipl failed\n{run.stderr}")
    seconds, covered = run.stdout.split()[-2:]
    if int(covered) != (ours := sizes(stacked([node.coverage for node in nodes])).sum()):
        sys.exit(f"{name}: swipl proves {covered} cells and srl {ours}")
    return float(seconds)


def compare_evaluation(args):
    rows, ratios = [], []
    for name in args.names:
        problem = srl.load(name)
        evaluator = MemoryEvaluator(problem, problem.examples)
        for mode in problem.language.body:
            evaluator.is_steadfast(mode.template)  # copies the facts
        (nodes, first), (_, later) = (search(problem, SearchOptions()) for _ in range(2))
        seconds = {"first": first, "later": later, "transform": transform(problem, nodes)}
        sample = random.Random(args.seed).sample(nodes, min(args.sample, len(nodes)))
        prolog = prove(name, problem, sample) * len(nodes) / len(sample)
        ratios.append([prolog / seconds[stage] for stage in STAGES])
        cells = [f"{seconds[stage]:.2f} s, {prolog / seconds[stage]:.1f}x" for stage in STAGES]
        rows.append([name, f"{len(nodes):,}", f"{prolog:.1f} s", *cells])
    rows.append(["geometric mean", "", "", *(f"{geometric_mean(each):.1f}x" for each in zip(*ratios, strict=True))])
    print(table(["dataset", "clauses", "prolog", *STAGES], rows, left=[0]))


def measured_cv(name, seed):
    """The result of a whole `srl cv` in a new process, its CPU seconds, its wall seconds and its peak megabytes."""
    flags = ["--learner", "lr", "--aggregates", "none", "--jobs", "1", "--seed", str(seed), "--json"]
    command = [sys.executable, "-m", "srl", "cv", name, *flags]
    threads = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | threads) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return json.loads(output), usage.ru_utime + usage.ru_stime, perf_counter() - start, megabytes


def cross_validate(args):
    rows = []
    for name in args.names:
        result, cpu, wall, megabytes = measured_cv(name, args.seed)
        rows.append([name, f"{result['accuracy']:.1%}", f"{cpu:.1f} s", f"{wall:.1f} s", f"{megabytes:.0f} MB"])
    print(table(["dataset", "accuracy", "CPU", "wall", "peak memory"], rows, left=[0]))


def compare_with_aleph(args):
    """Columns and accuracy are means over the folds that Aleph runs; srl's search starts cold on the first."""
    rows, ratios, accuracies = [], [], []
    for name in args.names:
        problem = srl.load(name)
        X, y, parts = problem.examples, problem.labels, splits(problem, None, args.seed)
        theirs, ours = [], []
        for training, held_out in parts[: args.folds]:
            seconds, matrix = aleph_features(args.aleph, name, problem, training)
            fitted = TunedClassifier("lr").fit(matrix[training], y[training])
            theirs.append((seconds, matrix.shape[1], fitted.score(matrix[held_out], y[held_out])))
            start = process_time()
            finder = srl.RelationalFeatures(problem, aggregates="none").fit(X[training], y[training])
            ours.append((process_time() - start, len(finder.features_)))
        (seconds, columns, accuracy), (our_seconds, our_columns) = (
            map(mean, zip(*each, strict=True)) for each in (theirs, ours)
        )
        result, cv_seconds, _, _ = measured_cv(name, args.seed)
        our_accuracy = mean(fold["accuracy"] for fold in result["by_fold"][: args.folds])
        ratios.append((our_columns / our_seconds / (columns / seconds), seconds * len(parts) / cv_seconds))
        accuracies.append((accuracy, our_accuracy))
        searches = [f"{columns:.0f} in {seconds:.1f} s", f"{our_columns:.0f} in {our_seconds:.2f} s"]
        wholes = [f"{seconds * len(parts):.0f} s", f"{cv_seconds:.1f} s"]
        scores = [f"{accuracy:.1%}", f"{our_accuracy:.1%}"]
        rows.append([name, *searches, f"{ratios[-1][0]:.1f}x", *wholes, f"{ratios[-1][1]:.1f}x", *scores])
    rate, whole = (f"{geometric_mean(each):.1f}x" for each in zip(*ratios, strict=True))
    rows.append(["mean", "", "", rate, "", "", whole, *(f"{mean(each):.1%}" for each in zip(*accuracies, strict=True))])
    header = ["Aleph's columns", "srl's columns", "rate", "Aleph's searches", "srl cv", "speed", "Aleph", "srl"]
    print(table(["dataset", *header], rows, left=[0]))


def compare_threads(args):
    """Wall seconds, which mean something only on an idle machine. A first search fills the caches."""
    rows = []
    for name in args.names:
        problem, seconds, results = srl.load(name), [], []
        for threads in (1, 1, 2):
            finder = srl.RelationalFeatures(problem, max_literals=5, max_clauses=60_000, n_jobs=threads)
            start = perf_counter()
            results.append(finder.fit(problem.examples, problem.labels).features_)
            seconds.append(perf_counter() - start)
        if results[1] != results[2]:
            sys.exit(f"{name}: two threads found other features than one")
        rows.append([name, f"{seconds[1]:.1f} s", f"{seconds[2]:.1f} s", f"{seconds[1] / seconds[2]:.2f}x"])
    print(table(["dataset", "one thread", "two", "speed-up"], rows, left=[0]))


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", default=DATASETS, metavar="NAME")
    parser.add_argument("--sample", type=int, default=2000, help="clauses for SWI-Prolog to prove (2000)")
    parser.add_argument("--seed", type=int, default=0)
    parser.set_defaults(run=compare_evaluation)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--cv", dest="run", action="store_const", const=cross_validate, help="measure a whole `srl cv` instead"
    )
    instead.add_argument(
        "--threads", dest="run", action="store_const", const=compare_threads, help="a large search, on one and on two"
    )
    instead.add_argument("--aleph", type=Path, metavar="PATH", help="run this copy of Aleph on the same folds instead")
    parser.add_argument("--folds", type=int, help="run Aleph on only so many folds, and scale its time to all")
    args = parser.parse_args()
    logging.disable()
    threadpool_limits(1)
    gc.set_threshold(500_000)  # as the command does
    warm = srl.load("freight")
    srl.RelationalClassifier(warm, learner="lr", aggregates="all", max_literals=2).fit(warm.examples, warm.labels)
    (compare_with_aleph if args.aleph else args.run)(args)


if __name__ == "__main__":
    main()
