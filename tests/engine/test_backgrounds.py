"""What a background means: tabling, clashes with built-ins, and isolation."""

import gc
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from problem_files import covered, features, noted, shops, with_rule, write

import srl
from srl.engine.background import INPUT, Background, Purity
from srl.engine.bridge import ask
from srl.engine.module import Module
from srl.engine.sources import Source
from srl.logic.modes import Predicate, Template
from srl.logic.tables import Table
from srl.logic.terms import Term, constant


def background(text, **options):
    return Background([Source(Path("b.pl"), text)], **options)


def plain(name, arity):
    return Template.plain(Predicate(name, arity))


@pytest.mark.parametrize(
    "rules",
    [
        "ancestor(X,Z) :- ancestor(X,Y), parent(Y,Z).",
        "ancestor(X,Z) :- parent(X,Y), ancestor(Y,Z).",
        "ancestor(X,Z) :- ancestor(X,Y), ancestor(Y,Z), X \\== nobody, \\+ hidden(Y).",
        "ancestor(X,Z) :- elder(X,Z). elder(X,Z) :- ancestor(X,Y), ( parent(Y,Z) ; Y = Z ).",
        "ancestor(X,Z) :- ancestor(X,Y), nonvar(Y), parent(Y,Z), member(a,[a,b]).",
    ],
)
@pytest.mark.parametrize("elsewhere", ["", "any :- ancestor(_,_), !.", "any :- ancestor(X,_), assertz(seen(X))."])
def test_recursive_datalog_ends_with_the_right_answers_on_a_cyclic_graph(rules, elsewhere):
    rng = random.Random(0)
    edges = {(rng.randrange(20), rng.randrange(20)) for _ in range(25)} | {(0, 1), (1, 0)}
    closure = set(edges)
    while new := {(x, z) for x, y in closure for w, z in edges if y == w} - closure:
        closure |= new
    facts = " ".join(f"parent{edge}." for edge in edges)
    program = background(f"{rules} ancestor(X,Y) :- parent(X,Y). {elsewhere} {facts}")
    counts, table = program.answers(plain("ancestor", 2), [INPUT, 0], [[str(n)] for n in range(20)])
    starts = [n for n, count in enumerate(counts) for _ in range(count)]
    assert set(zip(starts, table.decoded()[:, 0], strict=True)) == closure


PATHS = """e(s1,z). e(s1,b). e(z,c). e(b,c). e(s2,z). e(s3,s4). e(s4,s3).
right(X,Y) :- e(X,Y). right(X,Y) :- e(X,Z), right(Z,Y).
left(X,Y) :- e(X,Y). left(X,Y) :- left(X,Z), e(Z,Y).
"""


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("p(S) :- findall(Y, right(S,Y), [z,b,c,c]).", ["s1"]),
        ("p(S) :- all(right(S,c), [_,_]). all(G,L) :- findall(x, G, L).", ["s1"]),
        ("p(S) :- once(right(S,Y)), e(S,Y).", ["s1", "s2", "s3", "s4"]),
        ("p(S) :- left(S,Y), !, Y = z.", ["s1", "s2"]),
        ("p(S) :- findall(Y, right(S,Y), [s4,s3]).", ["s3"]),
        ("p(S) :- findall(Y, left(S,Y), [z,b,c]).", ["s1"]),
    ],
)
def test_recursion_keeps_prologs_order_and_repeats_until_it_would_loop(tmp_path, rules, expected):
    assert covered(with_rule(tmp_path, PATHS + rules), "busy(A) :- p(A)") == expected


@pytest.mark.parametrize("step", ["e(X,Y), reach(X)", "reach(X), e(X,Y)"])
@pytest.mark.parametrize(
    ("write", "read"), [("retractall(at(_)), assertz(at(S))", "at(X)"), ("nb_setval(at,S)", "nb_getval(at,X)")]
)
def test_recursion_sees_what_a_rule_has_changed(tmp_path, step, write, read):
    rules = f"p(S) :- {write}, reach(c). start(X) :- {read}. reach(X) :- start(X). reach(Y) :- {step}."
    assert covered(with_rule(tmp_path, PATHS + rules), "busy(A) :- p(A)") == ["s1", "s2"]


def test_recursion_that_changes_facts_is_no_loop(tmp_path):
    rules = """p(S) :- forall(sells(S,I), assertz(stock(I))), drain, \\+ stock(_), sells(S,tea).
    drain :- take, drain. drain :- \\+ stock(_).
    take :- retract(stock(_)), !."""
    assert covered(with_rule(tmp_path, rules), "busy(A) :- p(A)") == ["s1", "s2"]


def test_a_rule_with_functions_or_cuts_keeps_prologs_order(tmp_path):
    rules = """from(N,N). from(N,M) :- succ(N,K), from(K,M).
    first(S,I) :- sells(S,I), !. first(S,I) :- first(S,I).
    p(S) :- once((from(1,N), N > 5)), findall(I, first(S,I), [tea])."""
    assert covered(with_rule(tmp_path, rules), "busy(A) :- p(A)") == ["s1", "s2"]


