import numpy as np
import pytest
from matrices import conjunctions, measurements
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.svm import LinearSVC

from srl.learners.arrays import by_columns, signs
from srl.learners.lasso import Lasso
from srl.learners.losses import Logistic, SquaredHinge
from srl.learners.smlr import SMLRClassifier


def objective(model, X, y):
    return model.C * log_loss(y, model.predict_proba(X), normalize=False) + np.abs(model.coef_).sum()


@pytest.mark.parametrize("n_classes", [2, 3, 4])
@pytest.mark.parametrize("C", [0.2, 1.0])
def test_the_objective_is_that_of_saga(n_classes, C):
    X, y = conjunctions(80, 50, n_classes)
    ours = SMLRClassifier(C).fit(X, y)
    saga = LogisticRegression(C=C, l1_ratio=1, solver="saga", tol=1e-8, max_iter=50_000, random_state=0)
    saga.fit(X.toarray(), y)
    assert ours.coef_.shape == saga.coef_.shape
    assert objective(ours, X, y) == pytest.approx(objective(saga, X, y), rel=1e-6)


@pytest.mark.parametrize("C", [0.1, 10, 1000])
@pytest.mark.parametrize("wide", [True, False], ids=["separable", "unscaled"])
def test_the_solution_meets_the_optimality_conditions(wide, C):
    X, y = conjunctions(100, 600)
    X = X.toarray() if wide else measurements(100)
    model = SMLRClassifier(C).fit(X, y)
    weights = model.coef_[0]
    residual = y - expit(X @ weights + model.intercept_)
    pull = C * residual @ X
    assert abs(C * residual.sum()) < 2e-4
    assert np.abs(pull).max() < 1 + 2e-4
    np.testing.assert_allclose(pull[weights != 0], np.sign(weights[weights != 0]), atol=2e-4)


def test_the_path_starts_where_the_first_weight_leaves_zero():
    X, y = conjunctions(100, 50)
    lasso = Lasso(by_columns(X), Logistic(signs(y, 2)))
    lasso.solve(0.99 * lasso.null_c, tol=1e-6)
    assert not lasso.weights.any()
    lasso.solve(1.01 * lasso.null_c, tol=1e-6)
    assert lasso.weights.any()


def test_a_warm_start_reaches_the_same_scores_in_fewer_steps():
    X, y = conjunctions(150, 300)
    warm, cold = (Lasso(by_columns(X), Logistic(signs(y, 2))) for _ in range(2))
    warm.solve(2.0, tol=1e-6)
    before = warm.n_steps
    assert warm.solve(3.0, tol=1e-6)
    assert cold.solve(3.0, tol=1e-6)
    assert warm.n_steps - before < cold.n_steps
    np.testing.assert_allclose(X @ warm.weights.T, X @ cold.weights.T, atol=1e-3)


def test_the_squared_hinge_path_solves_the_problem_of_liblinear():
    X, y = conjunctions(120, 40)
    lasso = Lasso(by_columns(X), SquaredHinge(signs(y, 2)))
    assert lasso.solve(0.2, tol=1e-6)
    svm = LinearSVC(C=0.2, penalty="l1", intercept_scaling=100, tol=1e-6, max_iter=100_000, random_state=0)
    expected = svm.fit(X, y).decision_function(X)
    np.testing.assert_allclose(X @ lasso.weights[0] + lasso.intercepts, expected, atol=5e-3)


def test_running_out_of_steps_is_reported():
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        model = SMLRClassifier(100, max_iter=2).fit(*conjunctions(100, 50))
    assert model.n_iter_ == 2
