"""The command line. A command is the function `run` of the module named after it, imported only when called."""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from srl.cli.interrupts import INTERRUPTED, MESSAGE, interruptible
from srl.cli.passwords import without_passwords
from srl.errors import SrlError


def script() -> int:
    """`main`, in a process of its own."""
    # Imports and searches make millions of objects and few cycles. At the default rate, collecting takes a fifth
    # of the time, and at exit it only frees what the system would.
    gc.set_threshold(500_000)
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    """Results go to standard output and the rest to standard error. Bad input exits with 2."""
    try:
        with interruptible():
            _run(arguments)
    except BrokenPipeError:
        return 141
    except (SrlError, OSError) as error:
        print(f"srl: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(MESSAGE, file=sys.stderr)
        return INTERRUPTED
    return 0


def _run(arguments: Sequence[str] | None) -> None:
    from srl.cli.flags import parser

    with without_passwords(sys.argv[1:] if arguments is None else arguments) as shown:
        args = parser().parse_args(shown)

        from srl.cli.cluster import on_cluster
        from srl.cli.terminal import reporting

        with reporting(), on_cluster(args):
            import_module(f"srl.cli.{args.command}").run(args)
