"""Which links are taken out of a graph, to train on and to test on."""

import logging
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from srl.errors import SrlError
from srl.problem.graph import Graph, Pairs

log = logging.getLogger(__name__)

LINKS = 2500
_FEWEST = 2


class Part(NamedTuple):
    """The links to train on or those to test on, and the nodes that a non-link beside them may join."""

    links: Pairs
    sources: NDArray[np.bool_]
    targets: NDArray[np.bool_]


class Holdout(NamedTuple):
    training: Part
    test: Part
    known: Pairs
    """The links that stay in the background."""


def hold_out_links(graph: Graph, within: NDArray[np.bool_], size: int | None, rng: np.random.Generator) -> Holdout:
    """The paper's first scenario: every node is known, and some of the links."""
    eligible = rng.permutation(np.flatnonzero(within[graph.links].all(axis=1)))
    size = _size(graph, size, len(eligible) // 2)
    links = _oriented(graph, rng)
    sources, targets = within & graph.ends(0), within & graph.ends(1)
    training, test = (Part(links[rows], sources, targets) for rows in np.split(eligible[: 2 * size], 2))
    return Holdout(training, test, np.delete(graph.links, eligible[: 2 * size], axis=0))


def hold_out_nodes(graph: Graph, within: NDArray[np.bool_], size: int | None, rng: np.random.Generator) -> Holdout:
    """The second scenario: new nodes lose all their links, and those that lead to old nodes are to be predicted.

    Nodes arrive in a random order, for training and for testing in turn, until both have enough links.
    """
    links = graph.links[within[graph.links].all(axis=1)]
    links = np.concatenate([links, links[:, ::-1]]) if graph.undirected else links
    sources = rng.permutation(np.unique(links[:, 0]))
    arrival = np.full(len(graph.nodes), len(sources))
    arrival[sources] = np.arange(len(sources))
    start, stop = arrival[links].T

    def usable(turn: int) -> NDArray[np.intp]:
        """How many links lead from a new node of this turn to an old one, after each arrival."""
        own = (start % 2 == turn) & (start < stop)
        gained, lost = (np.bincount(ends[own], minlength=len(sources) + 1) for ends in (start, stop))
        return np.cumsum(gained - lost)

    available = np.minimum(usable(0), usable(1))
    size = _size(graph, size, int(available.max()))
    new = arrival <= np.argmax(available >= size)
    old = within & graph.ends(1) & ~new

    def part(turn: int) -> Part:
        own = new & (arrival % 2 == turn)
        return Part(rng.permutation(links[own[links[:, 0]] & old[links[:, 1]]])[:size], own, old)

    return Holdout(part(0), part(1), graph.links[~new[graph.links].any(axis=1)])


def _size(graph: Graph, asked: int | None, available: int) -> int:
    """The links in each part: the paper's number, but no more than a tenth of all, rounded down to one digit."""
    if asked is not None:
        if asked > available:
            raise SrlError(f"{graph.name} can spare {available:,} links each for training and testing, not {asked:,}")
        return asked
    tenth = len(graph.links) // 10
    size = min(LINKS if tenth >= LINKS else tenth - tenth % 10 ** (len(str(tenth)) - 1), available)
    if size < _FEWEST:
        among = "" if tenth < _FEWEST else " among the nodes to sample from"
        raise SrlError(f"{graph.name} has too few links{among} to hold some out; at least {10 * _FEWEST} are needed")
    if size < LINKS:
        log.info("%s is small, so training and testing get %d links each, not %d", graph.name, size, LINKS)
    return size


def _oriented(graph: Graph, rng: np.random.Generator) -> Pairs:
    """Either end of an undirected link may come first, lest the order of the names tell links from non-links."""
    return rng.permuted(graph.links, axis=1) if graph.undirected else graph.links
