"""What modes, settings and hooks mean for the features."""

import pickle

import pytest
from problem_files import FACTS, MODES, covered, features, noted, shops, with_rule, write

import srl
from srl.engine.constraints import Verdict
from srl.engine.reading import read_clause
from srl.evaluate.memory import MemoryEvaluator
from srl.search.options import SearchOptions
from srl.search.search import Search

HEAD = ":- modeh(1, busy(+shop)).\n"
RENTS = "rent(s1,10). rent(s2,20). rent(s3,30). rent(s4,40). rent(s5,50). rent(s6,60).\n"
RENT_MODES = HEAD + ":- modeb(1, rent(+shop,-sum)), modeb(1, under(+sum,#sum)).\n"


def clauses(problem, max_literals=3):
    evaluator = MemoryEvaluator(problem, problem.examples)
    search = Search(problem, evaluator, problem.labels, SearchOptions(max_literals=max_literals, min_support=1))
    return {str(node.clause) for batch in search for node in batch}


def test_markers_nest(tmp_path):
    facts = "at(s1,xy(1,n)). at(s2,xy(2,n)). at(s4,xy(1,s)).\n"
    problem = srl.load(shops(tmp_path, facts, HEAD + ":- modeb(1, at(+shop,xy(-num,#side))).\n"))
    assert features(problem) == ["busy(A) :- at(A,xy(_,n))"]


def test_an_infix_mode_proposes_its_constants(tmp_path):
    problem = srl.load(shops(tmp_path, modes=HEAD + ":- modeb(*, sells(+shop,-item)), modeb(1, +item = #item).\n"))
    assert "busy(A) :- sells(A,B), B = tea" in features(problem)


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("not(sells(+shop,tea))", {"not(sells(A,tea))"}),
        ("\\+ deal(+shop,-item)", {"\\+ deal(A,_)"}),
        ("not(deal(+shop,#item))", {"not(deal(A,jam))", "not(deal(A,tea))"}),
    ],
)
def test_a_negation_binds_nothing(tmp_path, mode, expected):
    problem = srl.load(shops(tmp_path, "deal(s1,tea). deal(s2,jam).", f"{HEAD}:- modeb(1, {mode}).\n"))
    assert clauses(problem, 1) == {f"busy(A) :- {literal}" for literal in expected}


def test_a_negation_needs_its_determination_and_a_definition(tmp_path):
    modes = MODES + ":- modeb(1, not(fresh(+item))), modeb(1, not(stale(+item))), determination(busy/1,sells/2).\n"
    assert noted(srl.load(shops(tmp_path, modes=modes)), "no determination, so not used: fresh/1, colour/2, not/1")
    problem = srl.load(shops(tmp_path, ":- determination(busy/1,not/1).", modes))
    assert list(map(str, problem.language.body)) == ["sells(+shop,-item)", "not(fresh(+item))"]
    assert noted(problem, "no definition, so not used: stale/1")


def test_the_target_is_never_in_a_body(tmp_path):
    problem = srl.load(shops(tmp_path, "busy(s1).", HEAD + ":- mode(1, busy(+shop)), modeb(1, not(busy(+shop))).\n"))
    assert problem.language.body == ()


@pytest.mark.parametrize("head", ["kind(+shop,#size)).", "kind(+shop,-size)), set(dependent,2)."])
def test_a_class_in_the_head_is_the_label(tmp_path, head):
    modes = MODES.replace("busy(+shop)).", head) + ":- set(test_pos, t)."
    files = {"k.b": modes + "\n" + FACTS, "k.f": "kind(s1,big). kind(s2,small). kind(s3,tiny).", "t.f": "kind(s4,big)."}
    problem = srl.load(write(tmp_path, files))
    assert (problem.examples.tolist(), problem.labels.tolist()) == ([["s1"], ["s2"], ["s3"]], ["big", "small", "tiny"])
    assert (problem.test.examples.tolist(), problem.test.labels.tolist()) == ([["s4"]], ["big"])


@pytest.mark.parametrize(
    ("head", "example", "dependent"), [("v1,+shop,-size", "v1,{},{}", 3), ("on(+shop,+day),-size", "on({},mon),{}", 2)]
)
def test_dependent_numbers_an_argument(tmp_path, head, example, dependent):
    modes = MODES.replace("busy(+shop)", f"kind({head})") + f":- set(dependent,{dependent}).\n"
    examples = f"kind({example.format('s1', 'big')}). kind({example.format('s2', 'small')})."
    assert srl.load(write(tmp_path, {"k.b": modes + FACTS, "k.f": examples})).labels.tolist() == ["big", "small"]


