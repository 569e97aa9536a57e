"""Query packs: the children of several clauses, in one call of a kernel."""

from collections.abc import Sequence

import numpy as np

from srl.evaluate.coverage import sizes, stacked
from srl.evaluate.joins import Joins
from srl.evaluate.kernels import LIMIT, NONE, STEP_SIZE, Ints
from srl.evaluate.questions import Covered, Extension, Refinement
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
    blocks: list[bytes] = []  # of steps: a body, then each of its extensions
    owners: list[int] = []  # of each block, the position of its extension
    packs, variables = [], 0
    for clause, _, extensions in refinements:
        body, bound = _body(joins, clause)
        steps = [joins.steps(extension, bound) for extension in extensions]
        blocks += [b"" if listed else body, *steps]
        owners += range(NONE, len(steps))
        packs.append((0 if listed else len(clause.shape.body), sum(map(len, steps)) // _STEP_BYTES, _BINDINGS))
        variables = max(variables, bound)
    among, table = stacked([refinement.among for refinement in refinements]), np.array(packs, dtype=np.int32)
    table[:, LIMIT] += _BINDINGS_PER_EXAMPLE * sizes(among)
    found, bits = joins.cover(b"".join(blocks), table, among, seeds, variables, min_support)

    numbers, steps_found = found.T
    positions = np.repeat(owners, np.fromiter(map(len, blocks), int) // _STEP_BYTES)[steps_found].tolist()
    fillings = list(map(joins.database.fillings.constants.__getitem__, numbers.tolist()))
    ends = np.searchsorted(steps_found, table[:, :LIMIT].sum(axis=1).cumsum()).tolist()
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
