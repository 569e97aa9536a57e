"""Problems from other authors, where they are at hand."""

import numpy as np
import pytest

import srl


@pytest.mark.parametrize(
    ("name", "positives", "negatives", "folds"),
    [
        ("alz_amine", 343, 343, 10),
        ("alz_acetyl", 663, 663, 10),
        ("alz_memory", 321, 321, 10),
        ("alz_toxic", 443, 443, 10),
        ("mutagenesis", 125, 63, 10),
        ("carcinogenesis", 162, 136, 10),
        ("dsstox", 220, 356, 5),
        ("trains", 5, 5, None),
    ],
)
def test_a_benchmark_has_its_examples_and_folds(data, name, positives, negatives, folds):
    problem = srl.load(data / name)
    assert np.bincount(problem.labels).tolist() == [negatives, positives]
    assert (problem.folds if folds is None else len(np.unique(problem.folds))) == folds


@pytest.fixture
def samples(data):
    if not (folder := data.parent / "aleph-samples").is_dir():
        pytest.skip("no folder aleph-samples lies beside the public datasets")
    return folder


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("aleph_posonly", [4, 4, 6, 6]),
        ("aleph_weather", [5, 9]),
        ("boostsrl_trains", [5, 5]),
        ("cilp_phil", [6, 6]),
        ("gilps_trains", [5, 5]),
        ("pack_train", [5, 5]),
        ("pack_uncle", [4, 2]),
        ("popper_zendo", [20, 20]),
        ("trains_art2", [55, 55]),
    ],
)
def test_a_sample_loads_and_learns(samples, name, sizes):
    problem = srl.load(samples / name)
    assert np.unique(problem.labels, return_counts=True)[1].tolist() == sizes
    model = srl.RelationalClassifier(problem, learner="lr", max_clauses=500).fit(problem.examples, problem.labels)
    assert model.features_


@pytest.mark.parametrize(("name", "dialect"), [("progol_aunt", "Progol"), ("cplint_registration", "cplint")])
def test_a_sample_of_another_dialect_is_named(samples, name, dialect):
    with pytest.raises(srl.SrlError, match=f"this is {dialect}'s dialect"):
        srl.load(samples / name)
