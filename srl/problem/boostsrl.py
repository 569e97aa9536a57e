"""A problem in the files of BoostSRL and srlearn.

Facts and examples are respelt as Prolog, line for line, for SWI-Prolog to read. The file of modes is a list of
statements, one to a line.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from srl.engine.sources import Source
from srl.errors import SrlError
from srl.logic.modes import Marker, Mode, Place, Predicate, Template
from srl.logic.terms import constant
from srl.problem.assembly import assemble
from srl.problem.bias import with_gap_filled
from srl.problem.declarations import Declaration, ModeDeclaration, Setting
from srl.problem.examples import Examples, labelled_examples, wrapped
from srl.problem.layouts import ExampleFiles, Layout
from srl.problem.problem import Problem
from srl.problem.program import Program
from srl.problem.settings import AlephSettings

_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_COMMENT = re.compile(rf"({_QUOTED})|(?://|%)[^\n]*|/\*.*?\*/", re.DOTALL)
_WORD = re.compile(rf"({_QUOTED}|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?\b|[a-z]\w*)|(\w+)")
_STATEMENT = re.compile(r"(?P<key>\w+)\s*:(?!-)\s*(?P<value>.*?)\s*[.;]?")
_MODE = re.compile(r"(?P<name>\w+)\s*\((?P<places>[^()]*)\)(?P<options>[\w\s=,]*)[.;]?")
_PLACE = re.compile(r"\s*(?P<marker>[-+#`^&@])\s*(?P<type>\w+)!?\d*\s*")
_MARKERS: dict[str, tuple[Marker, ...]] = {
    "+": ("+",),
    "-": ("-",),
    "`": ("-",),
    "^": ("-",),
    "#": ("#",),
    "@": ("#",),
    "&": ("-", "#"),
}
_REGRESSION = Predicate("regressionExample", 2)


def read_boostsrl(layout: Layout, trust: bool = False, head: Mode | None = None) -> Problem:
    """Given a head, only the background is read, and the problem has no examples."""
    if layout.bias is None:
        raise SrlError(f"{layout.programs[0]}: no modes; expected background.txt or a _bk.txt in or above its folder")
    program = Program(trust)
    _Bias(program).read(layout.bias)
    for path in layout.programs:
        if path.suffix == ".txt":
            program.add(_facts(path))
        else:
            program.consult(path)
    examples = Examples.of_blocks(head, []) if head else _examples(program, layout.named | layout.examples, layout)
    problem = assemble(layout.name, program, examples, AlephSettings(program.declarations))
    if head or layout.test is None:
        return problem
    return replace(problem, test=read_boostsrl(replace(layout.test, bias=layout.bias), trust))


def _examples(program: Program, files: ExampleFiles, layout: Layout) -> Examples:
    """The target is the predicate of the first example."""
    positive, negative = list(map(_facts, files.positive)), list(map(_facts, files.negative))
    first = re.match(r"\s*(regressionExample\s*\(\s*)?'?(\w+)", "".join(source.text for source in positive + negative))
    if first is None:
        raise SrlError(f"{layout.programs[0]}: no examples; expected a _pos.txt and a _neg.txt beside it")
    declared = (d.mode for d in program.declarations if isinstance(d, ModeDeclaration))
    modes = [mode for mode in declared if mode.template.predicate.name == first[2] and mode.places]
    if not modes:
        raise SrlError(f"{layout.bias}: no mode gives the types of {first[2]}, which the examples are of")
    widest = max(modes, key=lambda mode: len(mode.places))
    head = Mode(widest.template, tuple(Place("+", place.type) for place in widest.places))
    if not first[1]:
        return labelled_examples(program.module, head, positive, negative)
    template = wrapped(head.template, _REGRESSION)
    rows = np.concatenate([program.module.examples(source, template)[0].decoded() for source in positive])
    if bad := [value for value in rows[:, -1] if not isinstance(value, int | float)]:
        raise SrlError(f"{files.positive[0]}: the value of a regressionExample must be a number, not {bad[0]}")
    return Examples(head, rows[:, :-1], rows[:, -1].astype(float))


def _facts(path: Path) -> Source:
    source = _uncommented(path)
    return replace(source, text="\n".join(map(_clause, source.text.split("\n"))))


def _uncommented(path: Path) -> Source:
    source = Source.read(path)
    return replace(source, text=_COMMENT.sub(lambda found: found[1] or re.sub(".", " ", found[0]), source.text))


def _clause(line: str) -> str:
    """A line may end in `;`. A word in a fact is a constant, whatever it starts with."""
    line = re.sub(r"(?<=\))\s*;\s*$", ".", line)
    return line if ":-" in line else _WORD.sub(lambda word: word[1] or constant(word[2]), line)


class _Bias:
    """Reads a file of modes, and those that it imports, into a program."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._read: set[Path] = set()
        self._prolog_variables = False

    def read(self, path: Path) -> None:
        if path.resolve() in self._read:
            return
        self._read.add(path.resolve())
        source, clauses, in_rule = _uncommented(path), [], False
        for number, line in enumerate(source.text.split("\n"), start=1):
            where = Source(path, line.rstrip(), number).stripped()
            if not in_rule and (statement := _STATEMENT.fullmatch(where.text)):
                self._statement(statement["key"], statement["value"], where)
                line = ""
            elif not in_rule and re.match(r"\w+\s*\(\s*[-+#`^&@]\s*[^\W\d]", where.text):
                self._program.declarations += _modes(where.text, where)
                line = ""
            elif in_rule or ":-" in line:
                if not self._prolog_variables:
                    raise where.error("srl reads a rule only in Prolog's notation, after usePrologVariables: true.")
                in_rule = not where.text.endswith(".")
            else:
                line = _clause(line)
            clauses.append(line)
        self._program.add(replace(source, text="\n".join(clauses)))

    def _statement(self, key: str, value: str, where: Source) -> None:
        if key == "mode":
            self._program.declarations += _modes(value, where)
        elif key == "import":
            if (path := self._program.find(value.strip("\"'"), where, ("", ".txt"))) is None:
                raise where.error(f"cannot find the file {value} in {where.path.parent}")
            self.read(path)
        elif key in ("usePrologVariables", "useStdLogicVariables", "useStdLogicNotation"):
            self._prolog_variables = (value in ("true", "yes")) == (key == "usePrologVariables")
        else:
            name = value.partition("=")[0].strip() if key == "setParam" else key
            self._program.declarations.append(Setting(name, value, where))


def _modes(text: str, where: Source) -> Iterator[Declaration]:
    found = _MODE.fullmatch(text)
    places = [_PLACE.fullmatch(place) for place in found["places"].split(",")] if found else []
    marked = [(place["marker"], place["type"]) for place in places if place]
    if not found or len(marked) < len(places):
        raise where.error("expected a mode like has_car(+train,-car), with one of + - # ` ^ & @ before each type")
    template = Template.plain(Predicate(found["name"], len(marked)))
    for markers in product(*(_MARKERS[marker] for marker, _ in marked)):
        mode = Mode(template, tuple(map(Place, markers, (type_ for _, type_ in marked))))
        for gap, (marker, value) in reversed(list(enumerate(marked))):
            if marker == "@":
                mode = with_gap_filled(mode, gap, _clause(value))
        yield ModeDeclaration(mode, False, True, where)
