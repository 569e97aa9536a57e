"""The feature-class study of Saha et al. (2012, section 4.4): which class of features is enough?

First each class is searched on each training part, which gives a pool. Then each redraw draws from the pools
and fits its cells. Workers are sent all that they need and return values; only this process writes.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from joblib import Parallel, delayed, effective_n_jobs

from srl.errors import SrlError
from srl.experiments.benchmarks import has_folds
from srl.experiments.cells import Cell, Outcome, fit_cells
from srl.experiments.crossvalidation import Split, splits
from srl.experiments.pools import Pool, search_pool
from srl.experiments.study_design import Design, Settings, classes_of
from srl.experiments.study_store import Store, open_store
from srl.problem.problem import Problem
from srl.progress import Progress

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Study:
    """Every cell of a design, with its outcome."""

    problems: tuple[str, ...]
    design: Design
    settings: Settings
    outcomes: Mapping[Cell, Outcome]
    incomplete: Mapping[str, list[str]]
    """For each problem, the classes whose search spent its budget on some fold."""
    cpu_seconds: float
    """Of the searches and the fits, whichever run made them."""


def run_study(problems: Mapping[str, Problem], design: Design, settings: Settings, path: Path, jobs: int = 1) -> Study:
    """Compute the cells that the store at `path` lacks, saving them as they finish."""
    parts = {name: _splits(name, problem, settings) for name, problem in problems.items()}
    axes = problems, range(settings.folds), range(design.redraws), design.feature_sets, design.learners
    wanted = [Cell(*cell) for cell in product(*axes)]
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_store(path) as store:
        store.admit(settings, problems)
        done = store.cells()
        missing = [cell for cell in wanted if cell not in done]
        if 0 < len(missing) < len(wanted):
            log.info("resuming: %s has %s of the %s cells", path, f"{len(wanted) - len(missing):,}", f"{len(wanted):,}")
        if missing:
            run = _Run(problems, parts, settings, store, jobs)
            run.search(missing)
            run.fit(missing)
        done, searched = store.cells(), {name: store.searched(name) for name in problems}

    outcomes = {cell: done[cell] for cell in wanted}
    classes = classes_of(source for feature_set in design.feature_sets for source in feature_set)
    incomplete = {
        name: [each for each in classes if not all(found[fold, each][0] for fold in range(settings.folds))]
        for name, found in searched.items()
    }
    searching = sum(seconds for found in searched.values() for _, seconds in found.values())
    fitting = sum(outcome.seconds for outcome in outcomes.values())
    return Study(tuple(problems), design, settings, outcomes, incomplete, searching + fitting)


def _splits(name: str, problem: Problem, settings: Settings) -> list[Split]:
    try:
        parts = splits(problem, None if has_folds(problem, settings.folds) else settings.folds, settings.seed)
    except SrlError as error:
        raise SrlError(f"{name}: {error}") from error
    for fold, (training, _) in enumerate(parts, start=1):
        if len(np.unique(problem.labels[training])) < 2:
            raise SrlError(f"{name}: the training examples of fold {fold} all have one label; two are needed")
    return parts


@dataclass(frozen=True)
class _Run:
    problems: Mapping[str, Problem]
    parts: Mapping[str, list[Split]]
    settings: Settings
    store: Store
    jobs: int

    def search(self, cells: list[Cell]) -> None:
        """Store the pools that the cells draw from.

        Refining a class in Prolog is most of a first search and is remembered by the process that did it,
        so a class's folds stay together unless workers would be left idle.
        """
        needed = dict.fromkeys((c.problem, c.fold, name) for c in cells for name in classes_of(c.feature_set))
        searched = {name: self.store.searched(name) for name in self.problems}
        groups: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for problem, fold, name in needed:
            if (fold, name) not in searched[problem]:
                groups[problem, name].append(fold)
        shares = ceil(effective_n_jobs(self.jobs) / max(len(groups), 1))
        tasks = [
            delayed(_search_folds)(
                problem,
                self.problems[problem],
                name,
                {f: self.parts[problem][f] for f in folds[n::shares]},
                self.settings,
            )
            for (problem, name), folds in groups.items()
            for n in range(min(shares, len(folds)))
        ]
        for pools in self._finished("Searching the classes", tasks, sum(map(len, groups.values()))):
            self.store.save_pools(pools)

    def fit(self, cells: list[Cell]) -> None:
        """Store the cells. One problem's pools are in memory at a time."""
        for name, problem in self.problems.items():
            groups: defaultdict[tuple[int, int], list[Cell]] = defaultdict(list)
            for cell in cells:
                if cell.problem == name:
                    groups[cell.fold, cell.redraw].append(cell)
            pools = {fold: self.store.pools(name, fold) for fold in {fold for fold, _ in groups}}
            tasks = [
                delayed(fit_cells)(group, pools[fold], problem.labels, self.parts[name][fold], self.settings)
                for (fold, _), group in groups.items()
            ]
            for outcomes in self._finished(f"Fitting {name}", tasks, sum(map(len, groups.values()))):
                self.store.save_cells(outcomes)

    def _finished(self, description: str, tasks: Iterable[Any], total: int) -> Iterator[dict[Any, Any]]:
        """The tasks' results as they come, which have `total` entries between them."""
        completed = 0
        with Progress(description, total) as progress:
            for result in Parallel(self.jobs, return_as="generator_unordered", batch_size=1)(tasks):
                yield result
                progress.update(completed := completed + len(result))


def _search_folds(
    name: str, problem: Problem, feature_class: str, parts: Mapping[int, Split], settings: Settings
) -> dict[tuple[str, int, str], Pool]:
    return {
        (name, fold, feature_class): search_pool(problem, feature_class, split, settings)
        for fold, split in parts.items()
    }
