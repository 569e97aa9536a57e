"""What is known about the examples: a Prolog program, tables of facts, or both."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from srl.engine.bridge import ask, listed
from srl.engine.module import Module, decoded, pattern
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Predicate, Template
from srl.logic.tables import Comparison, Table
from srl.logic.terms import Constant, constant

INPUT = -1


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
    reached: tuple[Predicate, ...] = ()
    """The program's own predicates that it reaches."""


class Background:
    """A value that pickles as its text and tables, and loads itself when Prolog is first needed.

    A table replaces whatever the program says of its predicate, and reaches Prolog only if a rule may call it.
    Unless the user has given it their trust, no goal is called that could act outside Prolog.
    """

    def __init__(
        self, program: Iterable[Source] = (), tables: Mapping[Predicate, Table] | None = None, trust: bool = False
    ) -> None:
        self.program = tuple(program)
        self.tables = dict(tables or {})
        self.trust = trust
        self._definitions: dict[Template, Definition] = {}

    @classmethod
    def from_module(cls, module: Module) -> Self:
        background = cls(module.program, trust=module.trust)
        module.link()
        background.module = module
        return background

    def __reduce__(self) -> tuple[Any, ...]:
        return Background, (self.program, self.tables, self.trust)

    @cached_property
    def module(self) -> Module:
        module = Module(self.trust)
        for source in self.program:
            for _ in module.load(source):  # the reader has dealt with these
                pass
        for predicate, table in self.tables.items():
            module.replace(predicate, table)
        module.link()
        return module

    def definition(self, template: Template) -> Definition:
        """What a goal reaches. Every goal passes here before it is called, and an unsafe one is refused."""
        if self._is_table(template):
            return Definition(Purity.JOIN, reached=(template.predicate,))
        if template not in self._definitions:
            goal = template.fill(["_"] * template.width)
            kind, *details = ask(
                "srl_definitions:goal_definition", self.module.name, str(self.trust).lower(), f"({goal})"
            )
            if kind == "unsafe":
                raise self._refusal(goal, *details)
            missing, reached = (tuple(Predicate(*predicate) for predicate in group) for group in details)
            self._definitions[template] = Definition(Purity(kind), missing, reached)
        return self._definitions[template]

    def table(self, template: Template) -> Table | None:
        """Every answer of a join, or None if it is no join, or they are not all ground or far more than its facts."""
        if self._is_table(template):
            return self.tables[template.predicate]
        if self.definition(template).purity is not Purity.JOIN:
            return None
        reply = ask("srl_answers:goal_table", self.module.name, pattern(template))
        return None if reply is None else decoded(reply, template.width)

    def comparison(self, template: Template) -> Comparison | None:
        """What a goal means, if it is a comparison that can be evaluated without Prolog."""
        return None

    def answers(
        self, template: Template, pattern: Sequence[int], inputs: Iterable[Sequence[Constant]]
    ) -> tuple[NDArray[np.int64], Table]:
        """Call a goal on each of one or more inputs: how many distinct answers each call has, and the answers.

        For each gap, `pattern` has INPUT or the number of the output variable that fills it.
        """
        self.definition(template)
        arguments = [f"I{gap}" if slot == INPUT else f"O{slot}" for gap, slot in enumerate(pattern)]
        outputs = [f"O{slot}" for slot in range(max(pattern, default=INPUT) + 1)]
        given = listed(argument for argument in arguments if argument[0] == "I")
        query = f"query({given},{listed(outputs)},({template.fill(arguments)}))"
        calls = "],[".join(map(",".join, inputs))
        counts, rows = ask("srl_answers:goal_answers", self.module.name, query, f"[[{calls}]]")
        return np.array(counts, dtype=np.int64), decoded(rows, len(outputs))

    def unmentioned(self, constants: Iterable[Constant]) -> set[Constant]:
        """Those of some atoms and numbers that occur in no table and no clause."""
        tabled = {constant(value) for table in self.tables.values() for value in table.values}
        sought = list(set(constants) - tabled)
        if not sought or not self.program:
            return set(sought)
        return {sought[n] for n in ask("srl_definitions:unmentioned", self.module.name, listed(sought))}

    def _refusal(self, goal: str, origin: Sequence[Any], danger: str) -> SrlError:
        remedy = "which srl runs only if you trust this background: pass --trust, or trust=True to srl.load"
        if not origin:
            return SrlError(f"the literal {goal} calls {danger}, {remedy}")
        return self.module.origin(*origin).error(f"this rule, reached from {goal}, calls {danger}, {remedy}")

    def _is_table(self, template: Template) -> bool:
        return template.predicate in self.tables and template == Template.plain(template.predicate)
