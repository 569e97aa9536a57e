"""`srl init`."""

from argparse import Namespace
from collections.abc import Iterator

from srl.cli.common import counts, headline
from srl.cli.tables import request_of
from srl.cli.terminal import print_json
from srl.errors import SrlError
from srl.files import write_atomically
from srl.problem.loading import named_tables
from srl.problem.notes import warn_of
from srl.problem.tables.background import tables_of
from srl.problem.tables.reading import read_tables
from srl.problem.tables.schema import Schema
from srl.problem.tables.writing import problem_texts
from srl.text import table


def run(args: Namespace) -> None:
    request = request_of(args)
    file = request.applied(named_tables(args.source))
    problem = read_tables(file)
    warn_of(problem.notes)
    texts = {args.output / name: text for name, text in problem_texts(problem, file, args.output).items()}
    if existing := [path for path in texts if path.exists()]:
        raise SrlError(f"{existing[0]} is there already and may have been edited; remove it, or name another folder")
    args.output.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        write_atomically(path, text.encode())

    tables = tables_of(problem)
    assert tables is not None
    schema = tables.vocabulary.schema
    if args.json:
        found = {"modes": len(problem.language.body), "references": list(map(str, schema.references))}
        print_json(counts(problem) | found | {"files": list(map(str, texts)), "notes": problem.notes})
        return
    print(f"{headline(problem)}\n\n{table(['table', 'key', 'time', 'references'], _rows(schema), left=range(4))}\n")
    print(f"Wrote {' and '.join(map(str, texts))}. Edit them as you like, then run: srl cv {args.output}")


def _rows(schema: Schema) -> Iterator[list[str]]:
    for name, about in schema.tables.items():
        references = (str(each).removeprefix(f"{name}.") for each in schema.references if each.child == name)
        yield [name, about.key or "-", about.time or "-", ", ".join(references)]
