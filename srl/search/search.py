"""The walk down the refinement graph."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import count, filterfalse
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from srl.engine.constraints import Verdict
from srl.engine.refiner import Identity, Refiner, Vertex
from srl.evaluate.coverage import Coverage, coverages
from srl.evaluate.questions import Covered, Evaluator, Extension, Filling, Refinement
from srl.logic.clauses import HOLE, Clause
from srl.problem.problem import Problem
from srl.progress import Progress
from srl.search.options import MAX_LITERALS, MIN_SUPPORT, SearchOptions, parse_aggregates
from srl.search.promise import Promise
from srl.search.tables import Redundancy, column_cuts, name_types
from srl.search.thresholds import threshold_constants

_refiners: WeakKeyDictionary[Problem, dict[tuple[str, int], Refiner]] = WeakKeyDictionary()

_MAX_BATCH = 128
_ACCEPTED, _PRUNED = Verdict.ACCEPTED, Verdict.PRUNED  # an enum's attributes are slow to look up

_Measure: TypeAlias = tuple[Coverage, bool, float]
"""Of a clause: its examples, whether enough of them are positive, and its promise."""


def search_options(
    problem: Problem,
    feature_class: str | None,
    max_literals: int | None,
    min_support: int | None,
    max_clauses: int,
    aggregates: str | Iterable[str] | None,
) -> SearchOptions:
    """An argument wins over the problem's own setting, and that over the default."""
    settings = problem.settings
    return SearchOptions(
        feature_class="fi" if feature_class is None else feature_class,
        max_literals=(settings.max_literals or MAX_LITERALS) if max_literals is None else max_literals,
        min_support=(settings.min_support or MIN_SUPPORT) if min_support is None else min_support,
        min_positives=(settings.min_positives or 0) if min_support is None else 0,
        max_clauses=max_clauses,
        aggregates=parse_aggregates("none" if aggregates is None else aggregates),
    )


class Node(NamedTuple):
    """A clause that has enough support, and the training examples that it covers."""

    vertex: Vertex
    constants: Filling
    coverage: Coverage

    @property
    def clause(self) -> Clause:
        return Clause(self.vertex.shape, self.constants)


