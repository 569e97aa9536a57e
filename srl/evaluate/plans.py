"""Join plans: in what order a body's literals are looked up, and which are independent of each other."""

from array import array
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, TypeAlias

import numpy as np

from srl.engine.background import INPUT
from srl.errors import SrlError
from srl.evaluate import kernels
from srl.evaluate.database import Call, Database, Index
from srl.evaluate.kernels import BRANCH, NONE, SPINE, STEP_SIZE, TIP, Ints
from srl.evaluate.questions import Extension
from srl.logic.clauses import HOLE, Literal, Shape

Registers: TypeAlias = frozenset[int]
Part: TypeAlias = tuple[int, ...]
"""Positions in a body, ascending."""


@dataclass(frozen=True, slots=True)
class Lookup:
    """One literal, called with some of its variables bound."""

    index: Index
    key: list[int]
    outputs: list[int]
    bound: tuple[int, ...] = ()
    """That of a comparison."""

    def step(self) -> list[int]:
        operands = [*self.key, *self.outputs, *self.bound]
        step = [NONE] * kernels.OPERANDS + operands + [0] * (kernels.MAX_PLACES - len(operands))
        step[: kernels.OUTPUTS + 1] = self.index.number, len(self.key), len(self.outputs)
        return step


def lookup(database: Database, literal: Literal, free: Collection[int]) -> Lookup:
    """Holes and the variables in `free` are outputs, and every other argument is part of the key."""
    bound = literal.arguments[-1:] if database.relation(literal.template).scale else ()
    if any(a == HOLE or a in free for a in bound):
        raise SrlError(f"{literal.template.predicate} is a comparison, so its last argument must be given")
    literal = Literal(literal.template, literal.arguments[: len(literal.arguments) - len(bound)])
    holes, hole = literal.holes, count()
    outputs = [HOLE] * holes + list(dict.fromkeys(a for a in literal.arguments if a in free))
    pattern = [next(hole) if a == HOLE else outputs.index(a) if a in free else INPUT for a in literal.arguments]
    key = [a for a, slot in zip(literal.arguments, pattern, strict=True) if slot == INPUT]
    index = database.index(Call(literal.template, tuple(pattern), holes))
    return Lookup(index, key, [HOLE] if holes else outputs, bound)


def cover_steps(database: Database, extension: Extension, bound: int) -> bytes:
    """The steps that add a literal to bindings of the first `bound` variables: one, or one per given filling."""
    literal, fillings = extension
    free = {a for a in literal.arguments if a >= bound}
    if fillings is None and literal.holes:
        return np.array(lookup(database, literal, free).step(), dtype=np.int32).tobytes()
    # Until they are known, the constants stand as registers past all the variables.
    first = max([0, *literal.arguments]) + 1
    registers = count(first)
    closed = Literal(literal.template, tuple([next(registers) if a == HOLE else a for a in literal.arguments]))
    step = lookup(database, closed, free).step()
    places = [(at, step[at] - first) for at in range(kernels.OPERANDS, STEP_SIZE) if step[at] >= first]
    steps = array("i")
    with database.lock:
        for filling in [()] if fillings is None else fillings:
            step[kernels.GIVEN] = database.fillings.number(filling)
            for at, hole in places:
                step[at] = ~database.symbols.symbol(filling[hole])
            steps.extend(step)
    return steps.tobytes()


class Plan(NamedTuple):
    steps: Ints
    targets: Ints
    variables: int
    memoises: bool
    cost: float
    """An estimate of the lookups per example."""


def plan(database: Database, shape: Shape, targets: tuple[int, ...]) -> Plan:
    """How to group the bindings of a shape by the target variables. Constants follow variables as registers."""
    planner = _Planner(database, shape, frozenset(targets))
    free = frozenset(shape.locals)
    root = _Node(0.0, Lookup(Index(NONE, 1.0), [], []), planner.forest(tuple(range(len(shape.body))), free), True)
    steps: list[list[int]] = []
    _flatten(root, NONE, steps)
    cost = sum(child.cost for child in root.children)
    memoises = any(step[kernels.MEMO] != NONE for step in steps)
    flat = np.array(steps, dtype=np.int32).reshape(-1, STEP_SIZE)
    return Plan(flat, np.array(targets, dtype=np.int32), shape.variables, memoises, cost)


