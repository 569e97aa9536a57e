"""A background may be a stranger's program. What the refused ones would do is to make a file in the test's folder."""

import pickle

import pytest
from problem_files import FIRST_FREE_LINE, covered, noted, shops, with_rule

import srl
from srl.cli import main
from srl.logic.modes import Predicate, Template

TOUCH = "open('MARK', write, Out), close(Out)"


@pytest.fixture
def mark(tmp_path):
    return tmp_path / "mark"


@pytest.mark.parametrize(
    "rules",
    [
        f"p(_) :- {TOUCH}.",
        "p(_) :- shell('touch MARK').",
        "p(_) :- process_create(path(touch), ['MARK'], []).",
        "p(_) :- tell('MARK'), told.",
        "p(_) :- tcp_socket(_).",
        "p(_) :- load_foreign_library('MARK').",
        "p(_) :- py_call(len([]), _).",
        "p(_) :- use_module('MARK').",
        "p(_) :- sleep(0).",
        "p(_) :- abort.",
        "p(_) :- halt.",
        "p(_) :- halt(0).",
        "p(S) :- call(S).",
        "p(S) :- G =.. [fresh, S], G.",
        "p(S) :- atom_concat(fre, sh, Name), maplist(Name, [S]).",
        "p(_) :- \\+ ( true ; findall(X, catch(sleep(X), _, true), _) ).",
        "p(_) :- maplist([X]>>sleep(X), [0]).",
        "p(_) :- maplist([]>>sleep, [0]).",
        "p(_) :- setof(X, Y^(Y = X, sleep(0)), _).",
        "p(_) :- phrase(({sleep(0)}, []), []).",
        "p(_) :- system:sleep(0). sleep(_).",
        "p(_) :- apply:maplist(sleep, [0]). sleep(_).",
        "p(_) :- @(sleep(0), system). @(_, _).",
        "p(_) :- apply(sleep, [0]).",
        'p(_) :- format("~@", [sleep(0)]).',
        "p(_) :- write_term(0, [portray_goal(q)]). q(_, _) :- sleep(0).",
        "p(_) :- Option = portray_goal(q), write_term(user_output, 0, [Option]). q(_, _) :- sleep(0).",
        "p(_) :- recorded(_, _, Record), erase(Record).",
        "p(_) :- clause(sells(_,_), true, Clause), erase(Clause).",
        "p(_) :- assertz((q :- sleep(0))), q.",
        "p(_) :- assertz((q => sleep(0))), q.",
        "p(_) :- assertz(user:(system:q)).",
        "p(_) :- set_prolog_flag(float_zero_div, infinity).",
        "p(_) :- twice(sleep(0)). twice(G) :- again(G), G. again(G) :- call(G).",
        "p(_) :- length(_, _). length(_, _) :- sleep(0).",
        "p(_) :- catch(true, _, true). catch(_, _, _) :- sleep(0).",
        "p(S) :- q(S, _). :- table q(_, lattice(join/3)). q(_, 0). join(_, _, _) :- sleep(0).",
        "p(_) => sleep(0).",
        "p(_) :- q([], _). q --> {sleep(0)}.",
        ":- assertz((p(_) :- sleep(0))).",
    ],
)
def test_a_rule_that_can_act_outside_prolog_is_refused_with_its_line(tmp_path, mark, rules):
    with pytest.raises(srl.SrlError, match=rf"(?s)shops.b:({FIRST_FREE_LINE}|{FIRST_FREE_LINE + 1}):.*--trust"):
        with_rule(tmp_path, rules.replace("MARK", str(mark)))
    assert not mark.exists()


def test_the_line_is_that_of_the_rule_at_fault(tmp_path):
    with pytest.raises(srl.SrlError, match=rf"shops.b:{FIRST_FREE_LINE + 3}:3: .* from p\(_\), calls sleep/1"):
        with_rule(tmp_path, "p(S) :- q(S).\nq(s1) :- true.\n% slow\n  q(_) :-\n sleep(0).")


