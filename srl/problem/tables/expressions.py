"""SQL for the value of a cell. Reading tables into memory, evaluating in place and exporting all go through it."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from sqlglot import exp

from srl.problem.tables.schema import Column, Kind, Reference, Schema

Dialect: TypeAlias = Literal["duckdb", "postgres", "sqlite"]
Expression: TypeAlias = Any
"""A node of sqlglot's, whose classes share no useful type."""

_MILLISECONDS_PER_DAY = 86_400_000
_MILLISECONDS_PER_YEAR = 31_556_952_000
_JULIAN_DAY_OF_1970 = 2_440_587.5


def column(name: str, table: str | None = None) -> Expression:
    return exp.column(name, table, quoted=True)


def table(name: str, alias: str | None = None) -> Expression:
    node = exp.Table(this=exp.to_identifier(name, quoted=True))
    return node if alias is None else exp.alias_(node, alias, table=True, quoted=True)


def subquery(query: Expression, alias: str) -> Expression:
    return exp.Subquery(this=query, alias=exp.TableAlias(this=exp.to_identifier(alias, quoted=True)))


def named(value: Expression, name: str) -> Expression:
    return exp.Alias(this=value, alias=exp.to_identifier(name, quoted=True))


def call(function: str, *arguments: Expression) -> Expression:
    """A call that sqlglot leaves as it is in every dialect."""
    return exp.Anonymous(this=function, expressions=list(arguments))


def cast(value: Expression, type_: str) -> Expression:
    return exp.Cast(this=value, to=exp.DataType(this=exp.DataType.Type[type_]))


def double(number: float) -> Expression:
    """With an exponent, so that DuckDB does not read it as a decimal and round it twice."""
    text = repr(float(number))
    return exp.Literal.number(text if "e" in text else f"{text}e0")


def literal(value: str | float) -> Expression:
    if isinstance(value, str):
        return exp.Literal.string(value)
    return exp.Literal.number(value) if isinstance(value, int) else double(value)


def when(condition: Expression, then: Expression, otherwise: Expression = None) -> Expression:
    return exp.Case(ifs=[exp.If(this=condition, true=then)], default=otherwise)


def equal(left: Expression, right: Expression) -> Expression:
    return exp.EQ(this=left, expression=right)


def known(value: Expression) -> Expression:
    return exp.Not(this=exp.Is(this=value, expression=exp.Null()))


def every(conditions: Iterable[Expression]) -> Expression:
    listed = list(conditions)
    return exp.and_(*listed, copy=False) if listed else exp.true()


def quotient(left: Expression, right: Expression) -> Expression:
    return exp.Div(this=left, expression=right, typed=True)


def value(cell: Expression, kind: Kind, dialect: Dialect) -> Expression:
    """A cell as the text of an atom or as a double, and NULL if it holds no value. A date is a number of years."""
    if kind == "category":
        return cast(cell, "TEXT")
    if kind == "identifier":
        return when(known(value(cell, "number", dialect)), _digits(cell))
    if kind == "boolean":
        return when(cell, literal("true"), when(exp.Not(this=cell), literal("false")))
    if kind == "date":
        years = quotient(cast(_milliseconds(cell, dialect), "DOUBLE"), double(_MILLISECONDS_PER_YEAR))
        return exp.Paren(this=exp.Add(this=literal(1970), expression=years))
    number = cast(call("NULLIF", cell, literal("")) if dialect == "sqlite" else cell, "DOUBLE")
    return when(exp.LT(this=call("ABS", number), expression=double(1e308)), number)  # neither NaN nor infinite


def key(cell: Expression, kind: Kind, dialect: Dialect) -> Expression:
    """A cell as an identifier. A long number must not lose digits to a double."""
    return cell if kind == "number" else value(cell, kind, dialect)


def join_sides(
    schema: Schema, reference: Reference, child: str | None, parent: str | None, dialect: Dialect
) -> list[tuple[Expression, Expression]]:
    """What has to be equal in the rows of two aliases. Columns of different kinds are compared as text."""
    sides = []
    for name, key_name in zip(reference.columns, reference.keys, strict=True):
        kinds = [schema.kind(Column(reference.child, name)), schema.kind(Column(reference.parent, key_name))]
        if kinds[0] != kinds[1]:
            kinds = ["identifier" if kind in ("number", "identifier") else "category" for kind in kinds]
        sides.append((key(column(name, child), kinds[0], dialect), key(column(key_name, parent), kinds[1], dialect)))
    return sides


def time_of_day(cell: Expression, dialect: Dialect) -> Expression:
    """In milliseconds, so 0 for a bare date."""
    return exp.Mod(this=cast(_milliseconds(cell, dialect), "BIGINT"), expression=literal(_MILLISECONDS_PER_DAY))


def _digits(cell: Expression) -> Expression:
    """A number as text, which is the same whether it is stored as 2, 2.0 or 2.00."""
    text = cast(cell, "TEXT")
    trimmed = call("RTRIM", call("RTRIM", text, literal("0")), literal("."))
    return when(exp.Like(this=text, expression=literal("%.%")), trimmed, text)


def _milliseconds(cell: Expression, dialect: Dialect) -> Expression:
    """Since 1970. Text may be empty or have an offset from UTC, and a time without one is in the session's zone."""
    instant = cast(call("NULLIF", cast(cell, "TEXT"), literal("")), "TIMESTAMPTZ")
    if dialect == "duckdb":
        is_plain = exp.In(this=call("TYPEOF", cell), expressions=[literal("DATE"), literal("TIMESTAMP")])
        return when(is_plain, call("EPOCH_MS", cast(cell, "TIMESTAMP")), call("EPOCH_MS", instant))  # ten times faster
    if dialect == "postgres":
        seconds = exp.Extract(this=exp.var("EPOCH"), expression=instant)
        return call("FLOOR", exp.Mul(this=seconds, expression=literal(1000)))
    days = exp.Paren(this=exp.Sub(this=call("JULIANDAY", cell), expression=double(_JULIAN_DAY_OF_1970)))
    return call("ROUND", exp.Mul(this=days, expression=literal(_MILLISECONDS_PER_DAY)))
