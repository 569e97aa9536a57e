"""Selection during the search finds what was planted.

It only ever adds terms, so a stand-in that was met earlier may stay in the model beside the planted one.
"""

import numpy as np
import pytest
from baskets import has_red, write_baskets
from sklearn.linear_model import LogisticRegression

import srl
from srl.search.search import Search

PRICES = "[holds(A,B), price(B,C)]"


def fit(kind, problem, **options):
    return kind(problem, max_literals=2, aggregates="all", **options).fit(problem.examples, problem.labels)


def names(model):
    return list(map(str, model.features_))


@pytest.fixture(scope="module")
def dear(tmp_path_factory):
    """The log-odds rise with the mean price, and are 0 for an empty basket."""
    rng = np.random.default_rng(1)

    def label(_, prices):
        return bool(rng.logistic() < ((np.mean(prices) - 50) / 8 if prices else 0))

    return srl.load(write_baskets(tmp_path_factory.mktemp("dear"), label, 800, empty=True))


def test_a_planted_average_is_selected_with_the_term_that_says_it_is_defined(dear):
    model = fit(srl.StructuralLogisticRegression, dear)
    average = names(model).index(f"t(A) ~ avg(C) {PRICES}")
    assert "t(A) :- holds(A,B), price(B,_)" in names(model)[:average]
    weights = {term.text: term.weights[0] for term in model.terms_}
    assert weights[f"t(A) ~ avg(C) {PRICES}"] == pytest.approx(1 / 8, rel=0.25)


def test_the_regression_table_has_the_estimates_of_plain_logistic_regression(dear):
    model = fit(srl.StructuralLogisticRegression, dear)
    finder = fit(srl.RelationalFeatures, dear)
    finder.features_ = model.features_
    plain = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10)
    plain.fit(finder.transform(dear.examples).toarray(), dear.labels)
    header, *rows, last = str(model).splitlines()
    assert header.split() == ["estimate", "std.", "error", "z", "p", "feature"]
    assert [row.split(None, 4)[4] for row in rows] == ["(intercept)", *names(model)]
    estimates = [float(row.split()[0]) for row in rows]
    np.testing.assert_allclose(estimates, [*plain.intercept_, *plain.coef_[0]], rtol=0.02, atol=0.005)
    assert last.startswith("BIC")


def test_separable_data_give_a_finite_model(tmp_path):
    problem = srl.load(write_baskets(tmp_path, has_red))
    model = fit(srl.StructuralLogisticRegression, problem)
    assert model.terms_[0].text == "t(A) :- holds(A,B), colour(B,red)"
    assert np.isfinite(model.decision_function(problem.examples)).all()
    assert model.score(problem.examples, problem.labels) == 1
    assert "nan" not in model.summary()


@pytest.mark.parametrize("batches", [0, 1])
def test_ctrl_c_leaves_the_model_found_so_far(tmp_path, monkeypatch, batches):
    problem = srl.load(write_baskets(tmp_path, lambda colours, _: len(colours) > 2))
    walk = Search.__iter__

    def interrupted(search):
        yield from (batch for _, batch in zip(range(batches), walk(search), strict=False))
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "__iter__", interrupted)
    model = fit(srl.StructuralLogisticRegression, problem)
    assert model.interrupted_
    assert not model.complete_
    assert names(model) == ["t(A) ~ count [holds(A,_)]"][:batches]
    majority = np.bincount(problem.labels).max() / len(problem.labels)
    assert model.score(problem.examples, problem.labels) == pytest.approx(1 if batches else majority)
    assert "(intercept)" in model.summary()


def test_linear_regression_recovers_a_planted_sum(tmp_path):
    rng = np.random.default_rng(1)
    problem = srl.load(write_baskets(tmp_path, lambda _, prices: 3 + 0.5 * sum(prices) + rng.normal(), 300))
    model = fit(srl.RelationalRegressor, problem, family="linear")
    assert model.terms_[0].text == f"t(A,_) ~ sum(C) {PRICES}"
    assert model.terms_[0].weights[0] == pytest.approx(0.5, abs=0.01)
    assert model.intercept_[0] == pytest.approx(3, abs=0.4)
    assert model.score(problem.examples, problem.labels) > 0.99


def test_poisson_regression_recovers_a_planted_rate(tmp_path):
    rng, rates = np.random.default_rng(1), []

    def label(colours, _):
        rates.append(np.exp(0.5 + 0.8 * colours.count("red")))
        return rng.poisson(rates[-1])

    problem = srl.load(write_baskets(tmp_path, label, 400))
    model = fit(srl.RelationalRegressor, problem, family="poisson")
    assert model.terms_[0].text == "t(A,_) ~ count [holds(A,B), colour(B,red)]"
    assert np.abs(np.log(model.predict(problem.examples) / rates)).mean() < 0.1
    assert model.predict(problem.examples).mean() == pytest.approx(problem.labels.mean(), rel=1e-3)


@pytest.mark.parametrize(("family", "value"), [("poisson", -1.0), ("linear", np.nan), ("linear", np.inf)])
def test_a_target_that_the_family_cannot_have_is_refused(dear, family, value):
    target = np.append(dear.labels[1:], value)
    with pytest.raises((srl.SrlError, ValueError), match=r"(?i)negative|finite|nan|count"):
        srl.RelationalRegressor(dear, family=family, max_literals=1, aggregates="all").fit(dear.examples, target)


def test_a_constant_target_is_refused(dear):
    with pytest.raises(srl.SrlError, match="every training example has the target 1"):
        srl.RelationalRegressor(dear).fit(dear.examples, np.ones(len(dear.examples)))
