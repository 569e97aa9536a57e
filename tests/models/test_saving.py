"""Saved models: the same predictions anywhere, and a refusal of any file that is not as srl wrote it."""

import json
import os
import subprocess
import sys
from functools import reduce
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from baskets import brightest, has_red, write_baskets
from model_files import edited, members, npy, pack
from shelves import fullness, heavy, write_shelves
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

import srl
from srl.learners.names import RELATIONAL_LEARNERS

SEARCH = {"max_literals": 2, "aggregates": "all"}
FIXTURES = Path(__file__).with_name("version_1")


def fitted(path, **options):
    problem = srl.load(path)
    kind = srl.RelationalRegressor if "family" in options else srl.RelationalClassifier
    return kind(problem, **SEARCH | options).fit(problem.examples, problem.labels)


def outputs(model, examples):
    return (model.predict_proba if hasattr(model, "classes_") else model.predict)(examples)


@pytest.fixture(scope="module")
def red(tmp_path_factory):
    return write_baskets(tmp_path_factory.mktemp("red"), has_red, size=40)


@pytest.fixture(scope="module")
def saved(red):
    fitted(red, learner="lr").save(path := red.with_name("red.srl"))
    return path


def test_every_kind_of_model_predicts_exactly_the_same_in_a_new_process(tmp_path):
    cases = [(heavy, {"learner": learner}) for learner in RELATIONAL_LEARNERS]
    cases += [(fullness, {"learner": learner}) for learner in ("auto", "mlrules", "slr")]
    cases += [(len, {"family": family}) for family in ("linear", "poisson")]
    expected = {}
    for n, (label, options) in enumerate(cases):
        model = fitted(write_shelves(tmp_path, label, size=40), **options)
        model.save(tmp_path / f"{n}.srl")
        expected[f"{n}.srl"] = [outputs(model, model.problem.examples).tolist(), str(model)]
    script = """if True:
        import json, sys, srl
        problem, found = srl.load("problem.b"), {}
        for name in reversed(sys.argv[1:]):
            model = srl.load_model(name, problem)
            found[name] = [getattr(model, "predict_proba", model.predict)(problem.examples).tolist(), str(model)]
        print(json.dumps(found))
    """
    run = subprocess.run([sys.executable, "-c", script, *expected], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == expected


@pytest.mark.parametrize("name", sorted(path.stem for path in FIXTURES.glob("*.srl")))
def test_files_of_version_1_still_predict_what_they_did(name):
    expected = json.loads((FIXTURES / "predictions.json").read_text())
    model = srl.load_model(FIXTURES / f"{name}.srl", FIXTURES / "facts.pl")
    np.testing.assert_allclose(outputs(model, expected["examples"]), expected[name], rtol=1e-12)


def test_a_loaded_model_saves_as_the_same_bytes_and_refits_to_the_same_model(red, saved, tmp_path):
    model = srl.load_model(saved, problem := srl.load(red))
    model.save(tmp_path / "again.srl")
    clone(model).fit(problem.examples, problem.labels).save(tmp_path / "refitted.srl")
    assert (tmp_path / "again.srl").read_bytes() == (tmp_path / "refitted.srl").read_bytes() == saved.read_bytes()


@pytest.mark.parametrize("learner", ["lr", "slr"])
@pytest.mark.parametrize("names", [[False, True], [-1.0, 1.0], np.array(["no", "yes"], dtype=object)])
def test_classes_keep_their_type(red, tmp_path, names, learner):
    problem = srl.load(red)
    labels = np.asarray(names)[problem.labels]
    srl.RelationalClassifier(problem, learner=learner, **SEARCH).fit(problem.examples, labels).save(tmp_path / "m")
    predicted = srl.load_model(tmp_path / "m", problem).predict(problem.examples).tolist()
    assert list(map(repr, predicted)) == list(map(repr, labels.tolist()))


@pytest.mark.parametrize("modes", ["", ":- modeh(1, other(+a,+b)).\n:- modeb(1, colour(+a,-b)).\n"])
def test_a_model_applies_to_new_facts_whatever_their_modes(saved, tmp_path, modes):
    facts = "holds(x,i). holds(y,j). colour(i,red). colour(j,mauve). price(i,50). price(j,50).\n"
    (tmp_path / "new.pl").write_text(modes + facts)
    assert srl.load_model(saved, tmp_path / "new.pl").predict(["x", "y"]).tolist() == [1, 0]
    assert srl.load_model(saved, background=[tmp_path / "new.pl"]).predict([["x"]]).tolist() == [1]


def test_every_missing_predicate_is_named_also_behind_a_rule(saved, tmp_path):
    (tmp_path / "new.pl").write_text("holds(x,i). color(i,red). price(I,P) :- cost(I,P).\n")
    with pytest.raises(srl.SrlError, match=r"colour/2 \(did you mean color/2\?\), cost/2\."):
        srl.load_model(saved, tmp_path / "new.pl")
    (tmp_path / "new.pl").write_text(":- dynamic colour/2, price/2.\nholds(x,i).\n")
    assert srl.load_model(saved, tmp_path / "new.pl").predict(["x"]).tolist() == [0]


def test_a_sparse_model_needs_only_the_predicates_that_it_uses(red, tmp_path):
    fitted(red, learner="l1-lr", aggregates="none").save(tmp_path / "m")
    (tmp_path / "new.pl").write_text("holds(x,i). colour(i,red).\n")
    assert srl.load_model(tmp_path / "m", tmp_path / "new.pl").predict(["x"]).tolist() == [1]


def test_only_a_fitted_model_is_saved(red, tmp_path):
    with pytest.raises(NotFittedError):
        srl.RelationalClassifier(srl.load(red)).save(tmp_path / "m")


def test_a_failed_write_leaves_the_old_file_and_no_other(red, saved, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "model.srl").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(srl.SrlError, match=r"cannot write .*model\.srl: No space"):
        srl.load_model(saved, red).save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_file_that_is_cut_short_or_has_a_flipped_bit_never_gives_another_model(red, saved, tmp_path):
    problem, whole, path = srl.load(red), saved.read_bytes(), tmp_path / "damaged.srl"
    expected = str(srl.load_model(saved, problem))
    for at in range(0, len(whole), 7):
        path.write_bytes(whole[:at])
        with pytest.raises(srl.SrlError, match=r"damaged\.srl is (damaged|not a model)"):
            srl.load_model(path, problem)
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :])
        try:
            found = str(srl.load_model(path, problem))
        except srl.SrlError:
            continue
        assert found == expected


