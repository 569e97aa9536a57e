"""Whatever goes wrong in a rule is an error that names the literal, and the engine survives it."""

import pytest
from problem_files import MODES, covered, features, shops, with_rule, write

import srl
from srl.engine.bridge import ask
from srl.evaluate import joins, memory


@pytest.fixture
def lower():
    """Lower a limit, so that the test need not wait for the real one."""
    changes = []

    def change(name, value):
        swap = f"srl_guards:(retract(limit({name},Old)), assertz(limit({name},{value})))"
        return ask("system:findall", "Old", swap)[0]

    yield lambda name, value: changes.append((name, change(name, value)))
    for name, value in changes:
        change(name, value)


@pytest.mark.parametrize(
    "wrapper", ["q", "\\+ q", "catch(q, _, fail)", "catch_with_backtrace(q, _, fail)", "bounded(q)"]
)
@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("q :- repeat, fail.", "no end after 100,000 inferences"),
        ("q :- q(0). q(N) :- M is N + 1, q(M).", "no end after 100,000 inferences"),
        ("q :- q(a). q(X) :- length(L, 100000), q([X|L]), atom(X).", "stack overflow"),
    ],
)
def test_a_loop_is_never_counted_as_not_covered(tmp_path, lower, wrapper, rules, message):
    lower("inferences", 100_000)
    lower("megabytes", 16)
    bounded = "bounded(G) :- call_with_inference_limit(G, 1000000000, _)."
    with pytest.raises(srl.SrlError, match=rf"calling p\(s1\): {message}"):
        covered(with_rule(tmp_path, f"p(_) :- {wrapper}. {rules} {bounded}"), "busy(A) :- p(A)")
    assert features(srl.load(shops(tmp_path)))


def test_a_loop_of_slow_inferences_is_stopped_too(tmp_path, lower):
    lower("seconds", 0)
    problem = with_rule(tmp_path, "p(_) :- numlist(1, 100000, L), repeat, catch(msort(L, _), _, true), fail.")
    with pytest.raises(srl.SrlError, match=r"calling p\(s1\): no end after 0 seconds"):
        covered(problem, "busy(A) :- p(A)")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("_ is S + 1", "Arithmetic"),
        ("_ is 1 / 0", "Arithmetic"),
        ("throw(oops(S))", r"exception oops\(s1\)"),
        ("throw(error(format('~@', [fail]), _))", "exception error"),
        ("catch(throw(one), other, true)", "exception one"),
        ("_ is 10 ^ 10 ^ 10", "stack overflow"),
    ],
)
def test_an_exception_names_the_literal(tmp_path, body, message):
    problem = with_rule(tmp_path, f"p(S) :- {body}.")
    with pytest.raises(srl.SrlError, match=rf"calling p\(s1\): {message}"):
        features(problem)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("q(_,N) :- between(1, inf, N).", "over 10,000 answers"),
        ("q(_,T) :- numlist(1, 100000, L), foldl([_,A,s(A)]>>true, L, 0, T).", "a term is nested over 5,000 deep"),
        ("q(_,T) :- T = [a|T], !.", "a term is nested over 5,000 deep"),
    ],
)
def test_answers_are_limited(tmp_path, lower, rule, message):
    lower("answers", 10_000)
    with pytest.raises(srl.SrlError, match=rf"calling q\(s1,_\): {message}"):
        covered(srl.load(shops(tmp_path, rule)), "busy(A) :- q(A,_)")


DEEP = {"brackets": lambda n: "f(" * n + "a" + ")" * n, "operators": lambda n: "a-" * n + "a"}


@pytest.mark.parametrize("file", ["shops.b", "shops.f"])
@pytest.mark.parametrize("kind", DEEP)
def test_nesting_is_limited_in_files(tmp_path, file, kind):
    def load(depth):
        text = f"\nbusy({DEEP[kind](depth)}).\n{MODES * (file == 'shops.b')}"
        return srl.load(write(shops(tmp_path), {file: text}))

    load(4900)
    with pytest.raises(srl.SrlError, match=rf"{file}:2:\d+: a term is nested over 5,000 deep"):
        load(200_000)


@pytest.mark.parametrize("kind", DEEP)
def test_nesting_is_limited_in_a_typed_clause(tmp_path, kind):
    with pytest.raises(srl.SrlError, match="nested over 5,000 deep"):
        covered(srl.load(shops(tmp_path)), f"busy(A) :- sells(A,{DEEP[kind](200_000)})")


def test_long_lists_and_quoted_brackets_are_not_nesting(tmp_path):
    text = f"p(s1) :- q(_). q({list(range(20_000))}). r('{'(' * 6000}'). % {'[' * 6000}\n" + "r(0'(). " * 6000
    assert covered(with_rule(tmp_path, text), "busy(A) :- p(A)") == ["s1"]


@pytest.fixture
def little_memory(monkeypatch):
    for module in (joins, memory):
        monkeypatch.setattr(module, "MAX_BYTES", 1 << 13)


@pytest.mark.usefixtures("little_memory")
def test_the_constants_of_a_place_are_limited(tmp_path):
    facts = " ".join(f"code(s1,{n})." for n in range(5000))
    with pytest.raises(srl.SrlError, match="a # place takes over 1,024 values"):
        features(srl.load(shops(tmp_path, f"{facts} :- modeb(*, code(+shop,#code)).")))


@pytest.mark.usefixtures("little_memory")
def test_the_bindings_of_a_clause_are_limited(tmp_path):
    modes = ":- modeh(1, busy(+shop)), modeb(*, part(+shop,-part)), modeb(1, kind(+part,#kind)).\n"
    problem = srl.load(shops(tmp_path, "part(s1,N) :- between(1, 50000, N). part(s2,1). kind(1,a).", modes))
    with pytest.raises(srl.SrlError, match=r"bindings .* srl's limit"):
        features(problem)
