"""The links that a model finds likeliest for a node, and why."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from srl.errors import SrlError
from srl.evaluate.matrix import MAX_CELLS, feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.learners.arrays import Floats
from srl.logic.features import Feature
from srl.logic.terms import Value
from srl.models.classifier import RelationalClassifier
from srl.problem.graph import Graph

_SAMPLE = 1000


class Reason(NamedTuple):
    feature: Feature
    value: float
    effect: float
    """By how much the score would fall if the feature had its median value among the node's candidates."""


class Recommendation(NamedTuple):
    node: Value
    score: float
    """The log-odds of a link, were links as common as non-links."""
    reasons: list[Reason]
    """The features that raise the score, the strongest first."""


def candidates(graph: Graph, node: object) -> NDArray[np.object_]:
    """The pairs that lead from a node and are not links. The node may be one that only other relations know."""
    targets = np.flatnonzero(graph.ends(1)).astype(np.int32)
    found = np.flatnonzero(graph.ends(0) & (graph.names == str(node)))
    if len(found):
        source, pairs = graph.nodes[found[0]], np.column_stack([np.full_like(targets, found[0]), targets])
        targets = targets[(targets != found[0]) & ~graph.has(pairs)]
    elif (source := next((each for each in _other_sources(graph) if str(each) == str(node)), None)) is None:
        guesses = get_close_matches(str(node), graph.names[graph.ends(0)], n=1)
        hint = f"did you mean {guesses[0]!r}?" if guesses else f"one is {graph.names[0]!r}"
        raise SrlError(f"{graph.name} has no {graph.relation.types[0]} named {str(node)!r}; {hint}")
    return np.column_stack([np.full(len(targets), source, dtype=object), graph.nodes[targets]])


def _other_sources(graph: Graph) -> Iterator[Value]:
    for mode in graph.modes:
        places = [n for n, place in enumerate(mode.places) if place.type == graph.relation.types[0]]
        if places and (table := graph.background.table(mode.template)) is not None:
            yield from table.decoded()[:, places].flat


def recommend(model: RelationalClassifier, graph: Graph, node: object, top: int) -> list[Recommendation]:
    """Score every candidate on the whole graph, with the links that were held out from the model."""

    def values(pairs: NDArray[np.object_]) -> sparse.csc_array:
        return feature_matrix(MemoryEvaluator(graph.whole, pairs), model.features_)

    pairs = candidates(graph, node)
    if not len(pairs):
        return []
    blocks = np.array_split(pairs, 1 + len(pairs) * len(model.features_) // (8 * MAX_CELLS))
    scores = np.concatenate([_scores(model, values(block)) for block in blocks])
    best = np.argsort(-scores, kind="stable")[:top]
    typical = np.median(values(pairs[:: 1 + len(pairs) // _SAMPLE]).toarray(), axis=0)
    return [
        Recommendation(target, score, sorted(_reasons(model, row, typical), key=lambda r: -r.effect))
        for target, score, row in zip(pairs[best, 1], scores[best].tolist(), values(pairs[best]).toarray(), strict=True)
    ]


def _reasons(model: RelationalClassifier, row: Floats, typical: Floats) -> Iterator[Reason]:
    columns = np.flatnonzero(row != typical)
    altered = np.tile(row, (1 + len(columns), 1))
    altered[1 + np.arange(len(columns)), columns] = typical[columns]
    score, *others = _scores(model, sparse.csc_array(altered)).tolist()
    for column, other in zip(columns.tolist(), others, strict=True):
        if score > other:
            yield Reason(model.features_[column], float(row[column]), score - other)


def _scores(model: RelationalClassifier, values: sparse.csc_array) -> Floats:
    return model._model.scores(values)[:, 0]
