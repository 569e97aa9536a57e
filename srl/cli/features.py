"""`srl features`."""

import csv
from argparse import Namespace
from time import perf_counter

import numpy as np
from scipy import sparse

from srl.cli.common import counts, headline, report_budget, search_arguments
from srl.cli.problems import problem_of
from srl.cli.terminal import print_json
from srl.models.features import RelationalFeatures


def run(args: Namespace) -> None:
    problem = problem_of(args)
    args.output.mkdir(parents=True, exist_ok=True)
    finder = RelationalFeatures(problem, **search_arguments(args), n_jobs=args.jobs)
    start = perf_counter()
    if args.sample is None and args.scheduler is None:
        matrix = finder.fit_transform(problem.examples, problem.labels)
    else:
        sample = np.sort(np.random.default_rng(args.seed).permutation(len(problem.labels))[: args.sample])
        matrix = finder.fit(problem.examples[sample], problem.labels[sample]).transform(problem.examples)
    seconds = perf_counter() - start
    report_budget(args, finder.complete_)

    facts = (f"{feature.fact(column)}\n" for column, feature in enumerate(finder.features_))
    (args.output / "features.pl").write_text("".join(facts), encoding="utf-8")
    with (args.output / "examples.tsv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t", lineterminator="\n")
        table.writerow(["example", "label"])
        table.writerows(zip(map(problem.example_text, problem.examples), problem.labels.tolist(), strict=True))
    sparse.save_npz(args.output / "matrix.npz", matrix)

    found = {"features": len(finder.features_), "clauses": finder.n_clauses_, "complete": finder.complete_}
    if args.json:
        print_json(counts(problem) | found | {"seconds": seconds})
    else:
        print(headline(problem))
        print(f"{found['features']:,} features from {found['clauses']:,} clauses in {seconds:.1f} s")
        print(f"Wrote features.pl, examples.tsv and matrix.npz in {args.output}")
