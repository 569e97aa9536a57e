"""What is known about the examples: a Prolog program, tables of facts, or both."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from srl.engine.bridge import ask, listed
from srl.engine.module import Module
from srl.engine.sources import Source
from srl.logic.modes import Predicate, Template
from srl.logic.tables import Table
from srl.logic.terms import Constant

INPUT = -1

MAX_INFERENCES = 20_000_000
"""For one call of a literal: a few seconds' work."""


class Purity(Enum):
    """How far a goal may be treated as a relation; `srl_purity.pl` defines the grades."""

    JOIN = "join"
    LOGICAL = "logical"
    PROCEDURAL = "procedural"
    UNDEFINED = "undefined"


class Definition(NamedTuple):
    purity: Purity
    missing: tuple[Predicate, ...] = ()
    """The undefined predicates that it reaches, which fail."""


class Background:
    """A value that pickles as its text and tables, and loads itself when Prolog is first needed.

    A table replaces whatever the program says of its predicate, and reaches Prolog only if a rule may call it.
    """

    def __init__(self, program: Iterable[Source] = (), tables: Mapping[Predicate, Table] | None = None):
        self.program = tuple(program)
        self.tables = dict(tables or {})

    @classmethod
    def from_module(cls, module: Module) -> Self:
        background = cls(module.program)
        background.module = module
        return background

    def __reduce__(self) -> tuple[Any, ...]:
        return Background, (self.program, self.tables)

    @cached_property
    def module(self) -> Module:
        module = Module()
        for source in self.program:
            for _ in module.load(source):  # the reader has dealt with these
                pass
        for predicate, table in self.tables.items():
            module.replace(predicate, table)
        return module

    def definition(self, template: Template) -> Definition:
        if self._is_table(template):
            return Definition(Purity.JOIN)
        goal = template.fill(["_"] * template.width)
        purity, missing = ask("srl_purity:goal_purity", self.module.name, f"({goal})")
        return Definition(Purity(purity), tuple(Predicate(*predicate) for predicate in missing))

    def table(self, template: Template) -> Table | None:
        """Every answer of a join, or None if they are not all ground or are far more than its facts."""
        if self._is_table(template):
            return self.tables[template.predicate]
        variables = [f"V{gap}" for gap in range(template.width)]
        query = f"{listed(variables)}-({template.fill(variables)})"
        reply = ask("srl_answers:goal_table", self.module.name, MAX_INFERENCES // 10, query)
        if reply is None:
            return None
        rows, (values, codes) = reply
        return Table.from_flat(values, codes, (rows, template.width))

    def answers(
        self, template: Template, pattern: Sequence[int], inputs: Iterable[Iterable[Constant]]
    ) -> tuple[NDArray[np.int64], Table]:
        """Call a goal once per row of inputs: how many distinct answers each call has, and the answers.

        For each gap, `pattern` has INPUT or the number of the output variable that fills it.
        """
        arguments = [f"I{gap}" if slot == INPUT else f"O{slot}" for gap, slot in enumerate(pattern)]
        outputs = [f"O{slot}" for slot in range(max(pattern, default=INPUT) + 1)]
        given = listed(argument for argument in arguments if argument[0] == "I")
        query = f"query({given},{listed(outputs)},({template.fill(arguments)}))"
        counts, (values, codes) = ask(
            "srl_answers:goal_answers", self.module.name, MAX_INFERENCES, query, listed(map(listed, inputs))
        )
        return np.array(counts, dtype=np.int64), Table.from_flat(values, codes, (sum(counts), len(outputs)))

    def _is_table(self, template: Template) -> bool:
        return template.predicate in self.tables and template == Template.plain(template.predicate)
