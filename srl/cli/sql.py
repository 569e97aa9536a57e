"""`srl sql`."""

from argparse import Namespace

from srl.cli.terminal import print_json
from srl.files import write_atomically
from srl.models.saved import SavedModel
from srl.models.sql import sql_query


def run(args: Namespace) -> None:
    saved = SavedModel.read(args.model)
    query = sql_query(saved, args.dialect, features=not args.score_only)
    if args.output:
        write_atomically(args.output, query.encode())
    if args.json:
        print_json({"dialect": args.dialect, "features": len(saved.features), "query": query})
    elif not args.output:
        print(query, end="")
