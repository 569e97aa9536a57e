"""The grammar of modes, determinations and settings."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from problem_files import FACTS, MODES, shops, write

import srl
from srl.engine.background import Background
from srl.engine.reading import read_clause
from srl.engine.sources import Source
from srl.logic.clauses import HOLE, Clause, Literal, Shape
from srl.logic.modes import Language, Mode, Place, Predicate, Template
from srl.logic.terms import constant
from srl.problem.declarations import parse_declarations


def mode(text):
    return parse_declarations(Source(Path("m.b"), f":- modeb(1, {text})."))[0].mode


@pytest.mark.parametrize(
    ("text", "printed", "predicate"),
    [
        ("sells( + shop , tea )", "sells(+shop,tea)", "sells/2"),
        ("at(+shop,xy(-num,#num))", "at(+shop,xy(-num,#num))", "at/2"),
        ("first([-item|-basket], +basket)", "first([-item|-basket],+basket)", "first/2"),
        ("+a=#b", "+a = #b", "'='/2"),
        ("(+a)=(#b)", "+a = #b", "'='/2"),
        ("((+a) >= (#b))", "(+a >= #b)", "'>='/2"),
        ("-a is +a+1", "-a is +a + 1", "is/2"),
        ("+shop ===> #item", "'===>'(+shop,#item)", "'===>'/2"),
        ("~>(+shop, #item)", "'~>'(+shop,#item)", "'~>'/2"),
        ("not(closed(+shop))", "not(closed(+shop))", "not/1"),
        ("not closed(+shop)", "not(closed(+shop))", "not/1"),
        ("\\+ closed(+shop)", "\\+ closed(+shop)", "'\\\\+'/1"),
        ("'Has it'(+'Big shop', /* any */ _, -3)", "'Has it'(+'Big shop',_,-3)", "'Has it'/3"),
    ],
)
def test_a_mode_is_read(text, printed, predicate):
    assert (str(mode(text)), str(mode(text).template.predicate)) == (printed, predicate)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":- modeb(sells(+shop,-item)).", "9:10: a mode starts with its recall"),
        (":- modeb(1, a(+shop))\n:- modeb(1, b(+shop)).", "10:1: .* no full stop"),
        ("\n  :- modeb(1, a(+shop,)).", r"10:23: unexpected '\)'"),
        (":- modeb(1, a(+Shop)).", "9:16: unexpected 'Shop'"),
        (":- modeb(1, 3).", "9:4: a mode must be a goal"),
        (":- determination(busy/1, sells).", r"9:31: .* determination\(east/1, has_car/2\)"),
        (":- set(clauselength, many).", "9:4: clauselength must be a whole number"),
        ("p(a).\n\n  p(b c).", r"11:\d+: Syntax error"),
        ("p(a), p(b).", "9:1: a clause cannot start with a conjunction"),
        ("p('a).", r"9:\d+: Syntax error"),
        ("3.", "9:1: Type error"),
    ],
)
def test_an_error_gives_the_file_the_line_and_the_column(tmp_path, text, message):
    with pytest.raises(srl.SrlError, match=f"shops.b:{message}"):
        srl.load(shops(tmp_path, text))


def test_fused_symbols_are_read_among_clauses(tmp_path):
    determinations = ":- determination(busy/1,=/2). :- determination(busy/1,sells/2).\n"
    problem = srl.load(shops(tmp_path, f":- modeb(1,+item=#item). p(a).\n{determinations}"))
    assert list(map(str, problem.language.body)) == ["sells(+shop,-item)", "+item = #item"]


names = st.text(st.characters(exclude_categories=["Cs"]), max_size=5) | st.sampled_from(
    ["a", "not", "is", "mode", "set", "dynamic", "[]", "{}", ",", "|", "-", "#", "a b", "it's", "\\"]
)
numbers = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
places = st.builds(Place, st.sampled_from("+-#"), names).map(str)


def compounds(arguments):
    return st.builds(lambda name, items: f"{constant(name)}({','.join(items)})", names, arguments)


terms = st.recursive(
    places | (names | numbers).map(constant),
    lambda inner: (
        compounds(st.lists(inner, min_size=1, max_size=3))
        | st.builds("[{}|{}]".format, inner, inner)
        | st.lists(inner, max_size=2).map(lambda items: f"[{','.join(items)}]")
    ),
    max_leaves=6,
)


@given(compounds(st.lists(terms, min_size=1, max_size=3)) | st.builds("{} =< {}".format, terms, terms))
def test_printing_then_parsing_a_mode_gives_it_back(text):
    parsed = mode(text)
    assert str(parsed) == text
    assert mode(str(parsed)) == parsed


HEAD = Mode(Template.plain(Predicate("t", 2)), (Place("+", "a"), Place("+", "a")))
EMPTY = Background()


@st.composite
def clauses(draw):
    body, constants, variables = [], [], 2
    for position in range(draw(st.integers(1, 4))):
        arguments = []
        for _ in range(draw(st.integers(1, 3))):
            arguments.append(draw(st.integers(HOLE, variables)))
            variables += arguments[-1] == variables
        name = f"{draw(names)}{position}"
        body.append(Literal(Template.plain(Predicate(name, len(arguments))), tuple(arguments)))
        constants += [constant(draw(names | numbers)) for argument in arguments if argument == HOLE]
    return Clause(Shape(HEAD.template, tuple(body)), tuple(constants))


@settings(max_examples=60)
@given(clauses())
def test_printing_then_parsing_a_clause_gives_it_back(clause):
    def read(text):
        return read_clause(text, Language(HEAD, ()), EMPTY)[0]

    parsed = read(str(clause))
    assert read(str(parsed)) == parsed
    assert parsed.names() == clause.names()
    for ours, theirs, filling in zip(clause.shape.body, parsed.shape.body, clause.fillings(), strict=True):
        assert theirs.template.predicate == ours.template.predicate
        assert list(theirs.arguments) == [argument for argument in ours.arguments if argument != HOLE]
        constants = iter(filling)
        wanted = ours.template.fill(next(constants) if a == HOLE else f"v({a})" for a in ours.arguments)
        got = theirs.template.fill(f"v({a})" for a in theirs.arguments)
        assert EMPTY.answers(Template(Predicate("==", 2), (f"{wanted} == {got}",)), [], [[]])[0].tolist() == [1]


RICH = f"""{MODES}\
:- modeb(1, not(colour(+item,#colour))), modeb(*, (+item) = (#item)), modeb(1, \\+ sells(+shop,-item)).
:- determination(busy/1, sells/2), determination(busy/1, '='/2), determination(busy/1, not/1).
:- set(i, 1+1), set(clauselength, 3), noset(i), set(test_pos, ['shops.f']), lazy_evaluate(colour/2).
:- dynamic p/1. :- table q/1. :- op(700, xfx, likes). :- if(true). p(X) :- \\+ q(X). :- endif.
:- modeb(1, p(+shop)), determination(busy/1, p/1), [facts].
prune((_ :- Body)) :- in(Body, fresh(_)).
"""
DEBRIS = [*"()[]{},.'\"\\+-#*/%:|?_X0 \n\0é", ":-", "/*", "0'", "1e999", "modeh", "user:", "'\\x110000\\'", "()"]


def mangled(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text))
        text = text[:start] + rng.choice(["", rng.choice(DEBRIS)]) + text[start + rng.choice([0, 1, 1, 5]) :]
    return text


def test_a_mangled_mode_file_never_ends_in_a_traceback(tmp_path):
    rng = random.Random(0)
    assert srl.load(write(shops(tmp_path), {"shops.b": RICH, "facts.pl": FACTS})).constraints
    for _ in range(150):
        with suppress(srl.SrlError):
            srl.load(write(tmp_path, {"shops.b": mangled(RICH, rng)}))
