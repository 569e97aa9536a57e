"""A clause that a user has typed."""

from pathlib import Path

from srl.engine.background import Background
from srl.engine.bridge import ask, listed, string
from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.modes import Language, Mode, Predicate, Template
from srl.logic.terms import constant


def read_clause(text: str, language: Language, background: Background) -> tuple[Clause, list[str]]:
    """The clause, in a legal order if it has one, and the feature classes that it is in."""
    head = language.head.template
    variables = [chr(65 + gap % 26) + str(gap // 26 or "") for gap in range(head.width)]
    modes = _marked(language.head), listed(map(_marked, language.body))
    pattern = f"head({listed(variables)},({head.fill(variables)}),{string(head.fill(variables))})"
    source = Source(Path("<clause>"), text.encode(errors="backslashreplace").decode())
    source.check_nesting()
    try:
        classes, goals = ask("srl_shapes:clause_reading", background.module.name, pattern, *modes, string(source.text))
    except SrlError as error:
        raise SrlError(f"in the clause {text[:200]!r}: {error}") from None
    return Clause(Shape(head, tuple(_literal(*goal) for goal in goals))), classes


def _marked(mode: Mode) -> str:
    return f"({mode.template.fill(f'{marker}({constant(type_)})' for marker, type_ in mode.places)})"


def _literal(name: str, arity: int, text: str) -> Literal:
    pieces = text.split("\x01")
    return Literal(Template(Predicate(name, arity), tuple(pieces[::2])), tuple(map(int, pieces[1::2])))
