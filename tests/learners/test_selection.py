import sys
import weakref
from itertools import count

import numpy as np
import pytest
from matrices import fit_glm

from srl.errors import SrlError
from srl.learners import selection as module
from srl.learners.selection import ForwardSelection

TARGETS = ["two classes", "four classes", "linear", "poisson"]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def draw(rng, target, score):
    """A target that depends on the score, and its family."""
    if target == "linear":
        return score + rng.normal(size=len(score)), "linear"
    if target == "poisson":
        return rng.poisson(np.exp(score.clip(max=3))), "poisson"
    slopes = [0, 1] if target == "two classes" else [-1, 0, 0.5, 1]
    return (np.outer(score, slopes) + rng.gumbel(size=(len(score), len(slopes)))).argmax(axis=1), "logistic"


def stream(rng, target, n=300, length=60):
    """Correlated measurements, indicators, heavy-tailed counts, and averages with their indicators."""
    factors = rng.normal(size=(4, n))
    candidates = []
    for j in range(length):
        x, defined = factors[rng.integers(4)] + rng.normal(size=n), rng.random(n) < 0.7
        kinds = [[x], [x > 1.5], [np.floor(np.exp(3 * x))], [defined, defined * (x + 5)]]
        candidates.append([((j, i), column.astype(float)) for i, column in enumerate(kinds[j % 4])])
    return candidates, *draw(rng, target, factors.sum(axis=0))


def select(candidates, y, family):
    selection = ForwardSelection(y, family)
    selection.offer(candidates)
    return selection.result()


def singly(columns):
    return [[member] for member in enumerate(columns)]


def refit_everything(candidates, y, family):
    members, best = [], fit_glm(np.empty((len(y), 0)), y, family)
    for candidate in candidates:
        model = fit_glm(np.column_stack([column for _, column in members + candidate]), y, family)
        if model.bic < best.bic:
            members, best = members + candidate, model
    return tuple(key for key, _ in members), best


# The screen is not a bound: on such streams it misses about one acceptance in a thousand.
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("target", TARGETS)
def test_screening_selects_what_refitting_everything_does(target, seed):
    problem = stream(np.random.default_rng(seed), target)
    ours, (keys, model) = select(*problem), refit_everything(*problem)
    assert ours.keys == keys
    assert ours.regression.bic == pytest.approx(model.bic)
    assert ours.regression.estimates == pytest.approx(model.estimates, rel=1e-3)
    assert len(keys) > 3
    assert ours.refitted < ours.tested == 60


@pytest.mark.parametrize("size", [1, 7])
@pytest.mark.parametrize("target", TARGETS)
def test_batching_changes_nothing(rng, target, size):
    candidates, y, family = stream(rng, target)
    selection = ForwardSelection(y, family)
    for start in range(0, len(candidates) + size, size):
        selection.offer(candidates[start : start + size])
    batched, whole = selection.result(), select(iter(candidates), y, family)
    assert (batched.keys, batched.tested, batched.refitted) == (whole.keys, whole.tested, whole.refitted)
    assert np.array_equal(batched.regression.estimates, whole.regression.estimates)


@pytest.mark.parametrize("target", TARGETS)
def test_planted_columns_are_found_and_noise_is_rarely_refitted(rng, target):
    columns = rng.normal(size=(200, 2000))
    result = select(singly(columns), *draw(rng, target, columns[[3, 5, 8]].sum(axis=0) / 2))
    assert {3, 5, 8} <= set(result.keys)
    assert len(result.keys) <= result.refitted <= 10


@pytest.mark.parametrize("target", TARGETS)
def test_pure_noise_is_rejected(rng, target):
    result = select(singly(rng.normal(size=(20, 3000))), *draw(rng, target, np.zeros(3000)))
    assert result.keys == ()
    assert np.ptp(result.regression.predict(np.empty((5, 0)))) == 0


@pytest.mark.parametrize("outlier", [1e4, 1e12])
def test_an_outlier_does_not_hide_a_count_from_the_screen(rng, outlier):
    x = rng.poisson(3, size=1000).astype(float)
    y = x - 3 + rng.logistic(size=1000) > 0
    x[0], y[0] = outlier, True
    result = select([[("count", x)]], y, "logistic")
    assert result.regression.coefficients[0] == pytest.approx([1], abs=0.15)


def test_counts_that_share_an_outlier_are_not_collinear(rng):
    columns = rng.poisson(3, size=(2, 1000)).astype(float)
    y = columns.sum(axis=0) - 6 + rng.logistic(size=1000) > 0
    columns[:, 0], y[0] = 1e12, True
    assert select(singly(columns), y, "logistic").keys == (0, 1)


