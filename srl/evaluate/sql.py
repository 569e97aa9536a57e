"""The evaluator that leaves the rows in their database."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlglot import exp

from srl.errors import SrlError
from srl.evaluate.coverage import packed
from srl.evaluate.kernels import Bits, Floats
from srl.evaluate.queries import EXAMPLE, EXAMPLES, TIME, Choices, choices_of, grouped_query, has_column
from srl.evaluate.questions import Aggregation, Covered, Extension, Filling, Refinement
from srl.logic.clauses import Shape
from srl.logic.modes import Template
from srl.logic.terms import atom_name, constant, magnitude
from srl.problem.tables import expressions as sql
from srl.problem.tables.background import TableBackground
from srl.problem.tables.facts import term
from srl.problem.tables.relations import Link


class SqlEvaluator:
    """An `Evaluator` that sends one query per shape, with the examples as its parameters, and writes nothing."""

    def __init__(self, tables: TableBackground, examples: NDArray[np.object_]) -> None:
        self._vocabulary = tables.vocabulary
        self._database = tables.connection
        self.size = len(examples)
        self.everything = packed(np.ones((1, self.size), dtype=bool)).tobytes()
        self._prefix, self._parameters = self._sent(examples)
        self._rows = cache(lambda table: int(self._database.one(table, exp.Count(this=exp.Star()))[0]))

    def cover(self, refinements: Sequence[Refinement], min_support: int) -> list[Covered]:
        """Parents of one shape share the query for each extension."""
        parents: defaultdict[tuple[Shape, Extension], list[Filling]] = defaultdict(list)
        for clause, _, extensions in refinements:
            for extension in extensions:
                parents[clause.shape, extension].append(clause.constants)
        children = {key: self._children(*key, fillings, min_support) for key, fillings in parents.items()}
        results = []
        for clause, _, extensions in refinements:
            found = [
                (n, *child)
                for n, extension in enumerate(extensions)
                for child in children[clause.shape, extension].get(clause.constants, ())
            ]
            bits = np.array([line for *_, line in found], dtype=np.uint64).reshape(-1, len(self.everything) // 8)
            results.append(Covered([n for n, *_ in found], [filling for _, filling, _ in found], bits))
        return results

    def propose(self, refinement: Refinement) -> Covered:
        return self.cover([refinement], 1)[0]

    def is_steadfast(self, template: Template) -> bool:
        if template not in self._vocabulary.relations:
            raise SrlError(
                f"{template.predicate} needs Prolog, so it cannot be evaluated in the database; "
                "drop its mode, or let srl read the tables into memory"
            )
        return True

    def aggregate(self, aggregations: Sequence[Aggregation]) -> list[Floats]:
        results = []
        for shape, fillings, _, variable, aggregates in aggregations:
            values = np.zeros((len(aggregates), len(fillings), self.size))
            groups = dict(self._groups(shape, choices_of(fillings), variable, aggregates))
            for n, filling in enumerate(fillings):
                if (rows := groups.get(filling)) is not None:
                    values[:, n, rows[:, 0].astype(int)] = rows[:, 1:].T
            results.append(values)
        return results

    def cost(self, shape: Shape, variable: int) -> float:
        """The product of the mean numbers of children on the way."""
        relations = (self._vocabulary.relations.get(literal.template) for literal in shape.body)
        steps = (link.reference for link in relations if isinstance(link, Link) and link.down)
        return len(shape.body) * math.prod(max(self._rows(r.child) / max(self._rows(r.parent), 1), 1) for r in steps)

    def _children(
        self, parent: Shape, extension: Extension, fillings: Sequence[Filling], min_support: int
    ) -> dict[Filling, list[tuple[Filling, Bits]]]:
        """For each filling of a parent, those of the new literal that have enough support, in order."""
        literal, given = extension
        children: defaultdict[Filling, list[tuple[Filling, Bits]]] = defaultdict(list)
        if given == ():
            return children
        own: list[Choices] = [None] * literal.holes if given is None else [*choices_of(given)]
        for filling, rows in self._groups(parent.extended(literal), [*choices_of(fillings), *own], None, ()):
            if len(rows) >= min_support:
                covered = np.zeros((1, self.size), dtype=bool)
                covered[0, rows[:, 0].astype(int)] = True
                inherited = len(fillings[0])
                children[filling[:inherited]].append((filling[inherited:], packed(covered)[0]))
        return children

    def _groups(
        self, shape: Shape, choices: Sequence[Choices], variable: int | None, aggregates: Sequence[str]
    ) -> Iterator[tuple[Filling, Floats]]:
        """Each filling that holds of some example, with a row `[example, aggregates...]` for each that it does."""
        dialect, holes = self._database.dialect, sum(map(has_column, choices))
        query = grouped_query(self._vocabulary, dialect, shape, choices, variable, aggregates)
        groups: defaultdict[tuple[Any, ...], list[tuple[Any, ...]]] = defaultdict(list)
        for row in self._database.run(f"{self._prefix} {query.sql(dialect)}", self._parameters):
            groups[row[1 : 1 + holes]].append((row[0], *row[1 + holes :]))
        for key in sorted(groups):
            cells = iter(key)
            filling = (
                constant(term(next(cells))) if each is None else each[next(cells) if has_column(each) else 0]
                for each in choices
            )
            yield tuple(filling), np.array(groups[key], dtype=float)

    def _sent(self, examples: NDArray[np.object_]) -> tuple[str, list[list[object]]]:
        """The clause that makes the relation of examples, and its parameters."""
        schema, dialect = self._vocabulary.schema, self._database.dialect
        table = schema.tables[schema.target.table]
        kind = table.kinds[table.key or ""]
        texts = [[constant(value) for value in column] for column in examples.T]
        if kind in ("number", "date"):
            numbers = [None if math.isnan(magnitude(text)) else text for text in texts[0]]
            arrays = {"id": (numbers, "DOUBLE" if any("." in text for text in texts[0]) else "BIGINT")}
        else:
            arrays = {"id": (list(map(atom_name, texts[0])), "TEXT")}
        arrays[EXAMPLE] = list(map(str, range(self.size))), "BIGINT"
        if schema.timed:
            arrays[TIME] = [None if math.isnan(magnitude(text)) else text for text in texts[1]], "DOUBLE"
        columns = [
            sql.named(sql.cast(sql.call("UNNEST", exp.var(f"CAST(${n} AS TEXT[])")), type_), name)
            for n, (name, (_, type_)) in enumerate(arrays.items(), start=1)
        ]
        on = sql.equal(sql.column("id", "sent"), sql.key(sql.column(table.key or "", "r"), kind, dialect))
        query = (
            exp.select(*(sql.column(name, "sent") for name in list(arrays)[1:]), exp.Column(this=exp.Star(), table="r"))
            .from_(sql.subquery(exp.select(*columns), "sent"))
            .join(sql.table(schema.target.table, "r"), on=on)
        )
        return f'WITH "{EXAMPLES}" AS ({query.sql(dialect)})', [list(values) for values, _ in arrays.values()]
