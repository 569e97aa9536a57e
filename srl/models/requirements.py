"""What a model asks of a background other than the one that it learned on."""

from collections.abc import Collection, Sequence
from functools import cache

from srl.engine.background import Background
from srl.errors import SrlError
from srl.logic.modes import Predicate, Template
from srl.problem.notes import with_spelling
from srl.problem.problem import Problem

_no_background = cache(Background)


def require_predicates(problem: Problem, templates: Sequence[Template], undefined: Collection[Predicate]) -> None:
    """Refuse unless these literals are safe, and all that they reach is defined or was `undefined` in training too.

    A user who trusts a background has not thereby trusted a model. So a literal that the background neither
    declares nor defines has to be safe without that trust.
    """
    background, declared = problem.background, {mode.template for mode in problem.language.body}
    for template in templates:
        own = template in declared or template.predicate in background.tables
        if not own and is_unsafe(template) and template.predicate not in background.module.predicates():
            raise SrlError(
                f"the model calls {'_'.join(template.parts)}, which {problem.name} neither defines nor has a mode "
                "for, and which could act outside Prolog"
            )
    if missing := sorted(missing_predicates(background, templates).difference(undefined)):
        known = [*background.module.predicates(), *background.tables]
        where = "to the graph" if problem.links else "with --background"
        raise SrlError(
            f"the model needs predicates that {problem.name} does not define: "
            f"{', '.join(with_spelling(predicate, known) for predicate in missing)}. Add their facts and rules "
            f"{where}, or declare one that has no facts, as in :- dynamic {missing[0]}."
        )


def missing_predicates(background: Background, templates: Sequence[Template]) -> set[Predicate]:
    """Those that the literals call, at once or through rules, and that have no definition."""
    return {predicate for template in templates for predicate in background.definition(template).missing}


def is_unsafe(template: Template) -> bool:
    """Whether a literal would need the user's trust even if no rule of theirs were behind it."""
    try:
        _no_background().definition(template)
    except SrlError:
        return True
    return False
