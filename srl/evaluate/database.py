"""A background as indexed relations: joins are copied out once, other rules are asked as their inputs come up."""

from dataclasses import dataclass
from threading import RLock
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from srl.engine.background import INPUT, Background, Purity
from srl.errors import SrlError
from srl.evaluate.heap import Heap
from srl.evaluate.kernels import MAX_PLACES, NONE, Ints
from srl.evaluate.scales import Scale, with_ranks
from srl.evaluate.symbols import UNBOUND, Fillings, Symbols
from srl.logic.modes import Template

Counts: TypeAlias = NDArray[np.int64]


@dataclass
class Relation:
    rows: Ints | None
    """All of it, if it could be copied."""
    steadfast: bool
    """Whether a call with a hole unbound tells what each call with a constant there would."""
    vague: bool = False
    """Whether it has left a hole unbound in an answer, which then holds for every constant."""
    scale: Scale | None = None
    """That of a comparison, whose rows lack the last place."""


class Call(NamedTuple):
    """A way to call a goal. For each gap, `pattern` has INPUT or the number of an output; holes come first.

    The index of a call with holes has no outputs but the numbers of a key's different fillings.
    """

    template: Template
    pattern: tuple[int, ...]
    holes: int = 0

    @property
    def inputs(self) -> int:
        return self.pattern.count(INPUT)


class Index(NamedTuple):
    number: int
    fanout: float
    """The rows to expect of a key that a join has reached, which is more often a hub than not."""


class Database:
    """Indexes may be made while kernels run; `answer` may not be called then."""

    def __init__(self, background: Background) -> None:
        self.background = background
        self.symbols = Symbols()
        self.fillings = Fillings()
        self.heap = Heap()
        self.lock = RLock()
        """Held while an index is made or a symbol interned."""
        self._relations: dict[Template, Relation] = {}
        self._indexes: dict[Call, Index] = {}
        self._calls: dict[int, Call] = {}
        self._scales: dict[int, Scale] = {}
        """For each index from bounds to their ranks."""

    def relation(self, template: Template) -> Relation:
        if template not in self._relations:
            with self.lock:
                self._relations.setdefault(template, self._copy(template))
        return self._relations[template]

    def index(self, call: Call) -> Index:
        if call not in self._indexes:
            with self.lock:
                if call not in self._indexes:
                    self._indexes[call] = self._build(call)
        return self._indexes[call]

    def answer(self, missing: Ints) -> None:
        """Ask Prolog about the lines `[index, key...]` that kernels have missed, one batch per index."""
        with self.lock:
            for number in np.unique(missing[:, 0]).tolist():
                if scale := self._scales.get(number):
                    bounds = np.unique(missing[missing[:, 0] == number, 1])
                    ranks = scale.rank(self.symbols.magnitudes()[bounds])
                    self.heap.add(number, bounds[:, None], np.ones(len(bounds), dtype=np.int64), ranks[:, None])
                    continue
                keys = missing[missing[:, 0] == number, 1 : 1 + self._calls[number].inputs]
                order, starts = _runs(keys)
                self._ask(number, keys[np.sort(order[starts])])

    def _copy(self, template: Template) -> Relation:
        if template.width > MAX_PLACES:
            raise SrlError(f"{template.predicate} has {template.width} places; srl's limit is {MAX_PLACES}")
        if (comparison := self.background.comparison(template)) is not None:
            rows, scale = Scale.of(comparison, self.symbols)
            return Relation(rows, True, scale=scale)
        purity = self.background.definition(template).purity
        if purity is Purity.UNDEFINED:
            raise SrlError(f"the background does not define {template.predicate}")
        table = self.background.table(template) if purity is Purity.JOIN else None
        return Relation(None if table is None else self.symbols.rows(table), purity is not Purity.PROCEDURAL)

    def _build(self, call: Call) -> Index:
        rows, scale, bounds = self.relation(call.template).rows, self.relation(call.template).scale, NONE
        if scale is not None and rows is not None:
            self._scales[bounds := self.heap.new_index(1, complete=False)] = scale
            rows = np.column_stack([rows, scale.ranks])
        number = self.heap.new_index(call.inputs, rows is not None, bounds)
        self._calls[number] = call
        inputs = [gap for gap, slot in enumerate(call.pattern) if slot == INPUT]
        outputs = [call.pattern.index(slot) for slot in range(max(call.pattern, default=INPUT) + 1)]
        if rows is None:
            return Index(number, 2.0 if outputs else 1.0)
        for gap, slot in enumerate(call.pattern):
            if slot != INPUT and gap != outputs[slot]:
                rows = rows[rows[:, gap] == rows[:, outputs[slot]]]
        order, starts = _runs(rows[:, inputs])
        rows, counts = rows[order], np.diff(starts, append=len(rows))
        keys, cells, fanout = rows[starts][:, inputs], rows[:, outputs], float(counts @ counts) / max(len(rows), 1)
        ranks = rows[:, -1:]
        if call.holes:
            kept, counts, cells = self._different_fillings(counts, cells[:, : call.holes])
            ranks = ranks[kept]
        if scale is not None:
            cells = with_ranks(cells, ranks[:, 0], np.cumsum(counts) - counts, counts)
        self.heap.add(number, keys, counts, cells, len(self.symbols))
        return Index(number, fanout)

    def _ask(self, number: int, keys: Ints) -> None:
        call, constants = self._calls[number], self.symbols.constants
        columns = [map(constants.__getitem__, column) for column in keys.T.tolist()]
        inputs = zip(*columns, strict=True) if columns else [()]
        counts, table = self.background.answers(call.template, call.pattern, inputs)
        rows = self.symbols.rows(table)
        unbound = rows == UNBOUND
        if unbound[:, call.holes :].any():
            first = np.searchsorted(np.cumsum(counts), unbound[:, call.holes :].any(axis=1).argmax(), "right")
            given = iter(keys[first])
            goal = call.template.fill(constants[next(given)] if slot == INPUT else "_" for slot in call.pattern)
            raise SrlError(f"{goal} succeeds without binding an output; mark that place + in its mode")
        if unbound.any():
            self._relations[call.template].vague = True
        if call.holes:
            _, counts, rows = self._different_fillings(counts, rows[:, : call.holes])
        self.heap.add(number, keys, counts, rows)

    def _different_fillings(self, counts: Counts, holes: Ints) -> tuple[NDArray[np.intp], Counts, Ints]:
        """Given so many rows per key, the first with each ground filling: which, how many, and its number."""
        order, starts = _runs(holes)
        texts = self.symbols.constants
        distinct = [self.fillings.number(tuple([texts[s] for s in row])) for row in holes[order[starts]].tolist()]
        numbers = np.empty(len(holes), dtype=np.int32)
        numbers[order] = np.repeat(distinct, np.diff(starts, append=len(holes)))
        keys = np.repeat(np.arange(len(counts)), counts)
        kept = np.sort(np.unique(keys << 32 | numbers, return_index=True)[1])
        kept = kept[(holes[kept] != UNBOUND).all(axis=1)]
        return kept, np.bincount(keys[kept], minlength=len(counts)), numbers[kept, None]


def _runs(keys: Ints) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """A stable order that puts equal rows together, and where each run of them starts."""
    order = np.lexsort(keys.T) if keys.shape[1] else np.arange(len(keys))
    ordered = keys[order]
    starts = np.ones(len(keys), dtype=bool)
    starts[1:] = (ordered[1:] != ordered[:-1]).any(axis=1)
    return order, np.flatnonzero(starts)
