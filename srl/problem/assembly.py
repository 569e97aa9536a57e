"""From a program and its examples, in whichever dialect they came, to a problem."""

from collections.abc import Sequence
from dataclasses import replace

from srl.engine.background import Background
from srl.logic.modes import Language
from srl.problem.bias import body_modes, unreachable_notes
from srl.problem.examples import Examples, example_notes
from srl.problem.hooks import add_aleph_predicates, constraints, without_lazy
from srl.problem.notes import note
from srl.problem.problem import Problem, Settings
from srl.problem.program import Program
from srl.problem.settings import AlephSettings


def assemble(
    name: str,
    program: Program,
    examples: Examples,
    settings: AlephSettings,
    notes: Sequence[str] = (),
    test: Examples | None = None,
) -> Problem:
    """Every dialect's declarations have been put in Aleph's terms by now."""
    add_aleph_predicates(program)
    background = Background.from_module(program.module)
    declared, mode_notes = body_modes(program.declarations, examples.head, background)
    body, lazy_notes = without_lazy(declared, program, background)
    hooks, hook_notes = constraints(background, body)
    reserved = (predicate for predicate, defined in program.module.predicates().items() if defined.reserved)
    minpos = settings.integer("minpos", 0)
    problem = Problem(
        name=name,
        examples=examples.rows,
        labels=examples.labels,
        folds=examples.folds,
        language=Language(
            examples.head,
            tuple(body),
            max_depth=settings.integer("i", 1),
            max_variables=settings.integer("newvars", 0),
            max_repeats=settings.integer("language", 1),
        ),
        background=background,
        settings=Settings(
            settings.max_literals(), min_positives=minpos if examples.signed else None, min_support=minpos
        ),
        constraints=hooks,
    )
    found = (
        *program.notes,
        *note("defined here, so the built-in of that name is out of every rule's reach", reserved),
        *mode_notes,
        *lazy_notes,
        *unreachable_notes(examples.head, body),
        *notes,
        *example_notes(examples, background),
        *settings.notes(),
        *hook_notes,
    )
    held_out = test and replace(problem, examples=test.rows, labels=test.labels, folds=None)
    return replace(problem, notes=found, test=held_out)
