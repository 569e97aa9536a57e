"""Modes, determinations and settings, read by the grammar in `declarations.lark`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from lark import Lark, Token, Transformer_NonRecursive, UnexpectedCharacters, UnexpectedToken, v_args

from srl.engine.sources import Source
from srl.logic.modes import Marker, Mode, Place, Predicate, Template
from srl.logic.terms import Term, Value, constant

DECLARATION = re.compile(r"(:-\s*)?(?P<name>mode[hb]?|determination|(aleph_|no)?set)\s*\(")
NEGATIONS = (Predicate("not", 1), Predicate("\\+", 1))

_EXAMPLES = {"mod": "modeb(*, has_car(+train,-car))", "det": "determination(east/1, has_car/2)"}
_ESCAPE = re.compile(r"\\(?:x(?P<hex>[0-9a-fA-F]+)|(?P<octal>[0-7]+))\\|\\.|''")
_CONTROLS = dict(zip(["\\a", "\\b", "\\f", "\\n", "\\r", "\\t", "\\v"], "\a\b\f\n\r\t\v", strict=True))


@dataclass(frozen=True)
class ModeDeclaration:
    mode: Mode
    head: bool
    body: bool
    source: Source
    negated: Template | None = None
    """The goal inside, if the mode is a negation."""
    widths: tuple[int, ...] = ()
    """How many places each argument has, if the mode was written in Aleph's notation."""


@dataclass(frozen=True)
class Determination:
    target: Predicate
    predicate: Predicate
    source: Source


@dataclass(frozen=True)
class Setting:
    key: str
    value: Value | tuple[Value, ...] | None
    """None restores the default."""
    source: Source


Declaration: TypeAlias = ModeDeclaration | Determination | Setting


def parse_declarations(source: Source) -> list[Declaration]:
    """The declarations in one directive, or in one goal of it."""
    try:
        tree = _parser().parse(source.text)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        offset = len(source.text.rstrip()) if ended else error.pos_in_stream or 0
        raise source.error(_complaint(source.text, offset), offset) from None
    builder = _Builder(source)
    return list(map(builder.declaration, builder.transform(tree).children))


def _complaint(text: str, offset: int) -> str:
    if text.startswith(":-", offset):
        return "a new directive starts here, but the one before it has no full stop"
    if re.search(r"mode[hb]?\s*\(\s*$", text[:offset]):
        return f"a mode starts with its recall, a number or *, as in {_EXAMPLES['mod']}"
    found = re.match(r"\w+|\S", text[offset:])
    names = DECLARATION.findall(text[: offset + 1])
    example = _EXAMPLES.get(names[-1][1][:3] if names else "mod", "set(clauselength, 4)")
    return f"unexpected {repr(found[0]) if found else 'end'} in a declaration; expected one like {example}"


@cache
def _parser() -> Lark:
    return Lark.open_from_package(__name__, "declarations.lark", parser="lalr")


class _Phrase(NamedTuple):
    """Part of a declaration: its text with the places in it, and what it is as a goal and as a value."""

    pieces: tuple[str | Place, ...]
    predicate: Predicate | None = None
    literal: Value | tuple[Value, ...] | None = None
    arguments: "Sequence[_Phrase]" = ()

    def mode(self) -> Mode | None:
        if self.predicate is None:
            return None
        parts, places = [""], []
        for piece in self.pieces:
            if isinstance(piece, Place):
                parts.append("")
                places.append(piece)
            else:
                parts[-1] += piece
        return Mode(Template(self.predicate, tuple(parts)), tuple(places))

    @property
    def value(self) -> Any:
        return Term("".join(map(str, self.pieces))) if self.literal is None else self.literal


def _joined(phrases: Iterable[_Phrase]) -> list[str | Place]:
    return [piece for phrase in phrases for piece in (",", *phrase.pieces)][1:]


