"""Only the constants of threshold predicates are thinned, to quantiles of the training values."""

import re

import numpy as np
import pytest
from programs import declarations, facts, load_problem

import srl
from srl.search.thresholds import CUTS

RULES = """gteq(X,Y) :- ( var(Y) -> Y = X ; X >= Y ).
eq(X,Y) :- X = Y.
exactly(X,Y) :- nonvar(X), !, X = Y.
"""
SIZE = 10 * CUTS


def problem_with(folder, values, *modes):
    examples = [f"t(e{n})" for n in range(len(values))]
    program = declarations("t(+e)", "mass(+e,-x)", *modes) + RULES
    program += facts("mass", [(f"e{n}", value) for n, value in enumerate(values)])
    program += facts("age", [(f"e{n}", 1000 + 7 * n % len(values)) for n in range(len(values))])
    return load_problem(folder, program, examples[: len(values) // 2], examples[len(values) // 2 :])


def constants(problem, predicate, rows=slice(None), producer="mass", **options):
    finder = srl.RelationalFeatures(problem, **{"max_literals": 2, "min_support": 1, "aggregates": "none"} | options)
    names = finder.fit(problem.examples[rows], problem.labels[rows]).get_feature_names_out()
    return sorted({int(n) for name in names for n in re.findall(rf"{producer}\(A,B\), {predicate}\(B,(\d+)\)$", name)})


def test_many_thresholds_are_thinned_to_evenly_spaced_quantiles(tmp_path):
    cuts = constants(problem_with(tmp_path, range(SIZE), "gteq(+x,#x)"), "gteq")
    np.testing.assert_allclose(cuts, 5 + 10 * np.arange(CUTS), atol=1)


def test_quantiles_weigh_a_value_by_its_examples(tmp_path):
    values = [*range(SIZE // 2), *[500] * (SIZE // 2)]
    cuts = constants(problem_with(tmp_path, values, "gteq(+x,#x)"), "gteq")
    np.testing.assert_allclose(cuts, [*(5 + 10 * np.arange(CUTS // 2)), 500], atol=1)


def test_few_thresholds_are_all_tried(tmp_path):
    cuts = constants(problem_with(tmp_path, [0] * 50 + list(range(CUTS)), "gteq(+x,#x)"), "gteq")
    assert cuts == list(range(1, CUTS))  # the least holds of every example


@pytest.mark.parametrize("predicate", ["eq", "exactly"])
def test_constants_that_are_no_thresholds_are_not_thinned(tmp_path, predicate):
    assert constants(problem_with(tmp_path, range(SIZE), f"{predicate}(+x,#x)"), predicate) == list(range(SIZE))


def test_thresholds_come_from_the_training_examples_alone(tmp_path):
    problem = problem_with(tmp_path, range(2 * SIZE), "gteq(+x,#x)")
    constants(problem, "gteq")
    np.testing.assert_allclose(constants(problem, "gteq", slice(SIZE)), 5 + 10 * np.arange(CUTS), atol=1)


def test_each_producer_of_a_type_has_its_own_quantiles(tmp_path):
    problem = problem_with(tmp_path, range(SIZE), "age(+e,-x)", "gteq(+x,#x)")
    np.testing.assert_allclose(constants(problem, "gteq"), 5 + 10 * np.arange(CUTS), atol=1)
    np.testing.assert_allclose(constants(problem, "gteq", producer="age"), 1005 + 10 * np.arange(CUTS), atol=1)


def test_thresholds_do_not_depend_on_the_path_of_the_search(tmp_path):
    problem = problem_with(tmp_path, range(SIZE), "gteq(+x,#x)")
    cuts = constants(problem, "gteq")
    assert constants(problem, "gteq", feature_class="fd", max_literals=3) == cuts
    assert constants(problem, "gteq", slice(None, None, -1), feature_class="fe") == cuts


def test_a_fact_with_a_variable_for_its_constant_gives_the_same_features_in_a_second_search(tmp_path):
    program = declarations("t(+e)", "fits(+e,#size)") + facts("fits", [(f"e{n}", n // 2) for n in range(60)])
    examples = [f"t(e{n})" for n in range(64)]
    problem = load_problem(tmp_path, program + "fits(e60,_).\n", examples[::2], examples[1::2])
    finder = srl.RelationalFeatures(problem, max_literals=1, aggregates="none")
    first, second = (finder.fit(problem.examples, problem.labels).features_ for _ in range(2))
    assert first == second
