"""`srl datasets`: list the datasets that can be named in place of a problem."""

import argparse
import json

from rich.console import Console
from rich.table import Table
from rich.text import Text

from srl.problem.catalogue import Dataset, datasets, location


def run(args: argparse.Namespace) -> None:
    """Print the catalogue. Nothing is downloaded."""
    if args.json:
        print(json.dumps({"datasets": [_record(dataset) for dataset in datasets().values()]}))
        return
    table = Table("Name", "Kind", "Files", "Description and credit", box=None, pad_edge=False)
    for dataset in datasets().values():
        about = Text.assemble(dataset.description, "\n", (dataset.credit, "dim"))
        table.add_row(dataset.name, dataset.kind, _status(dataset), about)
    Console().print(table)


def _record(dataset: Dataset) -> dict[str, str | None]:
    folder = location(dataset)
    return {
        "name": dataset.name,
        "kind": dataset.kind,
        "description": dataset.description,
        "credit": dataset.credit,
        "location": str(folder) if folder else None,
    }


def _status(dataset: Dataset) -> str:
    if dataset.bundled:
        return "bundled"
    return "on disk" if location(dataset) else "to download"
