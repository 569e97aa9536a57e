"""A relation whose links are to be predicted, and what else is known about its nodes."""

import logging
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from srl.engine.background import Background
from srl.errors import SrlError
from srl.logic.modes import Language, Mode
from srl.logic.tables import Table
from srl.logic.terms import constant
from srl.problem.problem import Problem, Settings
from srl.problem.schema import Signature

log = logging.getLogger(__name__)

Pairs: TypeAlias = NDArray[np.int32]
"""Rows of two positions in `Graph.nodes`: a source and a target."""

MAX_JOINS = 3
_FEW = 0.1


@dataclass(frozen=True, eq=False, kw_only=True)
class Graph:
    """Nodes are in order of name and each has a link. Links are distinct and sorted, and none is a loop."""

    name: str
    relation: Signature
    nodes: NDArray[np.object_]
    """If the two ends differ in type, all the sources and then all the targets, even where they share a name."""
    links: Pairs
    """An undirected link is here once."""
    undirected: bool
    modes: tuple[Mode, ...]
    """Of the other relations."""
    background: Background

    @classmethod
    def of(
        cls, name: str, relation: Signature, modes: tuple[Mode, ...], background: Background, undirected: bool = False
    ) -> Self:
        """The graph of a relation of a background. One that has every link both ways is undirected."""
        table = background.table(relation.head().template)
        if table is None:
            raise SrlError(f"{name}: a fact of {relation.predicate} has a variable in it")
        bipartite = len(set(relation.types)) == 2
        if undirected and bipartite:
            raise SrlError(f"{relation.head()} joins two types, so it cannot be undirected")
        nodes, links = _numbered(table, bipartite)
        if loops := len(table.codes) - len(links):
            log.info("%s: links from a node to itself are left out (%d)", name, loops)
        if not len(links):
            raise SrlError(f"{name}: {relation.predicate} has no links")
        either_way = _distinct(np.sort(links, axis=1))
        one_way = 2 * len(either_way) - len(links)
        if not undirected and not one_way:
            log.info("%s: every link is there in both directions, so the graph is taken as undirected", name)
            undirected = True
        elif not undirected and one_way < _FEW * len(links):
            log.warning(
                "%s: all links but %d are there in both directions, so the reverse of a held-out link gives it away; "
                "if direction has no meaning, pass --undirected",
                name,
                one_way,
            )
        links = either_way if undirected else links
        return cls(
            name=name,
            relation=relation,
            nodes=nodes,
            links=links,
            undirected=undirected,
            modes=modes,
            background=background,
        )

    @property
    def bipartite(self) -> bool:
        return len(set(self.relation.types)) == 2

    def ends(self, side: int) -> NDArray[np.bool_]:
        """The nodes that may be a source (side 0) or a target (side 1)."""
        return np.isin(np.arange(len(self.nodes)), self.links[:, side]) | (not self.bipartite)

    def keys(self, pairs: Pairs) -> NDArray[np.int64]:
        """A number for each pair, which it shares with just the same link."""
        return _keys(np.sort(pairs, axis=1) if self.undirected else pairs)

    def has(self, pairs: Pairs) -> NDArray[np.bool_]:
        keys = self.keys(pairs)
        return np.asarray(self._keys.take(np.searchsorted(self._keys, keys), mode="clip") == keys)

    def adjacency(self, links: Pairs) -> sparse.csr_array:
        """The symmetric matrix of zeros and ones that some links make, whatever their direction."""
        ends = _distinct(np.concatenate([links, links[:, ::-1]]))
        return sparse.csr_array((np.ones(len(ends)), tuple(ends.T)), shape=(len(self.nodes),) * 2)

    def background_with(self, links: Pairs) -> Background:
        """The background in which these are the only links, for its rules too."""
        rows = np.concatenate([links, links[:, ::-1]]) if self.undirected else links
        tables = self.background.tables | {self.relation.predicate: Table(self.nodes.tolist(), rows)}
        return Background(self.background.program, tables, self.background.trust)

    def problem(self, background: Background, pairs: Pairs, labels: NDArray[Any]) -> Problem:
        # In a symmetric relation, the second mode would only repeat each query.
        own = self.relation.modes()[: 1 if self.undirected else 2]
        return Problem(
            name=self.name,
            examples=self.nodes[pairs],
            labels=labels,
            language=Language(self.relation.head(), own + self.modes),
            background=background,
            settings=Settings(max_literals=MAX_JOINS),
            links="undirected" if self.undirected else "directed",
        )

    @cached_property
    def whole(self) -> Problem:
        """A problem with every link in its background, and no examples."""
        return self.problem(self.background_with(self.links), self.links[:0], np.empty(0, dtype=int))

    @cached_property
    def names(self) -> NDArray[np.object_]:
        """The nodes as a user would type them."""
        return np.array(list(map(str, self.nodes)), dtype=object)

    @cached_property
    def _keys(self) -> NDArray[np.int64]:
        return _keys(self.links)


def named_nodes(problem: Problem, pairs: NDArray[np.object_]) -> NDArray[np.object_]:
    """The pairs, with each end that is no node of a graph's problem taken for a node's name: 7 will do for '7'."""
    values = problem.background.tables[problem.language.head.template.predicate].values
    if (nodes := set(values)).issuperset(pairs.flat):
        return pairs
    by_name = {str(node): node for node in values}
    ends = [end if end in nodes else by_name.get(str(end), end) for end in pairs.flat]
    return np.array(ends, dtype=object).reshape(pairs.shape)


def _numbered(table: Table, bipartite: bool) -> tuple[NDArray[np.object_], Pairs]:
    """The nodes, and the links among them."""
    values = np.array(table.values, dtype=object)
    order = np.array(sorted(range(len(values)), key=lambda n: (str(values[n]), constant(values[n]))), dtype=int)
    ends = np.argsort(order)[table.codes] + (0, len(values) * bipartite)
    used, links = np.unique(ends[ends[:, 0] != ends[:, 1]], return_inverse=True)
    return values[order.take(used, mode="wrap")], _distinct(links.reshape(-1, 2))


def _keys(pairs: NDArray[np.integer]) -> NDArray[np.int64]:
    return pairs[:, 0].astype(np.int64) << 32 | pairs[:, 1]


def _distinct(pairs: NDArray[np.integer]) -> Pairs:
    return pairs[np.unique(_keys(pairs), return_index=True)[1]].astype(np.int32)
