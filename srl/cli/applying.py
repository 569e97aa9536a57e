"""From flags to a saved model, a background and the examples to apply it to."""

import logging
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from srl.cli.problems import named_problem
from srl.errors import SrlError
from srl.models.restoring import restore
from srl.models.saved import SavedModel
from srl.problem.examples import unknown_notes, unlabelled_examples
from srl.problem.problem import Problem

log = logging.getLogger(__name__)


def model_and_examples(args: Namespace, facts: Sequence[Path | str]) -> tuple[Any, NDArray[np.object_]]:
    """The examples are in some files or texts or, if none is given, they are the problem's own."""
    saved = SavedModel.read(args.model)
    head, problem = saved.head.template, named_problem(args, saved.head) if facts else _with_examples(args, saved)
    model = restore(saved, problem)
    examples = np.concatenate([unlabelled_examples(problem.background, head, f) for f in facts] or [problem.examples])
    for note in unknown_notes(head, examples, problem.background):
        log.warning("%s", note)
    return model, examples


def _with_examples(args: Namespace, saved: SavedModel) -> Problem:
    remedy = "Name a file of the examples to predict with --examples"
    try:
        problem = named_problem(args)
    except SrlError as error:
        named_problem(args, saved.head)  # if the background itself is at fault, the remedy is another
        raise SrlError(f"{error}\n{remedy}") from None
    if problem.language.head.template != saved.head.template:
        raise SrlError(f"the model is of {saved.head}, but {problem.name} has {problem.language.head}. {remedy}")
    return problem