class _Node(NamedTuple):
    cost: float
    lookup: Lookup
    children: "list[_Node]"
    spine: bool
    hinge: int = NONE
    """The one variable through which a branch depends on the rest, if there is just one."""


class _Planner:
    """Finds the cheapest tree. Facts may be reordered; a rule is called only once all before it has held."""

    def __init__(self, database: Database, shape: Shape, targets: Registers) -> None:
        constants = count(shape.variables)
        self._database = database
        self._targets = targets
        self._body = [
            Literal(template, tuple([next(constants) if a == HOLE else a for a in arguments]))
            for template, arguments in shape.body
        ]
        self._variables = [frozenset(literal.arguments) - {HOLE} for literal in shape.body]
        self._bounds = [
            frozenset(arguments[-1:] if database.relation(template).scale else ()) for template, arguments in shape.body
        ]
        self._rules = {n for n, (template, _) in enumerate(shape.body) if database.relation(template).rows is None}
        self._trees: dict[tuple[Part, Registers], _Node] = {}

    def forest(self, part: Part, free: Registers) -> list[_Node]:
        """A tree per independent component. The one with the rules and the targets, if any, comes last."""
        components = list(self._components(part, free))
        last = [c for c in components if self._rules.intersection(c) or self._binds_target(c, free)]
        trees = sorted((self._tree(c, free) for c in components if c not in last), key=lambda tree: tree.cost)
        return [*trees, self._tree(tuple(sorted(sum(last, ()))), free)] if last else trees

    def _components(self, part: Part, free: Registers) -> Iterator[Part]:
        apart = list(part)
        while apart:
            component = [apart.pop(0)]
            for member in component:
                links = self._variables[member] & free
                component += [n for n in apart if not links.isdisjoint(self._variables[n])]
                apart = [n for n in apart if n not in component]
            yield tuple(sorted(component))

    def _binds_target(self, part: Part, free: Registers) -> bool:
        return any(self._variables[n] & free & self._targets for n in part)

    def _tree(self, part: Part, free: Registers) -> _Node:
        mentioned = frozenset().union(*[self._variables[n] for n in part])
        free &= mentioned
        if (part, free) not in self._trees:
            spine = self._binds_target(part, free)
            hinges = mentioned - free
            hinge = next(iter(hinges)) if len(hinges) == 1 and len(part) > 1 and not spine else NONE
            trees = []
            for first, found in self._openings(part, free):
                children = self.forest(tuple([n for n in part if n != first]), free - self._variables[first])
                cost = 1 + found.index.fanout * (spine + sum(child.cost for child in children))
                trees.append(_Node(cost, found, children, spine, hinge))
            self._trees[part, free] = min(trees, key=lambda tree: tree.cost)
        return self._trees[part, free]

    def _openings(self, part: Part, free: Registers) -> list[tuple[int, Lookup]]:
        """The literals worth trying first: one that cannot multiply rows, or else the two that do so least."""
        anchored = [n for n in part if not self._variables[n] - self._bounds[n] <= free and not self._bounds[n] & free]
        openings = []
        for n in part[:1] if self._rules.intersection(part) or not anchored else anchored:
            found = lookup(self._database, self._body[n], free)
            if found.index.fanout <= 1:
                return [(n, found)]
            openings.append((n, found))
        return sorted(openings, key=lambda opening: opening[1].index.fanout)[:2]


def _flatten(node: _Node, parent: int, steps: list[list[int]]) -> int:
    number, step = len(steps), node.lookup.step()
    steps.append(step)
    step[kernels.PARENT], step[kernels.MEMO] = parent, node.hinge
    step[kernels.ROLE] = BRANCH if not node.spine else SPINE if any(c.spine for c in node.children) else TIP
    earlier, link = step, kernels.CHILD
    for child in node.children:
        earlier[link] = _flatten(child, number, steps)
        earlier, link = steps[earlier[link]], kernels.SIBLING
    return number