@v_args(inline=True)
class _Builder(Transformer_NonRecursive[Token, Any]):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self._source = source

    def declaration(self, built: Declaration | None) -> Declaration:
        if built is None:
            raise self._source.error(f"a mode must be a goal, as in {_EXAMPLES['mod']}")
        return built

    def mode(self, kind: str, goal: _Phrase, _option: str = "") -> ModeDeclaration | None:
        inner = goal.arguments[0].mode() if goal.predicate in NEGATIONS else None
        negated = inner.template if inner else None
        widths = tuple(sum(isinstance(piece, Place) for piece in argument.pieces) for argument in goal.arguments)
        mode = goal.mode()
        return mode and ModeDeclaration(mode, kind != "modeb", kind != "modeh", self._source, negated, widths)

    def determination(self, target: Predicate, predicate: Predicate) -> Determination:
        return Determination(target, predicate, self._source)

    def setting(self, key: str, value: _Phrase) -> Setting:
        return Setting(str(key), value.value, self._source)

    def unsetting(self, key: str) -> Setting:
        return Setting(str(key), None, self._source)

    def predicate(self, name: str, arity: str) -> Predicate:
        return Predicate(str(name), int(arity))

    def infix(self, left: _Phrase, operator: str, right: _Phrase) -> _Phrase:
        pieces = (*left.pieces, f" {operator} ", *right.pieces)
        return _Phrase(pieces, Predicate(str(operator), 2), arguments=[left, right])

    def named_infix(self, left: _Phrase, name: str, right: _Phrase) -> _Phrase:
        """Written as an ordinary compound, so that it reads back without the user's operators."""
        return self.compound(name, [left, right])

    def negation(self, operator: str, goal: _Phrase) -> _Phrase:
        if operator == "not":
            return self.compound(operator, [goal])
        return _Phrase(("\\+ ", *goal.pieces), Predicate("\\+", 1), arguments=[goal])

    def place(self, marker: Marker, type_: str | _Phrase) -> _Phrase:
        name = str(type_.value if isinstance(type_, _Phrase) else type_)
        return _Phrase((Place(marker[0], name),))  # type: ignore[arg-type]

    def compound(self, name: str, arguments: Sequence[_Phrase]) -> _Phrase:
        name = str(name)
        pieces = (f"{constant(name)}(", *_joined(arguments), ")")
        return _Phrase(pieces, Predicate(name, len(arguments)), arguments=arguments)

    def atom(self, name: str) -> _Phrase:
        return _Phrase((constant(str(name)),), Predicate(str(name), 0), str(name))

    def number(self, text: str) -> _Phrase:
        return _Phrase((str(text),), None, int(text) if text.lstrip("-").isdigit() else float(text))

    def string(self, text: str) -> _Phrase:
        return _Phrase((str(text),), None, text[1:-1])

    def variable(self, _name: str) -> _Phrase:
        return _Phrase(("_",))

    def group(self, goals: Sequence[_Phrase]) -> _Phrase:
        if len(goals) == 1 and not any(" " in piece for piece in goals[0].pieces if isinstance(piece, str)):
            return goals[0]
        pieces = ("(", *_joined(goals), ")")
        return goals[0]._replace(pieces=pieces) if len(goals) == 1 else _Phrase(pieces, Predicate(",", 2))

    def braces(self, goals: Sequence[_Phrase]) -> _Phrase:
        return _Phrase(("{", *_joined(goals), "}"), Predicate("{}", 1))

    def list(self, items: Sequence[_Phrase] | None, tail: _Phrase | None) -> _Phrase:
        pieces = ("[", *_joined(items or ()), *(("|", *tail.pieces) if tail else ()), "]")
        return _Phrase(pieces, None, tuple(item.value for item in items or ()))

    def goals(self, *goals: _Phrase) -> Sequence[_Phrase]:
        return goals

    def QUOTED(self, token: Token) -> str:  # noqa: N802
        return _ESCAPE.sub(_unescaped, token[1:-1])


def _unescaped(escape: re.Match[str]) -> str:
    if not (escape["hex"] or escape["octal"]):
        return _CONTROLS.get(escape[0], escape[0][1])
    code = int(escape["hex"], 16) if escape["hex"] else int(escape["octal"], 8)
    return chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else escape[0]
