from dataclasses import replace

import numpy as np
import pytest
from small_graphs import citations, fitted, known, pairs, program

import srl

LINKS = citations()
SPLIT = srl.split_links(LINKS)


@pytest.mark.parametrize(
    "estimator",
    [srl.StructuralLogisticRegression, srl.RelationalClassifier, srl.RelationalFeatures, srl.RelationalRegressor],
)
def test_no_estimator_fits_on_a_pair_that_is_still_a_link(estimator):
    problem = SPLIT.training
    X, y = np.array([*problem.examples, min(known(problem))], dtype=object), [*problem.labels, 1]
    with pytest.raises(srl.SrlError, match=r"1 of the .* still in the background"):
        estimator(problem).fit(X, y)


def test_a_problem_given_the_background_of_another_split_does_not_fit():
    problem = replace(SPLIT.training, background=srl.split_links(LINKS, random_state=1).training.background)
    with pytest.raises(srl.SrlError, match="still in the background"):
        srl.RelationalClassifier(problem).fit(problem.examples, problem.labels)


def aleph_problem(folder, rule):
    modes = ":- modeh(1, cites(+doc,+doc)).\n:- modeb(*, near(+doc,-doc)).\n"
    for suffix, label in (".f", 1), (".n", 0):
        (folder / f"papers{suffix}").write_text("".join(f"cites({a},{b}).\n" for a, b in pairs(SPLIT.training, label)))
    return srl.load(program(folder, LINKS, modes + rule, "papers.b"))


@pytest.mark.parametrize(
    "rule",
    [
        "near(A,B) :- cites(A,C), cites(B,C).",
        "near(A,B) :- step(A,B).\nstep(A,B) :- setof(D, C^(cites(A,C), cites(C,D)), Ds), member(B, Ds).",
    ],
)
def test_a_problem_whose_rules_read_its_examples_does_not_fit(tmp_path, rule):
    problem = aleph_problem(tmp_path, rule)
    with pytest.raises(srl.SrlError, match=r"still in the background.* near/2"):
        srl.RelationalClassifier(problem).fit(problem.examples, problem.labels)


def test_facts_of_the_target_that_no_feature_can_read_do_no_harm(tmp_path):
    problem = aleph_problem(tmp_path, "near(A,B) :- author(A,P), author(B,P).")
    assert srl.RelationalFeatures(problem, max_literals=1).fit(problem.examples).features_


@pytest.mark.parametrize(
    ("mode", "fact"), [("copy(+doc,-doc)", "copy({1},{0})."), ("copy(+doc,#section,-doc)", "copy({0},intro,{1}).")]
)
def test_a_relation_that_repeats_nearly_all_links_is_reported(tmp_path, caplog, mode, fact):
    copy = "\n".join(fact.format(*link) for n, link in enumerate(LINKS) if n % 30)
    path = program(tmp_path, LINKS, f":- modeh(1, cites(+doc,+doc)).\n:- modeb(*, {mode}).\n{copy}")
    srl.split_links(path, links_only=True)
    assert not caplog.text
    srl.split_links(path)
    assert "by itself tells the training links" in caplog.text


def test_a_graph_with_nearly_every_link_both_ways_is_reported(caplog):
    both = LINKS + [link[::-1] for link in LINKS[1:]]
    srl.split_links(both, undirected=True)
    assert not caplog.text
    srl.split_links(both)
    assert "all links but 1 are there in both directions" in caplog.text


def test_a_split_does_not_score_the_model_of_another():
    with pytest.raises(srl.SrlError, match="may hold the test links"):
        srl.split_links(LINKS, random_state=1).scores(fitted(SPLIT, max_literals=1))
