import numpy as np
import pytest
from matrices import conjunctions, measurements
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from srl.learners import logistic, svm
from srl.learners.arrays import by_columns
from srl.learners.gram import RowSpace, gram_matrix, mean_square_norm
from srl.learners.validation import Task, stratified_splits


@pytest.fixture(params=["with a Gram matrix", "without"])
def task(request, monkeypatch):
    if request.param == "without":
        monkeypatch.setattr(logistic, "MAX_ROWS", 0)
        monkeypatch.setattr(svm, "MAX_ROWS", 0)
    X, y = conjunctions(90, 400, n_classes=3)
    return Task(by_columns(X), y, 3, "sklearn", 0)


def liblinear(task, C, rows, label):
    bias = 3 * np.sqrt(mean_square_norm(task.X))
    model = LogisticRegression(C=C, solver="liblinear", intercept_scaling=bias, tol=1e-9)
    return model.fit(task.X[rows], task.y[rows] == label)


def test_the_gram_matrix_holds_the_inner_products():
    X = np.column_stack([conjunctions(40, 1500)[0].toarray(), measurements(40)])
    np.testing.assert_allclose(gram_matrix(by_columns(X)), X @ X.T, rtol=1e-12)


def test_the_row_space_keeps_scores_and_norms_when_rows_repeat():
    X = by_columns(conjunctions(20, 200)[0][np.arange(50) % 20])
    space = RowSpace(X, gram_matrix(X))
    assert space.coordinates.shape == (50, 20)
    reduced = np.random.default_rng(0).normal(size=(1, 20))
    weights = space.column_weights(reduced)
    np.testing.assert_allclose(X @ weights.T, space.coordinates @ reduced.T)
    assert np.linalg.norm(weights) == pytest.approx(np.linalg.norm(reduced))


def test_lr_equals_liblinear_on_the_whole_matrix(task):
    model = logistic.L2Logistic(task).fit(0.3)
    for label in range(3):
        expected = liblinear(task, 0.3, np.arange(90), label)
        np.testing.assert_allclose(model.weights[label], expected.coef_[0], atol=1e-3)
        np.testing.assert_allclose(model.intercepts[label], expected.intercept_[0], atol=1e-2)


def test_the_lr_path_scores_held_out_rows_as_liblinear_would(task):
    splits = stratified_splits(task.y, 2, np.random.default_rng(0))
    for C, scores in logistic.L2Logistic(task).path(splits):
        expected = [liblinear(task, C, train, 1).decision_function(task.X[held]) for train, held in splits]
        np.testing.assert_allclose(scores[:, 1], np.concatenate(expected), atol=0.05, rtol=0.02)


def test_l2_svm_equals_libsvm_with_a_linear_kernel(task):
    model, X = svm.L2Svm(task).fit(0.05), task.X.toarray()
    for label in range(3):
        expected = SVC(C=0.05, kernel="linear").fit(X, task.y == label)
        np.testing.assert_allclose(model.scores(X)[:, label], expected.decision_function(X), atol=5e-3)
