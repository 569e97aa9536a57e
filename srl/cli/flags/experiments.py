"""The commands that rerun the benchmarks and the feature-class study."""

from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from pathlib import Path

from srl.cli.flags.cluster import scheduler_flag
from srl.cli.flags.models import report_flag
from srl.cli.flags.shared import Commands, learner_flags, run_flags, search_flags, trust_flag, whole
from srl.cli.flags.tables import table_flags
from srl.experiments.study_design import LEARNERS, MAX_LITERALS, REDRAWS, Settings


def add_commands(commands: Commands) -> None:
    commands.add(
        "bench",
        "cross-validate the benchmarks, beside the best figures of Saha et al.",
        _problems_flags,
        search_flags,
        learner_flags,
        run_flags,
    )
    commands.add(
        "study",
        "compare the five feature classes by the method of Saha et al.",
        _problems_flags,
        _design_flags,
        _draw_flags,
        _study_run_flags,
        report_flag,
    )


def _problems_flags(command: ArgumentParser) -> None:
    command.add_argument(
        "problems", nargs="*", metavar="PROBLEM", help="datasets, Aleph stems, files or folders (the seven benchmarks)"
    )
    trust_flag(command)
    table_flags(command)
    scheduler_flag(command)


def _design_flags(command: ArgumentParser) -> None:
    group = command.add_argument_group("what is compared")
    group.add_argument(
        "--ordering", type=int, choices=(1, 2), default=1, help="add fr before fs, or fs before fr (%(default)s)"
    )
    group.add_argument("--non-cumulative", action="store_true", help="also try each class on its own")
    group.add_argument(
        "--learners", type=_learners, default=LEARNERS, metavar="LIST", help=f"some of {','.join(LEARNERS)} (all)"
    )
    group.add_argument("--redraws", type=whole(1), default=REDRAWS, metavar="N", help="of the features (%(default)s)")
    group.add_argument(
        "--folds", type=whole(2), default=Settings.folds, metavar="N", help="supplied, or else shuffled (%(default)s)"
    )


def _draw_flags(command: ArgumentParser) -> None:
    group = command.add_argument_group("features")
    for flag, parse, metavar, default, meaning in [
        ("--per-label", whole(1), "N", Settings.per_label, "the most drawn from a class for each label"),
        ("--min-precision", _share, "P", Settings.min_precision, "of a feature, for the label that draws it"),
        ("--min-recall", _share, "R", Settings.min_recall, "likewise"),
        ("--max-clauses", whole(1), "N", Settings.max_clauses, "the budget of each search"),
    ]:
        group.add_argument(flag, type=parse, default=default, metavar=metavar, help=f"{meaning} ({default})")
    group.add_argument("--max-literals", type=whole(1), metavar="N", help=f"in a body ({MAX_LITERALS})")


def _study_run_flags(command: ArgumentParser) -> None:
    command.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("srl-study"),
        metavar="DIR",
        help="where results are kept; a study found there is resumed (%(default)s)",
    )
    run_flags(command, jobs=-1)


def _learners(text: str) -> tuple[str, ...]:
    names = {name.strip() for name in text.split(",")}
    if unknown := names - {"all", *LEARNERS}:
        raise ArgumentTypeError(f"expected all or some of {', '.join(LEARNERS)}, not {min(unknown)!r}")
    return tuple(name for name in LEARNERS if names & {name, "all"})


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (share := float(text)) <= 1:
            return share
    raise ArgumentTypeError(f"expected a number from 0 to 1, not {text!r}")