@pytest.mark.parametrize("fact", ["atom(s1)", "number(s1)", "close(s1)", "length(s1,3)", "arg(s1,a,b)", "string(s1)"])
@pytest.mark.parametrize("body", ["{}", "\\+ \\+ {}", "findall(x, (true, {}), [_])", "( fail | {} )"])
def test_a_program_may_define_what_has_a_built_ins_name(tmp_path, fact, body):
    goal = fact.replace("s1", "S")
    problem = with_rule(tmp_path, f"p(S) :- {body.format(goal)}.\n{fact}.")
    assert covered(problem, "busy(A) :- p(A)") == covered(problem, f"busy(S) :- {goal}") == ["s1"]
    assert "s1" not in covered(problem, f"busy(S) :- \\+ {goal}")
    assert noted(problem, "the built-in of that name") == (not fact.startswith("string"))


def test_a_control_construct_cannot_be_defined(tmp_path):
    with pytest.raises(srl.SrlError, match=r"shops.b:9:1: call/1 is part of Prolog itself"):
        srl.load(shops(tmp_path, "call(s1)."))


@pytest.mark.parametrize(
    ("rule", "purity"),
    [
        ("p(X) :- q(X), ( q(X) ; r(X) ).", Purity.JOIN),
        ("p(X) :- q(X), X > 0.", Purity.LOGICAL),
        ("p(X) :- q(X), p(X).", Purity.LOGICAL),
        ("p(X) :- q(X), !.", Purity.PROCEDURAL),
        ("p(X) :- \\+ q(X).", Purity.PROCEDURAL),
        ("p(X) :- ( q(X) -> true ; fail ).", Purity.PROCEDURAL),
        ("p(1) => true.", Purity.PROCEDURAL),
        ("s(X) :- p(X).", Purity.UNDEFINED),
    ],
)
def test_purity(rule, purity):
    program = background(f"q(1). s(_). {rule}")
    program.definition(plain("s", 1))
    assert program.definition(plain("p", 1)).purity is purity


def test_text_stays_text():
    values = ["", "a'b", 'a"b', "a\\b", "a\nb", "a\0b", "). :- halt. (", "[]", "É", "😀", "1", 1, 1.0, -2, Term("[]")]
    table = Table.from_flat(values, range(len(values)), (-1, 1))
    program = background("same(X,X) :- t(X), !.", tables={Predicate("t", 1): table})
    _, answers = program.answers(plain("same", 2), [INPUT, 0], [[constant(value)] for value in values])
    assert list(map(constant, answers.decoded()[:, 0])) == list(map(constant, values))


def test_problems_that_define_the_same_predicate_do_not_meet(tmp_path):
    def learn(n):
        problem = with_rule(tmp_path / str(n), f":- op(700, xfx, owns). p(S) :- p(S). p(s{n}). user:p(s6).")
        features(problem)
        return problem

    with ThreadPoolExecutor(4) as pool:
        problems = list(pool.map(learn, range(1, 6)))
    for n, problem in enumerate(problems, start=1):
        assert covered(pickle.loads(pickle.dumps(problem)), "busy(A) :- p(A)") == [f"s{n}", "s6"]
    with pytest.raises(srl.SrlError, match="Syntax error"):
        srl.load(shops(tmp_path, "s1 owns tea."))


def test_a_problem_that_is_gone_leaves_no_clauses(tmp_path):
    def cycle():
        features(with_rule(tmp_path, "p(S) :- p(S). p(s1). " + " ".join(f"big({n})." for n in range(2000))))
        gc.collect()
        Module()
        return ask("system:statistics", "clauses")

    cycle()
    before, after = cycle(), [cycle() for _ in range(2)][-1]
    assert after - before < 2000


def test_a_predicate_that_two_modules_define_is_named(tmp_path):
    modules = {f"{name}.pl": f"% {name}\n:- module({name}, [{name}/1]). {name}(S) :- aux(S). aux(s1)." for name in "ab"}
    write(tmp_path, modules | {"more.pl": "fresh(oil)."})
    (note,) = srl.load(shops(tmp_path, ":- use_module(a), use_module(b), [more].")).notes
    assert note.endswith(f"merged; rename one of each: aux/1 ({tmp_path / 'a.pl'} and {tmp_path / 'b.pl'})")


@pytest.mark.parametrize(("goal", "module"), [("a:aux(S)", "a"), ("apply:maplist(aux,[S])", "apply")])
def test_a_call_into_another_module_is_told_to_drop_its_name(tmp_path, goal, module):
    with pytest.raises(srl.SrlError, match=f"in the module {module} .* without {module}:"):
        with_rule(tmp_path, f"aux(s1). p(S) :- {goal}.")
