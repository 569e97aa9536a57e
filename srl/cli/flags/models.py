"""The commands that search and fit."""

from pathlib import Path

from srl.cli.flags.problems import problem_flags
from srl.cli.flags.shared import Commands, learner_flags, run_flags, search_flags, whole


def add_commands(commands: Commands) -> None:
    learn = commands.add(
        "learn",
        "search, tune and fit; print the weighted clauses",
        problem_flags,
        search_flags,
        learner_flags,
        run_flags,
    )
    learn.add_argument("--top", type=whole(0), default=20, metavar="N", help="terms to print; 0 for all (20)")

    cv = commands.add(
        "cv",
        "cross-validate, searching anew on each training part",
        problem_flags,
        search_flags,
        learner_flags,
        run_flags,
    )
    cv.add_argument("--folds", type=whole(2), metavar="N", help="shuffled folds (the problem's own, or else 10)")

    features = commands.add(
        "features", "write features.pl, examples.tsv and matrix.npz", problem_flags, search_flags, run_flags
    )
    features.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="where to write them")
