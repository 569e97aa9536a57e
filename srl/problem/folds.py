"""The folds that come with a problem, in numbered files."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from srl.errors import SrlError
from srl.problem.examples import Examples
from srl.problem.layouts import ExampleFiles
from srl.problem.notes import note


def in_folds(
    whole: Examples | None, folds: Mapping[int, ExampleFiles], read: Callable[[ExampleFiles], Examples]
) -> tuple[Examples, list[str]]:
    """The examples with the fold of each, and notes on the folds. With no whole given, it is their union.

    Beside a whole, numbered files need not be folds at all: they may be samples, or older versions.
    """
    files = list(folds.values())
    try:
        _check_numbers(folds)
        union = _union(list(map(read, files)))
        examples = union if whole is None else _divided(whole, union)
    except SrlError as error:
        if whole is None:
            raise
        return whole, [f"{_first_file(files[0])} and the files numbered like it are not used as folds: {error}"]
    return examples, _lacking_notes(files) + _shared_notes(union)


def _first_file(fold: ExampleFiles) -> Path:
    return (fold.positive or fold.negative)[0]


def _check_numbers(folds: Mapping[int, ExampleFiles]) -> None:
    for expected, (number, fold) in enumerate(folds.items(), start=min(*folds, 1)):
        if number != expected:
            raise SrlError(f"{_first_file(fold)} is fold {number}, but there is no fold {expected}")


def _union(folds: Sequence[Examples]) -> Examples:
    numbers = np.repeat(np.arange(len(folds)), [len(fold.labels) for fold in folds])
    rows, labels = np.concatenate([fold.rows for fold in folds]), np.concatenate([fold.labels for fold in folds])
    return Examples(folds[0].head, rows, labels, numbers)


def _divided(whole: Examples, union: Examples) -> Examples:
    assert union.folds is not None
    fold_of = dict(zip(union.labelled_texts(), union.folds.tolist(), strict=True))
    wanted = whole.labelled_texts()
    if strays := set(wanted).symmetric_difference(fold_of):
        raise SrlError(f"they do not match the examples: {min(strays)[0]} is not in both")
    return whole._replace(folds=np.array([fold_of[key] for key in wanted]))


def _lacking_notes(folds: Sequence[ExampleFiles]) -> list[str]:
    kinds = {path.suffix for fold in folds for path in (*fold.positive, *fold.negative)}
    expected = (_first_file(fold).with_suffix(kind) for fold in folds for kind in sorted(kinds))
    return note("missing, though other folds have such a file", (path for path in expected if not path.is_file()))


def _shared_notes(union: Examples) -> list[str]:
    assert union.folds is not None
    homes = defaultdict(set)
    for text, fold in zip(union.texts(), union.folds.tolist(), strict=True):
        homes[text].add(fold)
    return note("examples in more than one fold", (text for text, folds in homes.items() if len(folds) > 1), 3)
