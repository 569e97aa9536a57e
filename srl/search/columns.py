"""From clauses to the distinct columns of their features."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha1
from typing import NamedTuple

import numpy as np
from scipy import sparse

from srl.engine.refiner import Vertex
from srl.evaluate.coverage import Coverage, coverages, packed, stacked, unpacked
from srl.evaluate.kernels import Floats
from srl.evaluate.matrix import MAX_CELLS, batches, compressed
from srl.evaluate.questions import Aggregation, Evaluator
from srl.logic.clauses import Clause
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

    def __init__(self, evaluator: Evaluator, aggregates: Sequence[str]) -> None:
        self._evaluator = evaluator
        self._aggregates = aggregates
        self.examples = evaluator.size
        self._seen = {evaluator.everything}
        self._symbolic: set[int] = set()
        """The types that have been seen to hold something other than numbers."""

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
        families: defaultdict[Vertex, list[Node]] = defaultdict(list)
        for node in nodes:
            families[node.vertex].append(node)
        types = {vertex.shape: vertex.types for vertex in families}
        wanted = (each for family in families.items() for each in self._aggregations(*family))
        for batch in batches(wanted, self.examples):
            features, covered, lines = [], [], []
            for (shape, fillings, among, variable, names), values in zip(
                batch, self._evaluator.aggregate(batch), strict=True
            ):
                if variable is not None and np.isnan(values).any():
                    self._symbolic.add(types[shape][variable])
                for name, block in zip(names, values, strict=True):
                    for n in self._new_lines(block):
                        features.append(Feature(Clause(shape, fillings[n]), name, variable))
                        covered.append(among[n])
                        lines.append(block[n])
            if features:
                yield Block(features, covered, compressed(np.array(lines)))

    def _aggregations(self, vertex: Vertex, nodes: Sequence[Node]) -> Iterator[Aggregation]:
        shape = vertex.shape
        given = shape, [node.constants for node in nodes], [node.coverage for node in nodes]
        if "count" in self._aggregates and shape.locals:
            yield Aggregation(*given, None, ["count"])
        for variable in shape.locals:
            names = []
            if "distinct" in self._aggregates and (
                len(shape.body) <= 2 or self._evaluator.cost(shape, variable) * self.examples <= MAX_DISTINCT_COST
            ):
                names.append("distinct")
            # What the head's arguments are called by is a name, even if it is spelt as a number.
            if vertex.types[variable] not in (*self._symbolic, *vertex.types[: shape.head.width]):
                names += [name for name in NUMERIC_AGGREGATES if name in self._aggregates]
            if names:
                yield Aggregation(*given, variable, names)

    def _new_lines(self, values: Floats) -> Iterator[int]:
        """Whole columns are hashed. One of zeros and ones is known by its bits, as `exists` is."""
        varies = values.min(axis=1) < values.max(axis=1)  # false with a NaN
        ones = values == 1
        binary, bits = (ones | (values == 0)).all(axis=1), coverages(packed(ones))
        for n in np.flatnonzero(varies).tolist():
            if self._is_new(bits[n] if binary[n] else sha1(values[n] + 0.0, usedforsecurity=False).digest()):
                yield n

    def _is_new(self, key: bytes) -> bool:
        size = len(self._seen)
        self._seen.add(key)
        return len(self._seen) > size
