"""`learn -o`, `predict`, `explain` and `export`."""

import csv
import io

import numpy as np
import pytest
from baskets import brightest, has_red, write_baskets

from srl import load, load_model
from srl.cli import main

LR = ["--learner", "lr", "--max-literals", "2", "--aggregates", "none"]
NEW = "holds('New one',i). holds(y,j). colour(i,red). colour(j,blue).\n"


@pytest.fixture(scope="module")
def red(tmp_path_factory):
    return write_baskets(tmp_path_factory.mktemp("red"), has_red, size=40)


@pytest.fixture(scope="module")
def model(red):
    path = red.with_name("red.srl")
    assert main(["learn", str(red), *LR, "-o", str(path)]) == 0
    return path


@pytest.fixture
def new(tmp_path):
    (tmp_path / "new.f").write_text("t('New one').\nt(y).\n")
    (path := tmp_path / "facts.pl").write_text(NEW)
    return path


def rows(text):
    return list(csv.reader(io.StringIO(text), delimiter="\t"))


def test_predict_prints_the_exact_probabilities_of_the_problems_examples(srl, red, model):
    header, *table = rows(srl("predict", model, red)[0])
    problem = load(red)
    assert header == ["example", "prediction", "p(0)", "p(1)"]
    assert [row[:2] for row in table] == [
        [f"t({x})", str(y)] for (x,), y in zip(problem.examples, problem.labels, strict=True)
    ]
    expected = load_model(model, problem).predict_proba(problem.examples).tolist()
    assert [list(map(float, row[2:])) for row in table] == expected
    assert [each["probabilities"] for each in srl("predict", model, red, "--json")[0]["predictions"]] == expected


def test_predict_takes_unlabelled_examples_and_bare_facts_in_any_order(srl, model, new):
    examples = new.with_name("new.f")
    for arguments in (
        [new, "--examples", examples],
        ["--examples", examples, new],
        ["--background", new, "--pos", examples],
    ):
        out, err = srl("predict", model, *arguments)
        assert ([row[:2] for row in rows(out)[1:]], err) == ([["t('New one')", "1"], ["t(y)", "0"]], "")


def test_predict_warns_of_examples_that_the_background_does_not_know(srl, red, model, new):
    assert (
        "unknown to the background: t('New one'), t(y)"
        in srl("predict", model, red, "--pos", new.with_name("new.f"))[1]
    )


def test_predict_says_what_is_wrong(srl, model, new):
    assert "--examples" in srl("predict", model, new, status=2)[1]
    assert "the model is of t(+basket)" in srl("predict", model, "freight", status=2)[1]
    assert "colour/2, holds/2" in srl("predict", model, "freight", "--examples", new, status=2)[1]
    assert "facts.pl:1:1: expected a ground fact" in srl("predict", model, new, "--examples", new, status=2)[1]
    assert "is not a model file" in srl("predict", new, new, status=2)[1]


@pytest.mark.parametrize(("label", "columns"), [(brightest, 5), (lambda _, prices: sum(prices) / 7, 2)])
def test_a_label_in_the_head_may_be_left_open(srl, tmp_path, label, columns):
    problem, model = write_baskets(tmp_path, label, size=40), tmp_path / "m.srl"
    srl("learn", problem, "--learner", "slr", "--max-literals", 2, "--aggregates", "all", "-o", model)
    (tmp_path / "open.pl").write_text("t(b0,_).\n")
    _, row = rows(srl("predict", model, problem, "--examples", tmp_path / "open.pl")[0])
    assert (row, len(row)) == (rows(srl("predict", model, problem)[0])[1], columns)
    assert str(srl("explain", model, problem, row[0], "--json")[0]["prediction"]) == row[1]


def test_explain_shows_the_facts_and_adds_up(srl, model, new):
    assert "holds('New one',i), colour(i,red)" in srl("explain", model, "--background", new, "t('New one')")[0]
    result, _ = srl("explain", model, new, "--top", 0, "t('New one').", "--json")
    assert result["intercept"] + sum(reason["effect"] for reason in result["reasons"]) == pytest.approx(result["score"])
    assert result["probabilities"]["1"] == pytest.approx(1 / (1 + np.exp(-result["score"])))


@pytest.mark.parametrize("example", ["t(X)", "u(y)", "t(y", "t(y). t(y)", ""])
def test_explain_needs_one_ground_example(srl, model, new, example):
    assert "srl: error:" in srl("explain", model, new, example, status=2)[1]


def test_export_needs_no_problem_and_spares_the_model(srl, red, model, tmp_path):
    srl("export", model, "-o", tmp_path / "model.pl")
    assert srl("export", model)[0] == (tmp_path / "model.pl").read_text() == load_model(model, red).to_prolog()
    assert "would replace the model" in srl("export", model, "-o", model, status=2)[1]


@pytest.mark.parametrize(("command", "flag"), [("learn", "-o"), ("learn", "--report"), ("cv", "--report")])
def test_an_output_that_cannot_be_written_is_refused_before_anything_is_read(srl, tmp_path, command, flag):
    assert "there is no folder" in srl(command, "no/such/problem", flag, tmp_path / "no" / "file", status=2)[1]
    assert "it is a folder" in srl(command, "no/such/problem", flag, tmp_path, status=2)[1]


def test_one_file_cannot_take_two_outputs(srl, red, tmp_path):
    assert "two outputs" in srl("learn", red, "-o", tmp_path / "m", "--report", tmp_path / "m", status=2)[1]


@pytest.mark.parametrize(("command", "flag"), [("learn", "-o"), ("cv", "--report")])
def test_an_output_does_not_replace_an_input(srl, red, command, flag):
    before = red.read_bytes()
    assert "may be an input" in srl(command, red, flag, red, status=2)[1]
    assert red.read_bytes() == before
