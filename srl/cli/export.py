"""`srl export`."""

import sys
from argparse import Namespace

from srl.cli.terminal import print_json
from srl.errors import SrlError
from srl.files import write_atomically
from srl.models.export import prolog_program
from srl.models.saved import SavedModel


def run(args: Namespace) -> None:
    saved = SavedModel.read(args.model)
    program = prolog_program(saved)
    if args.output:
        if args.output.exists() and args.output.samefile(args.model):
            raise SrlError(f"the program would replace the model {args.model}; name another file")
        write_atomically(args.output, program.encode())
    if args.json:
        print_json({"features": len(saved.features)} | ({} if args.output else {"program": program}))
    elif not args.output:
        sys.stdout.write(program)
