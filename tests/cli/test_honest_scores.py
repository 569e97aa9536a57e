"""Spread, baselines, folds of objects and separate test sets."""

from itertools import permutations

import numpy as np
import pytest
from baskets import has_red, write_baskets
from programs import declarations, facts, write_problem

from srl import load
from srl.experiments.crossvalidation import grouped_splits

LR = ["--learner", "lr", "--max-literals", 2, "--aggregates", "none"]


@pytest.fixture(scope="module")
def matches(tmp_path_factory):
    """The stronger of two players wins, and nothing but their names says who that is."""
    players = [f"p{n}" for n in range(12)]
    games = {f"beats({players[a]},{players[b]})": a > b for a, b in permutations(range(12), 2)}
    program = declarations("beats(+player,+player)", "named(+player,#name)") + facts("named", ((p, p) for p in players))
    won, lost = ([game for game in games if games[game] is sign] for sign in (True, False))
    return write_problem(tmp_path_factory.mktemp("matches"), program, won, lost)


@pytest.fixture
def red(tmp_path):
    """Of the three examples set aside, the first is labelled wrongly."""
    path = write_baskets(tmp_path, has_red, size=40)
    path.write_text(path.read_text() + "holds(x,i). holds(y,j). holds(z,j). colour(i,red). colour(j,blue).\n")
    (tmp_path / "later.f").write_text("t(z). t(x).\n")
    (tmp_path / "later.n").write_text("t(y).\n")
    return path


def test_cv_gives_the_spread_of_the_folds_and_the_share_of_the_commonest_class(srl):
    result, err = srl("cv", "freight", *LR, "--folds", 3, "--json")
    for score in "accuracy", "auc":
        assert result["spread"][score] == pytest.approx(np.std([fold[score] for fold in result["by_fold"]], ddof=1))
    assert result["baseline"] == {"accuracy": 113 / 200}
    assert "--group-by" not in err


def test_the_baseline_of_a_number_is_its_mean(srl, tmp_path):
    path = write_baskets(tmp_path, lambda _, prices: sum(prices) / 7, size=30)
    result, _ = srl("cv", path, "--learner", "slr", "--aggregates", "all", "--max-literals", 2, "--folds", 2, "--json")
    assert result["baseline"] == {"rmse": pytest.approx(np.std(load(path).labels))}


@pytest.mark.parametrize("folds", [2, 5, 12])
def test_no_held_out_object_is_mentioned_in_training(matches, folds):
    problem, unseen = load(matches), []
    for training, test in grouped_splits(problem, "player", folds, seed=1):
        held_out = set(problem.examples.flat) - set(problem.examples[training].flat)
        assert test.tolist() == [n for n, pair in enumerate(problem.examples) if held_out.intersection(pair)]
        assert sorted([*training, *test]) == list(range(132))
        unseen += held_out
    assert sorted(unseen) == sorted(set(problem.examples.flat))


def test_grouping_exposes_a_model_that_only_remembers_names(srl, matches):
    shuffled, err = srl("cv", matches, *LR, "--folds", 3, "--json")
    assert "objects of the type player (12 in all)" in err
    assert "--group-by player" in err
    grouped, err = srl("cv", matches, *LR, "--folds", 3, "--group-by", "player", "--json")
    assert "--group-by" not in err
    assert shuffled["accuracy"] > 0.85 > 0.75 > grouped["accuracy"]


def test_impossible_groups_are_refused(srl, matches, tmp_path):
    assert "choose from player" in srl("cv", matches, "--group-by", "name", status=2)[1]
    assert "13 folds of 12 objects" in srl("cv", matches, "--group-by", "player", "--folds", 13, status=2)[1]
    star = write_problem(tmp_path, matches.read_text(), ["beats(p0,p1)"], ["beats(p0,p2)"])
    assert "none to train on" in srl("cv", star, "--group-by", "player", status=2)[1]


def test_a_test_set_is_a_stem_or_a_setting(srl, red):
    expected = {"examples": 3, "accuracy": 2 / 3, "auc": 0.75, "baseline": {"accuracy": 2 / 3}}
    for stem in red.with_name("later"), red.with_name("later.f"), "later":
        assert srl("learn", red, *LR, "--test", stem, "--json")[0]["test"] == expected
    red.write_text(red.read_text() + ":- set(test_pos, 'later.f').\n:- set(test_neg, 'later.n').\n")
    assert "On the 3 test examples: accuracy 66.7%" in srl("learn", red, *LR)[0]


def test_a_test_set_of_one_sign_borrows_no_training_examples(srl, red):
    red.with_name("later.n").unlink()
    test = srl("learn", red, *LR, "--test", "later", "--json")[0]["test"]
    assert (test["examples"], test["accuracy"], test["auc"]) == (2, 0.5, None)


def test_a_test_problem_is_scored_on_its_own_background(srl, red, tmp_path):
    program = declarations("t(+basket)") + "holds(b0,i). holds(b1,j). colour(i,blue). colour(j,red).\n"
    other = write_problem(tmp_path, program, ["t(b1)"], ["t(b0)"], name="other")
    assert "does not define: price/2" in srl("learn", red, *LR, "--test", other, status=2)[1]
    other.write_text(program + "price(i,1).\n")
    result, err = srl("learn", red, *LR, "--test", other, "--json")
    assert (result["test"]["accuracy"], err.count("training examples too")) == (1, 0)


def test_a_doubtful_test_set_is_pointed_out(srl, red):
    assert "40 of the 40 test examples are training examples too" in srl("learn", red, *LR, "--test", red)[1]
    assert "the test examples are of nibbled(+train)" in srl("learn", red, *LR, "--test", "freight", status=2)[1]


def test_carcinogenesis_is_scored_on_pte1(srl, data):
    flags = "--learner", "lr", "--aggregates", "none", "--max-literals", 1, "--test", "pte1", "--json"
    assert srl("learn", data / "carcinogenesis", *flags)[0]["test"]["examples"] == 39


def test_bench_adds_the_grouped_score_and_keeps_it_out_of_the_mean(srl, matches):
    flags = "--learner", "slr", "--max-literals", 1, "--aggregates", "none"
    bench, grouped = (
        srl(*command, matches, *flags, "--json")[0] for command in (["bench"], ["cv", "--group-by", "player"])
    )
    ((plain,), (unseen,)) = bench["problems"], bench["grouped"]
    assert (unseen["group_by"], unseen["accuracy"]) == ("player", grouped["accuracy"])
    assert bench["accuracy"] == plain["accuracy"] != unseen["accuracy"]


def test_learn_says_that_the_score_of_auto_is_for_known_objects(srl, matches):
    assert "srl cv --group-by player" in srl("learn", matches, "--max-literals", 1)[1]
