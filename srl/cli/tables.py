"""From flags to what they say of tables."""

import csv
from argparse import Namespace
from typing import Any

from srl.problem.tables.description import LISTED
from srl.problem.tables.reading import Request


def request_of(args: Namespace) -> Request:
    reader: dict[str, Any] = {}
    for name, value in args.reader:
        reader[name] = [*reader.get(name, ()), value] if name in LISTED else value
    positive = next(csv.reader([args.positive or ""], skipinitialspace=True))
    settings = {"target": args.target, "positive": positive, "time": args.time, "drop": args.drop, "reader": reader}
    return Request(settings, args.in_database)
