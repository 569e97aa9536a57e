"""The problems of a benchmark run or of a study, under the names by which their results go."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from srl.experiments.saha import BENCHMARKS
from srl.problem.aleph import read_aleph
from srl.problem.catalogue import datasets, location
from srl.problem.layouts import ExampleFiles, find_layout
from srl.problem.loading import load, resolve
from srl.problem.problem import Problem


def named_problems(arguments: Sequence[str], folds: int | None = None) -> dict[str, Problem]:
    """The problems named, or else the seven benchmarks, each with a supplied set of that many folds if it has one.

    Only the catalogue's datasets get its names, so no other problem is set beside the paper's figures.
    Any other goes by its stem or, if that is taken, by its path.
    """
    paths = {resolve(argument).resolve(): argument for argument in arguments or BENCHMARKS}
    problems = {path: _with_folds(load(argument), path, folds) for path, argument in paths.items()}
    taken = Counter([*datasets(), *(problem.name for problem in problems.values())])
    named = {}
    for path, argument in paths.items():
        stem = problems[path].name
        own = stem if taken[stem] == 1 else argument if os.sep in argument else f".{os.sep}{argument}"
        named[argument if _is_dataset(argument, path) else own] = problems[path]
    return named


def has_folds(problem: Problem, folds: int) -> bool:
    return problem.folds is not None and len(set(problem.folds)) == folds


def _is_dataset(name: str, path: Path) -> bool:
    folder = location(datasets()[name]) if name in datasets() else None
    return folder is not None and folder.resolve() == path


def _with_folds(problem: Problem, path: Path, folds: int | None) -> Problem:
    if folds is not None and not has_folds(problem, folds):
        for files in _fold_sets(path if path.is_dir() else path.parent, problem.name, folds):
            return read_aleph(replace(find_layout(path), folds=files))
    return problem


def _fold_sets(folder: Path, stem: str, folds: int) -> Iterator[tuple[ExampleFiles, ...]]:
    """The files `stem1.f`, `stem1.n`, ... in `folds10/`, say; or `test1.f`, ... if the folder has one problem."""
    supplied = folder / f"folds{folds}"
    alone = len(list(folder.glob("*.b"))) == 1
    for prefix in [stem, "test"] if alone else [stem]:
        files = [ExampleFiles.of_stem(supplied / f"{prefix}{number}") for number in range(folds + 1)]
        if len(found := tuple(filter(None, files))) == folds:
            yield found
