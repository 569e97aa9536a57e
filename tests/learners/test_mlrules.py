import numpy as np
import pytest
from matrices import conjunctions, measurements
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from srl.learners.arrays import by_columns
from srl.learners.cuts import MAX_CUTS, Cuts, Side
from srl.learners.fitted import Condition
from srl.learners.mlrules import Ensemble, MLRulesClassifier


def holds(condition, X):
    values = X[:, condition.column]
    return values > condition.threshold if condition.above else values <= condition.threshold


def test_planted_conjunctions_are_learned_where_a_linear_model_fails():
    X = np.random.default_rng(0).random((900, 30)) < 0.5
    y = (X[:, 3] & ~X[:, 7] & X[:, 11]) | (~X[:, 3] & X[:, 7] & ~X[:, 11])
    X = sparse.csr_array(X)
    rules = MLRulesClassifier().fit(X[:600], y[:600])
    assert rules.score(X[600:], y[600:]) == 1
    assert LogisticRegression().fit(X[:600], y[:600]).score(X[600:], y[600:]) < 0.8
    strongest = sorted(rules.model_.rules, key=lambda rule: -rule.weights[0])[:2]
    assert {rule.conditions for rule in strongest} == {
        (Condition(3, 0.5, above), Condition(7, 0.5, not above), Condition(11, 0.5, above)) for above in (True, False)
    }


def test_a_first_rule_takes_the_shrunken_newton_step():
    X, y = np.repeat([[0], [1]], [30, 10], axis=0), np.repeat([0, 1], [30, 10])
    model = MLRulesClassifier(1, learning_rate=0.3, subsample=1).fit(X, y).model_
    (rule,) = model.rules
    assert model.default == pytest.approx([np.log(1 / 3)])
    assert rule.conditions == (Condition(0, 0.5, True),)
    assert rule.weights == pytest.approx([0.3 * (10 * 0.75) / (5 + 10 * (0.25 * 0.75 + 1e-5))])


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("sign", [1.0, -1.0])
def test_the_best_side_is_that_of_brute_force(seed, sign):
    rng = np.random.default_rng(seed)
    X = measurements(50, seed)
    sample, terms = rng.permutation(50)[:30], rng.normal(size=50) + 1j * rng.random(50)

    def merit(condition):
        total = terms[sample][holds(condition, X[sample])].sum()
        return sign * total.real * abs(total.real) / (2 + total.imag)

    every = [
        Condition(column, value, above)
        for column in range(X.shape[1])
        for value in np.unique(X[:, column])[:-1]
        for above in (True, False)
    ]
    cuts = Cuts(by_columns(X))
    side = cuts.best_side(cuts.ring_sums(sample, terms), terms[sample].sum(), sign, 2.0, 0.0)
    assert side.merit == pytest.approx(max(map(merit, every)))
    assert side.merit == pytest.approx(merit(cuts.condition(side)))


def test_every_side_holds_the_rows_that_its_condition_describes():
    adjacent = np.resize([1.0, np.nextafter(1, 2), -5e-324, 0, 1e308, -1e308], 400)
    X = np.column_stack([measurements(400), adjacent])
    cuts = Cuts(by_columns(X))
    sides = [Side(0, cut, far) for cut in range(len(cuts)) for far in (True, False)]
    for side in sides:
        np.testing.assert_array_equal(cuts.rows(side), holds(cuts.condition(side), X))
        assert 0 < cuts.rows(side).sum() < len(X)
    assert sum(cuts.condition(side).column == 3 for side in sides if side.far) == MAX_CUTS - 1


@pytest.mark.parametrize("n_classes", [2, 3])
def test_the_model_gives_the_scores_that_boosting_kept(n_classes):
    binary, y = conjunctions(150, 20, n_classes)
    X = np.column_stack([binary.toarray(), measurements(150)])
    ensemble = Ensemble(Cuts(by_columns(X)), y, np.arange(100), 0, 0.5, 0.5)
    ensemble.extend(40)
    model = ensemble.model()
    by_hand = model.default + sum(
        np.outer(np.all([holds(each, X) for each in rule.conditions], axis=0), rule.weights) for rule in model.rules
    )
    np.testing.assert_allclose(ensemble.scores, by_hand, atol=1e-12)
    np.testing.assert_allclose(model.scores(sparse.csr_array(X)), by_hand, atol=1e-12)


def test_held_out_labels_change_no_rule():
    X, y = conjunctions(120, 40)
    scores = []
    for labels in y, np.concatenate([y[:80], 1 - y[80:]]):
        ensemble = Ensemble(Cuts(by_columns(X)), labels, np.arange(80), 0, 0.5, 0.5)
        ensemble.extend(20)
        scores.append(ensemble.scores)
    np.testing.assert_array_equal(*scores)
