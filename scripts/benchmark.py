"""Time srl's evaluation of clauses against plain SWI-Prolog proving them example by example.

    python scripts/benchmark.py [NAME...] [--sample N] [--cv]

Times are CPU seconds on one thread, with the kernels compiled and loading apart. The clauses are all those that
a default search finds on a freshly loaded problem.

    cover      the evaluator's share of that search, with its calls to Prolog and the clauses that lacked support
    search     all of it: refinement, removing variants, choosing what to refine, and `cover`
    transform  the matrix of the same clauses, given as a list, on another freshly loaded problem
    prolog     `once/1` on each example, indexes warm; measured on a seeded sample and scaled to all the clauses
"""

import json
import os
import random
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import srl
from srl.evaluate.coverage import sizes, stacked
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.logic.features import Feature
from srl.problem.layouts import find_layout
from srl.problem.loading import resolve
from srl.search.options import SearchOptions
from srl.search.search import Search
from srl.text import table

DATASETS = ["alz_amine", "mutagenesis", "carcinogenesis", "dsstox"]
STAGES = ["cover", "search", "transform"]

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
    """The nodes that a search finds, and the seconds in `cover` and in all."""
    start = process_time()
    evaluator = TimedEvaluator(problem, problem.examples)
    nodes = [node for batch in Search(problem, evaluator, problem.labels, options) for node in batch]
    return nodes, {"cover": evaluator.seconds, "search": process_time() - start}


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
    warm = srl.load("freight")
    transform(warm, search(warm, SearchOptions(max_clauses=500))[0])
    rows, ratios = [], []
    for name in args.names:
        problem = srl.load(name)
        nodes, seconds = search(problem, SearchOptions())
        seconds["transform"] = transform(srl.load(name), nodes)
        sample = random.Random(args.seed).sample(nodes, min(args.sample, len(nodes)))
        prolog = prove(name, problem, sample) * len(nodes) / len(sample)
        ratios.append([prolog / seconds[stage] for stage in STAGES])
        cells = [f"{seconds[stage]:.2f} s, {prolog / seconds[stage]:.1f}x" for stage in STAGES]
        rows.append([name, f"{len(nodes):,}", f"{prolog:.1f} s", *cells])
    rows.append(["geometric mean", "", "", *(f"{geometric_mean(each):.1f}x" for each in zip(*ratios, strict=True))])
    print(table(["dataset", "clauses", "prolog", *STAGES], rows, left=[0]))


def measured(command):
    """The output of a process, then its CPU time, wall time and peak memory as cells of a table."""
    threads = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | threads) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return output, [
        f"{usage.ru_utime + usage.ru_stime:.1f} s",
        f"{perf_counter() - start:.1f} s",
        f"{megabytes:.0f} MB",
    ]


def cross_validate(args):
    rows = []
    for name in args.names:
        flags = ["--learner", "lr", "--aggregates", "none", "--jobs", "1", "--seed", str(args.seed), "--json"]
        output, costs = measured([sys.executable, "-m", "srl", "cv", name, *flags])
        rows.append([name, f"{json.loads(output)['accuracy']:.1%}", *costs])
    print(table(["dataset", "accuracy", "CPU", "wall", "peak memory"], rows, left=[0]))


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
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
