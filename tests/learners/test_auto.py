import numpy as np
import pytest
from scipy import sparse
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from srl.learners import candidates
from srl.learners.arrays import by_columns
from srl.learners.auto import fit_automatic
from srl.learners.candidates import Candidates
from srl.learners.fitted import LinearModel, RuleModel
from srl.learners.ridge import calibration, ridge
from srl.learners.validation import Task, stratified_splits


def automatic(X, y, depths=None, logarithmic=None, readable=False):
    depths = np.ones(X.shape[1], dtype=int) if depths is None else depths
    logarithmic = np.zeros(X.shape[1], dtype=bool) if logarithmic is None else logarithmic
    return fit_automatic(
        sparse.csc_array(X), y.astype(int), depths, logarithmic, readable=readable, solver="sklearn", seed=0
    )


def accuracy(model, X, y):
    return np.mean(model.probabilities(X).argmax(axis=1) == y)


@pytest.fixture
def parity():
    X = np.random.default_rng(0).integers(2, size=(500, 5)).astype(float)
    return X, X[:, 0] != X[:, 1]


def test_leave_one_out_scores_are_those_of_refitting_without_the_row():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, 50))
    y = (X[:, 0] + X[:, 1] > 0).astype(int)
    gram, targets = X @ X.T, 2.0 * y - 1
    fit = ridge(gram, y, 2)
    constant = fit.intercepts[0] / fit.weights.sum()
    penalty = np.median((targets - gram @ fit.weights[:, 0] - fit.intercepts) / fit.weights[:, 0])
    for row in range(len(y)):
        rest = np.delete(np.arange(len(y)), row)
        weights = np.linalg.solve(gram[np.ix_(rest, rest)] + constant + penalty * np.eye(len(rest)), targets[rest])
        assert fit.held_out[row, 0] == pytest.approx((gram[row, rest] + constant) @ weights, abs=1e-6)


def test_calibration_is_logistic_regression_on_the_score():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(4000, 1))
    y = (rng.random(4000) < expit(2 * scores[:, 0] - 1)).astype(int)
    slope, offsets = calibration(scores, y, 2)
    reference = LogisticRegression(C=1e6).fit(scores, y)
    assert [slope, *offsets] == pytest.approx([*reference.coef_[0], *reference.intercept_], abs=0.01)
    assert calibration(-scores, y, 2)[0] == 0


def test_an_interaction_is_learned_unless_the_model_must_be_readable(parity):
    X, y = parity
    free, confined = automatic(X[:300], y[:300]), automatic(X[:300], y[:300], readable=True)
    assert accuracy(free.model, X[300:], y[300:]) == 1
    assert isinstance(confined.model, LinearModel)
    assert confined.chosen == confined.readable == free.readable
    assert free.chosen.log_loss < free.readable.log_loss


def test_rules_stand_in_for_kernels_on_many_rows(parity, monkeypatch):
    monkeypatch.setattr(candidates, "MAX_RIDGE_ROWS", 100)
    X, y = parity
    fit = automatic(X[:300], y[:300], readable=True)
    assert isinstance(fit.model, RuleModel)
    assert accuracy(fit.model, X[300:], y[300:]) == 1
    assert fit.model.contributions(X).sum(axis=1) + fit.model.default == pytest.approx(fit.model.scores(X))


def test_deep_columns_of_noise_do_no_harm():
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(1200, 610)).astype(float)
    chance = expit(X[:, :10] @ np.linspace(-2, 2, 10))
    y = rng.random(1200) < chance
    fit = automatic(X[:200], y[:200], depths=np.repeat([1, 2], [10, 600]))
    assert log_loss(y[200:], fit.model.probabilities(X[200:])) < log_loss(y[200:], chance[200:]) + 0.05


def test_a_rare_class_gets_its_due():
    rng = np.random.default_rng(0)
    y = rng.choice(3, size=900, p=[0.6, 0.35, 0.05])
    X = np.eye(3)[y] * 4 + rng.normal(size=(900, 3))
    predicted = automatic(X[:300], y[:300]).model.probabilities(X[300:]).argmax(axis=1)
    assert np.mean(predicted[y[300:] == 2] == 2) > 0.8


def test_noise_is_not_mistaken_for_signal():
    rng = np.random.default_rng(0)
    fit = automatic(rng.integers(2, size=(150, 2000)).astype(float), rng.integers(2, size=150))
    assert fit.chosen.log_loss > 0.64


@pytest.mark.parametrize("classes", [2, 3])
def test_contributions_account_for_the_differences_between_scores(classes):
    rng = np.random.default_rng(0)
    X = rng.poisson(3, size=(120, 6)).astype(float) ** 2
    y = np.digitize(X[:, 0] + X[:, 4], [12, 25][: classes - 1])
    task = Task(by_columns(X), y, classes, "sklearn", 0)
    field = Candidates(task, np.repeat([1, 2], 3), np.arange(6) < 5, stratified_splits(y, 5, rng))
    for candidate in [*field.ridges(kernels=True), field.lr(1), field.smlr(2)]:
        model = candidate.fit()
        scores, shares = model.scores(X), model.contributions(X)
        assert np.ptp(scores - shares.sum(axis=1), axis=0).max() < 0.05 * np.ptp(scores), candidate.learner
        assert candidate.depth == 2 or not shares[:, 3:].any()
        assert accuracy(model, X, y) >= np.bincount(y).max() / len(y)


@pytest.mark.parametrize("y", [[0, 1], [0, 0, 1], [0, 1, 2, 2]])
def test_a_handful_of_rows_gives_a_model(y):
    y = np.array(y)
    assert automatic(np.eye(len(y)), y).model.probabilities(np.eye(len(y))).sum(axis=1) == pytest.approx(1)