@pytest.mark.parametrize("target", TARGETS)
def test_units_and_origin_do_not_matter(rng, target):
    x = rng.poisson(5, size=500).astype(float)
    y, family = draw(rng, target, (x - 5) / 2)
    bics = [select([[("x", z)]], y, family).regression.bic for z in (x, -1e12 * x, 1e-12 * x, x + 1e12)]
    assert bics == pytest.approx([fit_glm(x[:, None], y, family).bic] * 4)


@pytest.mark.parametrize("target", TARGETS)
def test_constant_and_collinear_members_are_left_out_and_not_charged(rng, target):
    a, b = rng.normal(size=(2, 500))
    y, family = draw(rng, target, a + b)
    rounded = np.where(b > 0, 0.1 + 0.2, 0.3)
    idle = [("zero", 0 * a), ("huge", 0 * a + 1e12), ("rounded", rounded), ("a", a), ("3-2a", 3 - 2 * a)]
    candidates = [[("a", a)], *([member] for member in idle), idle, [*idle, ("b", b), ("a+b", a + b)]]
    result = select(candidates, y, family)
    assert result.keys == ("a", "b")
    assert result.regression.bic == pytest.approx(fit_glm(np.column_stack([a, b]), y, family).bic)


def test_a_weak_column_is_not_screened_out_for_its_idle_companions(rng):
    basis = np.linalg.qr(np.column_stack([np.ones(400), rng.normal(size=(400, 3))]))[0]
    _, a, b, noise = basis.T
    y = a + np.sqrt(1.1 * np.log(400) / 400) * b + noise  # b gains 1.1 times the cost of one column
    assert select([[("a", a)], [("a", a), ("b", b), ("2b", 2 * b)]], y, "linear").keys == ("a", "b")


def test_an_average_enters_with_its_indicator(rng):
    defined, x = (rng.random(1000) < 0.5).astype(float), rng.normal(size=1000)
    y = defined * x + rng.logistic(size=1000) > 0
    exists, average = ("exists", defined), ("avg", defined * (x + 100))
    assert select([[exists], [average]], y, "logistic").keys == ()
    assert select([[exists], [average, exists]], y, "logistic").keys == ("avg", "exists")


def test_separable_data_gives_a_finite_model_that_takes_nothing_more(rng):
    columns = np.vstack([np.arange(300) % 2, rng.normal(size=(50, 300))])
    result = select(singly(columns), columns[0], "logistic")
    assert result.keys == (0,)
    assert np.isfinite(result.regression.z_values).all()
    assert np.array_equal(result.regression.predict(columns[:1].T), columns[0])


@pytest.mark.parametrize(("slope", "level", "keys"), [(0.3, 7, (0,)), (0.3, 1e9, (0,)), (0, 0.1, ()), (0, 0, ())])
def test_a_perfect_linear_fit_has_a_finite_bic_and_takes_nothing_more(rng, slope, level, keys):
    columns = rng.normal(size=(500, 100))
    result = select(singly(columns), slope * columns[0] + level, "linear")
    assert result.keys == keys
    assert np.isfinite(result.regression.bic)
    assert np.isfinite(result.regression.p_values).all()


def test_columns_are_neither_modified_nor_kept(rng):
    candidates, y, family = stream(rng, "linear")
    columns = [weakref.ref(column) for candidate in candidates for _, column in candidate]
    for column in columns:
        column().flags.writeable = False
    selection = ForwardSelection(y, family)
    selection.offer(candidates)
    del candidates
    assert all(column() is None for column in columns)


def test_an_interrupt_at_any_line_leaves_the_model_of_the_candidates_tested(rng):
    columns = rng.normal(size=(3, 50))
    candidates, y = singly(columns), columns[0] + columns[2]
    prefixes = [select(candidates[:tested], y, "linear") for tested in range(4)]

    def interrupter(after):
        lines = count()

        def trace(frame, event, _):
            if event == "line" and next(lines) == after:
                raise KeyboardInterrupt
            return trace if frame.f_code.co_filename == module.__file__ else None

        return trace

    seen, tracer = set(), sys.gettrace()
    for line in count():
        selection = ForwardSelection(y, "linear")
        try:
            sys.settrace(interrupter(line))
            selection.offer(candidates)
            break
        except KeyboardInterrupt:
            result = selection.result()
        finally:
            sys.settrace(tracer)
        assert result.keys == prefixes[result.tested].keys
        assert result.regression.bic == prefixes[result.tested].regression.bic
        selection.offer(candidates[result.tested :])
        assert selection.result().keys == (0, 2)
        seen.add(result.keys)
    assert seen == {(), (0,), (0, 2)}


@pytest.mark.parametrize(
    ("candidate", "message"),
    [
        ([], "at least one"),
        ([("x", np.zeros(2))], "x has shape"),
        ([("x", np.full(3, np.inf))], "x has a value"),
    ],
)
def test_an_unusable_candidate_is_refused(candidate, message):
    with pytest.raises(SrlError, match=message):
        select([candidate], [0, 1, 1], "logistic")
