"""From clauses to the distinct columns of their features."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy import sparse

from srl.engine.refiner import Vertex
from srl.evaluate.coverage import Coverage, coverages, packed, stacked, unpacked
from srl.evaluate.kernels import Floats
from srl.evaluate.matrix import MAX_CELLS, batches, compressed
from srl.evaluate.questions import Aggregation, Evaluator, Filling
from srl.evaluate.reductions import digest
from srl.logic.clauses import Clause, Shape
from srl.logic.features import NUMERIC_AGGREGATES, Feature
from srl.search.search import Node

MAX_DISTINCT_COST = 2_000_000
"""Lookups. `distinct` of a far variable has to list every path to it, and adds little for the price."""


class Block(NamedTuple):
    features: list[Feature]
    coverages: list[Coverage]
    """Of each feature's clause: where its aggregate is defined."""
    lines: sparse.csr_array
    """One per feature, over the examples."""


class Columns:
    """Passes on a feature only if its column varies and differs from every column before it."""

    def __init__(self, evaluator: Evaluator, aggregates: Sequence[str], name_types: Iterable[int] = ()) -> None:
        self._evaluator = evaluator
        self._aggregates = aggregates
        self.examples = evaluator.size
        self._seen = {evaluator.everything}
        self._symbolic = set(name_types)
        """The types that are known, or have been seen, to hold something other than numbers."""

    def blocks(self, nodes: Sequence[Node]) -> Iterator[Block]:
        """The new columns of some clauses: first `exists` of all, then their other aggregates."""
        new = [node for node in nodes if self._is_new(node.coverage)]
        step = max(MAX_CELLS // self.examples, 1)
        for start in range(0, len(new), step):
            covered = [node.coverage for node in new[start : start + step]]
            features = [Feature(node.clause) for node in new[start : start + step]]
            yield Block(features, covered, compressed(unpacked(stacked(covered), self.examples)))
        if len(self._aggregates) > 1:
            yield from self._aggregated(nodes)

    def _aggregated(self, nodes: Sequence[Node]) -> Iterator[Block]:
        """Counts come first, since they show which clauses never have two bindings to aggregate over."""
        families: defaultdict[Vertex, list[Node]] = defaultdict(list)
        for node in nodes:
            if node.vertex.shape.locals:
                families[node.vertex].append(node)
        single: set[tuple[Shape, Filling]] = set()
        if "count" in self._aggregates:
            for batch, values in self._evaluated(_aggregation(each, None, ["count"]) for each in families.values()):
                clauses = ((each.shape, filling) for each in batch for filling in each.fillings)
                single.update(compress(clauses, np.concatenate(values, axis=1)[0].max(axis=1) <= 1))
                yield from self._distinct(batch, values)
        types = {vertex.shape: vertex.types for vertex in families}
        wanted = (each for family in families.values() for each in self._of_variables(family, single))
        for batch, values in self._evaluated(wanted):
            for (shape, _, _, variable, names), block in zip(batch, values, strict=True):
                if variable is not None and names[-1] != "distinct" and np.isnan(block[-1]).any():
                    self._symbolic.add(types[shape][variable])
            yield from self._distinct(batch, values)

    def _evaluated(self, aggregations: Iterable[Aggregation]) -> Iterator[tuple[list[Aggregation], list[Floats]]]:
        return ((batch, self._evaluator.aggregate(batch)) for batch in batches(aggregations, self.examples))

    def _of_variables(self, family: Sequence[Node], single: set[tuple[Shape, Filling]]) -> Iterator[Aggregation]:
        shape, types = family[0].vertex.shape, family[0].vertex.types
        several = any((shape, node.constants) not in single for node in family)
        numeric = [name for name in NUMERIC_AGGREGATES if name in self._aggregates]
        for variable in shape.locals:
            names = ["distinct"] if several and self._worth_listing(shape, variable) else []
            # A value of one of the head's types is a name, even if it is spelt as a number.
            if types[variable] not in self._symbolic and types[variable] not in types[: shape.head.width]:
                names += numeric if several else numeric[:1]
            if names:
                yield _aggregation(family, variable, names)

    def _worth_listing(self, shape: Shape, variable: int) -> bool:
        return "distinct" in self._aggregates and (
            len(shape.body) <= 2 or self._evaluator.cost(shape, variable) * self.examples <= MAX_DISTINCT_COST
        )

    def _distinct(self, batch: Sequence[Aggregation], values: Sequence[Floats]) -> Iterator[Block]:
        """Whole columns are hashed. One of zeros and ones is known by its bits, as `exists` is."""
        lines = np.concatenate([block.reshape(-1, self.examples) for block in values]) + 0.0  # no negative zero
        sources = [(each, name, n) for each in batch for name in each.aggregates for n in range(len(each.fillings))]
        ones, digests = lines == 1, np.empty((len(lines), 2), dtype=np.uint64)
        digest(lines.view(np.uint64), digests)
        binary = (ones | (lines == 0)).all(axis=1).tolist()
        keys = coverages(digests), coverages(packed(ones))
        varying = np.flatnonzero(lines.min(axis=1) < lines.max(axis=1)).tolist()  # a line with NaN is not
        if new := [line for line in varying if self._is_new(keys[binary[line]][line])]:
            kept = [sources[line] for line in new]
            features = [Feature(Clause(each.shape, each.fillings[n]), name, each.variable) for each, name, n in kept]
            yield Block(features, [each.among[n] for each, _, n in kept], compressed(lines[new]))

    def _is_new(self, key: bytes) -> bool:
        size = len(self._seen)
        self._seen.add(key)
        return len(self._seen) > size


def _aggregation(family: Sequence[Node], variable: int | None, names: Sequence[str]) -> Aggregation:
    """The same aggregates of clauses that have one shape."""
    constants, covered = [node.constants for node in family], [node.coverage for node in family]
    return Aggregation(family[0].vertex.shape, constants, covered, variable, names)
