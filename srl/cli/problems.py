"""From flags to a problem."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from srl.cli.common import has_numeric_target
from srl.cli.tables import request_of
from srl.logic.modes import Mode
from srl.problem.loading import read_problem
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.search.diagnostics import giveaway


def problem_of(args: Namespace) -> Problem:
    """A problem to learn from, with a warning for each doubt about it."""
    problem = named_problem(args)
    warn_of(diagnosis(problem))
    return problem


def named_problem(args: Namespace, head: Mode | None = None, **tables: Any) -> Problem:
    """What the flags name, with no warnings. Given the head of a model, only the background is read."""
    files = {name: getattr(args, name) for name in ("modes", "background", "pos", "neg")}
    return read_problem(args.problem, **files, trust=args.trust, head=head, tables=replace(request_of(args), **tables))


def diagnosis(problem: Problem) -> Iterator[str]:
    """The reader's notes and then the search's, so that a rule that fails there does not hide them."""
    yield from problem.notes
    if feature := giveaway(problem, has_numeric_target(problem)):
        yield f"one feature gives the label away; is it known when a prediction is needed? {feature}"


def sharing_notes(problem: Problem) -> list[str]:
    """What to say beside a score from folds of examples."""
    from srl.experiments.crossvalidation import shared_types

    return [
        f"examples share objects of the type {type_} ({objects:,} in all), so the score is for ones met in training; "
        f"srl cv --group-by {type_} gives it for unseen ones"
        for type_, objects in shared_types(problem).items()
    ]
