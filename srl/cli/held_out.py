"""From `--test`, or from a problem's own settings, to a test set."""

import logging
import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from srl.cli.problems import named_problem
from srl.errors import SrlError
from srl.models.requirements import missing_predicates, require_predicates
from srl.problem.examples import unknown_notes
from srl.problem.layouts import ExampleFiles
from srl.problem.loading import resolve
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of

log = logging.getLogger(__name__)


def held_out_problem(args: Namespace, training: Problem) -> Problem | None:
    """Whatever is wrong with it is found here, before the fit."""
    test = training.test if args.test is None else _named(args, training)
    if test is None:
        return None
    head = training.language.head.template
    if test.language.head.template != head:
        raise SrlError(f"the test examples are of {test.language.head}, and those to learn of {training.language.head}")
    if (test.labels.dtype.kind in "fi") != (training.labels.dtype.kind in "fi"):
        raise SrlError(f"a test example has the label {test.labels[0]}, unlike {training.labels[0]} in training")
    templates = [mode.template for mode in training.language.body]
    require_predicates(test, templates, missing_predicates(training.background, templates))
    for note in unknown_notes(head, test.examples, test.background):
        log.warning("test %s", note)
    if (test.background.program, test.background.tables) == (training.background.program, training.background.tables):
        seen = set(map(training.example_text, training.examples))
        if repeated := sum(test.example_text(example) in seen for example in test.examples):
            log.warning("%d of the %d test examples are training examples too", repeated, len(test.labels))
    return test


def _named(args: Namespace, training: Problem) -> Problem:
    """A problem of its own, or bare examples that the training background describes."""
    if (tables := tables_of(training)) is not None:
        test = named_problem(Namespace(**vars(args) | {"problem": args.test}), trained=tables.settled)
        warn_of(test.notes)
        return test
    if not (files := _bare_examples(args)):
        alone = {"problem": args.test, "modes": [], "background": [], "pos": [], "neg": []}
        return named_problem(Namespace(**vars(args) | alone))
    nothing = [Path(os.devnull)]  # or the reader would fall back on the training examples of that sign
    test = named_problem(Namespace(**vars(args) | {"pos": files.positive or nothing, "neg": files.negative or nothing}))
    return replace(test, background=training.background)


def _bare_examples(args: Namespace) -> ExampleFiles:
    """`STEM.f` and `STEM.n`, if there is no `STEM.b`. The stem may be given from the training problem's folder."""
    given = Path(args.test).expanduser()
    stems = [given.with_suffix("") if given.suffix in (".f", ".n") else given]
    if args.problem is not None and not given.exists():
        home = resolve(args.problem)
        stems.append((home if home.is_dir() else home.parent) / stems[0])
    for stem in stems:
        if Path(f"{stem}.b").exists():
            break
        if stem.name and (files := ExampleFiles.of_stem(stem)):
            return files
    return ExampleFiles()
