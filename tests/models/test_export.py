"""An exported model, run by a separate, plain SWI-Prolog."""

import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from shelves import fullness, heavy, write_shelves

import srl
from srl.logic.features import AGGREGATES
from srl.logic.terms import constant


def run_program(model, background, goal):
    """The lines that a goal prints, about each example in turn."""
    program, questions = background.with_name("model.pl"), background.with_name("questions.pl")
    program.write_text(model.to_prolog(), encoding="utf-8")
    questions.write_text("".join(f"example({model.problem.example_text(row)}).\n" for row in model.problem.examples))
    main = f"consult({constant(str(background))}), forall(example(E), ({goal}, nl))"
    command = ["swipl", "-q", "-f", "none", "-g", main, "-t", "halt", program, questions]
    run = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    return [line.split("\t") for line in run.stdout.splitlines()]


def assert_same_classifier(model, background):
    goal = (
        "example_prediction(E, C), write(C), example_scores(E, Ss), example_probabilities(E, Ps),"
        r"forall((member(X, Ss) ; member(_-X, Ps)), format('\t~w', [X]))"
    )
    lines, X = run_program(model, background, goal), model.problem.examples
    expected = np.column_stack([model.decision_function(X), model.predict_proba(X)])
    np.testing.assert_allclose(np.array([line[1:] for line in lines], dtype=float), expected, rtol=0, atol=1e-9)
    assert [line[0] for line in lines] == model.predict(X).tolist()


def fitted(path, learner, **options):
    problem = srl.load(path)
    model = srl.RelationalClassifier(problem, learner=learner, aggregates="all", **{"max_literals": 2} | options)
    return model.fit(problem.examples, problem.labels)


def test_every_aggregate_of_every_kind_of_literal_agrees(tmp_path):
    model = fitted(path := write_shelves(tmp_path, heavy, size=30), "lr", max_literals=3)
    assert {feature.aggregate for feature in model.features_} == set(AGGREGATES)
    for text in "lent(", "over(", "\\+ torn(", ">= 150", "dusty(", "1.0)", "'it\\'s'":
        assert text in model.to_prolog()
    assert_same_classifier(model, path)


@pytest.mark.parametrize(
    ("learner", "label"), [("mlrules", heavy), *((name, fullness) for name in ("mlrules", "l2-svm", "smlr", "slr"))]
)
def test_each_link_agrees(tmp_path, learner, label):
    assert_same_classifier(fitted(path := write_shelves(tmp_path, label, size=40), learner), path)


def test_auto_exports_only_when_confined_to_a_readable_model(tmp_path):
    model = fitted(path := write_shelves(tmp_path, fullness, size=40), "auto", readable=True)
    assert "], log_value(" in model.to_prolog()
    assert_same_classifier(model, path)
    fixtures = Path(__file__).with_name("version_1")
    with pytest.raises(srl.SrlError, match="--readable"):
        srl.load_model(fixtures / "ensemble.srl", fixtures / "facts.pl").to_prolog()


@pytest.mark.parametrize("family", ["linear", "poisson"])
def test_a_regression_agrees(tmp_path, family):
    problem = srl.load(path := write_shelves(tmp_path, lambda pages: round(abs(sum(pages)) / 10), size=40))
    model = srl.RelationalRegressor(problem, family=family, aggregates="all", max_literals=2)
    lines = run_program(model.fit(problem.examples, problem.labels), path, "example_prediction(E, X), write(X)")
    np.testing.assert_allclose(np.array(lines, dtype=float)[:, 0], model.predict(problem.examples), atol=1e-9, rtol=0)


@pytest.mark.parametrize("undirected", [False, True])
def test_a_model_of_links_reads_the_graph_as_srl_does(tmp_path, undirected):
    links = [(n, (n + step) % 60) for n in range(60) for step in (0, 1, 2, 5)]
    (graph := tmp_path / "ring.pl").write_text("".join(f"near(n{a},n{b}).\n" for a, b in links))
    training = srl.split_links([(f"n{a}", f"n{b}") for a, b in links], relation="near", undirected=undirected).training
    model = srl.RelationalClassifier(training, learner="lr", aggregates="all", max_literals=2)
    model.fit(training.examples, np.where(training.labels, "link", "none")).save(tmp_path / "ring.srl")
    whole = replace(srl.load_model(tmp_path / "ring.srl", graph).problem, examples=training.examples)
    assert_same_classifier(model.set_params(problem=whole), graph)


def test_a_model_without_features_agrees(tmp_path):
    problem = srl.load(path := write_shelves(tmp_path, heavy, size=30))
    model = srl.RelationalClassifier(problem, learner="slr", aggregates="none", max_literals=1)
    model.fit(problem.examples, np.where(np.arange(30) % 3, "a", "b"))
    assert not model.features_
    assert_same_classifier(model, path)
    assert not model.explain(problem.examples[0]).reasons
