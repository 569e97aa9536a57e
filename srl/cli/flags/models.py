"""The commands that search and fit, and those that use a saved model."""

from argparse import ArgumentParser
from pathlib import Path

from srl.cli.flags.cluster import scheduler_flag
from srl.cli.flags.problems import problem_flags
from srl.cli.flags.shared import Commands, learner_flags, run_flags, search_flags, whole


def add_commands(commands: Commands) -> None:
    fitting = problem_flags, search_flags, learner_flags, run_flags

    learn = commands.add(
        "learn", "search, tune and fit; print the weighted clauses", *fitting, saving_flag, report_flag
    )
    learn.add_argument(
        "--test", metavar="PROBLEM", help="score on a problem, or on the stem of .f and .n files (test_pos, test_neg)"
    )
    learn.add_argument("--top", type=whole(0), default=20, metavar="N", help="terms to print; 0 for all (20)")

    cv = commands.add("cv", "cross-validate, searching anew on each training part", *fitting, report_flag)
    cv.add_argument("--folds", type=whole(2), metavar="N", help="shuffled folds (the problem's own, or else 10)")
    cv.add_argument(
        "--shuffle", action="store_true", help="shuffle examples that have times, instead of splitting by time"
    )
    cv.add_argument("--group-by", metavar="TYPE", help="split the objects of this type, to score on unseen ones")

    predict = commands.add("predict", "apply a saved model; print a table of tab-separated values", _model_and_problem)
    predict.add_argument("--examples", type=Path, metavar="FILE", help="facts to predict for (the problem's examples)")

    explain = commands.add("explain", "say why a saved model gives one example its score", _model_and_problem)
    explain.add_argument("example", metavar="EXAMPLE", help="such as 'east(t1)'")
    explain.add_argument("--top", type=whole(0), default=10, metavar="N", help="reasons to print; 0 for all (10)")
    explain.add_argument("--facts", type=whole(0), default=3, metavar="N", help="lines of facts for a feature (3)")

    export = commands.add("export", "write a saved linear or rule model as a Prolog program", model_argument)
    export.add_argument("-o", "--output", type=Path, metavar="FILE", help="where to write it (standard output)")

    features = commands.add(
        "features", "write features.pl, examples.tsv and matrix.npz", problem_flags, search_flags, run_flags
    )
    features.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write them")
    features.add_argument("--sample", type=whole(2), metavar="N", help="search on this many examples, evaluate on all")
    for command in cv, predict, features:
        scheduler_flag(command)


def saving_flag(command: ArgumentParser) -> None:
    command.add_argument("-o", "--output", type=Path, metavar="MODEL", help="save the model in this file")


def report_flag(command: ArgumentParser) -> None:
    command.add_argument("--report", type=Path, metavar="FILE", help="write the results as one HTML page")


def model_argument(command: ArgumentParser) -> None:
    command.add_argument("model", type=Path, metavar="MODEL", help="a file that `srl learn -o` or `srl links -o` wrote")


def _model_and_problem(command: ArgumentParser) -> None:
    model_argument(command)
    problem_flags(command)
