"""The flag that sends work to other machines."""

from argparse import ArgumentParser


def scheduler_flag(command: ArgumentParser) -> None:
    command.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster there, in place of --jobs")
