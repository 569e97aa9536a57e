"""Keys and references: those that are described or declared, and proposals for the rest.

Small integers are contained in one another by chance, so values alone mislead. A reference is proposed only
where a column's name points at a table and nearly all of its values are found there.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sqlglot import exp

from srl.errors import SrlError
from srl.problem.tables import expressions as sql
from srl.problem.tables.connections import Connection
from srl.problem.tables.description import Description, unknown
from srl.problem.tables.names import ABBREVIATED, ROLE, SAME_NAME, evidence_of, is_own_key
from srl.problem.tables.profiles import Profile
from srl.problem.tables.schema import Column, Reference, Schema

CONTAINED = 0.9
"""The share of a column's values that a proposed parent must have."""


class Keys:
    def __init__(
        self,
        database: Connection,
        schema: Schema,
        profiles: Mapping[str, Mapping[str, Profile]],
        description: Description,
        notes: list[str],
    ) -> None:
        self.proposed: list[Reference] = []
        self._database = database
        self._schema = schema
        self._profiles = profiles
        self._description = description
        self._notes = notes
        self._declared = database.declared()
        self._keys = {table: self._key(table) for table in schema.tables}

    def schema(self) -> Schema:
        """The schema with its keys, and its references in the order of their columns."""
        references: list[Reference] = []
        for child in sorted(self._schema.tables, key=lambda name: name == self._schema.target.table):
            references += self._references(child, references)
        references.sort(key=lambda r: (r.child, list(self._profiles[r.child]).index(r.columns[0]), r))
        self._notes += self._spoilt_keys(references)
        tables = {}
        for name, table in self._schema.tables.items():
            first = self._first_column(name) if self._description.table(name).key is None else None
            is_used = first is not None and (
                any(r.parent == name and r.keys == (first,) for r in references)
                or self._profiles[name][first].serial
                or (name == self._schema.target.table and table.kinds[first] == "category")
            )
            tables[name] = replace(table, key=self._keys[name] or (first if is_used else None))
        return replace(self._schema, tables=tables, references=tuple(references))

    def _key(self, table: str) -> str | None:
        columns, key = self._profiles[table], self._description.table(table).key
        if key:
            self._require(table, (key,))
            if not columns[key].unique:
                raise SrlError(f'{table}.{key} has repeated or missing values, so it is no key; set key = "" for none')
        if key is not None:
            return key or None
        declared = self._declared.keys.get(table, ())
        named = [name for name in columns if is_own_key(Column(table, name))]
        for name in [*(declared if len(declared) == 1 else ()), *named]:
            if name in columns and self._identifies(Column(table, name), declared=name in declared):
                return name
        return None

    def _spoilt_keys(self, references: list[Reference]) -> Iterator[str]:
        """What keeps a table's likely key from being one, where columns that are named after the table need it."""
        used = {Column(reference.child, name) for reference in references for name in reference.columns}
        columns = [Column(table, name) for table, names in self._profiles.items() for name in names]
        for table in self._schema.tables:
            own = [column for column in columns if column.table == table]
            if not own or self._keys[table] or self._description.table(table).key is not None:
                continue
            key = next(filter(is_own_key, own), own[0])
            profile = self._profiles[table][key.name]
            pointers = [str(c) for c in columns if c.table != table and c not in used and evidence_of(c, key) >= ROLE]
            if pointers and not profile.unique:
                repeated, missing = self._repeated(table, (key.name,)), profile.rows - profile.known
                fault = f"several rows have {repeated}" if repeated else f"it is missing in {missing:,} rows"
                yield f"{key} is no key, since {fault}; mend those rows, or {' and '.join(pointers)} cannot point at it"

    def _repeated(self, table: str, names: tuple[str, ...]) -> str | None:
        """A value that these columns have in more than one row."""
        keys = list(map(sql.column, names))
        groups = exp.select(*keys).from_(sql.table(table)).where(*map(sql.known, keys)).group_by(*keys)
        rows = self._database.run(groups.having("COUNT(*) > 1").order_by(*keys).limit(1))
        return ", ".join(map(repr, rows[0])) if rows else None

    def _first_column(self, table: str) -> str | None:
        first = next(iter(self._profiles[table]), None)
        return first if first is not None and self._identifies(Column(table, first)) else None

    def _identifies(self, column: Column, declared: bool = False) -> bool:
        profile = self._profiles[column.table][column.name]
        return profile.unique and column != self._schema.target and (declared or _could_be_key(profile))

    def _references(self, table: str, earlier: list[Reference]) -> Iterator[Reference]:
        described = self._description.table(table).references
        if described is not None:
            for columns, parent, keys in described:
                if not self._description.is_dropped(parent) and not any(
                    self._description.is_dropped(table, c) for c in columns
                ):
                    yield self._checked(Reference(table, columns, parent, keys))
            return
        declared = [reference for reference in self._declared.references if reference.child == table]
        yield from filter(self._is_usable, declared)
        for name, profile in self._profiles[table].items():
            column = Column(table, name)
            is_free = column != self._schema.target and not any(name in r.columns for r in declared)
            if is_free and profile.known and _could_be_key(profile) and (found := self._propose(column, earlier)):
                self.proposed.append(found)
                yield found

    def _propose(self, column: Column, earlier: list[Reference]) -> Reference | None:
        ranked = []
        for parent in self._schema.tables:
            key = self._keys[parent] or self._first_column(parent)
            if key is None or Column(parent, key) == column:
                continue
            reference = Reference(column.table, (column.name,), parent, (key,))
            evidence = evidence_of(column, Column(parent, key))
            if evidence and Reference(parent, (key,), column.table, (column.name,)) not in earlier:
                ranked.append((evidence, self._contained(reference), reference))
        ranked.sort(reverse=True)
        likely = [each for each in ranked if each[1] >= CONTAINED]
        tied = [reference for evidence, share, reference in likely if (evidence, share) == likely[0][:2]]
        target = [reference for reference in tied if reference.parent == self._schema.target.table]
        remedy = "under references in the problem file"
        if len(tied) > 1 and not (target and likely[0][0] == SAME_NAME):
            self._notes.append(f"{column} could point at {' or '.join(r.parent for r in tied)}; say which {remedy}")
        elif tied:
            if likely[0][1] < 1:
                self._notes.append(f"{1 - likely[0][1]:.1%} of the values of {column} are not in {tied[0].parent}")
            return (target or tied)[0]
        elif ranked and ranked[0][0] > ABBREVIATED:
            _, share, (_, _, parent, (key,)) = ranked[0]
            self._notes.append(
                f"{parent}.{key} has only {share:.0%} of the values of {column}; if they match, say so {remedy}"
            )
        return None

    def _contained(self, reference: Reference) -> float:
        """The share of a reference's different values that its parent has."""
        sides = sql.join_sides(self._schema, reference, "c", "p", self._database.dialect)
        values = exp.select(*(sql.named(child, f"v{n}") for n, (child, _) in enumerate(sides))).distinct()
        values = values.from_(sql.table(reference.child, "c")).where(*(sql.known(child) for child, _ in sides))
        on = sql.every(sql.equal(sql.column(f"v{n}", "d"), parent) for n, (_, parent) in enumerate(sides))
        query = exp.select(exp.Count(this=sides[0][1]), exp.Count(this=exp.Star())).from_(values.subquery("d"))
        found, sought = self._database.run(query.join(sql.table(reference.parent, "p"), on=on, join_type="left"))[0]
        return float(found / sought) if sought else 1.0

    def _is_usable(self, reference: Reference) -> bool:
        ends = (reference.child, reference.columns), (reference.parent, reference.keys)
        return all(
            name in self._profiles.get(table, ()) and Column(table, name) != self._schema.target
            for table, names in ends
            for name in names
        )

    def _checked(self, reference: Reference) -> Reference:
        if reference.parent not in self._profiles:
            raise unknown(f"a reference of {reference.child} names no table", reference.parent, self._profiles)
        if not reference.keys:
            if (key := self._keys[reference.parent]) is None:
                raise SrlError(f"{reference.parent} has no key, so the reference from {reference.child} needs `to`")
            reference = reference._replace(keys=(key,))
        self._require(reference.child, reference.columns)
        self._require(reference.parent, reference.keys)
        if repeated := self._repeated(reference.parent, reference.keys):
            raise SrlError(f"the reference {reference} is ambiguous: several rows have {repeated}")
        if (share := self._contained(reference)) < CONTAINED:
            self._notes.append(f"the reference {reference} finds a row for only {share:.0%} of its values")
        return reference

    def _require(self, table: str, names: tuple[str, ...]) -> None:
        for name in names:
            if Column(table, name) == self._schema.target:
                raise SrlError(f"{table}.{name} is the target, so it cannot be a key or a reference")
            if name not in self._profiles[table]:
                raise unknown(f"the table {table} has no column", name, self._profiles[table])


def _could_be_key(profile: Profile) -> bool:
    return profile.whole or profile.kind in ("category", "identifier")
