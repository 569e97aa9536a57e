"""Pairs of nodes that are not linked, drawn to stand beside held-out links."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from srl.errors import SrlError
from srl.experiments.holdout import Part
from srl.problem.graph import Graph, Pairs

Proposer: TypeAlias = Callable[[int], Pairs]

_MIN_BATCH = 10_000


def non_links(
    graph: Graph, part: Part, kind: str, size: int, taken: Pairs, rng: np.random.Generator, replace: bool = False
) -> Pairs:
    """Pairs that are neither links of the whole graph nor `taken`, and are distinct unless `replace`."""
    propose, found = _PROPOSERS[kind](graph, part, rng), taken[:0]
    while len(found) < size:
        pairs = propose(max(2 * size, _MIN_BATCH))
        sources, targets = pairs.T
        allowed = (sources != targets) & part.targets[targets] & ~graph.has(pairs)
        pairs = np.concatenate([found, pairs[allowed & ~np.isin(graph.keys(pairs), graph.keys(taken))]])
        if not replace:
            pairs = pairs[np.sort(np.unique(graph.keys(pairs), return_index=True)[1])]
        if len(pairs) == len(found):
            raise SrlError(
                f"{graph.name} has too few {kind} non-links: found {len(found):,} of {size:,}; "
                "ask for fewer links, or for negatives of another kind"
            )
        found = pairs
    return found[:size].astype(np.int32)


def _uniform(graph: Graph, part: Part, rng: np.random.Generator) -> Proposer:
    sources, targets = np.flatnonzero(part.sources), np.flatnonzero(part.targets)
    return lambda size: np.column_stack([rng.choice(sources, size), rng.choice(targets, size)])


def _degree(graph: Graph, part: Part, rng: np.random.Generator) -> Proposer:
    """The source of one held-out link and the target of another, so that neither end alone gives the label away."""
    return lambda size: np.column_stack([rng.choice(ends, size) for ends in part.links.T])


def _two_hop(graph: Graph, part: Part, rng: np.random.Generator) -> Proposer:
    """A random walk from the source of a held-out link, along or against the links, to a node that is no neighbour.

    Between nodes of two types the nearest non-link is three hops away.
    """
    adjacency = graph.adjacency(graph.links)

    def propose(size: int) -> Pairs:
        sources = targets = rng.choice(part.links[:, 0], size)
        for _ in range(2 + graph.bipartite):
            targets = adjacency.indices[rng.integers(adjacency.indptr[targets], adjacency.indptr[targets + 1])]
        apart = ~graph.has(np.column_stack([targets, sources]))
        return np.column_stack([sources, targets])[apart]

    return propose


_PROPOSERS = {"uniform": _uniform, "degree": _degree, "two-hop": _two_hop}
KINDS = tuple(_PROPOSERS)
