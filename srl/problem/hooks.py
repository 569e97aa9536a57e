"""The predicates through which a background talks to Aleph: constraints, lazy thresholds and those ignored."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from srl.engine.background import INPUT, Background
from srl.engine.constraints import ALEPH_LIBRARY, FALSE, HYPOTHESIS, PRUNE, Constraints
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Mode, Predicate, Template
from srl.problem.declarations import ModeDeclaration
from srl.problem.notes import note
from srl.problem.program import Program
from srl.problem.settings import AlephSettings

_IGNORED = (Predicate("refine", 2), Predicate("cost", 3), Predicate("prove", 2), Predicate("text", 2))
_SETTING = Predicate("setting", 2)
_PROBES = [(value, cut) for pair in (("1", "2"), ("1.0", "2.0")) for value in pair for cut in pair]


def add_aleph_predicates(program: Program) -> None:
    """Add what Aleph would supply: its predicates for constraints, and the cuts of lazy thresholds.

    Aleph finds such a cut from the labels. Here it is proposed as for any threshold, by the input's own value.
    """
    defined = program.module.predicates()
    if PRUNE in defined or FALSE in defined:
        library = ALEPH_LIBRARY | {_SETTING: AlephSettings(program.declarations).facts()}
        for predicate, rule in library.items():
            if predicate not in defined:
                program.add(Source(Path("aleph"), rule))
    modes = dict.fromkeys(d.mode for d in program.declarations if isinstance(d, ModeDeclaration) and d.body)
    for mode in modes:
        predicate = mode.template.predicate
        if predicate in program.lazy and predicate in defined and _is_threshold(mode):
            head = mode.template.fill("Cut" if place.marker == "#" else "Value" for place in mode.places)
            rule = f"{head} :- var(Cut), !, Cut = Value"
            program.add(replace(program.lazy[predicate], text=f":- asserta(({rule}))."))


def without_lazy(modes: Sequence[Mode], program: Program, background: Background) -> tuple[list[Mode], list[str]]:
    """The modes less those that work only on Aleph's lists of positive and negative values, and a note of those."""
    lazy = [mode for mode in modes if mode.template.predicate in program.lazy]
    dropped = [mode for mode in lazy if len(mode.types("+")) < len(mode.places) and not _compares(mode, background)]
    return [mode for mode in modes if mode not in dropped], note(
        "lazily evaluated, and no ordinary threshold, so not used", (mode.template.predicate for mode in dropped)
    )


def constraints(background: Background, modes: Sequence[Mode]) -> tuple[Constraints | None, list[str]]:
    """The constraints on clauses, and a note of the hooks that are ignored."""
    own = set(background.module.predicates())
    for mode in modes:  # a predicate that describes the examples is no hook, whatever its name
        own.difference_update(background.definition(mode.template).reached)
    hooks, ignored = [], [str(hook) for hook in _IGNORED if hook in own]
    missing: list[Predicate] = []
    for hook in (hook for hook in (PRUNE, FALSE) if hook in own):
        definition = background.definition(Template.plain(hook))
        if hook == PRUNE or HYPOTHESIS in definition.reached:
            hooks.append(hook)
            missing += definition.missing
        else:
            ignored.append("false/0, which never looks at hypothesis/3")
    notes = note("ignored hooks", ignored) + note("called by a constraint but never defined, so false", missing)
    return Constraints(background, tuple(hooks)) if hooks else None, notes


def _is_threshold(mode: Mode) -> bool:
    return sorted(place.marker for place in mode.places) == ["#", "+"]


def _compares(mode: Mode, background: Background) -> bool:
    """Whether, given two numbers, it holds of some and not of others."""
    return _is_threshold(mode) and len(set(_outcomes(mode, background))) == 2


def _outcomes(mode: Mode, background: Background) -> Iterator[bool]:
    for probe in _PROBES:
        with suppress(SrlError):  # it wants lists, or numbers of the other kind
            yield bool(background.answers(mode.template, [INPUT, INPUT], [probe])[0][0])
