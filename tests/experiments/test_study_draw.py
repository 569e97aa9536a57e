"""Pools, draws and cells."""

from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pytest
from scipy import stats

import srl
from srl.experiments.cells import Cell, fit_cells
from srl.experiments.crossvalidation import splits
from srl.experiments.pools import draw, search_pool, union
from srl.experiments.study_design import LEARNERS, VARIANTS, Settings

SETTINGS = Settings(max_literals=3, per_label=8)
LABELS = np.array([1, 1, 1, 1, 0, 0, 0, 0])


def lines(*texts):
    return np.array([[bit == "1" for bit in text] for text in texts])


def drawn(features, seed=0, **settings):
    return draw(features, LABELS, Settings(**settings), np.random.default_rng(seed)).tolist()


@pytest.fixture(scope="module")
def freight():
    return srl.load("freight")


def test_a_feature_is_drawn_only_if_it_meets_both_floors_for_one_label():
    features = lines("11100000", "10000000", "11111100", "10001110", "11001100")
    assert drawn(features, min_precision=0.75, min_recall=0.5) == [0, 3]
    assert drawn(features, min_precision=0, min_recall=0) == [0, 1, 2, 3, 4]


def test_each_label_draws_its_own_share():
    features = lines("11000000", "01100000", "00110000", "00001100", "00000110", "00000011")
    for seed in range(5):
        assert np.bincount(np.array(drawn(features, seed, per_label=2)) // 3).tolist() == [2, 2]


def test_draws_follow_precision_times_recall_without_replacement():
    features = lines("11110000", "11000000", "10000000", "11101000")
    chance = np.array([1, 1 / 2, 1 / 4, 9 / 16]) / (37 / 16)
    pairs = list(combinations(range(4), 2))
    expected = [sum(chance[a] * chance[b] / (1 - chance[a]) for a, b in permutations(pair)) for pair in pairs]
    settings, rng = Settings(per_label=2, min_precision=0.5), np.random.default_rng(0)
    draws = [tuple(draw(features, LABELS, settings, rng)) for _ in range(5000)]
    assert stats.chisquare([draws.count(pair) for pair in pairs], 5000 * np.array(expected)).pvalue > 0.01


def test_a_union_tells_features_apart_by_the_training_part_and_keeps_the_first():
    merged = union([lines("101", "011"), lines("100", "110")], training=np.array([0, 1]))
    assert sorted(merged.tolist()) == sorted(lines("101", "011", "110").tolist())


@pytest.mark.parametrize("feature_class", ["fe", "fd"])
def test_a_pool_holds_the_columns_that_the_transformer_finds(freight, feature_class):
    training, _ = split = splits(freight, 4, 0)[0]
    pool = search_pool(freight, feature_class, split, SETTINGS)
    finder = srl.RelationalFeatures(freight, feature_class=feature_class, max_literals=3)
    expected = finder.fit(freight.examples[training], freight.labels[training]).transform(freight.examples)
    assert pool.complete
    assert sorted(pool.lines(200).tolist()) == sorted((expected.toarray().T == 1).tolist())


def outcomes(problem, split, feature_sets):
    settings = replace(SETTINGS, max_clauses=60)  # so that the labels steer the search
    pools = {name: search_pool(problem, name, split, settings) for name in VARIANTS["ordering-1"]}
    cells = [Cell("freight", 0, 0, each, learner) for each in feature_sets for learner in LEARNERS]
    found = fit_cells(cells, pools, problem.labels, split, settings)
    return {cell: outcome._replace(seconds=0) for cell, outcome in found.items()}


def test_flipping_the_held_out_labels_changes_only_which_predictions_are_right(freight):
    split, everything = splits(freight, 4, 0)[0], [VARIANTS["ordering-1"]["fd"]]
    flipped = freight.labels.copy()
    flipped[split[1]] ^= 1
    honest = outcomes(freight, split, everything)
    expected = {cell: each._replace(correct=each.examples - each.correct) for cell, each in honest.items()}
    assert outcomes(replace(freight, labels=flipped), split, everything) == expected


def test_a_cell_does_not_depend_on_its_company(freight):
    split, cumulative = splits(freight, 4, 0)[0], list(VARIANTS["ordering-1"].values())
    together = outcomes(freight, split, [("fr|fs",), *cumulative])
    assert outcomes(freight, split, cumulative[3:4]).items() <= together.items()
    sizes = [together[Cell("freight", 0, 0, each, "lr")].features for each in cumulative]
    assert sizes == sorted(sizes)
    assert sizes[0] <= 2 * SETTINGS.per_label < sizes[-1]
