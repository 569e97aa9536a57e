"""A problem in Popper's three files. `bias.pl` is an answer-set program, of which the plain facts are read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Marker, Mode, Place, Predicate, Template
from srl.problem.assembly import assemble
from srl.problem.declarations import ModeDeclaration, Setting
from srl.problem.examples import Examples, labelled_examples, wrapped
from srl.problem.layouts import Layout
from srl.problem.notes import note
from srl.problem.problem import Problem
from srl.problem.program import Program
from srl.problem.settings import AlephSettings

_STATEMENT = re.compile(r"[^\s.](?:[^.]|\.\.)*+\.?")
_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
_FACT = re.compile(r"(?P<kind>[a-z_]+)\((?P<first>[^\WA-Z_][\w']*)(?:,\(?(?P<rest>[^\WA-Z_][\w,']*)\)?)?\)\.")
_RUN_ON = re.compile(r"(?:\)\s*|^(?!not\b)\w+\s+)(?=(?:head_pred|body_pred|type|direction|max_\w+)\()")
_DIRECTIONS: dict[str, Marker] = {"in": "+", "out": "-"}


def read_popper(layout: Layout, trust: bool = False, head: Mode | None = None) -> Problem:
    """Given a head, only the background is read, and the problem has no examples."""
    assert layout.bias is not None
    bias = _Bias(Source.read(layout.bias))
    program = Program(trust)
    for path in layout.programs:
        program.consult(path)
    target = bias.head()
    program.declarations += [*bias.body(), *bias.settings(target.template.width)]
    examples = Examples.of_blocks(head, []) if head else _examples(program, target, layout)
    problem = assemble(layout.name, program, examples, AlephSettings(program.declarations), bias.notes())
    return _without_backward_rules(problem, bias)


def _without_backward_rules(problem: Problem, bias: "_Bias") -> Problem:
    """Only ground facts are sure to work in every direction: `head(L,a)` has no list to give."""
    body = problem.language.body
    guessed = (mode for mode in body if not bias.is_directed(mode.template.predicate) and mode.places)
    backward = [m for m in guessed if m.places[0].marker == "-" and problem.background.table(m.template) is None]
    notes = note(
        "a rule with no direction(Name,(in,out)), so entered through the first argument only",
        (mode.template.predicate for mode in backward),
    )
    language = replace(problem.language, body=tuple(mode for mode in body if mode not in backward))
    return replace(problem, language=language, notes=(*problem.notes, *notes))


def _examples(program: Program, head: Mode, layout: Layout) -> Examples:
    if layout.named:
        positive, negative = map(Source.read, layout.named.positive), map(Source.read, layout.named.negative)
        return labelled_examples(program.module, head, positive, negative)
    wrappers = [wrapped(head.template, Predicate(name, 1)) for name in ("pos", "neg")]
    tables = (program.module.examples(Source.read(path), *wrappers) for path in layout.examples.positive)
    blocks = [(table.decoded(), label) for pair in tables for table, label in zip(pair, (1, 0), strict=True)]
    examples = Examples.of_blocks(head, blocks)
    if not len(examples.rows):
        raise SrlError(f"{layout.bias}: no examples; expected pos(...) and neg(...) facts in exs.pl beside it")
    return examples


class _Bias:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._predicates: dict[str, list[tuple[Predicate, Source]]] = {"head_pred": [], "body_pred": []}
        self._tuples: dict[str, dict[Predicate, list[list[str]]]] = {"type": {}, "direction": {}}
        self._limits: dict[str, tuple[int, Source]] = {}
        self._ignored: list[Source] = []
        uncommented = replace(source, text=_COMMENT.sub(lambda comment: " " * len(comment[0]), source.text))
        for statement in _STATEMENT.finditer(uncommented.code()):
            where = source.between(*statement.span())
            if run_on := _RUN_ON.search(statement[0]):
                raise where.error("a new fact starts here, but the one before it has no full stop", run_on.end())
            fact = _FACT.fullmatch(re.sub(r"\s", "", statement[0]))
            if fact:
                self._add(fact["kind"], fact["first"], fact["rest"] or "", where)
            elif re.match(r"(head_pred|body_pred|type|direction)\b(?!.*:-)", statement[0], re.DOTALL):
                raise where.error("expected a fact like body_pred(has_car,2). or type(has_car,(train,car)).")
            else:
                self._ignored.append(where)

    def head(self) -> Mode:
        if not self._predicates["head_pred"]:
            raise SrlError(f"{self._source.path}: no fact like head_pred(east,1). says what to learn")
        predicate, where = self._predicates["head_pred"][0]
        if not predicate.arity:
            raise where.error("the head needs an argument")
        if self._tuples["type"] and predicate not in self._tuples["type"]:
            raise where.error(f"the other predicates have types, so {predicate} needs one too")
        return _mode(predicate, ["+"] * predicate.arity, self._types(predicate)[0])

    def body(self) -> Iterator[ModeDeclaration]:
        for predicate, where in self._predicates["body_pred"]:
            for markers, types in product(self._markers(predicate), self._types(predicate)):
                yield ModeDeclaration(_mode(predicate, markers, types), False, True, where)

    def settings(self, head_variables: int) -> Iterator[Setting]:
        """Popper's `max_body` does not count the head, and its `max_vars` counts the head's variables."""
        translations = {"max_body": ("clauselength", 1), "max_vars": ("newvars", -head_variables)}
        for name, (value, where) in self._limits.items():
            key, shift = translations.get(name, (name, 0))
            yield Setting(key, value + shift, where)

    def is_directed(self, predicate: Predicate) -> bool:
        return predicate in self._tuples["direction"]

    def notes(self) -> list[str]:
        lines = (f"line {where.line}" for where in self._ignored)
        return note(f"{self._source.path}: rules, constraints and switches are ignored", lines)

    def _add(self, kind: str, first: str, rest: str, where: Source) -> None:
        if kind in self._predicates:
            if not re.fullmatch(r"[0-9]{1,2}", rest):
                raise where.error(f"expected a name and an arity, as in {kind}(has_car,2).")
            self._predicates[kind].append((Predicate(first, int(rest)), where))
        elif kind in self._tuples:
            names = rest.rstrip(",").split(",")
            if kind == "direction" and not _DIRECTIONS.keys() >= set(names):
                raise where.error("a direction is in or out")
            self._tuples[kind].setdefault(Predicate(first, len(names)), []).append(names)
        elif re.fullmatch(r"[0-9]{1,9}", first) and not rest:
            self._limits[kind] = int(first), where
        else:
            self._ignored.append(where)

    def _types(self, predicate: Predicate) -> Sequence[Sequence[str]]:
        """A predicate with no type takes every type, the same in all its places."""
        declared = self._tuples["type"]
        names = dict.fromkeys(name for tuples in declared.values() for types in tuples for name in types) or ["any"]
        return declared.get(predicate) or [[name] * predicate.arity for name in names]

    def _markers(self, predicate: Predicate) -> Sequence[Sequence[Marker]]:
        """A predicate with no direction may be entered through any one argument."""
        if directions := self._tuples["direction"].get(predicate):
            return [[_DIRECTIONS[name] for name in names] for names in directions]
        gaps = range(predicate.arity)
        return [["+" if gap == entry else "-" for gap in gaps] for entry in gaps] or [[]]


def _mode(predicate: Predicate, markers: Sequence[Marker], types: Sequence[str]) -> Mode:
    return Mode(Template.plain(predicate), tuple(map(Place, markers, types)))
