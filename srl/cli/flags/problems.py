"""The flags that name a problem, and the commands that only look at problems."""

from argparse import ArgumentParser
from pathlib import Path

from srl.cli.flags.shared import Commands, search_flags, trust_flag
from srl.cli.flags.tables import table_flags


def add_commands(commands: Commands) -> None:
    check = commands.add(
        "check", "diagnose a problem, or give the classes and coverage of a clause", problem_flags, search_flags
    )
    check.add_argument("--clause", metavar="TEXT", help="such as 'east(A) :- has_car(A,B), short(B)'")

    commands.add("datasets", "list the datasets that srl knows by name")


def problem_flags(command: ArgumentParser) -> None:
    command.add_argument(
        "problem", nargs="?", metavar="PROBLEM", help="a dataset, an Aleph stem, a file, a folder or a URL"
    )
    trust_flag(command)
    table_flags(command)
    group = command.add_argument_group("loose files, in place of PROBLEM")
    for flag, holds in [
        ("--modes", "mode declarations"),
        ("--background", "facts and rules"),
        ("--pos", "positive examples"),
        ("--neg", "negative examples"),
    ]:
        group.add_argument(flag, action="append", default=[], type=Path, metavar="FILE", help=holds)
