"""A budget counts work, so it is kept to and its result repeats."""

from bisect import bisect_left

import pytest

import srl


@pytest.fixture(scope="module")
def freight():
    return srl.load("freight")


def fitted(problem, rows=slice(None), aggregates="none", **options):
    finder = srl.RelationalFeatures(problem, aggregates=aggregates, **options)
    matrix = finder.fit_transform(problem.examples[rows], problem.labels[rows])
    return finder, (finder.get_feature_names_out().tolist(), finder.n_clauses_, matrix.toarray().tobytes())


@pytest.mark.parametrize("feature_class", ["fd", "fi", "fe"])
@pytest.mark.parametrize("budget", [1, 2, 7, 60, 101])
def test_a_budget_is_kept_to_and_reported(freight, feature_class, budget):
    finder, _ = fitted(freight, feature_class=feature_class, max_clauses=budget)
    assert len(finder.features_) <= finder.n_clauses_ <= budget
    assert not finder.complete_


@pytest.mark.parametrize("feature_class", ["fd", "fi", "fe"])
def test_the_least_budget_that_is_called_complete_finds_every_clause(freight, feature_class):
    def within(budget):
        return fitted(freight, feature_class=feature_class, max_literals=3, max_clauses=budget)[0]

    whole = within(10**6)
    least = bisect_left(range(4096), True, lo=1, key=lambda budget: within(budget).complete_)
    assert whole.n_clauses_ <= least <= 2 * whole.n_clauses_
    for budget in least, least + 1, least + 17:
        just = within(budget)
        assert (just.complete_, just.n_clauses_, len(just.features_)) == (True, whole.n_clauses_, len(whole.features_))


def test_a_small_budget_goes_to_the_clause_that_explains_the_labels(freight):
    _, (names, *_) = fitted(freight, feature_class="fi", max_clauses=600)
    assert any(all(word in name for word in ("cabbages", "next_car", "goats")) for name in names)


@pytest.mark.parametrize("aggregates", ["none", "all"])
def test_the_result_depends_on_neither_threads_nor_earlier_searches(aggregates):
    options = {"aggregates": aggregates, "max_clauses": 400, "feature_class": "fi"}
    _, first = fitted(srl.load("freight"), **options)
    assert fitted(srl.load("freight"), n_jobs=3, **options)[1] == first
    used = srl.load("freight")
    fitted(used, slice(None, None, -3), "all", feature_class="fd", max_clauses=300)
    fitted(used, slice(150, 50, -1), feature_class="fi", max_clauses=900)
    assert fitted(used, **options)[1] == first


def test_the_result_on_real_rules_depends_on_neither_threads_nor_earlier_searches(data):
    _, first = fitted(srl.load(data / "mutagenesis"), max_clauses=500)
    used = srl.load(data / "mutagenesis")
    fitted(used, slice(None, None, -3), max_clauses=300)
    assert fitted(used, max_clauses=500, n_jobs=2)[1] == first
