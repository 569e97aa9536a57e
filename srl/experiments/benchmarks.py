"""The problems of a benchmark run or of a study, under the names by which their results go."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from srl.experiments.saha import BENCHMARKS
from srl.problem.aleph import read_aleph
from srl.problem.catalogue import datasets, location
from srl.problem.layouts import find_layout
from srl.problem.loading import load, names_tables, read_problem, resolve
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.problem.tables.reading import Request


def named_problems(
    arguments: Sequence[str], folds: int | None = None, trust: bool = False, tables: Request | None = None
) -> dict[str, Problem]:
    """The problems named, or else the seven benchmarks, each with a supplied set of that many folds if it has one.

    Only the catalogue's datasets get its names, so no other problem is set beside the paper's figures.
    Any other goes by its stem or, if that is taken, by its path.
    """
    paths = {resolve(argument).resolve(): argument for argument in arguments or BENCHMARKS}
    problems = {
        path: _tables(argument, tables, trust)
        if names_tables(argument, tables)
        else _load(resolve(argument), folds, trust)
        for path, argument in paths.items()
    }
    taken = Counter([*datasets(), *(problem.name for problem in problems.values())])
    named = {}
    for path, argument in paths.items():
        stem = problems[path].name
        own = stem if taken[stem] == 1 else argument if os.sep in argument else f".{os.sep}{argument}"
        named[argument if _is_dataset(argument, path) else own] = problems[path]
    return named


def has_folds(problem: Problem, folds: int) -> bool:
    return problem.folds is not None and len(set(problem.folds)) == folds


def _tables(argument: str, tables: Request | None, trust: bool) -> Problem:
    problem = read_problem(argument, trust=trust, tables=tables)
    warn_of(problem.notes)
    return problem


def _is_dataset(name: str, path: Path) -> bool:
    folder = location(datasets()[name]) if name in datasets() else None
    return folder is not None and folder.resolve() == path


def _load(path: Path, folds: int | None, trust: bool) -> Problem:
    """A problem's further sets of folds are in folders beside it, named as `folds10` is."""
    problem = load(path, trust=trust)
    if folds is None or has_folds(problem, folds):
        return problem
    layout = find_layout(path, f"folds{folds}")
    return read_aleph(layout, trust) if len(layout.folds) == folds else problem
