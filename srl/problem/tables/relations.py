"""The predicates that a schema gives rise to, and what each means.

A row is an object, and a column a binary relation between rows and values, so that NULL is an absent fact.
Each relation below is one literal to the search, to the kernels and to SQL alike.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count
from typing import Literal, NamedTuple, TypeAlias

from srl.logic.modes import Predicate, Template
from srl.problem.tables.schema import Column, Reference, Schema

CUTOFF = "cutoff"
"""The type of an example's time."""

_BUILT_IN = (
    *("atom_chars", "atom_codes", "atom_length", "atom_number", "atom_string", "char_code", "char_type", "code_type"),
    *("number_chars", "number_codes", "string_chars", "string_length", "term_hash", "term_string", "term_variables"),
    *("line_count", "line_position", "message_property", "source_file", "source_location", "stream_property"),
    *("size_file", "time_file", "thread_property"),
)
"""Predicates of Prolog's own that a table and a column could spell."""


class Attribute(NamedTuple):
    """`loan_amount(Row, Value)`."""

    column: Column


class Threshold(NamedTuple):
    """`loan_amount_gte(Row, Cut)`."""

    column: Column
    operator: Literal["gte", "lte"]


class Link(NamedTuple):
    """`loan_account_id(Loan, Account)` or, `down` the reference, `account_has_loan(Account, Loan)`.

    If `timed`, a third argument is a time, and the row in the second is from before it.
    """

    reference: Reference
    down: bool
    timed: bool = False

    @property
    def tables(self) -> tuple[str, str]:
        """Of the first argument and of the second."""
        child, _, parent, _ = self.reference
        return (parent, child) if self.down else (child, parent)


Relation: TypeAlias = Attribute | Threshold | Link


class Vocabulary:
    """Names for the relations of a schema. Where two would clash, the later gets a number."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._taken = set(_BUILT_IN)
        self.head = Template.plain(Predicate(self._fresh(*schema.target), 1 + schema.timed))
        self.templates: dict[Relation, Template] = {}
        for relation, words in self._relations():
            self.templates[relation] = Template.plain(Predicate(self._fresh(*words), 2))
            if isinstance(relation, Link) and schema.tables[relation.tables[1]].time is not None:
                name = self.templates[relation].predicate.name
                self.templates[relation._replace(timed=True)] = Template.plain(Predicate(name, 3))
        self.relations: Mapping[Template, Relation] = {template: r for r, template in self.templates.items()}
        self._taken = {CUTOFF}
        self.types: dict[str | Column, str] = {table: self._fresh(table) for table in schema.tables}
        """Of the rows of each table, and of the values of each column."""
        self.types |= {r.column: self._fresh(*r.column) for r in self.templates if isinstance(r, Attribute)}

    def time(self, table: str) -> Attribute:
        return Attribute(Column(table, self.schema.tables[table].time or ""))

    def rules(self) -> str:
        """The comparisons in Prolog. This is their definition, which the evaluators follow without calling it."""
        lines = []
        for relation, template in self.templates.items():
            if isinstance(relation, Threshold):
                value = self.templates[Attribute(relation.column)].fill(["Row", "Value"])
                operator = ">=" if relation.operator == "gte" else "=<"
                lines.append(f"{template.fill(['Row', 'Cut'])} :- {value}, Value {operator} Cut.\n")
            elif isinstance(relation, Link) and relation.timed:
                link = self.templates[relation._replace(timed=False)].fill(["From", "Row"])
                time = self.templates[self.time(relation.tables[1])].fill(["Row", "Time"])
                lines.append(f"{template.fill(['From', 'Row', 'Cutoff'])} :- {link}, {time}, Time < Cutoff.\n")
        return "".join(lines)

    def _relations(self) -> Iterator[tuple[Relation, tuple[str, ...]]]:
        schema = self.schema
        for table, about in schema.tables.items():
            columns = schema.attributes(table)
            if about.time is not None and Column(table, about.time) not in columns:
                columns.append(Column(table, about.time))
            for column in columns:
                yield Attribute(column), column
                if schema.kind(column) in ("number", "date"):
                    yield Threshold(column, "gte"), (*column, "gte")
                    yield Threshold(column, "lte"), (*column, "lte")
        ways = Counter((reference.child, reference.parent) for reference in schema.references)
        for reference in schema.references:
            child, names, parent, _ = reference
            yield Link(reference, down=False), (child, *names)
            yield (
                Link(reference, down=True),
                (parent, "has", child, *(("by", *names) if ways[child, parent] > 1 else ())),
            )

    def _fresh(self, *words: str) -> str:
        stem = re.sub(r"[\W_]+", "_", "_".join(words).lower()).strip("_") or "column"
        names = chain([stem], (f"{stem}_{n}" for n in count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name
