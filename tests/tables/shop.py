"""A small seeded shop, in each form that srl reads. Its names and values are awkward on purpose."""

import csv
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import duckdb
import numpy as np

ITEMS = 'Order "Items"'
NOTE = "it's; DROP TABLE"
CHANNELS = ["web", "O'Brien", "'); DROP TABLE orders; --", 'a "B" \\ c%s $1', "Zoë", "X) :- halt. %"]
TARGET = "orders.returned"
TIMES = ["orders.placed", "visits.seen"]

TYPES = {
    "regions": {"id": "INTEGER PRIMARY KEY", "income": "DOUBLE PRECISION"},
    "customers": {"id": "INTEGER PRIMARY KEY", "region_id": "INTEGER", "age": "INTEGER", "member": "BOOLEAN"},
    "orders": {
        "id": "INTEGER PRIMARY KEY",
        "customer_id": "INTEGER",
        "placed": "TIMESTAMP",
        "region_id": "INTEGER",
        "returned": "TEXT",
    },
    ITEMS: {"order_id": "INTEGER", "Unit Price": "DOUBLE PRECISION", NOTE: "TEXT"},
    "visits": {"customer_id": "INTEGER", "seen": "TIMESTAMP", "minutes": "INTEGER"},
}


def shop(seed=0, orders=60):
    """The rows of each table. An order is returned if one of its items is dear; items and visits have no key."""
    random = np.random.default_rng(seed)

    def pick(most):
        return int(random.integers(1, most + 1))

    def day():
        return datetime(2020, 1, 1) + timedelta(days=pick(40), hours=6 * pick(2))

    def maybe(value):
        return None if random.random() < 0.1 else value

    items = [[pick(orders), maybe(pick(400) / 4), maybe(CHANNELS[pick(6) - 1])] for _ in range(3 * orders)]
    dear = {order for order, price, _ in items if (price or 0) > 75}
    return {
        "regions": [[n, pick(90) + 0.5] for n in range(1, 4)],
        "customers": [[n, maybe(pick(3)), maybe(pick(60)), maybe(pick(2) == 1)] for n in range(1, 16)],
        "orders": [[n, pick(15), day(), pick(3), "yes" if n in dear else "no"] for n in range(1, orders + 1)],
        ITEMS: items + items[:5],
        "visits": [[pick(15), maybe(day()), pick(30)] for _ in range(80)],
    }


def quoted(name):
    return '"' + name.replace('"', '""') + '"'


def fill(connection, rows, marker="?"):
    for table, types in TYPES.items():
        columns = ", ".join(f"{quoted(name)} {type_}" for name, type_ in types.items())
        connection.execute(f"CREATE TABLE {quoted(table)} ({columns})")
        cells = [str(cell) if isinstance(cell, datetime) else cell for row in rows[table] for cell in row]
        values = ", ".join([f"({', '.join([marker] * len(types))})"] * len(rows[table]))
        connection.execute(f"INSERT INTO {quoted(table)} VALUES {values}", cells)


def as_sqlite(path, rows):
    with closing(sqlite3.connect(path)) as connection, connection:
        fill(connection, rows)
    return path


def as_duckdb(path, rows):
    with duckdb.connect(path) as connection:
        fill(connection, rows)
    return path


def as_csv(folder, rows):
    """File names stay plain, so the table of items is `items` here."""
    folder.mkdir(exist_ok=True)
    for table, types in TYPES.items():
        with (folder / f"{'items' if table == ITEMS else table}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([list(types)[: len(rows[table][0])], *rows[table]])
    return folder


def facts(problem):
    """Each predicate's facts, with no regard to their order."""
    return {str(p): sorted(map(repr, t.decoded().tolist())) for p, t in problem.background.tables.items()}
