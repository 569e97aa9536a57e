"""Time srl against plain SWI-Prolog, or against Aleph, in CPU seconds on one thread with the kernels compiled.

    python scripts/benchmark.py [NAME...] [--sample N | --cv | --aleph PATH [--folds N] | --threads]

By default it times evaluation. Loading is apart on both sides: Prolog has consulted and indexed the facts, and srl
has copied them. Prolog calls `once/1` on each example, for a seeded sample of the clauses, and its time is scaled.

    tried   every clause that a default search asks its evaluator about, with or without enough support
    first   the evaluator's time for those in a first search, with its calls of rules
    later   the same in a second search, as in every fold but the first, when the rules' answers are known
    found   the clauses that the search yields
    matrix  the time for their matrix, given just their list, after that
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

import numpy as np
from aleph_rival import aleph_features
from threadpoolctl import threadpool_limits

import srl
from srl.evaluate.coverage import sizes
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.experiments.crossvalidation import splits
from srl.learners.tuning import TunedClassifier
from srl.logic.clauses import Clause
from srl.logic.features import Feature
from srl.problem.citations import GRAPH_READERS
from srl.problem.layouts import find_layout
from srl.problem.loading import resolve
from srl.search.options import SearchOptions
from srl.search.search import Search
from srl.text import table

DATASETS = ["alz_amine", "mutagenesis", "carcinogenesis", "dsstox"]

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
    findall(Covered,
            ( benchmark_clause(N, _, _),
              aggregate_all(count, (benchmark_example(E), once(benchmark_holds(N, E))), Covered)
            ),
            Counts),
    statistics(cputime, End),
    Seconds is End - Start,
    format('~w~n', [[Seconds, Counts]]).
"""


class TimedEvaluator(MemoryEvaluator):
    def __init__(self, problem):
        super().__init__(problem, problem.examples)
        self.seconds, self.answered = 0.0, []

    def cover(self, refinements, min_support):
        start = process_time()
        results = super().cover(refinements, min_support)
        self.seconds += process_time() - start
        self.answered += zip(refinements, results, strict=True)
        return results

    def tried(self):
        """Each clause with its support, or with None if that is too low. A shape that no constant fits counts once."""
        clauses = {}
        for (parent, _, extensions), covered in self.answered:
            supports = [{} for _ in extensions]
            for n, filling, support in zip(*covered[:2], sizes(covered.bits).tolist(), strict=True):
                supports[n][filling] = support
            for (literal, given), found in zip(extensions, supports, strict=True):
                for filling in given or found or [("_",) * literal.holes]:
                    clauses[Clause(parent.shape.extended(literal), parent.constants + filling)] = found.get(filling)
        return clauses


def search(problem):
    """The support of each clause that a default search finds, and its evaluator."""
    evaluator = TimedEvaluator(problem)
    nodes = [node for batch in Search(problem, evaluator, problem.labels, SearchOptions()) for node in batch]
    return {node.clause: int.from_bytes(node.coverage).bit_count() for node in nodes}, evaluator


def matrix_seconds(problem, clauses):
    features = list(map(Feature, clauses))
    start = process_time()
    feature_matrix(MemoryEvaluator(problem, problem.examples), features)
    return process_time() - start


def prolog_seconds(name, problem, supports, args):
    """What swipl would take for all the clauses, once it is seen to agree with srl on their support."""
    sample = random.Random(args.seed).sample(list(supports), min(args.sample, len(supports)))
    texts = (Feature(clause).texts() for clause in sample)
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
    seconds, counts = json.loads(run.stdout.splitlines()[-1])
    for clause, count in zip(sample, counts, strict=True):
        if supports[clause] not in (None, count):
            sys.exit(f"{name}: swipl proves {count} examples and srl {supports[clause]} for {clause}")
    return seconds * len(supports) / len(sample)