def test_other_files_are_told_from_models(red, saved, tmp_path):
    with ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("notes.txt", "")
    newer = members(saved) | {"format.json": b'{"format": "srl-model", "version": 2}'}
    for path, message in [
        (red, "is not a model file"),
        (tmp_path / "other.zip", "is not a model file"),
        (tmp_path / "absent.srl", "cannot read the model"),
        (pack(tmp_path / "newer.srl", newer), "format 2, and this srl reads up to 1; upgrade"),
        (edited(saved, tmp_path / "edited.srl", lambda m: m["classes"].reverse(), sign=False), "has been changed"),
    ]:
        with pytest.raises(srl.SrlError, match=message):
            srl.load_model(path, red)


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (npy(np.array([print], dtype=object)), "not an array of plain data"),
        (b"\x93NUMPY\x01\x00\x02\x00{(", "not an array of plain data"),
        (npy(np.zeros((1, 3), dtype=int)), "should be an array of float64"),
        (npy(np.zeros((2, 1))), "do not fit"),
        (npy(np.float64(1)), "do not fit"),
    ],
    ids=["pickle", "header", "type", "shape", "scalar"],
)
def test_a_wrong_array_is_refused(red, saved, tmp_path, array, message):
    with pytest.raises(srl.SrlError, match=message):
        srl.load_model(pack(tmp_path / "m", members(saved) | {"arrays/0.npy": array}), red)


def places(data, path=()):
    """The paths to each part of some JSON, taking only the ends of a list."""
    yield path
    if isinstance(data, dict | list) and data:
        for key in data if isinstance(data, dict) else {0, len(data) - 1}:
            yield from places(data[key], (*path, key))