@pytest.mark.parametrize(
    "rules",
    [
        "p(S) :- write(S), nl, print(S), tab(2), writeq(S), format('~w~n', [S]), format(user_error, 'x', []), q(S).",
        "p(S) :- print_message(error, format('~w', [S])), format(atom(T), '~a', [S]), q(T).",
        "p(S) :- retractall(seen(_)), assertz(seen(S)), seen(T), q(T).",
        "p(S) :- write_term(S, [quoted(true)]), write_term(user_error, S, []), display(S), put(10), q(S).",
        "p(S) :- recorda(shop, S), recorded(shop, T, Record), !, erase(Record), q(T).",
        "p(S) :- nb_setval(shop, S), nb_getval(shop, T), q(T).",
        "p(S) :- q(S), !. p(S) :- undefined(S).",
        "p(S) :- \\+ not(q(S)).",
        "p(S) :- findall(I, sells(S,I), L), msort(L, [jam,tea]).",
        "p(S) :- setof(I, C^(sells(S,I), colour(I,C)), [jam,tea]), forall(sells(S,J), atom(J)).",
        "p(S) :- aggregate_all(count, user:q(S), N), sum_list([N], 1).",
        "p(S) :- include([X]>>q(X), [S], [_]), maplist(q, [S]), lists:append([S], [], _).",
        "p(S) :- catch(atom_length(_, _), error(instantiation_error, _), q(S)).",
        "p(S) :- catch(throw(mine), mine, true), call_with_inference_limit(l, 100, _), q(S). l :- repeat, fail.",
        ":- table p/1.\np(S) :- p(S).\np(S) :- q(S).",
        ":- table least(_, min).\nleast(S, 1) :- q(S).\nleast(_, 2).\np(S) :- least(S, N), N = 1.",
        "p(S) :- none(none(q(S))). none(G) :- G, !, fail. none(_).",
        "p(S) :- all(q, [S]). all(_, []). all(G, [X|Xs]) :- call(G, X), all(G, Xs).",
        "p(S) :- phrase(one, [S]). one --> [S], {q(S)}.",
        "p(S), q(S) => true. p(_) => fail.",
        ":- use_module(library(lists)). p(S) :- member(S, own). member(s1, own).",
        ":- op(700, xfx, likes). s1 likes tea. p(S) :- S likes _.",
        ":- module(shops, [p/1]). user:p(S) :- user:q(S).",
        ":- dynamic r/1. :- assertz(r(s1)). p(S) :- r(S).",
        "p(S) :- q(S). never_called :- shell(true).",
    ],
)
def test_an_ordinary_program_needs_no_trust(tmp_path, capfd, rules):
    assert covered(with_rule(tmp_path, f"{rules}\nq(s1)."), "busy(A) :- p(A)") == ["s1"]
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "text",
    [
        f":- {TOUCH}.",
        f":- initialization(({TOUCH})).",
        ":- halt.",
        f"term_expansion(_, _) :- {TOUCH}. :- table q/1.",
        f"term_expansion((:- table _), (:- {TOUCH})). :- table q/1.",
        f"user:goal_expansion(_, _) :- {TOUCH}. :- table q/1.",
        ":- use_module(library(process)).",
    ],
)
def test_loading_runs_no_code(tmp_path, mark, text):
    assert noted(srl.load(shops(tmp_path, text.replace("MARK", str(mark)))), f"shops.b:{FIRST_FREE_LINE})")
    assert not mark.exists()


def test_every_goal_is_checked_wherever_it_comes_from(tmp_path, mark):
    problem = srl.load(shops(tmp_path, f"q(_) :- {TOUCH}.".replace("MARK", str(mark))))
    for body in ("q(A)", f"tell('{mark}')", "call(A)"):
        with pytest.raises(srl.SrlError, match="--trust"):
            covered(problem, f"busy(A) :- {body}")
    with pytest.raises(srl.SrlError, match=f"shops.b:{FIRST_FREE_LINE}:1"):
        pickle.loads(pickle.dumps(problem.background)).answers(Template.plain(Predicate("q", 1)), [0], [[]])
    with pytest.raises(srl.SrlError, match="--trust"):
        srl.load(shops(tmp_path, "prune(_) :- sleep(0)."))
    assert not mark.exists()


def test_trust_runs_rules_and_directives_also_in_a_worker(tmp_path, mark):
    rules = f":- forall(sells(S,tea), assertz(q(S))).\np(S) :- {TOUCH}, G = q(S), G.".replace("MARK", str(mark))
    problem = with_rule(tmp_path, rules, trust=True)
    assert covered(problem, "busy(A) :- p(A)") == ["s1", "s2"]
    assert mark.exists()
    background = pickle.loads(pickle.dumps(problem.background))
    assert background.answers(Template.plain(Predicate("p", 1)), [0], [[]])[0].tolist() == [2]
    assert main(["check", str(tmp_path)]) == 2
    assert main(["check", str(tmp_path), "--trust"]) == 0


@pytest.mark.parametrize("goal", ["halt", "halt(0)", "abort", "catch(halt, _, true)"])
def test_even_a_trusted_rule_does_not_end_the_process(tmp_path, goal):
    with pytest.raises(srl.SrlError, match=r"calling p\(s1\): a rule called"):
        covered(with_rule(tmp_path, f":- halt.\np(_) :- {goal}.", trust=True), "busy(A) :- p(A)")
