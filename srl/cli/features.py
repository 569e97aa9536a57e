"""`srl features`."""

import csv
import logging
from argparse import Namespace
from io import BytesIO, StringIO
from time import perf_counter

import numpy as np
from scipy import sparse

from srl.cli.common import counts, headline, report_budget, search_arguments, search_line
from srl.cli.problems import problem_of
from srl.cli.terminal import print_json
from srl.files import require_writable, write_atomically
from srl.models.features import RelationalFeatures

log = logging.getLogger(__name__)


def run(args: Namespace) -> None:
    problem = problem_of(args)
    args.output.mkdir(parents=True, exist_ok=True)
    paths = [args.output / name for name in ("features.pl", "examples.tsv", "matrix.npz")]
    require_writable(*paths)
    finder = RelationalFeatures(problem, **search_arguments(args), n_jobs=args.jobs)
    start = perf_counter()
    if args.sample is None and args.scheduler is None:
        matrix = finder.fit_transform(problem.examples, problem.labels)
    else:
        sample = np.sort(np.random.default_rng(args.seed).permutation(len(problem.labels))[: args.sample])
        matrix = finder.fit(problem.examples[sample], problem.labels[sample]).transform(problem.examples)
    seconds = perf_counter() - start
    report_budget(args, finder.complete_)
    if not finder.features_:
        log.warning("no feature tells the examples apart, so the matrix has no columns; `srl check` may say why")

    facts = "".join(f"{feature.fact(column)}\n" for column, feature in enumerate(finder.features_))
    examples, values = StringIO(), BytesIO()
    rows = zip(map(problem.example_text, problem.examples), problem.labels.tolist(), strict=True)
    csv.writer(examples, delimiter="\t", lineterminator="\n").writerows([("example", "label"), *rows])
    sparse.save_npz(values, matrix)
    for path, contents in zip(paths, [facts.encode(), examples.getvalue().encode(), values.getvalue()], strict=True):
        write_atomically(path, contents)

    found = {"features": len(finder.features_), "clauses": finder.n_clauses_, "complete": finder.complete_}
    if args.json:
        print_json(counts(problem) | found | {"seconds": seconds})
    else:
        print(headline(problem))
        print(f"{search_line(finder)} in {seconds:.1f} s")
        print(f"Wrote features.pl, examples.tsv and matrix.npz in {args.output}")