def compare_evaluation(args):
    rows, ratios = [], []
    for name in args.names:
        problem = srl.load(name)
        evaluator = MemoryEvaluator(problem, problem.examples)
        for mode in problem.language.body:
            evaluator.is_steadfast(mode.template)  # copies the facts
        (found, first), (_, later) = search(problem), search(problem)
        ours, tried = [first.seconds, later.seconds, matrix_seconds(problem, found)], first.tried()
        for_tried, for_found = (prolog_seconds(name, problem, supports, args) for supports in (tried, found))
        ratios.append([for_tried / ours[0], for_tried / ours[1], for_found / ours[2]])
        cells = [f"{seconds:.2f} s, {ratio:.0f}x" for seconds, ratio in zip(ours, ratios[-1], strict=True)]
        prolog = [f"{len(tried):,} in {for_tried:.1f} s", f"{len(found):,} in {for_found:.1f} s"]
        rows.append([name, prolog[0], *cells[:2], prolog[1], cells[2]])
    means = [f"{geometric_mean(each):.0f}x" for each in zip(*ratios, strict=True)]
    rows.append(["geometric mean", "", *means[:2], "", means[2]])
    print(table(["dataset", "tried, in Prolog", "first", "later", "found, in Prolog", "matrix"], rows, left=[0]))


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
    """Aleph's figures are means over the folds that it runs, and srl's accuracy is on the same folds.

    srl searches every fold in one process, as `cv` does. Its first search also copies the facts and calls the rules.
    """
    rows, ratios, accuracies = [], [], []
    for name in args.names:
        problem = srl.load(name)
        X, y, parts = problem.examples, problem.labels, splits(problem, None, args.seed)
        ours = []
        for training, _ in parts:
            start = process_time()
            finder = srl.RelationalFeatures(problem, aggregates="none").fit(X[training], y[training])
            ours.append((process_time() - start, len(finder.features_)))
        theirs = []
        for training, held_out in parts[: args.folds]:
            seconds, matrix = aleph_features(args.aleph, name, problem, training)
            fitted = TunedClassifier("lr").fit(matrix[training], y[training])
            theirs.append((seconds, matrix.shape[1], fitted.score(matrix[held_out], y[held_out])))
        (seconds, columns, accuracy), (our_seconds, our_columns) = np.mean(theirs, axis=0), np.mean(ours, axis=0)
        result, cv_seconds, _, _ = measured_cv(name, args.seed)
        accuracies.append((accuracy, mean(fold["accuracy"] for fold in result["by_fold"][: args.folds])))
        rate, searches = columns / seconds, seconds * len(parts)
        ratios.append((our_columns / our_seconds / rate, ours[0][1] / ours[0][0] / rate, searches / cv_seconds))
        found = [f"{columns:.0f} in {seconds:.1f} s", f"{our_columns:.0f} in {our_seconds:.2f} s"]
        times, scores = [f"{ratio:.1f}x" for ratio in ratios[-1]], [f"{each:.1%}" for each in accuracies[-1]]
        rows.append([name, *found, *times[:2], f"{searches:.0f} s", f"{cv_seconds:.1f} s", times[2], *scores])
    means = [f"{geometric_mean(each):.1f}x" for each in zip(*ratios, strict=True)]
    rows.append(["mean", "", "", *means[:2], "", "", means[2], *(f"{a:.1%}" for a in np.mean(accuracies, axis=0))])
    columns = ["Aleph's columns", "srl's columns", "rate", "first fold"]
    print(table(["dataset", *columns, "Aleph's searches", "srl cv", "speed", "Aleph", "srl"], rows, left=[0]))


def compare_threads(args):
    """Wall seconds, the least of three runs, which mean something only on an idle machine."""
    rows = []
    for name in args.names:
        if name in GRAPH_READERS:
            problem, options = srl.split_links(name).training, {"feature_class": "fd", "aggregates": "all"}
        else:
            problem, options = srl.load(name), {"max_literals": 5, "max_clauses": 60_000}
        seconds, results = {1: [], 2: []}, set()
        for threads in (1, 2) * 3:
            finder = srl.RelationalFeatures(problem, **options, n_jobs=threads)
            start = perf_counter()
            finder.fit(problem.examples, problem.labels)
            seconds[threads].append(perf_counter() - start)
            results.add(tuple(finder.features_))
        if len(results) > 1:
            sys.exit(f"{name}: two threads found other features than one")
        one, two = map(min, seconds.values())
        rows.append([name, f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}x"])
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