def test_examples_of_another_target_are_passed_over(tmp_path):
    write(shops(tmp_path, ":- modeh(1, idle(+shop))."), {"shops.f": "busy(s1). idle(s4). busy(s2)."})
    assert srl.load(tmp_path).labels.tolist() == [1, 1, 0, 0, 0]


def test_an_example_may_be_a_list(tmp_path):
    files = {
        "l.b": ":- modeh(1, good(+list)), modeb(*, has(+list,#item)).\nhas(L,X) :- member(X,L).",
        "l.f": "good([a,f(b)]). good([f(b)]).",
        "l.n": "good([a]). good([]).",
    }
    problem = srl.load(write(tmp_path, files))
    assert sorted(features(problem)) == ["good(A) :- has(A,a)", "good(A) :- has(A,f(b))"]
    assert problem.notes == ()


@pytest.mark.parametrize(
    "rules",
    [
        "under(V,Cut) :- ( var(Cut) -> Cut = V ; V =< Cut ).",
        ":- lazy_evaluate(under/2).\nunder([Pos,_],Cut) :- !, max_list(Pos,Cut).\nunder(V,Cut) :- V =< Cut.",
    ],
)
def test_a_threshold_may_have_any_name_and_be_lazy(tmp_path, rules):
    problem = srl.load(shops(tmp_path, RENTS + rules, RENT_MODES))
    assert "busy(A) :- rent(A,B), under(B,30)" in features(problem)
    assert covered(problem, "busy(A) :- rent(A,B), under(B,25)") == ["s1", "s2"]


def test_a_lazy_predicate_that_only_takes_lists_is_left_out(tmp_path):
    rules = ":- lazy_evaluate(under/2).\nunder([Pos,_],Cut) :- max_list(Pos,Cut)."
    problem = srl.load(shops(tmp_path, RENTS + rules, RENT_MODES))
    assert list(map(str, problem.language.body)) == ["rent(+shop,-sum)"]
    assert noted(problem, "no ordinary threshold, so not used: under/2")


def test_a_threshold_that_cannot_propose_is_told_how(tmp_path):
    with pytest.raises(srl.SrlError, match=r"calling under\(\d+,_\): .* var\(Cut\)"):
        features(srl.load(shops(tmp_path, RENTS + "under(V,Cut) :- V =< Cut.", RENT_MODES)))
    with pytest.raises(srl.SrlError, match=r"calling \d+>=_: .* a predicate of your own"):
        features(srl.load(shops(tmp_path, RENTS, RENT_MODES.replace("under(+sum,#sum)", "+sum >= #sum"))))


def test_another_unbound_argument_gets_no_advice_on_thresholds(tmp_path):
    with pytest.raises(srl.SrlError, match=r"calling p\(s1\): \(>\)/2 needs an argument that is not bound$"):
        features(with_rule(tmp_path, "p(_) :- _ > 3."))


def test_clauselength_counts_the_head_and_yields_to_an_argument(tmp_path):
    problem = srl.load(shops(tmp_path, ":- set(clauselength, 9). :- aleph_set(clauselength, 2 + 1)."))
    assert max(text.count("), ") + 1 for text in features(problem, min_support=1)) == 2
    assert max(text.count("), ") + 1 for text in features(problem, min_support=1, max_literals=3)) == 3


def test_a_clauselength_that_means_no_limit_is_cut(tmp_path):
    problem = srl.load(shops(tmp_path, ":- set(clauselength, 100)."))
    assert problem.settings.max_literals == 6
    assert noted(problem, "cut to 6")


def test_minpos_counts_positives(tmp_path):
    problem = srl.load(shops(tmp_path, ":- set(minpos, 2)."))
    assert all(len({"s1", "s2", "s3"}.intersection(covered(problem, text))) >= 2 for text in features(problem))
    assert len(features(problem)) < len(features(problem, min_support=2))


