"""From mode declarations and determinations to the modes that a feature may use."""

from collections.abc import Iterable, Sequence

from srl.engine.background import Background, Purity
from srl.errors import SrlError
from srl.logic.modes import Mode
from srl.problem.declarations import Declaration, Determination, ModeDeclaration


def head_declaration(declarations: Sequence[Declaration], where: str) -> ModeDeclaration:
    """The head mode of the target, which is the first predicate that a determination names."""
    heads = [d for d in declarations if isinstance(d, ModeDeclaration) and d.head]
    if not heads:
        raise SrlError(f"{where}: no head mode says what to learn; add one like :- modeh(1, east(+train)).")
    targets = [d.target for d in declarations if isinstance(d, Determination)]
    determined = [head for target in targets for head in heads if head.mode.template.predicate == target]
    head = (determined or [head for head in heads if not head.body] or heads)[0]
    if not head.mode.places:
        raise head.source.error("the head mode needs a marked argument, as in east(+train)")
    return head


def body_modes(
    declarations: Sequence[Declaration], head: Mode, background: Background
) -> tuple[tuple[Mode, ...], list[str]]:
    """The usable body modes, and notes on the others. With no determinations, every mode is determined."""
    target = head.template.predicate
    declared = dict.fromkeys(d.mode for d in declarations if isinstance(d, ModeDeclaration) and d.body)
    modes = [mode for mode in declared if mode.template.predicate != target]  # it would give the label away
    determinations = [d for d in declarations if isinstance(d, Determination)]
    allowed = {d.predicate for d in determinations if d.target == target}
    determined = [mode for mode in modes if not determinations or mode.template.predicate in allowed]
    definitions = {mode: background.definition(mode.template) for mode in determined}
    usable = [mode for mode in determined if definitions[mode].purity is not Purity.UNDEFINED]
    notes = [
        *_note("no determination, so not used", (m.template.predicate for m in modes if m not in determined)),
        *_note("no definition, so not used", (m.template.predicate for m in determined if m not in usable)),
        *_note("called but never defined, so false", (p for d in definitions.values() for p in d.missing)),
    ]
    return tuple(usable), notes


def _note(finding: str, subjects: Iterable[object]) -> list[str]:
    names = ", ".join(dict.fromkeys(map(str, subjects)))
    return [f"{finding}: {names}"] if names else []
