"""The relational estimators behave as scikit-learn's do, and learn from the training examples alone."""

import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from baskets import brightest, has_red, write_baskets
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline

import srl
from srl.learners.names import LEARNERS

SMALL = {"max_literals": 2, "aggregates": "none"}
ESTIMATORS = {
    "features": lambda problem: srl.RelationalFeatures(problem, **SMALL),
    "classifier": lambda problem: srl.RelationalClassifier(problem, learner="lr", **SMALL),
    "slr": lambda problem: srl.StructuralLogisticRegression(problem, max_literals=2, aggregates="all"),
    "regressor": lambda problem: srl.RelationalRegressor(problem, max_literals=2, aggregates="all"),
}


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return srl.load(write_baskets(tmp_path_factory.mktemp("baskets"), has_red))


@pytest.fixture(params=ESTIMATORS)
def estimator(request, problem):
    return ESTIMATORS[request.param](problem)


def outputs(model, X):
    if hasattr(model, "transform"):
        return model.transform(X).toarray().tolist()
    return getattr(model, "predict_proba", model.predict)(X).tolist()


def test_a_clone_shares_the_problem_and_is_not_fitted(estimator, problem):
    copy = clone(estimator.fit(problem.examples, problem.labels))
    assert copy.problem is problem
    assert copy.get_params() == estimator.get_params()
    with pytest.raises(NotFittedError):
        outputs(copy, problem.examples)


def test_a_second_fit_is_unaffected_by_the_first(estimator, problem):
    X, y = problem.examples, problem.labels
    fresh = clone(estimator).fit(X[::2], y[::2])
    estimator.fit(X[1::2], 1 - y[1::2]).fit(X[::2], y[::2])
    assert estimator.features_ == fresh.features_
    assert outputs(estimator, X) == outputs(fresh, X)


def test_an_example_is_scored_the_same_in_any_company(estimator, problem):
    X = problem.examples
    whole = outputs(estimator.fit(X, problem.labels), X)
    np.testing.assert_allclose(outputs(estimator, X[[149, 3, 3]]), [whole[149], whole[3], whole[3]])
    np.testing.assert_allclose(outputs(estimator, X[:1, 0].tolist()), whole[:1])


def test_the_labels_of_held_out_examples_change_no_model(estimator, problem):
    X, y = problem.examples, problem.labels
    other = replace(problem, labels=np.where(np.arange(len(y)) % 2, 1 - y, y))
    first, second = (clone(estimator).set_params(problem=p).fit(X[::2], p.labels[::2]) for p in (problem, other))
    assert first.features_ == second.features_
    assert outputs(first, X) == outputs(second, X)


@pytest.mark.parametrize("X", [[], [["b1", "b2"]] * 2, "b1", [[None], ["b1"]], [[np.nan], ["b1"]], [[["b1"]]] * 2])
def test_what_is_not_a_list_of_examples_is_refused(estimator, problem, X):
    with pytest.raises(ValueError, match=r"X needs|not a term"):
        estimator.fit(X, [0, 1])
    with pytest.raises(ValueError, match=r"X needs|not a term"):
        outputs(estimator.fit(problem.examples, problem.labels), X)


def test_labels_of_another_length_are_refused(estimator, problem):
    with pytest.raises(ValueError, match="inconsistent"):
        estimator.fit(problem.examples, problem.labels[1:])


@pytest.mark.parametrize(
    "bad", [{"feature_class": "fx"}, {"max_literals": 0}, {"min_support": 0.5}, {"aggregates": "median"}], ids=str
)
def test_a_bad_argument_is_named(estimator, problem, bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        estimator.set_params(**bad).fit(problem.examples, problem.labels)


def test_pickled_models_give_the_same_in_another_process(problem):
    models = [make(problem).fit(problem.examples, problem.labels) for make in ESTIMATORS.values()]
    script = """import pickle, sys
first, *rest = pickle.load(sys.stdin.buffer)
X = first.problem.examples
pickle.dump([first.transform(X).toarray(), *(model.predict(X) for model in rest)], sys.stdout.buffer)"""
    run = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(models), capture_output=True, check=True)
    matrix, *predictions = pickle.loads(run.stdout)
    assert matrix.tolist() == outputs(models[0], problem.examples)
    assert [p.tolist() for p in predictions] == [model.predict(problem.examples).tolist() for model in models[1:]]


def test_a_pipeline_cross_validates_the_same_in_two_processes(problem):
    pipeline = make_pipeline(srl.RelationalFeatures(problem, **SMALL), LogisticRegression())
    one, two = (
        cross_val_score(pipeline, problem.examples, problem.labels, cv=3, n_jobs=n, scoring="neg_log_loss")
        for n in (1, 2)
    )
    np.testing.assert_allclose(one, two)
    assert one.min() > -0.2


def test_a_grid_search_finds_the_length_that_the_rule_needs(tmp_path):
    problem = srl.load(write_baskets(tmp_path, has_red, empty=True))
    grid = GridSearchCV(ESTIMATORS["classifier"](problem), {"max_literals": [1, 2]}, cv=3, error_score="raise")
    grid.fit(problem.examples, problem.labels)
    assert (grid.best_params_, grid.best_score_) == ({"max_literals": 2}, 1)


@pytest.mark.parametrize("learner", [*LEARNERS, "slr"])
def test_every_learner_tells_three_classes_apart(tmp_path, learner):
    problem = srl.load(write_baskets(tmp_path, brightest))
    X, y = problem.examples, problem.labels
    model = srl.RelationalClassifier(problem, learner=learner, **SMALL).fit(X[:110], y[:110])
    assert model.classes_.tolist() == ["blue", "green", "red"]
    assert model.predict(X[110:]).tolist() == y[110:].tolist()
    assert model.decision_function(X).shape == (150, 3)
    np.testing.assert_allclose(model.predict_proba(X).sum(axis=1), 1)
    assert "colour(B,red)" in model.summary()


@pytest.mark.parametrize("learner", ["lr", "slr"])
def test_shuffled_labels_give_chance(learner):
    problem = srl.load("freight")
    labels = np.random.default_rng(0).permutation(np.arange(200) % 2)
    model = srl.RelationalClassifier(problem, learner=learner, aggregates="none", max_clauses=1000)
    scores = cross_val_score(model, problem.examples, labels, cv=StratifiedKFold(4), error_score="raise")
    assert abs(scores.mean() - 0.5) < 0.11  # three standard errors


def test_one_class_is_refused(problem):
    with pytest.raises(srl.SrlError, match="two classes"):
        ESTIMATORS["classifier"](problem).fit(problem.examples, np.ones(150, dtype=int))


def test_examples_that_the_background_does_not_know_are_reported(problem):
    with pytest.raises(srl.SrlError, match="no feature"):
        ESTIMATORS["classifier"](problem).fit(["x", "y", "z", "w"], [0, 1, 0, 1])
