"""What the names of tables and columns suggest about keys."""

import re

from srl.problem.tables.schema import Column

ABBREVIATED, SAME_NAME, ROLE, TABLE = range(1, 5)
"""The degrees of evidence."""

_SUFFIXES = ("id", "key", "code", "no", "nr", "number", "ref", "fk", "pk", "uuid")


def is_identifier(name: str) -> bool:
    """
    >>> [is_identifier(name) for name in ["shop_id", "ShopID", "paid"]]
    [True, True, False]
    """
    return _words(name)[-1:] in (["id"], ["key"], ["uuid"])


def is_own_key(column: Column) -> bool:
    """Whether it is named as the key of its table would be."""
    return _words(column.name) in (["id"], ["key"]) or _is_key_of(column.name, column.table)


def evidence_of(column: Column, key: Column) -> int:
    """How strongly a column's name points at a table's key.

    >>> names = ["customer_id", "billing_customer", "cid", "amount"]
    >>> [evidence_of(Column("orders", name), Column("customers", "id")) for name in names]
    [4, 3, 1, 0]
    """
    if _is_key_of(column.name, column.table):
        return 0
    stem, table = _stem(column.name), _singular(_words(key.table))
    if "".join(stem) in ("".join(table), *table[-1:]) or _is_key_of(column.name, key.table):
        return TABLE
    if table and stem[-len(table) :] == table:
        return ROLE
    names = _words(key.name), [word for word in _words(key.name) if word not in _SUFFIXES]
    if stem and _words(column.name) in names and stem != ["name"]:
        return SAME_NAME
    short = re.fullmatch(r"(.+?)(id|key|no)", "".join(_words(column.name)))
    return ABBREVIATED if short and "".join(table).startswith(short[1]) else 0


def _is_key_of(name: str, table: str) -> bool:
    stems = "".join(_singular(_words(table))), "".join(_words(table))
    return any("".join(_words(name)) in (stem + suffix, suffix + stem) for stem in stems for suffix in _SUFFIXES)


def _stem(name: str) -> list[str]:
    return _singular([word for word in _words(name) if word not in _SUFFIXES and not word.isdigit()])


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _singular(words: list[str]) -> list[str]:
    """Not always English, but the same for a noun's two forms."""
    return [*words[:-1], *(re.sub(r"(?<=..)(ies|y|s?e?s|s?e)$", "", word) for word in words[-1:])]
