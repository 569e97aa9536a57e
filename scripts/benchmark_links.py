"""Measure link prediction: its accuracy on the citation graphs, and its cost at the size of CiteSeer.

    python scripts/benchmark_links.py accuracy [SETTING...] [--seeds N]
    python scripts/benchmark_links.py scale

`accuracy` fits each setting with every aggregate and with `exists` alone, on the same splits.
`scale` generates a graph with the sizes of Popescul and Ungar's, and times the search and the fit.
"""

import argparse
import resource
import sys
import time
from functools import cache

import numpy as np
from scipy.stats import ttest_rel
from threadpoolctl import threadpool_limits

import srl
from srl.logic.tables import Table
from srl.problem.citations import AUTHOR, CITES, PUBLISHED_IN
from srl.problem.graph_loading import load_graph, schema_graph
from srl.text import table

SETTINGS = {
    "aan": ("aan", {}),
    "aan/links-only": ("aan", {"links_only": True}),
    "aan/degree": ("aan", {"negatives": "degree"}),
    "aan/two-hop": ("aan", {"negatives": "two-hop"}),
    "aan/new-nodes": ("aan", {"new_nodes": True}),
    "cit-hepth": ("cit-hepth", {}),
    "cora-linqs": ("cora-linqs", {}),
    "cora-linqs/links-only": ("cora-linqs", {"links_only": True}),
}

CITESEER = {"documents": 271_343, "citations": 1_092_200, "authored": 218_313, "published": 60_646}
PEOPLE, VENUES, FIELDS = 58_342, 1_560, 520


def fitted(split, **options):
    problem = split.training
    return srl.StructuralLogisticRegression(problem, **options).fit(problem.examples, problem.labels)


def accuracy(settings, seeds):
    graph_named = cache(load_graph)
    for setting in settings:
        name, options = SETTINGS[setting]
        scores, selected, seconds = {}, [], []
        for seed in range(seeds):
            split = srl.split_links(graph_named(name), **options, random_state=seed)
            start = time.process_time()
            model = fitted(split)
            seconds.append(time.process_time() - start)
            selected.append(list(map(str, model.features_)))
            binary = split.scores(fitted(split, aggregates="none"))["model"]
            for method, score in ({"exists alone": binary} | split.scores(model)).items():
                scores.setdefault(method, []).append(100 * np.array([score.training_accuracy, *score[2:]]))
        report(setting, {method: np.array(runs) for method, runs in scores.items()}, selected, np.median(seconds))


def report(setting, scores, selected, seconds):
    rows = [
        [method, *(f"{mean:.2f}" for mean in runs.mean(axis=0)), f"{runs[:, 1].std(ddof=1):.2f}"]
        for method, runs in scores.items()
    ]
    full, binary = scores["model"][:, 1], scores["exists alone"][:, 1]
    test = ttest_rel(full, binary)
    always = [feature for feature in selected[0] if all(feature in run for run in selected)]
    print(f"== {setting}: {np.mean(list(map(len, selected))):.0f} features, {seconds:.1f} CPU seconds a fit")
    print(table(["method", "training", "test", "AUC", "s.d. of test"], rows))
    print(
        f"Aggregates add {np.mean(full - binary):+.2f} points: paired t = {test.statistic:.2f}, p = {test.pvalue:.2g}"
    )
    print(f"Every run selects these {len(always)}:", *always, sep="\n  ", end="\n\n", flush=True)


def generated_graph(rng, documents, citations, authored, published):
    """Documents in fields, each with its own people and venues. Fame follows a power law, and so makes hubs."""
    field = np.sort(rng.integers(FIELDS, size=documents))
    fame = np.cumsum(rng.permutation(np.arange(1, documents + 1) ** -0.75))
    bounds = np.append(0, fame)[np.searchsorted(field, np.arange(FIELDS + 1))]
    verbosity = rng.lognormal(sigma=1, size=documents)

    def citations_from(citing):
        own = rng.random(len(citing)) < 0.6
        low, high = np.where(own, bounds[field[citing]], 0), np.where(own, bounds[field[citing] + 1], fame[-1])
        return np.column_stack([citing, np.searchsorted(fame, rng.uniform(low, high))])

    def attribute(prefix, owners, values, each):
        docs = np.repeat(rng.choice(documents, owners, replace=False), 1 + rng.poisson(each - 1, owners))
        chosen = ((field[docs] + rng.random(len(docs)) ** 2) * values / FIELDS).astype(int)
        return Table(
            names + [f"{prefix}{n}" for n in range(values)], distinct(np.column_stack([docs, documents + chosen]))
        )

    def distinct(pairs):
        first = np.unique(pairs[:, 0] << 32 | pairs[:, 1], return_index=True)[1]
        return pairs[np.sort(first)].astype(np.int32)

    names = [f"d{n}" for n in range(documents)]
    further = rng.choice(documents, 2 * citations, p=verbosity / verbosity.sum())
    cites = citations_from(np.concatenate([np.arange(documents), further]))
    for lonely in np.flatnonzero(cites[:documents, 0] == cites[:documents, 1]):
        cites[lonely, 1] = (lonely + 1) % documents
    relations = {
        CITES: Table(names, distinct(cites[cites[:, 0] != cites[:, 1]])[:citations]),
        AUTHOR: attribute("p", authored, PEOPLE, each=2),
        PUBLISHED_IN: attribute("v", published, VENUES, each=1),
    }
    return schema_graph("generated", relations)


def scale():
    rng = np.random.default_rng(0)
    fitted(srl.split_links(generated_graph(rng, 2000, 8000, 1500, 500)), max_literals=2)  # compiles the kernels
    start = time.process_time()
    graph = generated_graph(rng, **CITESEER)
    split = srl.split_links(graph)
    loaded = time.process_time()
    model = fitted(split)
    seconds = time.process_time() - loaded
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    hub = np.bincount(graph.links[:, 1]).max()
    print(f"{len(graph.nodes):,} documents and {len(graph.links):,} citations, of which one hub has {hub:,}")
    print(f"Generating and splitting: {loaded - start:.1f} CPU seconds")
    print(f"Search and fit: {seconds:.1f} CPU seconds; {len(model.features_)} features from {model.n_clauses_} clauses")
    print(f"Peak memory of the process: {peak / 1e9:.2f} GB")
    print(f"Test accuracy: {split.scores(model)['model'].accuracy:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["accuracy", "scale"])
    parser.add_argument("settings", nargs="*", metavar="SETTING", help=", ".join(SETTINGS))
    parser.add_argument("--seeds", type=int, default=5)
    args = parser.parse_args()
    if args.seeds < 2 or not SETTINGS.keys() >= set(args.settings):
        parser.error(f"a t-test needs two seeds or more, and the settings are {', '.join(SETTINGS)}")
    with threadpool_limits(1):
        if args.measure == "scale":
            scale()
        else:
            accuracy(args.settings or SETTINGS, args.seeds)


if __name__ == "__main__":
    main()
