import pickle

import numpy as np
import pytest
from matrices import conjunctions, measurements
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from srl.learners.arrays import by_columns
from srl.learners.l1 import L1Liblinear
from srl.learners.names import LEARNERS
from srl.learners.scaling import Scaling
from srl.learners.tuning import TunedClassifier
from srl.learners.validation import Task, sigmoid_slope, stratified_splits

every_learner = pytest.mark.parametrize("learner", LEARNERS)


@every_learner
@pytest.mark.parametrize(("n_classes", "validation"), [(2, 0.2), (3, 3)])
def test_a_planted_signal_is_learned(learner, n_classes, validation):
    X, codes = conjunctions(500, 60, n_classes)
    y = np.array(["b", "c", "a"])[codes]
    model = TunedClassifier(learner, validation=validation).fit(X[:300], y[:300])
    probabilities = model.predict_proba(X[300:])
    informed = LogisticRegression().fit(X[:300, :8], y[:300])  # is told which columns matter
    assert model.score(X[300:], y[300:]) > informed.score(X[300:, :8], y[300:]) - 0.15
    assert log_loss(y[300:], probabilities) < log_loss(y[300:], informed.predict_proba(X[300:, :8])) + 0.15
    np.testing.assert_array_equal(model.predict(X[300:]), model.classes_[probabilities.argmax(axis=1)])
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(model.model_)).probabilities(X[300:]), probabilities)
    assert model.decision_function(X).shape == ((500,) if n_classes == 2 else (500, 3))


@every_learner
def test_noise_gets_a_simpler_model_and_modest_probabilities(learner):
    X, y = conjunctions(400, 100)
    shuffled = np.random.default_rng(0).permutation(y)
    signal, noise = (TunedClassifier(learner).fit(X[:200], labels[:200]) for labels in (y, shuffled))
    assert log_loss(shuffled[200:], noise.predict_proba(X[200:])) < 0.75
    if not learner.endswith("svm"):  # there the slope can do the shrinking
        assert max(noise.best_params_.values()) < max(signal.best_params_.values())


@every_learner
def test_layout_and_threads_change_nothing(learner):
    X, y = conjunctions(120, 300)
    wide_indices = X.tocsc()
    wide_indices.indices, wide_indices.indptr = (
        wide_indices.indices.astype(int),
        wide_indices.indptr.astype(int),
    )
    scores = []
    for threads, matrix in (1, X), (2, wide_indices), (2, X.toarray()):
        with threadpool_limits(threads):
            scores.append(TunedClassifier(learner, validation=0.3).fit(matrix, y).decision_function(X))
    np.testing.assert_array_equal(scores[0], scores[1])
    np.testing.assert_array_equal(scores[0], scores[2])


@every_learner
def test_the_units_of_a_column_do_not_matter(learner):
    X = measurements(200)
    y = X[:, 3] + X[:, 1] + np.random.default_rng(1).normal(scale=0.3, size=200) > 1000.4
    rescaled = X * 2.0 ** np.array([0, 40, -30, 600, -600, 3, 0, 0, 5])
    plain, other = (TunedClassifier(learner, validation=0.3).fit(each, y) for each in (X, rescaled))
    assert plain.score(X, y) > 0.85
    np.testing.assert_allclose(other.predict_proba(rescaled), plain.predict_proba(X), atol=1e-6)


@every_learner
@pytest.mark.parametrize("validation", [5, 0.2])
@pytest.mark.parametrize("y", [[0, 1], [0, 1, 2], [0, 1, 1], [0] * 9 + [1], [0, 1] * 5, [0, 1] * 4 + [2]], ids=str)
def test_tiny_data_is_fitted_without_warnings(learner, validation, y):
    X, _ = conjunctions(len(y), 30)
    probabilities = TunedClassifier(learner, validation=validation).fit(X, y).predict_proba(X)
    assert probabilities.shape == (len(y), max(y) + 1)
    np.testing.assert_allclose(probabilities.sum(axis=1), 1)


@every_learner
@pytest.mark.parametrize("X", [np.zeros((40, 0)), np.zeros((40, 3)), np.ones((40, 3))], ids=["none", "0", "1"])
def test_columns_that_say_nothing_leave_the_class_frequencies(learner, X):
    model = TunedClassifier(learner).fit(sparse.csr_array(X), [0] * 30 + [1] * 10)
    np.testing.assert_allclose(model.predict_proba(sparse.csr_array(X))[:, 1], 0.25, atol=0.03)


def test_ten_separable_rows_are_separated():
    X, y = conjunctions(10, 40)[0].toarray(), np.arange(10) % 2
    X[:, 0] = y
    for learner in LEARNERS:
        assert TunedClassifier(learner).fit(X, y).score(X, y) == 1, learner


@pytest.mark.parametrize("problem", ["l1-lr", "l1-svm"])
def test_leaving_columns_out_does_not_change_what_liblinear_finds(problem):
    X, y = conjunctions(150, 300)
    model = L1Liblinear(Task(by_columns(X), y, 2, "sklearn", 0), problem).fit(0.3)
    whole = LinearSVC(penalty="l1") if problem == "l1-svm" else LogisticRegression(solver="liblinear", l1_ratio=1)
    whole.set_params(C=0.3, intercept_scaling=100, tol=1e-8, max_iter=100_000, random_state=0).fit(X, y)
    np.testing.assert_allclose(model.scores(X)[:, 0], whole.decision_function(X), atol=0.03)


def test_scaling_keeps_binary_columns_and_sparsity():
    X = measurements(300)
    matrix = by_columns(X)
    scaled = Scaling.of(matrix).apply(matrix).toarray()
    np.testing.assert_array_equal(matrix.toarray(), X)
    np.testing.assert_array_equal(scaled[:, [0, 6, 7]], X[:, [0, 6, 7]])
    np.testing.assert_array_equal(scaled[:, 1:3] != 0, X[:, 1:3] != 0)
    np.testing.assert_allclose(scaled[:, 1:3].std(axis=0), (X[:, 1:3] != 0).std(axis=0))
    np.testing.assert_allclose(scaled[:, 3:6], (X - X.mean(axis=0))[:, 3:6] / (2 * X[:, 3:6].std(axis=0)), atol=1e-9)
    np.testing.assert_allclose(scaled[:, 8], 0, atol=1e-12)


def test_folds_are_stratified_and_keep_every_class_in_training():
    y = np.repeat([0, 1, 2, 3], [50, 23, 2, 1])
    splits = stratified_splits(y, 5, np.random.default_rng(0))
    assert sorted(np.concatenate([held for _, held in splits])) == list(range(75))
    for train, held in splits:
        assert sorted([*train, *held]) == list(range(76))
        assert set(y[train]) == {0, 1, 2, 3}
        assert np.bincount(y[held])[:2].tolist() in ([10, 4], [10, 5])
    ((_, held),) = stratified_splits(y, 0.2, np.random.default_rng(0))
    assert np.bincount(y[held]).tolist() == [10, 5, 1]


def test_the_sigmoid_recovers_a_known_slope():
    rng = np.random.default_rng(0)
    margins = rng.normal(size=(20_000, 1))
    y = (2.5 * margins[:, 0] + rng.logistic(size=20_000) > 0).astype(int)
    assert sigmoid_slope(margins, y) == pytest.approx(2.5, rel=0.05)
