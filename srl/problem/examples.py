"""Examples and their labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from srl.engine.background import Background
from srl.engine.module import Module
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Mode, Predicate, Template
from srl.logic.terms import Term, constant
from srl.problem.bias import with_gap_filled
from srl.problem.declarations import ModeDeclaration
from srl.problem.notes import note


class Examples(NamedTuple):
    head: Mode
    rows: NDArray[np.object_]
    labels: NDArray[Any]
    folds: NDArray[np.int64] | None = None
    signed: bool = True
    """Whether the labels tell positive from negative. If they came from the head, every example is positive."""

    @classmethod
    def of_blocks(cls, head: Mode, blocks: Sequence[tuple[NDArray[np.object_], int]]) -> Self:
        """From rows that come with one label for all."""
        rows = np.concatenate([np.empty((0, head.template.width), dtype=object), *(rows for rows, _ in blocks)])
        labels = np.array([label for _, label in blocks], dtype=int)
        return cls(head, rows, labels.repeat([len(rows) for rows, _ in blocks]))

    def texts(self) -> list[str]:
        return [self.head.template.fill(map(constant, row)) for row in self.rows.tolist()]

    def labelled_texts(self) -> list[tuple[str, Any]]:
        return list(zip(self.texts(), self.labels.tolist(), strict=True))


def labelled_examples(
    module: Module, head: Mode, positive: Iterable[Source], negative: Iterable[Source], others: Sequence[Template] = ()
) -> Examples:
    """Positives are labelled 1 and negatives 0. Facts that fit the other heads belong to another target."""
    sources = [(source, 1) for source in positive] + [(source, 0) for source in negative]
    return Examples.of_blocks(
        head, [(module.examples(source, head.template, *others)[0].decoded(), label) for source, label in sources]
    )


def unlabelled_examples(background: Background, head: Template, facts: Path | str) -> NDArray[np.object_]:
    """Rows like those of `Problem.examples`, from a file of facts or from a text, whose last full stop is optional."""
    if isinstance(facts, Path):
        source = Source.read(facts)
    else:
        text = facts.strip().encode(errors="backslashreplace").decode()
        source = Source(Path("<example>"), text if text.endswith(".") else f"{text} .")
    rows = background.module.examples(source, head)[0].decoded()
    if not len(rows):
        raise SrlError(f"{source.path}: no examples")
    return rows


def wrapped(head: Template, wrapper: Predicate) -> Template:
    """The template of a fact that has an example as its first argument, and a gap for each other one.

    >>> wrapped(Template.plain(Predicate("east", 1)), Predicate("example", 2)).fill(["t1", "-1"])
    'example(east(t1),-1)'
    """
    opening, after, *rest = Template.plain(wrapper).parts
    first, *middle, last = head.parts
    return Template(wrapper, (opening + first, *middle, last + after, *rest))


def label_gap(examples: Examples, dependent: int | None, head: ModeDeclaration) -> int | None:
    """The gap of the head that holds a class or a value, if one does.

    It is in the argument that `dependent` numbers, or else a `#` place that varies among the positives.
    """
    places, positive = examples.head.places, examples.rows[examples.labels == 1]
    if dependent is None:
        marked = (gap for gap, place in enumerate(places) if place.marker == "#")
        gaps = [gap for gap in marked if len(set(map(constant, positive[:, gap]))) > 1]
        if not gaps:
            return None
    else:
        gaps = list(range(sum(head.widths[: dependent - 1]), sum(head.widths[:dependent])))
    if len(gaps) != 1 or len(places) == 1:
        raise head.source.error("say which argument is the label, as in :- set(dependent, 2). It needs one marker")
    return gaps[0]


def with_label_argument(examples: Examples, gap: int | None) -> Examples:
    """The positives, with what fills a gap of the head taken out of it and made their label."""
    if gap is None:
        return examples
    positive = examples.labels == 1
    values = examples.rows[positive, gap].tolist()
    numeric = all(isinstance(value, int | float) for value in values)
    return Examples(
        with_gap_filled(examples.head, gap, "_"),
        np.delete(examples.rows[positive], gap, axis=1),
        np.array(values if numeric else list(map(str, values))),
        None if examples.folds is None else examples.folds[positive],
        signed=False,
    )


def example_notes(examples: Examples, background: Background) -> list[str]:
    """Notes of one class only, and of examples that are repeated, contradictory or unknown to the background."""
    counts = Counter(examples.labelled_texts())
    labels = Counter(text for text, _ in counts)
    notes = [
        *note("examples given more than once", (text for (text, _), count in counts.items() if count > 1), 3),
        *note("contradictory examples, with more than one label", (t for t, count in labels.items() if count > 1), 3),
        *unknown_notes(examples.head.template, examples.rows, background),
    ]
    if len(classes := np.unique(examples.labels)) == 1:
        kind = {"0": "negative", "1": "positive"}.get(str(classes[0]), f"labelled {classes[0]}")
        notes.append(f"every example is {kind}, so there is one class and nothing to tell apart")
    return notes


def unknown_notes(head: Template, rows: NDArray[np.object_], background: Background) -> list[str]:
    """A list describes itself, and a number may too: numbers count as names only if the background has most."""
    unknown = np.zeros(len(rows), dtype=bool)
    for column in rows.T.tolist():
        texts = ["" if isinstance(value, Term) else constant(value) for value in column]
        absent = background.unmentioned(filter(None, texts))
        lacking = np.array([text in absent for text in texts], dtype=bool)
        if 2 * lacking.sum() > len(lacking):
            lacking &= [isinstance(value, str) for value in column]
        unknown |= lacking
    return note("examples unknown to the background", (head.fill(map(constant, row)) for row in rows[unknown]), 3)
