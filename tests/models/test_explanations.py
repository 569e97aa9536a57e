"""Explanations: effects that add up, and facts that Prolog confirms."""

import re

import numpy as np
import pytest
from baskets import has_red, write_baskets
from oracle import prove
from programs import declarations, facts, load_problem
from shelves import RULES, fullness, heavy, write_shelves

import srl
from srl.evaluate.witnesses import witnesses
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.features import Feature


def fitted(path, learner, max_literals=2):
    problem = srl.load(path)
    model = srl.RelationalClassifier(
        problem, learner=learner, readable=True, aggregates="all", max_literals=max_literals
    )
    return model.fit(problem.examples, problem.labels)


@pytest.mark.parametrize("label", [heavy, fullness])
@pytest.mark.parametrize("learner", ["auto", "slr", "mlrules"])
def test_the_effects_and_the_intercept_add_up_to_the_score(tmp_path, learner, label):
    model = fitted(write_shelves(tmp_path, label, size=40), learner)
    for example in model.problem.examples[:4]:
        whole, brief = model.explain(example, top=None, facts=0), model.explain(example, top=1, facts=0)
        assert whole.prediction == model.predict([example])[0]
        scores = model.decision_function([example]).ravel()
        which = model.classes_.tolist().index(whole.prediction) if len(scores) > 1 else 0
        effects = [reason.effect for reason in whole.reasons]
        assert sum(effects) + model.intercept_[which] == pytest.approx(scores[which], abs=1e-9)
        assert (brief.score, brief.intercept) == pytest.approx((scores[which], model.intercept_[which]), abs=1e-9)
        assert (whole.others, brief.others) == pytest.approx((0, sum(effects[1:])), abs=1e-9)
        assert np.abs(effects).tolist() == sorted(np.abs(effects), reverse=True)


def test_a_poisson_regression_is_explained_on_its_own_scale(tmp_path):
    problem = srl.load(write_shelves(tmp_path, len, size=40))
    model = srl.RelationalRegressor(problem, family="poisson", aggregates="all", max_literals=1)
    explanation = model.fit(problem.examples, problem.labels).explain("s0")
    assert np.exp(explanation.score) == pytest.approx(explanation.prediction) == model.predict(["s0"])[0]
    assert "= logarithm of the prediction" in str(explanation)


def test_the_planted_clause_is_the_first_reason_with_its_facts(tmp_path):
    path = write_baskets(tmp_path, has_red, size=40)
    problem = srl.load(path)
    model = srl.RelationalClassifier(problem, learner="l1-lr", aggregates="none", max_literals=2)
    (basket,) = example = problem.examples[0]
    (evidence,) = model.fit(problem.examples, problem.labels).explain(example, facts=9).reasons[0].evidence
    items = re.findall(rf"colour\((i{basket[1:]}_\d),red\)", path.read_text())
    assert evidence.feature == "t(A) :- holds(A,B), colour(B,red)"
    assert evidence.facts == [f"holds({basket},{item}), colour({item},red)" for item in items]


def test_the_facts_are_true_and_are_all_that_was_counted(tmp_path):
    path = write_shelves(tmp_path, heavy, size=20)
    model = fitted(path, "lr", max_literals=3)
    example = max(model.problem.examples, key=lambda row: path.read_text().count(f"on({row[0]},"))
    shown = [reason.evidence[0] for reason in model.explain(example, top=None, facts=1000).reasons]
    for feature, value, lines in shown:
        assert len(set(lines)) == len(lines) > 0
        assert " count " not in feature or len(lines) == value
        assert not re.search(" (min|max)", feature) or all(str(value) in line for line in lines)
    claims = sorted({line for evidence in shown for line in evidence.facts})
    path.write_text(path.read_text().replace(RULES, f":- dynamic lost/1.{RULES}"))
    assert prove(path, [f"feature({n}, t, exists, ({claim}))." for n, claim in enumerate(claims)], ["t"]).all()


def test_a_variable_in_two_places_has_one_value(tmp_path):
    program = declarations("t(+graph)", "edge(+graph,-node,-node)") + "edge(g,a,b). edge(g,c,c). edge(h,a,b).\n"
    problem = load_problem(tmp_path, program, ["t(g)"], ["t(h)"])
    head, edge = problem.language.head.template, problem.language.body[0].template
    loop = Feature(Clause(Shape(head, (Literal(edge, (0, 1, 1)),))))
    assert [witnesses(problem, [graph], loop, 1, limit=3) for graph in "gh"] == [["edge(g,c,c)"], []]


def test_a_few_facts_are_found_among_billions(tmp_path):
    program = declarations("t(+node)", "edge(+node,-node)") + facts("edge", (("hub", n) for n in range(3000)))
    problem = load_problem(tmp_path, program, ["t(hub)"], ["t(1)"])
    head, edge = problem.language.head.template, problem.language.body[0].template
    star = Clause(Shape(head, tuple(Literal(edge, (0, n)) for n in (1, 2, 3))))
    (found,) = witnesses(problem, ["hub"], Feature(star, "max", 2), 2999, limit=1)
    assert found == "edge(hub,0), edge(hub,2999), edge(hub,0)"


@pytest.mark.parametrize(("example", "options"), [(["s0", "s1"], {}), ("s0", {"top": -1}), ("s0", {"facts": 1.5})])
def test_bad_arguments_are_refused(tmp_path, example, options):
    with pytest.raises(ValueError, match=r"a column per argument|must be a whole number"):
        fitted(write_shelves(tmp_path, heavy, size=20), "lr", max_literals=1).explain(example, **options)


def test_a_misspelt_example_is_pointed_out(tmp_path, caplog):
    model = fitted(write_baskets(tmp_path, has_red, size=40), "lr")
    for example in model.problem.examples:
        model.explain(example)
    assert "unknown" not in caplog.text
    model.explain("t(b1)")
    assert "unknown to the background: t('t(b1)')" in caplog.text
