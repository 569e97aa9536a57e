"""Examples, their labels and their folds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from srl.engine.module import Module
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Mode, Template
from srl.logic.terms import constant
from srl.problem.declarations import ModeDeclaration
from srl.problem.layouts import ExampleFiles


class Examples(NamedTuple):
    head: Mode
    rows: NDArray[np.object_]
    labels: NDArray[Any]
    folds: NDArray[np.int64] | None


def read_examples(module: Module, head: Mode, whole: ExampleFiles, folds: Sequence[ExampleFiles]) -> Examples:
    """Positives are labelled 1 and negatives 0. With no files for the whole, it is the union of the folds."""
    parts = [_read(module, head.template, files) for files in folds]
    numbers = np.repeat(np.arange(len(parts)), [len(labels) for _, labels in parts])
    if not whole:
        rows, labels = (np.concatenate(blocks) for blocks in zip(*parts, strict=True))
        return Examples(head, rows, labels, numbers)
    rows, labels = _read(module, head.template, whole)
    if not parts:
        return Examples(head, rows, labels, None)
    keys = [key for part in parts for key in _keys(head.template, *part)]
    fold_of = dict(zip(keys, numbers.tolist(), strict=True))
    wanted = _keys(head.template, rows, labels)
    if strays := set(wanted).symmetric_difference(keys):
        folder = (folds[0].positive or folds[0].negative)[0].parent
        raise SrlError(f"the folds in {folder} do not match the examples: {min(strays)[0]} is not in both")
    return Examples(head, rows, labels, np.array([fold_of[key] for key in wanted]))


def with_label_argument(examples: Examples, head: ModeDeclaration, dependent: int | None) -> Examples:
    """If an argument of the head is a class or a value, make it the label and take it out of the head.

    It is the one that `dependent` numbers, or else a `#` place that varies among the positives.
    """
    template, places = examples.head
    positive = examples.labels == 1
    if dependent is None:
        marked = (n for n, place in enumerate(places) if place.marker == "#")
        gaps = [n for n in marked if len(set(map(constant, examples.rows[positive, n]))) > 1]
    else:
        gaps = [dependent - 1]
    if not gaps:
        return examples
    if len(gaps) > 1 or gaps[0] >= len(places) or len(places) == 1:
        raise head.source.error("say which marked argument is the label, as in :- set(dependent, 2).")
    gap, parts = gaps[0], template.parts
    template = Template(template.predicate, (*parts[:gap], f"{parts[gap]}_{parts[gap + 1]}", *parts[gap + 2 :]))
    values = examples.rows[positive, gap].tolist()
    numeric = all(isinstance(value, int | float) for value in values)
    return Examples(
        Mode(template, places[:gap] + places[gap + 1 :]),
        np.delete(examples.rows[positive], gap, axis=1),
        np.array(values if numeric else list(map(str, values))),
        None if examples.folds is None else examples.folds[positive],
    )


def _read(module: Module, head: Template, files: ExampleFiles) -> tuple[NDArray[np.object_], NDArray[Any]]:
    labelled = [(path, 1) for path in files.positive] + [(path, 0) for path in files.negative]
    blocks = [module.examples(Source.read(path), head).decoded() for path, _ in labelled]
    return np.concatenate(blocks), np.repeat([label for _, label in labelled], list(map(len, blocks)))


def _keys(head: Template, rows: NDArray[np.object_], labels: NDArray[Any]) -> list[tuple[str, int]]:
    return [(head.fill(map(constant, row)), label) for row, label in zip(rows, labels.tolist(), strict=True)]
