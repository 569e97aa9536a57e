"""From mode declarations and determinations to the modes that a feature may use."""

from collections.abc import Collection, Iterator, Sequence

from srl.engine.background import Background, Definition, Purity
from srl.errors import SrlError
from srl.logic.modes import Mode, Predicate, Template
from srl.logic.terms import constant
from srl.problem.declarations import NEGATIONS, Declaration, Determination, ModeDeclaration
from srl.problem.notes import note, with_spelling

MAX_NEGATED_CONSTANTS = 100

_LIBRARY = {"member", "memberchk", "dif", "is", "not"}
"""What a mode names on purpose, and not because its definition was forgotten."""


def head_declaration(declarations: Sequence[Declaration], where: str) -> ModeDeclaration:
    """The head mode of the target, which is the first predicate that a determination names."""
    heads = [d for d in declarations if isinstance(d, ModeDeclaration) and d.head]
    if not heads:
        raise SrlError(f"{where}: no head mode says what to learn; add one like :- modeh(1, east(+train)).")
    targets = [d.target for d in declarations if isinstance(d, Determination)]
    determined = [head for target in targets for head in heads if head.mode.template.predicate == target]
    first = (determined or [head for head in heads if not head.body] or heads)[0]
    plain = Template.plain(first.mode.template.predicate)  # it fits every example, where the first may not
    head = next((head for head in heads if head.mode.template == plain), first)
    if not head.mode.places:
        raise head.source.error("the head mode needs a marked argument, as in east(+train)")
    return head


def body_modes(
    declarations: Sequence[Declaration], head: Mode, background: Background, held_out: bool = False
) -> tuple[tuple[Mode, ...], list[str]]:
    """The usable body modes, and notes on the others. With no determinations, every mode is determined.

    If the examples are to be `held_out` of the target relation, a rule may call it.
    """
    target = head.template.predicate
    declared = {d.mode: d for d in declarations if isinstance(d, ModeDeclaration) and d.body}
    candidates = [d for d in declared.values() if _called(d) != target]  # it would give the label away
    determined, notes = _determined(candidates, declarations, target)
    definitions = {d: _definition(d, background) for d in determined}
    usable = [d for d in determined if _is_defined(d, definitions[d])]
    known = [*background.module.predicates(), *background.tables]
    unused = set(known).difference(map(_called, declared.values()))

    notes += note(
        "no definition, so not used", (with_spelling(_called(d), unused) for d in determined if d not in usable)
    )
    notes += note(
        "called but never defined, so false",
        (with_spelling(predicate, known) for d in usable for predicate in definitions[d].missing),
    )
    notes += note(
        "not defined here, so SWI-Prolog's own is used",
        (p for p in map(_called, usable) if p not in known and p.name[:1].isalpha() and p.name not in _LIBRARY),
    )
    notes += note(
        f"may give the label away, by calling the background's own clauses for {target}",
        (_called(d) for d in usable if target in definitions[d].reached and not held_out),
    )
    expanded = {d: _without_outputs(d, background) for d in usable}
    notes += note(
        f"a # inside a negation needs facts with at most {MAX_NEGATED_CONSTANTS} values there, so not used",
        (d.mode for d in usable if not expanded[d]),
    )
    return tuple(dict.fromkeys(mode for modes in expanded.values() for mode in modes)), notes


def unreachable_notes(head: Mode, body: Sequence[Mode]) -> list[str]:
    """A note of the modes with an input whose type neither the head nor a reachable mode gives."""
    types = {place.type for place in head.places}
    while new := {type_ for mode in body if types.issuperset(mode.types("+")) for type_ in mode.types("-")} - types:
        types |= new
    lacking = ((mode, type_) for mode in body for type_ in mode.types("+") if type_ not in types)
    return note(
        "nothing gives its input, so never used",
        (f"{mode} needs the type {with_spelling(type_, types)}" for mode, type_ in lacking),
    )


def _called(declaration: ModeDeclaration) -> Predicate:
    return (declaration.negated or declaration.mode.template).predicate


def _determined(
    modes: Sequence[ModeDeclaration], declarations: Sequence[Declaration], target: Predicate
) -> tuple[list[ModeDeclaration], list[str]]:
    determinations = [d for d in declarations if isinstance(d, Determination)]
    if not determinations:
        return list(modes), []
    allowed = dict.fromkeys(d.predicate for d in determinations if d.target == target)
    moded = {d.mode.template.predicate for d in modes} | set(map(_called, modes)) | {target}
    strays = [predicate for predicate in allowed if predicate not in moded and predicate not in NEGATIONS]
    kept = [d for d in modes if _is_allowed(d.mode.template.predicate, allowed)]
    dropped = [d.mode.template.predicate for d in modes if d not in kept]
    return kept, [
        *note("no determination, so not used", dropped),
        *note("a determination but no mode", (with_spelling(predicate, dropped) for predicate in strays)),
        *note(
            f"only {target} is learned, so the determinations for these are ignored",
            (with_spelling(d.target, [target]) for d in determinations if d.target != target),
        ),
    ]


def _is_allowed(predicate: Predicate, allowed: Collection[Predicate]) -> bool:
    return any(each in allowed for each in (NEGATIONS if predicate in NEGATIONS else [predicate]))


def _definition(declaration: ModeDeclaration, background: Background) -> Definition:
    try:
        return background.definition(declaration.mode.template)
    except SrlError as error:
        raise SrlError(f"{error}\n{declaration.source.place}: in the mode {declaration.mode}") from None


def _is_defined(declaration: ModeDeclaration, definition: Definition) -> bool:
    return definition.purity is not Purity.UNDEFINED and _called(declaration) not in definition.missing


def _without_outputs(declaration: ModeDeclaration, background: Background) -> list[Mode]:
    """A negation binds nothing. So a `-` in it stands for any value, and a `#` for each that the facts have."""
    mode, negated = declaration.mode, declaration.negated
    if negated is None:
        return [mode]
    gaps = [gap for gap, place in enumerate(mode.places) if place.marker == "#"]
    fillings: Collection[tuple[str, ...]] = [()]
    if gaps:
        table = background.table(negated)
        fillings = [] if table is None else {tuple(map(constant, row)) for row in table.decoded()[:, gaps]}
    if len(fillings) > MAX_NEGATED_CONSTANTS:
        return []
    return [_fixed(mode, iter(filling)) for filling in sorted(fillings)]


def _fixed(mode: Mode, constants: Iterator[str]) -> Mode:
    for gap in reversed(range(len(mode.places))):
        if mode.places[gap].marker == "-":
            mode = with_gap_filled(mode, gap, "_")
    for text in constants:
        mode = with_gap_filled(mode, [place.marker for place in mode.places].index("#"), text)
    return mode


def with_gap_filled(mode: Mode, gap: int, text: str) -> Mode:
    """The mode with fixed text where one of its places was."""
    (predicate, parts), places = mode
    template = Template(predicate, (*parts[:gap], f"{parts[gap]}{text}{parts[gap + 1]}", *parts[gap + 2 :]))
    return Mode(template, places[:gap] + places[gap + 1 :])
