"""How a set of tables is understood: what each column holds, and which rows refer to which."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

Kind: TypeAlias = Literal["number", "category", "boolean", "date", "identifier"]
"""An identifier is spelt as a number and used as a category."""
KINDS: tuple[Kind, ...] = get_args(Kind)


class Column(NamedTuple):
    table: str
    name: str

    def __str__(self) -> str:
        return f"{self.table}.{self.name}"


class Reference(NamedTuple):
    """A foreign key: columns of a child table that name a row of its parent."""

    child: str
    columns: tuple[str, ...]
    parent: str
    keys: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.child}.{','.join(self.columns)} -> {self.parent}.{','.join(self.keys)}"


@dataclass(frozen=True)
class TableSchema:
    kinds: Mapping[str, Kind]
    """Of the columns that are read."""
    key: str | None = None
    """The column that identifies a row. Without one, a row is known by its number, from 1."""
    time: str | None = None
    """The column that says when a row came to be."""


@dataclass(frozen=True)
class Schema:
    tables: Mapping[str, TableSchema]
    references: tuple[Reference, ...]
    target: Column
    positive: tuple[str, ...] = ()

    @property
    def timed(self) -> bool:
        """Whether each example has a cut-off."""
        return self.tables[self.target.table].time is not None

    def kind(self, column: Column) -> Kind:
        return self.tables[column.table].kinds[column.name]

    def attributes(self, table: str) -> list[Column]:
        """The columns that describe a row: neither keys nor the target."""
        keys = {self.tables[table].key, *(name for r in self.references if r.child == table for name in r.columns)}
        keys |= {name for r in self.references if r.parent == table for name in r.keys}
        columns = (Column(table, name) for name in self.tables[table].kinds if name not in keys)
        return [column for column in columns if column != self.target]

    def distances(self) -> dict[str, int]:
        """The tables that references connect to the target's, and how many it takes."""
        distances = {self.target.table: 0}
        for table in (reached := [self.target.table]):
            for child, _, parent, _ in self.references:
                if table in (child, parent) and (other := child if table == parent else parent) not in distances:
                    distances[other] = distances[table] + 1
                    reached.append(other)
        return distances