class Search:
    """Yields each clause of a feature class once, in batches, until none is left or the budget is spent.

    Support only falls as literals are added, so a clause without enough is not refined. The search goes level
    by level. Each level gets an equal share of what is left of the budget and spends it on the children of its
    most promising parents; whatever is left at the end goes round again, so a search that fits is complete.

    A parent's promise is divided by the number of clauses so far that cover the very same examples. Most such
    clauses repeat a literal to no effect, and their children would be repeats too.

    The budget counts work, not time: a unit for each new clause with enough support, and one for each shape
    that was tried on a parent and gave none.
    """

    def __init__(
        self, problem: Problem, evaluator: Evaluator, labels: NDArray[Any] | None, options: SearchOptions
    ) -> None:
        key = options.feature_class, options.max_literals
        refiners = _refiners.setdefault(problem, {})
        self.refiner = refiners.get(key) or refiners.setdefault(key, Refiner(problem.language, *key))
        self.complete = False
        """Whether it has run out of clauses, and not of budget."""
        self._evaluator = evaluator
        self._options = options
        self._constraints = problem.constraints
        self._promise = Promise(labels, evaluator.size)
        self._thresholds = threshold_constants(problem.language, evaluator, options.max_literals)
        self._thresholds |= column_cuts(problem, evaluator)
        self._is_redundant = Redundancy(problem)
        self.name_types = {n for n, type_ in enumerate(self.refiner.types) if type_ in name_types(problem)}
        self._frontiers: list[list[tuple[float, int, Node]]] = [[] for _ in range(options.max_literals)]
        self._frontiers[0].append((0.0, 0, Node(self.refiner.root, (), evaluator.everything)))
        self._serial = count(1)
        self._met: set[Identity] = set()
        self._members: set[Hashable] = set()
        self._repeats: Counter[Coverage] = Counter()
        self._work = 0

    @property
    def clauses(self) -> int:
        """How many have been yielded."""
        return len(self._members)

    def __iter__(self) -> Iterator[list[Node]]:
        budget, levels = self._options.max_clauses, len(self._frontiers)
        with Progress("Searching", budget) as progress:
            while any(self._frontiers) and self._work <= budget:
                for level, frontier in enumerate(self._frontiers):
                    start, parents = self._work, 0
                    share = (budget - start) / (levels - level)
                    while frontier and (spent := self._work - start) <= share:
                        affordable = int((share - spent) * parents / max(spent, 1))
                        size = max(1, min(affordable, 2 * parents, len(frontier), _MAX_BATCH))
                        parents += size
                        yield self._expand([heapq.heappop(frontier)[-1] for _ in range(size)])
                        progress.update(min(self._work, budget))
        self.complete = self._work <= budget

    def _expand(self, parents: Sequence[Node]) -> list[Node]:
        self.refiner.refine(parent.vertex for parent in parents)
        families = [self._untried(parent) for parent in parents]
        refinements = [
            Refinement(parent.clause, parent.coverage, [self._extension(child) for child in children])
            for parent, children in zip(parents, families, strict=True)
        ]
        results = self._evaluator.cover(refinements, self._options.min_support)
        bits = np.concatenate([covered.bits for covered in results])
        enough = self._promise.positives(bits) >= self._options.min_positives
        measures = list(zip(coverages(bits), enough.tolist(), self._promise(bits).tolist(), strict=True))
        nodes: list[Node] = []
        start = 0
        for parent, children, covered in zip(parents, families, results, strict=True):
            nodes += self._admit(parent, children, covered, measures[start : (start := start + len(covered.positions))])
        return nodes

    def _untried(self, parent: Node) -> list[Vertex]:
        """A child with no hole of its own is one clause, which may have been met under another parent."""
        children = []
        for child in filterfalse(self._is_redundant, parent.vertex.children or ()):
            if HOLE not in child.shape.body[-1].arguments:
                if (identity := child.identity(parent.constants)) in self._met:
                    continue
                self._met.add(identity)
            children.append(child)
        return children

    def _extension(self, child: Vertex) -> Extension:
        literal = child.shape.body[-1]
        if not self._thresholds or HOLE not in literal.arguments:
            return Extension(literal)
        types = tuple([None if a == HOLE else self.refiner.types[child.types[a]] for a in literal.arguments])
        return Extension(literal, self._thresholds.get((literal.template, types)))

    def _admit(
        self, parent: Node, children: Sequence[Vertex], covered: Covered, measures: Sequence[_Measure]
    ) -> Iterator[Node]:
        """Queue the new clauses among a parent's children, and yield those that are in the class."""
        level, budget = len(parent.vertex.shape.body) + 1, self._options.max_clauses
        frontier = self._frontiers[level] if level < len(self._frontiers) else None
        inherited, met, members = parent.constants, self._met, self._members
        written = set(zip(parent.vertex.shape.body, parent.clause.fillings(), strict=True) if inherited else ())
        verdicts = self._verdicts(parent, children, covered)
        fruitful = set()
        for n, filling, (coverage, enough, promise), verdict in zip(*covered[:2], measures, verdicts, strict=True):
            vertex, constants = children[n], inherited + filling
            identity = vertex.identity(constants)
            if not enough or (filling and (identity in met or (vertex.shape.body[-1], filling) in written)):
                continue
            met.add(identity)
            fruitful.add(n)
            self._work += 1
            if self._work > budget:
                return
            node = Node(vertex, constants, coverage)
            if frontier is not None and verdict is not _PRUNED:
                self._repeats[coverage] += 1
                heapq.heappush(frontier, (-promise / self._repeats[coverage], next(self._serial), node))
            if vertex.member and verdict is _ACCEPTED and identity[0] not in members:
                members.add(identity[0])
                yield node
        self._work += len(children) - len(fruitful)

    def _verdicts(self, parent: Node, children: Sequence[Vertex], covered: Covered) -> list[Verdict]:
        """What the background's own constraints say of each child. One that they bar is charged all the same."""
        if self._constraints is None or not covered.positions:
            return [_ACCEPTED] * len(covered.positions)
        pairs = zip(covered.positions, covered.fillings, strict=True)
        return self._constraints.verdicts(Clause(children[n].shape, parent.constants + filling) for n, filling in pairs)
