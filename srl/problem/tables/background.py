"""A background whose facts are the rows of tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from srl.engine.background import Background, Definition
from srl.engine.module import Module
from srl.engine.sources import Source
from srl.logic.modes import Predicate, Template
from srl.logic.tables import Comparison, Table
from srl.logic.terms import Constant, constant
from srl.problem.problem import Problem
from srl.problem.tables.description import Description
from srl.problem.tables.problem_files import written
from srl.problem.tables.relations import Attribute, Link, Threshold, Vocabulary
from srl.problem.tables.sources import is_url, without_password

if TYPE_CHECKING:
    from srl.problem.tables.connections import Connection


@dataclass(frozen=True, repr=False)
class Address:
    """Where tables are left. It pickles without its password, for which another process asks libpq."""

    location: Path | str

    def __reduce__(self) -> tuple[Any, ...]:
        return Address, (without_password(str(self.location))[0] if is_url(self.location) else self.location,)


class TableBackground(Background):
    """Holds the facts, or else the address of the database in which they stay.

    Prolog has the program and the definitions of the comparisons, and gets a table only when a rule reaches it.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        description: Description,
        facts: Mapping[Predicate, Table] | Address,
        program: Iterable[Source] = (),
        trust: bool = False,
    ) -> None:
        super().__init__(program, None if isinstance(facts, Address) else facts, trust)
        self.vocabulary = vocabulary
        self.description = description
        self.address = facts if isinstance(facts, Address) else None
        self._unsent = {
            template.predicate
            for relation, template in vocabulary.templates.items()
            if isinstance(relation, Attribute) or (isinstance(relation, Link) and not relation.timed)
        }

    def __reduce__(self) -> tuple[Any, ...]:
        facts = self.address or self.tables
        return TableBackground, (self.vocabulary, self.description, facts, self.program, self.trust)

    @cached_property
    def connection(self) -> "Connection":
        from srl.problem.tables.opening import connect

        assert self.address is not None
        return connect(self.address.location, self.description, [])[0]

    @cached_property
    def module(self) -> Module:
        rules = Source(Path("the comparisons"), self.vocabulary.rules())
        empty = dict.fromkeys(self._unsent, Table([], np.empty((0, 2), dtype=np.int32)))
        return Background([*self.program, rules], empty, self.trust).module

    def definition(self, template: Template) -> Definition:
        definition = super().definition(template)
        if not self._is_table(template):  # a trusted rule may compute the goal that it calls
            for predicate in sorted(self._unsent if self.trust else self._unsent.intersection(definition.reached)):
                self.module.replace(predicate, self._facts[predicate].compacted())
                self._unsent.remove(predicate)
        return definition

    def table(self, template: Template) -> Table | None:
        if self.comparison(template) is not None:
            return None
        return self._facts[template.predicate] if self._is_table(template) else super().table(template)

    def comparison(self, template: Template) -> Comparison | None:
        def facts(relation: Attribute | Link) -> Table:
            return self._facts[self.vocabulary.templates[relation].predicate]

        match self.vocabulary.relations.get(template):
            case Threshold(column, operator):
                values = facts(Attribute(column))
                return Comparison(
                    replace(values, codes=values.codes[:, :1]), values, ">=" if operator == "gte" else "=<"
                )
            case Link(timed=True) as link:
                return Comparison(facts(link._replace(timed=False)), facts(self.vocabulary.time(link.tables[1])), "<")
        return None

    def unmentioned(self, constants: Iterable[Constant]) -> set[Constant]:
        """The tables share their terms. Rows that stay in a database are not looked through."""
        shared = next(iter(self.tables.values()), None)
        return set() if shared is None else set(constants).difference(map(constant, shared.values))

    @property
    def settled(self) -> str:
        """The problem file, less its source, by which other tables are understood as these are."""
        return written(self.description.settled(self.vocabulary.schema))

    @cached_property
    def _facts(self) -> Mapping[Predicate, Table]:
        from srl.problem.tables.facts import read_facts

        return self.tables if self.address is None else read_facts(self.connection, self.vocabulary)

    def _is_table(self, template: Template) -> bool:
        return template in self.vocabulary.relations


def tables_of(problem: Problem) -> TableBackground | None:
    return problem.background if isinstance(problem.background, TableBackground) else None


def has_cut_offs(problem: Problem) -> bool:
    """If so, the second column of its examples holds their times."""
    return (tables := tables_of(problem)) is not None and tables.vocabulary.schema.timed