@pytest.mark.parametrize("labels", ["aaabbb", "bbbaaa", "000111", "111000", "aabbcc"])
def test_minpos_counts_every_class_of_a_label_in_the_head(tmp_path, labels):
    modes = ":- modeh(1, kind(+shop,#size)), modeb(*, sells(+shop,#item)), set(minpos,3).\n"
    examples = " ".join(f"kind(s{n},{label})." for n, label in enumerate(labels, start=1))
    problem = srl.load(write(tmp_path, {"k.b": modes + FACTS, "k.f": examples}))
    assert features(problem, max_literals=1) == ["kind(A,_) :- sells(A,oil)"]


NEAR = "near(s1,s2). near(s2,s3). near(s3,s4). near(s1,s5).\n"
CHAIN, FORK = "busy(A) :- near(A,B), near(B,C), near(C,_)", "busy(A) :- near(A,B), near(B,_)"


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("noset(i)", {CHAIN, FORK}), ("set(i,2)", {FORK}), ("set(i,1)", set())]
    + [(f"set({key},{n})", {FORK} if n == 2 else set()) for key in ("newvars", "language") for n in (1, 2)],
)
def test_settings_bound_the_clauses(tmp_path, setting, expected):
    found = clauses(srl.load(shops(tmp_path, f"{NEAR}:- {setting}.", HEAD + ":- modeb(*, near(+shop,-shop)).\n")))
    assert found & {CHAIN, FORK} == expected
    assert "busy(A) :- near(A,_)" in found


def test_what_is_ignored_is_said_once(tmp_path):
    text = """:- set(noise,5), set(noise,6), set(verbose,True), set(odd,0'c), set(nodes,9), noset(nodes).
    :- commutative(sells/2). :- commutative(colour/2). :- write(hello), nl.
    refine(_,_). cost(_,_,0). false :- busy(X), idle(X)."""
    assert [note.partition(" (")[0] for note in srl.load(shops(tmp_path, text)).notes] == [
        "ignored directives: commutative/1",
        "ignored settings: noise, verbose, odd",
        "ignored hooks: refine/2, cost/3, false/0, which never looks at hypothesis/3",
    ]


def test_verdicts_come_in_a_batch_also_in_a_worker(tmp_path):
    rules = "prune((_ :- B)) :- in(B, colour(_,red)).\nfalse :- hypothesis(busy(S), sells(T,_), _), S == T."
    problem = srl.load(shops(tmp_path, rules))
    bodies = ["sells(A,B), fresh(B)", "sells(A,_)", "sells(A,B), colour(B,red)"]
    batch = [read_clause(f"busy(A) :- {body}", problem.language, problem.background)[0] for body in bodies]
    for constraints in (problem.constraints, pickle.loads(pickle.dumps(problem.constraints))):
        assert constraints.verdicts(batch) == [Verdict.ACCEPTED, Verdict.REJECTED, Verdict.PRUNED]


def test_prune_drops_a_clause_and_its_refinements(tmp_path):
    assert clauses(srl.load(shops(tmp_path, "prune((_ :- sells(_,_)))."))) == set()
    everything = clauses(srl.load(shops(tmp_path)))
    found = clauses(srl.load(shops(tmp_path, "prune((_ :- Body)) :- in(Body, colour(_,green)).")))
    assert found == {clause for clause in everything if "green" not in clause} != everything


@pytest.mark.parametrize("head", ["false", "aleph_false"])
def test_a_constraint_rejects_just_that_clause(tmp_path, head):
    found = clauses(srl.load(shops(tmp_path, f"{head} :- hypothesis(_, sells(_,_), _).")))
    assert clauses(srl.load(shops(tmp_path))) - found == {"busy(A) :- sells(A,_)"}


def test_a_constraint_may_read_the_settings(tmp_path):
    rules = ":- set(dull, [red,'Blue']). prune((_ :- B)) :- in(B, colour(_,C)), setting(dull, Cs), memberchk(C, Cs)."
    everything = clauses(srl.load(shops(tmp_path)))
    assert clauses(srl.load(shops(tmp_path, rules))) == {c for c in everything if "red" not in c} != everything


def test_a_constraint_cannot_look_into_the_coverage(tmp_path):
    with pytest.raises(srl.SrlError, match="third argument of hypothesis/3"):
        clauses(srl.load(shops(tmp_path, "false :- hypothesis(_,_,Label), length(Label,N), N > 2.")))


def test_a_predicate_with_a_mode_is_no_hook(tmp_path):
    assert srl.load(shops(tmp_path, "prune(tea). :- modeb(1, prune(+item)).")).constraints is None
