"""A user's own modes and rules over tables."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from srl.errors import SrlError
from srl.logic.modes import Language, Mode, Place
from srl.problem.bias import body_modes, unreachable_notes
from srl.problem.declarations import ModeDeclaration
from srl.problem.hooks import add_aleph_predicates, constraints
from srl.problem.notes import note
from srl.problem.problem import Problem, Settings
from srl.problem.program import Program
from srl.problem.settings import AlephSettings
from srl.problem.tables.background import TableBackground
from srl.problem.tables.relations import CUTOFF, Link, Threshold, Vocabulary
from srl.problem.tables.schema import Reference


def with_programs(problem: Problem, paths: Sequence[Path]) -> Problem:
    """Add the modes, settings and rules of Prolog files."""
    bare, head = problem.background, problem.language.head
    assert isinstance(bare, TableBackground)
    program = Program(bare.trust)
    for path in paths:
        program.consult(path)
    add_aleph_predicates(program)
    own = {template.predicate for template in (head.template, *bare.vocabulary.relations)}
    if clash := sorted(own.intersection(program.module.predicates())):
        raise SrlError(f"{paths[-1]}: {clash[0]} comes from the tables; give your own predicate another name")
    facts = bare.address or bare.tables
    background = TableBackground(bare.vocabulary, bare.description, facts, program.module.program, bare.trust)
    for declaration in program.declarations:
        if isinstance(declaration, ModeDeclaration):
            _check_mode(declaration, head, bare.vocabulary)
    declared, mode_notes = body_modes(program.declarations, head, background)
    body = tuple(dict.fromkeys((*problem.language.body, *declared)))
    hooks, hook_notes = constraints(background, body)
    settings = AlephSettings(program.declarations)
    limits = settings.integer("i", 1), settings.integer("newvars", 0), settings.integer("language", 1)
    max_literals, minpos = settings.max_literals() or problem.settings.max_literals, settings.integer("minpos", 0)
    notes = *program.notes, *mode_notes, *unreachable_notes(head, body), *settings.notes(), *hook_notes
    return replace(
        problem,
        language=Language(head, body, *limits),
        background=background,
        settings=Settings(max_literals, min_positives=minpos, min_support=minpos),
        constraints=hooks,
        notes=(*problem.notes, *notes, *_unguarded(declared, background), *_unused_references(body, background)),
    )


def _unused_references(modes: Iterable[Mode], background: TableBackground) -> list[str]:
    """Modes that were written before a reference was added know nothing of it, or take its column for a value."""
    vocabulary, used = background.vocabulary, set[Reference]()
    links = {vocabulary.templates[r].predicate: r for r in vocabulary.templates if isinstance(r, Link)}
    for mode in modes:
        match vocabulary.relations.get(mode.template):
            case Link() as link if link.down or mode.places[1].type == vocabulary.types[link.reference.parent]:
                used.add(link.reference)
            case None:
                reached = links.keys() & background.definition(mode.template).reached
                used |= {links[predicate].reference for predicate in reached}
    connected = vocabulary.schema.distances()
    unused = (each for each in vocabulary.schema.references if each.child in connected and each not in used)
    return note("no mode uses these references (without `modes`, srl infers modes for all of them)", unused)


def _check_mode(declaration: ModeDeclaration, head: Mode, vocabulary: Vocabulary) -> None:
    """Modes that were written for other settings must not get round a cut-off."""
    mode, again = declaration.mode, "`srl init` writes the modes anew"
    if declaration.head and not declaration.body and mode != head:
        raise declaration.source.error(f"with this target and these times the head is {head}; {again}")
    match vocabulary.relations.get(mode.template):
        case Threshold() if mode.places[-1].marker != "#":
            raise declaration.source.error("the cut of a threshold is a constant, so mark it #")
        case Link(timed=True) if mode.places[-1] != Place("+", CUTOFF):
            raise declaration.source.error(f"the last place of this mode must be +{CUTOFF}")
        case Link() as link if vocabulary.schema.timed and _can_see_later_rows(mode, link, vocabulary):
            raise declaration.source.error(f"this mode would reach rows from after the cut-off; {again}")


def _can_see_later_rows(mode: Mode, link: Link, vocabulary: Vocabulary) -> bool:
    unguarded = zip(mode.places, link.tables[: 2 - link.timed], strict=False)
    return any(place.marker != "+" and vocabulary.schema.tables[table].time for place, table in unguarded)


def _unguarded(modes: Iterable[Mode], background: TableBackground) -> list[str]:
    vocabulary = background.vocabulary
    timed = (r for r in vocabulary.templates if isinstance(r, Link) and r.timed)
    ways = {vocabulary.templates[link._replace(timed=False)].predicate for link in timed}
    return [
        f"{mode.template.predicate} reaches rows that have a time, and without a +{CUTOFF} it sees them however late"
        for mode in modes
        if mode.template not in vocabulary.relations
        and CUTOFF not in mode.types("+")
        and ways.intersection(background.definition(mode.template).reached)
    ]