@pytest.mark.parametrize("name", ["ensemble", "poisson"])
def test_whatever_is_put_in_a_field_gives_a_working_model_or_a_refusal(name, tmp_path):
    source, rng = FIXTURES / f"{name}.srl", np.random.default_rng(0)
    problem = srl.load_model(source, FIXTURES / "facts.pl").problem
    values = [None, -2, 10**30, 7, 0.5, "x", "\ud800", [], {}, {"array": "arrays/0.npy"}, {"array": "arrays/1.npy"}]
    for *path, last in list(places(json.loads(members(source)["model.json"])))[1:]:

        def edit(model, path=path, last=last):
            reduce(lambda data, key: data[key], path, model)[last] = values[rng.integers(len(values))]

        try:
            model = srl.load_model(edited(source, tmp_path / "m", edit), problem)
            assert model.predict(["b1"]).shape == (1,)
            assert str(model)
            assert str(model.explain(["b1"], top=1))
        except srl.SrlError:
            continue


def with_template(name, arity, *parts):
    def edit(model):
        model["feature_list"]["templates"][0] = {"predicate": {"name": name, "arity": arity}, "parts": parts}

    return edit


@pytest.mark.parametrize(
    "parts",
    [
        ("holds(", ",", "), open(marker,write,_)"),
        ("holds(", ",", ")), open(marker,write,_), (true"),
        ("holds(", ",", "). more"),
        ("holds(", ",", ") % more"),
        ("holds(V0,V1 /* ", " ", " */)"),
        ("holds(' ", " ',", ")"),
        ("holds(1/", ",", ")"),
        ("holds(f(O0,", "),", ")"),
        ("holds(f({|string(X)||text|},", "),", ")"),
        ("holds(" + "f(" * 6000, ")" * 6000 + ",", ")"),
        ("holds(\0,", ",", ")"),
        ("price(", ",", ")"),
        (),
    ],
    ids=lambda parts: ascii("_".join(parts)[:40]),
)
def test_a_template_must_be_one_goal_of_its_predicate(red, saved, tmp_path, parts):
    with pytest.raises(srl.SrlError, match="is not a plain goal of holds/2"):
        srl.load_model(edited(saved, tmp_path / "m", with_template("holds", 2, *parts)), red)


@pytest.mark.parametrize("text", ["X", "f(_)", "a,b", "a]],[[b", "red. more", "red %", "'red", "", "- " * 9000])
def test_a_constant_must_be_one_ground_term(red, saved, tmp_path, text):
    def edit(model):
        next(column for column in model["feature_list"]["columns"] if column["constants"])["constants"][0] = text

    with pytest.raises(srl.SrlError, match="is not a constant"):
        srl.load_model(edited(saved, tmp_path / "m", edit), red)


@pytest.mark.parametrize("trust", [False, True])
def test_trust_in_a_background_is_not_trust_in_a_model(red, saved, tmp_path, monkeypatch, trust):
    monkeypatch.chdir(tmp_path)
    edit = with_template(",", 2, "(open(marker,write,_), holds(", ",", "))")
    with pytest.raises(srl.SrlError, match="could act outside Prolog"):
        srl.load_model(edited(saved, tmp_path / "m", edit), red, trust=trust).predict(["b1"])
    assert not (tmp_path / "marker").exists()


def test_more_classes_than_scores_are_refused(tmp_path):
    fitted(path := write_baskets(tmp_path, brightest, size=30), learner="lr").save(tmp_path / "m")
    with pytest.raises(srl.SrlError, match="do not fit its features and classes"):
        srl.load_model(edited(tmp_path / "m", tmp_path / "m", lambda model: model["classes"].append("pink")), path)


@pytest.mark.parametrize(("field", "cell"), [("centre_rows", 10**6), ("centre_rows", -1), ("centre_starts", 10**6)])
def test_a_kernel_may_not_point_outside_its_arrays(tmp_path, field, cell):
    contents = members(FIXTURES / "ensemble.srl")
    name = next(m for m in json.loads(contents["model.json"])["model"]["members"] if field in m)[field]["array"]
    array = np.load(BytesIO(contents[name]))
    array[1] = cell
    with pytest.raises(srl.SrlError, match="do not fit"):
        srl.load_model(pack(tmp_path / "m", contents | {name: npy(array)}), FIXTURES / "facts.pl")
