"""Flags that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any

from srl.learners.names import RELATIONAL_LEARNERS, SOLVERS
from srl.logic.modes import FEATURE_CLASSES
from srl.search.options import MAX_CLAUSES, MAX_LITERALS, MIN_SUPPORT, parse_aggregates


class _Command(ArgumentParser):
    """Lets flags stand between the arguments, where argparse would take an optional argument for absent."""

    _mixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._mixing:
            return super().parse_known_args(args, namespace)
        self._mixing = True
        try:
            return self.parse_known_intermixed_args(args, namespace)
        finally:
            self._mixing = False


class Commands:
    def __init__(self, srl: ArgumentParser) -> None:
        self._commands = srl.add_subparsers(dest="command", required=True, metavar="COMMAND", parser_class=_Command)

    def add(self, name: str, summary: str, *groups: Callable[[ArgumentParser], None]) -> ArgumentParser:
        # An abbreviation that works today would stop working when a flag is added.
        command = self._commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for group in groups:
            group(command)
        command.add_argument("--json", action="store_true", help="print the result as one JSON object")
        return command


def search_flags(
    command: ArgumentParser,
    feature_class: str = "fi; for slr, fd",
    max_literals: int = MAX_LITERALS,
    aggregates: str = "all for auto and slr, else none",
) -> None:
    """The arguments are the defaults that the help shows."""
    group = command.add_argument_group("search")
    group.add_argument(
        "--class", dest="feature_class", choices=FEATURE_CLASSES, help=f"the feature class ({feature_class})"
    )
    group.add_argument("--max-literals", type=whole(1), metavar="N", help=f"in a body ({max_literals})")
    group.add_argument(
        "--min-support", type=whole(1), metavar="N", help=f"examples that a clause must cover ({MIN_SUPPORT})"
    )
    group.add_argument(
        "--max-clauses", type=whole(1), default=MAX_CLAUSES, metavar="N", help=f"the budget ({MAX_CLAUSES})"
    )
    group.add_argument(
        "--aggregates",
        type=_aggregates,
        metavar="LIST",
        help=f"none, all, or some of count,distinct,sum,avg,min,max, beside exists ({aggregates})",
    )


def learner_flags(command: ArgumentParser) -> None:
    group = command.add_argument_group("model")
    group.add_argument("--learner", choices=RELATIONAL_LEARNERS, help="(auto; for a numeric target, slr)")
    group.add_argument("--readable", action="store_true", help="confine auto to one linear or rule model")
    group.add_argument(
        "--family", choices=("linear", "poisson"), help="treat the label as a number, and fit this regression"
    )
    group.add_argument("--solver", choices=SOLVERS, default="sklearn", help="whose copy of LIBLINEAR (sklearn)")


def run_flags(command: ArgumentParser, jobs: int = 1) -> None:
    command.add_argument("--seed", type=whole(0, 2**32 - 1), default=0, metavar="N", help="for all that is random (0)")
    command.add_argument("--jobs", type=_jobs, default=jobs, metavar="N", help=f"cores to use; -1 for all ({jobs})")


def trust_flag(command: ArgumentParser) -> None:
    command.add_argument(
        "--trust", action="store_true", help="let the background run the shell, write files or call computed goals"
    )


def whole(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or int(text) < least or (most is not None and int(text) > most):
            bounds = f"{least} or more" if most is None else f"from {least} to {most}"
            raise ArgumentTypeError(f"expected a whole number, {bounds}, not {text!r}")
        return int(text)

    return parse


def _jobs(text: str) -> int:
    return -1 if text == "-1" else whole(1)(text)


def _aggregates(text: str) -> tuple[str, ...]:
    try:
        return parse_aggregates(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
