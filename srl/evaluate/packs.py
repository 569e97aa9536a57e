"""Query packs: the children of several clauses, in one call of a kernel."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from srl.evaluate.coverage import sizes, stacked
from srl.evaluate.joins import Joins
from srl.evaluate.kernels import LIMIT, NONE, STEP_SIZE, Ints
from srl.evaluate.questions import Covered, Extension, Refinement
from srl.evaluate.symbols import UNBOUND
from srl.logic.clauses import HOLE, Clause

_STEP_BYTES = 4 * STEP_SIZE

# A clause may list this many bindings, and so many more per example, before planning each child is cheaper.
_BINDINGS, _BINDINGS_PER_EXAMPLE = 1 << 15, 16


def run_packs(
    joins: Joins, refinements: Sequence[Refinement], seeds: Ints, min_support: int, *, listed: bool = False
) -> list[Covered | None]:
    """The children of each clause, or None if it has too many bindings.

    The seeds bind the head of each example or, if `listed`, are the bindings of the clause already.
    """
    blocks: list[bytes] = []  # of steps
    owners: dict[int, tuple[int, Extension]] = {}  # of the blocks that are extensions
    packs, variables = [], 0
    for clause, _, extensions in refinements:
        body, bound = _body(joins, clause)
        steps = [joins.steps(extension, bound) for extension in extensions]
        owners.update(enumerate(enumerate(extensions), start=len(blocks) + 1))
        blocks += [b"" if listed else body, *steps]
        packs.append((0 if listed else len(clause.shape.body), sum(map(len, steps)) // _STEP_BYTES, _BINDINGS))
        variables = max(variables, bound)
    among, table = stacked([refinement.among for refinement in refinements]), np.array(packs, dtype=np.int32)
    table[:, LIMIT] += _BINDINGS_PER_EXAMPLE * sizes(among)
    found, bits = joins.cover(b"".join(blocks), table, among, seeds, variables, min_support)

    starts = np.array([0, *accumulate(map(len, blocks))]) // _STEP_BYTES
    block = np.searchsorted(starts, found[:, -1], side="right") - 1
    texts, positions, fillings = joins.database.symbols.constants, [], []
    ground = np.ones(len(found), dtype=bool)
    for line, (b, k, symbols) in enumerate(
        zip(block.tolist(), (found[:, -1] - starts[block]).tolist(), found[:, :-2].tolist(), strict=True)
    ):
        position, (literal, given) = owners[b]
        if given is not None:
            fillings.append(given[k])
        elif UNBOUND not in (symbols := symbols[: literal.arguments.count(HOLE)]):
            fillings.append(tuple([texts[symbol] for symbol in symbols]))
        else:
            ground[line] = False
            continue
        positions.append(position)
    bits = bits[ground]
    ends = np.searchsorted(found[ground, -1], table[:, :LIMIT].sum(axis=1).cumsum()).tolist()
    return [
        None if limit == NONE else Covered(positions[start:end], fillings[start:end], bits[start:end])
        for start, end, limit in zip([0, *ends], ends, table[:, LIMIT].tolist(), strict=False)
    ]


def _body(joins: Joins, clause: Clause) -> tuple[bytes, int]:
    """The steps of a body, in its own order, and the number of variables that are then bound."""
    steps, bound = [], clause.shape.head.width
    for literal, filling in zip(clause.shape.body, clause.fillings(), strict=True):
        steps.append(joins.steps(Extension(literal, (filling,)), bound))
        bound = max(bound, max(literal.arguments, default=HOLE) + 1)
    return b"".join(steps), bound
