"""The features that a class offers on one training part, and the study's random draws from them."""

from collections.abc import Sequence
from math import floor
from time import process_time
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from srl.evaluate.coverage import Coverage, stacked, unpacked
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.experiments.crossvalidation import Split
from srl.experiments.study_design import MAX_LITERALS, Settings
from srl.logic.features import Feature
from srl.problem.problem import Problem
from srl.search.options import SearchOptions
from srl.search.search import Node, Search

Lines: TypeAlias = NDArray[np.bool_]
"""One line per feature, over examples."""

_MIN_SUPPORT = 2


class Pool(NamedTuple):
    """Features that vary, and differ from each other, on the training part."""

    bits: NDArray[np.uint8]
    """Their lines over all the examples, held-out ones too, packed by `np.packbits`."""
    complete: bool
    seconds: float

    def lines(self, examples: int) -> Lines:
        return np.unpackbits(self.bits, axis=1, count=examples).view(bool)


def search_pool(problem: Problem, feature_class: str, split: Split, settings: Settings) -> Pool:
    """Search on the training part. Of the clauses that agree on it, the shortest stands for all."""
    start = process_time()
    training, held_out = split
    labels = problem.labels[training]
    rarest = np.unique(labels, return_counts=True)[1].min()
    options = SearchOptions(
        feature_class=feature_class,
        max_literals=settings.max_literals or problem.settings.max_literals or MAX_LITERALS,
        min_support=max(_MIN_SUPPORT, floor(settings.min_recall * rarest)),  # less cannot meet the floor on recall
        max_clauses=settings.max_clauses,
    )
    evaluator = MemoryEvaluator(problem, problem.examples[training])
    search = Search(problem, evaluator, labels, options)
    shortest: dict[Coverage, Node] = {}
    for node in sorted((node for batch in search for node in batch), key=lambda node: len(node.vertex.shape.body)):
        shortest.setdefault(node.coverage, node)
    shortest.pop(evaluator.everything, None)

    lines = np.zeros((len(shortest), len(problem.labels)), dtype=bool)
    if shortest:
        features = [Feature(node.clause) for node in shortest.values()]
        lines[:, training] = unpacked(stacked(list(shortest)), len(training))
        lines[:, held_out] = feature_matrix(MemoryEvaluator(problem, problem.examples[held_out]), features).T.toarray()
    return Pool(np.packbits(lines, axis=1), search.complete, process_time() - start)


def union(parts: Sequence[Lines], training: NDArray[np.intp]) -> Lines:
    """Of features that agree on the training part, the first is kept. The order depends on that part alone."""
    lines = np.concatenate(parts)
    first: dict[bytes, int] = {}
    for n, key in enumerate(np.packbits(lines[:, training], axis=1)):
        first.setdefault(key.tobytes(), n)
    return lines[[first[key] for key in sorted(first)]]


def draw(lines: Lines, labels: NDArray[Any], settings: Settings, rng: np.random.Generator) -> NDArray[np.intp]:
    """Which features are drawn, given their lines over the training examples.

    Each label gets up to `per_label` of those that meet both floors as clauses for that label. They are drawn
    one by one without replacement, with a chance proportional to precision times recall.
    """
    support = lines.sum(axis=1)
    drawn = np.zeros(len(lines), dtype=bool)
    for label in np.unique(labels):
        hits = lines[:, labels == label].sum(axis=1)
        precision, recall = hits / support, hits / np.sum(labels == label)
        good = np.flatnonzero((hits > 0) & (precision >= settings.min_precision) & (recall >= settings.min_recall))
        # The first k of exponential clocks with these rates are such a draw (Efraimidis and Spirakis 2006).
        clocks = rng.exponential(size=len(good)) / (precision * recall)[good]
        drawn[good[np.argsort(clocks)[: settings.per_label]]] = True
    return np.flatnonzero(drawn)
