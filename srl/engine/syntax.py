"""Checking templates and constants that srl did not write, before their text becomes part of a request."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from secrets import token_hex

from srl.engine.bridge import ask, listed, string
from srl.engine.sources import MAX_NESTING, Source
from srl.errors import SrlError
from srl.logic.modes import Template
from srl.logic.terms import Constant, constant


def malformed_templates(templates: Sequence[Template]) -> list[Template]:
    """Those that are not one goal of their predicate, with each gap standing alone as an argument.

    No constant can change how the rest of such a goal is read. The variables that try the gaps have names
    that cannot be guessed, so a gap cannot hide in quotes while the text around it plays its part.
    """
    if unfit := [t for t in templates if not t.parts or not _is_delimited(t) or _is_unreadable("_".join(t.parts))]:
        return unfit
    prefix, goals = f"V{token_hex(16)}_", []
    for template in templates:
        names = [f"{prefix}{gap}" for gap in range(template.width)]
        goals.append(f"{string(template.fill(names))}-{listed(map(constant, names))}")
    found = ask("srl_syntax:goal_predicates", MAX_NESTING, listed(goals))
    return [t for t, predicate in zip(templates, found, strict=True) if predicate != list(t.predicate)]


def malformed_constants(texts: Sequence[Constant]) -> list[Constant]:
    """Those that are not a ground term, spelt as srl spells it."""
    if unfit := list(filter(_is_unreadable, texts)):
        return unfit
    values = ask("srl_syntax:text_values", MAX_NESTING, listed(map(string, texts)))
    return [text for text, value in zip(texts, values, strict=True) if value is None or constant(value) != text]


def _is_unreadable(text: str) -> bool:
    try:
        Source(Path(), text).check_nesting()
    except SrlError:
        return True
    return "\0" in text


def _is_delimited(template: Template) -> bool:
    return all(before[-1:] in "(,[| " and after[:1] in ",)]| " for before, after in pairwise(template.parts))
