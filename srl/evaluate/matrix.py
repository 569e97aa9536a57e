"""The values of given features on given examples."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from srl.errors import SrlError
from srl.evaluate.coverage import unpacked
from srl.evaluate.kernels import Bits
from srl.evaluate.questions import Aggregation, Evaluator, Extension, Filling, Refinement
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.features import Feature
from srl.logic.modes import Template

MAX_CELLS = 1 << 19
"""Of a dense block of values."""

Block = tuple[list[int], sparse.csr_array]

_Family = list[tuple[Extension, dict[Filling, int]]]
"""The children of one clause: each literal, and the number of the clause that each of its fillings makes."""


def feature_matrix(evaluator: Evaluator, features: Sequence[Feature]) -> sparse.csc_array:
    """One row per example and one column per feature."""
    blocks = [*_tests(evaluator, features), *_aggregates(evaluator, features)]
    order = np.argsort([column for columns, _ in blocks for column in columns])
    matrix = side_by_side([block for _, block in blocks], evaluator.size)[:, order]
    if not (finite := np.isfinite(matrix.data)).all():
        column = np.searchsorted(matrix.indptr, finite.argmin(), side="right") - 1
        raise SrlError(f"a value that is not a number, or is too large, reaches {features[column]}")
    return matrix


def side_by_side(blocks: Iterable[sparse.csr_array], examples: int) -> sparse.csc_array:
    """A matrix from blocks that have one line per column, with the 32-bit indices that LIBLINEAR needs."""
    lines = sparse.vstack([sparse.csr_array((0, examples)), *blocks], format="csr", dtype=np.float64)
    indices, indptr = lines.indices.astype(np.int32, copy=False), lines.indptr.astype(np.int32, copy=False)
    return sparse.csc_array((lines.data, indices, indptr), shape=lines.shape[::-1])


def compressed(lines: NDArray[Any]) -> sparse.csr_array:
    """As `sparse.csr_array(lines)`, without its detour through coordinates."""
    cells = np.flatnonzero(lines)
    indptr = np.searchsorted(cells, np.arange(len(lines) + 1) * lines.shape[1]).astype(np.int32)
    indices = (cells - np.repeat(np.arange(len(lines)) * lines.shape[1], np.diff(indptr))).astype(np.int32)
    return sparse.csr_array((lines.ravel()[cells].astype(np.float64), indices, indptr), shape=lines.shape)


def batches(aggregations: Iterable[Aggregation], examples: int) -> Iterator[list[Aggregation]]:
    """The same work, cut and packed so that the values of a batch are about MAX_CELLS."""
    batch: list[Aggregation] = []
    cells = 0
    for whole in aggregations:
        each = len(whole.aggregates) * examples
        step = max(MAX_CELLS // each, 1)
        for start in range(0, len(whole.fillings), step):
            part = slice(start, start + step)
            batch.append(whole._replace(fillings=whole.fillings[part], among=whole.among[part]))
            cells += each * len(batch[-1].fillings)
            if cells >= MAX_CELLS:
                yield batch
                batch, cells = [], 0
    if batch:
        yield batch


def coverages_of(evaluator: Evaluator, clauses: Sequence[Clause]) -> Bits:
    """The examples of each clause. Those that differ in their last literal alone share the work for the rest."""
    by_shape: defaultdict[Shape, list[int]] = defaultdict(list)
    for n, (shape, _) in enumerate(clauses):
        by_shape[shape].append(n)
    families: dict[tuple[Template, tuple[Literal, ...]], dict[Filling, _Family]] = {}
    originals = list(range(len(clauses)))
    for (head, body), members in by_shape.items():
        by_parent, inherited = families.setdefault((head, body[:-1]), {}), len(clauses[members[0]][1]) - body[-1].holes
        siblings: defaultdict[Filling, dict[Filling, int]] = defaultdict(dict)
        for n in members:
            constants = clauses[n].constants
            originals[n] = siblings[constants[:inherited]].setdefault(constants[inherited:], n)
        for constants, numbers in siblings.items():
            by_parent.setdefault(constants, []).append((Extension(body[-1], tuple(numbers)), numbers))
    refinements = [
        Refinement(Clause(Shape(*shape), constants), evaluator.everything, [extension for extension, _ in family])
        for shape, by_parent in families.items()
        for constants, family in by_parent.items()
    ]
    results = evaluator.cover(refinements, 1)
    each = (family for by_parent in families.values() for family in by_parent.values())
    found = [
        family[position][1][filling]
        for family, (positions, fillings, _) in zip(each, results, strict=True)
        for position, filling in zip(positions, fillings, strict=True)
    ]
    bits = np.zeros((len(clauses), len(evaluator.everything) // 8), dtype=np.uint64)
    bits[found] = np.concatenate([bits[:0], *(covered.bits for covered in results)])
    return bits[originals]


def _tests(evaluator: Evaluator, features: Sequence[Feature]) -> Iterator[Block]:
    """The `exists` features."""
    tests = [column for column, feature in enumerate(features) if feature.aggregate == "exists"]
    clauses = [features[column].clause for column in tests]
    bits = coverages_of(evaluator, clauses)
    step = max(MAX_CELLS // evaluator.size, 1)
    for start in range(0, len(tests), step):
        yield tests[start : start + step], compressed(unpacked(bits[start : start + step], evaluator.size))


def _aggregates(evaluator: Evaluator, features: Sequence[Feature]) -> Iterator[Block]:
    """The other features. Those of one variable of one shape share a plan and a pass."""
    wanted: defaultdict[tuple[Shape, int | None], defaultdict[Filling, list[int]]]
    wanted = defaultdict(lambda: defaultdict(list))
    for column, feature in enumerate(features):
        if feature.aggregate != "exists":
            wanted[feature.clause.shape, feature.variable][feature.clause.constants].append(column)
    aggregations = (
        Aggregation(
            shape,
            list(columns),
            [evaluator.everything] * len(columns),
            variable,
            list(dict.fromkeys(features[column].aggregate for same in columns.values() for column in same)),
        )
        for (shape, variable), columns in wanted.items()
    )
    for batch in batches(aggregations, evaluator.size):
        columns, lines = [], []
        for (shape, fillings, _, variable, aggregates), values in zip(batch, evaluator.aggregate(batch), strict=True):
            for n, filling in enumerate(fillings):
                for column in wanted[shape, variable][filling]:
                    columns.append(column)
                    lines.append(values[aggregates.index(features[column].aggregate), n])
        yield columns, compressed(np.array(lines))
