"""What only a search can tell about a problem: whether its label is given away, and how large the search is."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from srl.engine.refiner import Refiner
from srl.evaluate.choice import evaluator_of
from srl.logic.clauses import Shape
from srl.logic.features import Feature
from srl.problem.problem import Problem
from srl.search.columns import Columns
from srl.search.options import SearchOptions
from srl.search.search import Search

_SHORT = SearchOptions(max_literals=2, max_clauses=1000)
_SAMPLE = 2000
_TELLING = 0.99
"""A rank correlation with the label: for a class, that is an AUC of 0.995."""

_MAX_PARENTS = 4000


class Level(NamedTuple):
    """The part of a search with so many body literals."""

    literals: int
    shapes: int | None
    """In the feature class, whatever the data. None if the level before has too many to refine."""
    clauses: int
    """With enough support, as far as the budget reached."""


def levels(problem: Problem, options: SearchOptions) -> tuple[list[Level], bool]:
    """The size of each level, and whether the search fits its budget."""
    search = Search(problem, evaluator_of(problem, problem.examples), problem.labels, options)
    clauses = Counter(len(node.vertex.shape.body) for batch in search for node in batch)
    shapes = dict(enumerate(_shape_counts(search.refiner, options.max_literals), start=1))
    return [Level(n, shapes.get(n), clauses[n]) for n in range(1, options.max_literals + 1)], search.complete


def _shape_counts(refiner: Refiner, max_literals: int) -> Iterator[int]:
    parents = [refiner.root]
    for _ in range(max_literals):
        if len(parents) > _MAX_PARENTS:
            return
        refiner.refine(parents)
        children = [child for parent in parents for child in parent.children or ()]
        yield len({child.form for child in children if child.member})
        parents = list({(child.form, *sorted(child.types)): child for child in children}.values())


def giveaway(problem: Problem, numeric: bool = False) -> Feature | None:
    """A feature of one or two literals that tells the label by itself, and is unlikely to do so by chance.

    With several classes, the fillings of one shape must tell them all. `numeric` says that the label is a quantity.
    """
    sample = np.sort(np.random.default_rng(0).permutation(len(problem.labels))[:_SAMPLE])
    labels, evaluator = problem.labels[sample], evaluator_of(problem, problem.examples[sample])
    if len(np.unique(labels)) < 2:
        return None
    search = Search(problem, evaluator, labels, _SHORT)
    nodes = [node for batch in search for node in batch]
    blocks = [
        block
        for literals, aggregates in [(1, ("exists", "max")), (2, ("exists",))]
        for block in Columns(evaluator, aggregates, search.name_types).blocks(
            [n for n in nodes if len(n.vertex.shape.body) == literals]
        )
    ]
    if not blocks:
        return None
    features = [feature for block in blocks for feature in block.features]
    ranks = _centred_ranks(np.concatenate([block.lines.toarray() for block in blocks]))
    found = _correlated(ranks, labels) if numeric else _separating(ranks, labels, features)
    return None if found is None else features[found]


def _correlated(ranks: NDArray[np.float64], labels: NDArray[Any]) -> int | None:
    target = _centred_ranks(labels[None, :])[0]
    telling = np.abs(ranks @ target) >= _TELLING * np.linalg.norm(ranks, axis=1) * np.linalg.norm(target)
    return int(telling.argmax()) if telling.any() and len(labels) >= 10 else None


def _separating(ranks: NDArray[np.float64], labels: NDArray[Any], features: list[Feature]) -> int | None:
    classes = np.unique(labels)
    told: defaultdict[Shape, dict[Any, int]] = defaultdict(dict)
    for label in classes:
        members = labels == label
        size = int(members.sum())
        if math.comb(len(labels), size) > 20 * len(features) or len(classes) > 2:
            separation = np.abs(ranks @ members) / (size * (len(labels) - size) / 2)
            for line in np.flatnonzero(separation >= _TELLING).tolist():
                told[features[line].clause.shape].setdefault(label, line)
    return min((min(lines.values()) for lines in told.values() if len(lines) == len(classes)), default=None)


def _centred_ranks(lines: NDArray[Any]) -> NDArray[np.float64]:
    """Equal values share their mean rank."""
    ranks = np.empty(lines.shape)
    for rank, line, ordered in zip(ranks, lines, np.sort(lines, axis=1), strict=True):
        rank[:] = (ordered.searchsorted(line, "left") + ordered.searchsorted(line, "right") - len(line)) / 2
    return ranks
