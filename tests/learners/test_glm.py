import pickle

import numpy as np
import pytest
from matrices import fit_glm
from scipy import sparse, stats
from scipy.special import softmax
from sklearn.linear_model import LinearRegression, LogisticRegression, PoissonRegressor
from sklearn.metrics import log_loss

from srl.errors import SrlError
from srl.learners.glm import standardise
from srl.learners.likelihoods import RIDGE


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def unscaled(X_unit):
    return X_unit * [1, 100, 0.01] + [0, 500, -1]


@pytest.mark.parametrize("classes", [2, 7])
def test_logistic_regression_agrees_with_scikit_learn(rng, classes):
    X_unit = rng.normal(size=(2400, 3))
    logits = X_unit @ rng.normal(size=(3, classes)) + rng.gumbel(size=(2400, classes))
    X, y = unscaled(X_unit), np.array(list("gfedcba"))[logits.argmax(axis=1)]
    ours = fit_glm(X, y, "logistic")
    theirs = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-10).fit(X_unit, y)
    assert ours.probabilities(X) == pytest.approx(theirs.predict_proba(X_unit), abs=1e-3)
    assert np.mean(ours.predict(X) == theirs.predict(X_unit)) > 0.999
    assert ours.log_likelihood == pytest.approx(-log_loss(y, theirs.predict_proba(X_unit), normalize=False))
    assert ours.bic == pytest.approx(4 * (classes - 1) * np.log(2400) - 2 * ours.log_likelihood)


def test_the_ridge_is_the_symmetric_one_on_standardised_columns(rng):
    X = unscaled(rng.normal(size=(60, 3)))
    y, X_unit = np.digitize(X[:, 0], [-0.5, 0.5]), standardise(X.T)[0].T
    theirs = LogisticRegression(C=1 / RIDGE, solver="newton-cholesky", tol=1e-10).fit(X_unit, y)
    assert fit_glm(X, y, "logistic").probabilities(X) == pytest.approx(theirs.predict_proba(X_unit), abs=1e-5)


def test_linear_regression_agrees_with_scikit_learn(rng):
    X = unscaled(rng.normal(size=(200, 3)))
    y = X @ [1, 0.02, -30] + rng.normal(size=200)
    ours, theirs = fit_glm(X, y, "linear"), LinearRegression().fit(X, y)
    residuals = y - theirs.predict(X)
    assert ours.estimates[0] == pytest.approx([theirs.intercept_, *theirs.coef_])
    assert ours.predict(sparse.csr_array(X)) == pytest.approx(theirs.predict(X))
    assert ours.bic == pytest.approx(5 * np.log(200) - 2 * stats.norm.logpdf(residuals, scale=residuals.std()).sum())


def test_poisson_regression_agrees_with_scikit_learn(rng):
    X_unit = rng.normal(size=(1000, 3))
    X, y = unscaled(X_unit), rng.poisson(np.exp(X_unit @ [1.5, -0.5, 0] + 1))
    ours = fit_glm(X, y, "poisson")
    rates = PoissonRegressor(alpha=0, solver="newton-cholesky", tol=1e-10).fit(X_unit, y).predict(X_unit)
    assert ours.predict(X) == pytest.approx(rates, rel=1e-4)
    assert ours.log_likelihood == pytest.approx(stats.poisson.logpmf(y, rates).sum())


def test_a_line_has_the_textbook_errors_and_t_test(rng):
    x = rng.normal(50, 10, size=20)
    y = 0.03 * x + rng.normal(size=20)
    ours, theirs = fit_glm(x[:, None], y, "linear"), stats.linregress(x, y)
    assert ours.standard_errors[0] == pytest.approx([theirs.intercept_stderr, theirs.stderr])
    assert ours.p_values[0, 1] == pytest.approx(theirs.pvalue)


@pytest.mark.parametrize("table", [[[300, 100], [150, 180]], [[300, 100, 200], [150, 180, 90]]])
def test_a_contingency_table_has_woolfs_errors(table):
    table = np.array(table)
    x, y = np.repeat(np.indices(table.shape).reshape(2, -1), table.ravel(), axis=1)
    model = fit_glm(x[:, None], y, "logistic")
    log_odds, variance = np.log(table[:, 1:] / table[:, :1]), 1 / table[:, 1:] + 1 / table[:, :1]
    z = (log_odds[1] - log_odds[0]) / np.sqrt(variance.sum(axis=0))
    assert model.intercept == pytest.approx(log_odds[0], rel=1e-3)
    assert model.standard_errors == pytest.approx(np.sqrt(variance.cumsum(axis=0)).T, rel=1e-3)
    assert model.z_values[:, 1] == pytest.approx(z, rel=1e-3)
    assert model.p_values[:, 1] == pytest.approx(2 * stats.norm.sf(np.abs(z)), rel=1e-2)


def test_a_rate_ratio_has_the_textbook_error():
    model = fit_glm([[0], [0], [1], [1]], [40, 60, 150, 250], "poisson")
    assert model.coefficients[0, 0] == pytest.approx(np.log(4), rel=1e-3)
    assert model.standard_errors[0, 1] == pytest.approx(np.sqrt(1 / 100 + 1 / 400), rel=1e-3)


@pytest.mark.parametrize("classes", [2, 4])
def test_separable_data_gives_a_finite_model(classes):
    X = np.arange(200.0)[:, None]
    y = np.arange(200) * classes // 200
    model = fit_glm(X, y, "logistic")
    assert np.isfinite([model.estimates, model.standard_errors, model.p_values]).all()
    assert np.array_equal(model.predict(X), y)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("outliers", [[1e6], [1e12], [1e3, 1e6, 1e9, 1e12]])
def test_outliers_on_the_right_side_do_not_move_the_fit(rng, classes, outliers):
    x = rng.poisson(3, size=2000).astype(float)
    y = rng.multinomial(1, softmax(np.outer(x - 3, np.arange(classes)) / 2, axis=1)).argmax(axis=1)
    plain = fit_glm(x[:, None], y, "logistic")
    spoilt = fit_glm(np.append(x, outliers)[:, None], np.append(y, [classes - 1] * len(outliers)), "logistic")
    assert spoilt.estimates == pytest.approx(plain.estimates, rel=1e-3)


def test_a_model_pickles_and_predicts_finitely_far_from_its_data():
    model = pickle.loads(pickle.dumps(fit_glm([[0], [1], [2]], [1, 3, 9], "poisson")))
    assert np.isfinite(model.predict(np.array([[1e12], [-1e12]]))).all()
    with pytest.raises(SrlError, match="no class probabilities"):
        model.probabilities(np.zeros((1, 1)))


@pytest.mark.parametrize(
    ("y", "family", "message"),
    [
        ([1, 1], "logistic", "two classes"),
        ([1, np.nan], "linear", "finite numbers"),
        (["a", "b"], "linear", "finite numbers"),
        ([1, -1], "poisson", "not negative"),
        ([0, 0], "poisson", "not all zero"),
        ([], "linear", "non-empty vector"),
        ([0, 1], "probit", "unknown family"),
    ],
)
def test_an_unusable_target_is_refused(y, family, message):
    with pytest.raises(SrlError, match=message):
        fit_glm([[0], [1]], y, family)
