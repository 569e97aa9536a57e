"""The commands and their flags. Imports nothing heavy, so that `--help` is quick."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from srl.learners.names import LEARNERS, SOLVERS
from srl.logic.modes import FEATURE_CLASSES
from srl.search.options import MAX_CLAUSES, MAX_LITERALS, MIN_SUPPORT, parse_aggregates


def parser() -> ArgumentParser:
    srl = ArgumentParser(
        prog="srl",
        description="Learn readable first-order features, and statistical models on them, from relational data.",
        epilog="Try `srl learn freight`, on a problem that comes with srl.",
    )
    commands = srl.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, *groups: Callable[[ArgumentParser], None]) -> ArgumentParser:
        # An abbreviation that works today would stop working when a flag is added.
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for group in groups:
            group(added)
        added.add_argument("--json", action="store_true", help="print the result as one JSON object")
        return added

    learn = command("learn", "search, tune and fit; print the weighted clauses", _problem, _search, _learner, _run)
    learn.add_argument("--top", type=whole(0), default=20, metavar="N", help="terms to print; 0 for all (20)")

    cv = command("cv", "cross-validate, searching anew on each training part", _problem, _search, _learner, _run)
    cv.add_argument("--folds", type=whole(2), metavar="N", help="shuffled folds (the problem's own, or else 10)")

    features = command("features", "write features.pl, examples.tsv and matrix.npz", _problem, _search, _run)
    features.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write them")

    check = command("check", "diagnose a problem, or give the classes and coverage of a clause", _problem)
    check.add_argument("--clause", metavar="TEXT", help="such as 'east(A) :- has_car(A,B), short(B)'")

    command("datasets", "list the datasets that srl knows by name")
    return srl


def _problem(command: ArgumentParser) -> None:
    command.add_argument("problem", nargs="?", metavar="PROBLEM", help="a dataset, an Aleph stem, a file or a folder")
    group = command.add_argument_group("loose files, in place of PROBLEM")
    for flag, holds in [
        ("--modes", "mode declarations"),
        ("--background", "facts and rules"),
        ("--pos", "positive examples"),
        ("--neg", "negative examples"),
    ]:
        group.add_argument(flag, action="append", default=[], type=Path, metavar="FILE", help=holds)


def _search(command: ArgumentParser) -> None:
    group = command.add_argument_group("search")
    group.add_argument("--class", dest="feature_class", choices=FEATURE_CLASSES, help="the feature class (fi)")
    group.add_argument("--max-literals", type=whole(1), metavar="N", help=f"in a body ({MAX_LITERALS})")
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
        help="none, all, or some of count,distinct,sum,avg,min,max, beside exists (none)",
    )


def _learner(command: ArgumentParser) -> None:
    group = command.add_argument_group("model")
    group.add_argument("--learner", choices=LEARNERS, default="lr", help="(lr)")
    group.add_argument("--solver", choices=SOLVERS, default="sklearn", help="whose copy of LIBLINEAR (sklearn)")


def _run(command: ArgumentParser) -> None:
    command.add_argument("--seed", type=whole(0, 2**32 - 1), default=0, metavar="N", help="for all that is random (0)")
    command.add_argument("--jobs", type=_jobs, default=1, metavar="N", help="cores to use; -1 for all (1)")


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
