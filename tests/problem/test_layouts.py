"""Wherever the files are and however they were saved, the problem is the same."""

import os
import pickle
import subprocess
import sys

import pytest
from problem_files import FACTS, MODES, NEGATIVE, POSITIVE, contents, covered, noted, shops, write

import srl
from srl.problem.examples import unlabelled_examples
from srl.problem.layouts import find_layout
from srl.problem.loading import read_problem

EXAMPLES = {"shops.f": POSITIVE, "shops.n": NEGATIVE}
SINGLE_FILE = f"""\
:- use_module(library(aleph)).
:- if(current_predicate(use_rendering/1)).
:- use_rendering(prolog).
:- endif.
:- aleph.
:- modeb(1, forgotten(+shop)).
:- aleph.
{MODES}:- begin_bg.
{FACTS}:- end_bg.
:- begin_in_pos.
{POSITIVE}:- end_in_pos.
:- begin_in_neg.
{NEGATIVE}:- end_in_neg.
"""
LAYOUTS = {
    "single file": {"shops.pl": SINGLE_FILE},
    "directives among examples": {
        "shops.pl": SINGLE_FILE.replace("busy(s2).", ":- writeln(half).\nbusy(s2).\n:- aleph_set(i,9).").replace(
            "busy(s5).", ":- if(fail).\nbusy(s1).\n:- else.\nbusy(s5).\n:- endif."
        )
    },
    "examples included": {"shops.pl": SINGLE_FILE.replace(POSITIVE, ":- include(yes).\n"), "yes.pl": POSITIVE},
    "loose files": {"mode.pl": MODES, "bk.pl": FACTS, "pos.pl": POSITIVE, "neg.pl": NEGATIVE},
    "modes consulted": {"shops.b": ":- [m, 'sub/f'].", "m.pl": MODES, "sub/f.pl": ":- include(g).", "sub/g": FACTS}
    | EXAMPLES,
    "Aleph consulted": {"shops.b": ":- [aleph], use_module('../aleph.pl').\n" + MODES + FACTS} | EXAMPLES,
    "yap file": {"shops.b": MODES + ":- consult(facts).", "facts.yap": FACTS} | EXAMPLES,
    "consulted twice": {"shops.b": MODES + ":- [f], ensure_loaded(f).", "f.pl": FACTS + ":- ['shops.b']."} | EXAMPLES,
    "named by settings": {
        "shops.b": MODES + FACTS + ":- set(train_pos, [a, 'b.f']), set(train_neg, \"no\").",
        "a.f": "busy(s1).",
        "b.f": "busy(s2). busy(s3).",
        "no": NEGATIVE,
    },
    "declarations in examples": {"shops.b": MODES + FACTS} | EXAMPLES | {"shops.f": ":- dynamic busy/1.\n" + POSITIVE},
}
SAVES = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "no final newline": lambda text: text.rstrip().encode(),
    "final comment": lambda text: (text + "% the end").encode(),
    "Latin-1 comments": lambda text: f"% café\n/* Müller's\n */ {text.rstrip()} % é".encode("latin-1"),
}


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return contents(srl.load(shops(tmp_path_factory.mktemp("clean"))))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_problem(tmp_path, expected, layout):
    problem = srl.load(write(tmp_path, LAYOUTS[layout]))
    assert contents(problem) == expected
    assert problem.notes == ()


@pytest.mark.parametrize("save", SAVES)
def test_every_way_to_save_gives_the_same_problem(tmp_path, expected, save):
    files = {"shops.b": MODES + FACTS} | EXAMPLES
    folder = write(tmp_path / "mes données", {name: SAVES[save](text) for name, text in files.items()})
    assert contents(srl.load(folder)) == expected


@pytest.mark.parametrize("name", ["shops", "shops.b", "shops.f", "shops.n", "."])
def test_a_problem_is_named_by_its_stem_a_file_or_its_folder(tmp_path, name):
    assert len(srl.load(shops(tmp_path) / name).examples) == 6


def test_loose_files_can_have_any_names(tmp_path, expected):
    write(tmp_path, {"m": MODES, "b": FACTS, "p": POSITIVE, "n": NEGATIVE})
    problem = srl.load(modes=tmp_path / "m", background=[tmp_path / "b"], pos=tmp_path / "p", neg=tmp_path / "n")
    assert contents(problem) == expected


@pytest.mark.parametrize("layout", ["single file", "directives among examples", "examples included"])
def test_the_examples_of_a_single_file_stay_out_of_its_background_also_in_a_worker(tmp_path, layout):
    problem = srl.load(write(tmp_path, LAYOUTS[layout]))
    for background in (problem.background, pickle.loads(pickle.dumps(problem.background))):
        assert sorted(map(str, background.module.predicates())) == ["colour/2", "fresh/1", "sells/2"]


@pytest.mark.parametrize("path", ["/home/ann/ilp/facts.pl", r"C:\\ilp\\facts"])
def test_another_computers_path_falls_back_on_the_file_beside(tmp_path, expected, path):
    problem = srl.load(write(tmp_path, {"shops.b": f"{MODES}:- ['{path}'].", "facts.pl": FACTS} | EXAMPLES))
    assert contents(problem) == expected
    assert noted(problem, "facts.pl is read in its place")


@pytest.mark.parametrize("folder", ["", "folds/"])
def test_folds_stand_in_for_missing_examples(tmp_path, folder):
    folds = {f"{folder}shops{n}.{kind}": f"busy(s{n + 3 * (kind == 'n')})." for n in (1, 2, 3) for kind in "fn"}
    problem = srl.load(write(tmp_path, {"shops.b": MODES + FACTS} | folds))
    assert dict(zip(problem.examples[:, 0], problem.folds, strict=True)) == {f"s{n + 1}": n % 3 for n in range(6)}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"shops1.f": POSITIVE, "shops2.f": ""}, "busy(s4) is not in both"),
        ({"shops10.f": POSITIVE, "shops20.n": NEGATIVE}, "there is no fold 1"),
        ({"shops1.f": POSITIVE, "shops2.f": "idle(s1)."}, "expected a ground fact"),
    ],
)
def test_numbered_files_beside_the_examples_need_not_be_folds(tmp_path, files, cause):
    problem = srl.load(write(shops(tmp_path), files))
    assert (len(problem.examples), problem.folds) == (6, None)
    assert noted(problem, "not used as folds")
    assert noted(problem, cause)


@pytest.mark.parametrize("whole", [{}, EXAMPLES])
def test_a_slip_in_the_folds_is_noted(tmp_path, whole):
    folds = {"shops1.f": POSITIVE, "shops1.n": NEGATIVE, "shops2.f": "busy(s1)."}
    problem = srl.load(write(tmp_path, {"shops.b": MODES + FACTS} | folds | whole))
    assert noted(problem, "examples in more than one fold: busy(s1)")
    assert noted(problem, f"other folds have such a file: {tmp_path / 'shops2.n'}")


def test_a_folder_of_folds_that_is_asked_for_may_have_its_own_stem(tmp_path):
    write(shops(tmp_path), {"other/test1.f": POSITIVE, "other/test2.n": NEGATIVE})
    assert len(find_layout(tmp_path, folds="other").folds) == 2


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no .b file"),
        ({"a.b": "", "b.b": ""}, "holds several problems"),
        ({"shops.b": MODES}, "no examples; expected them in shops.f"),
        ({"shops.b": FACTS} | EXAMPLES, "no head mode"),
        ({"shops.b": MODES + ":- [gone]."}, r"shops.b:5:4: cannot find the file gone"),
        ({"shops.b": MODES + ":- set(train_pos, gone)."}, r"shops.b:5:4: cannot find the file gone"),
        ({"shops.b": MODES, "shops1.f": POSITIVE, "shops3.f": POSITIVE}, "shops3.f is fold 3, but there is no fold 2"),
        ({"shops.b": ":- modeh(1, idle(+shop)).\n" + MODES} | EXAMPLES, "no examples of idle/1.* determination"),
        ({"shops.b": MODES + r":- ['C:\Users\me\facts']."}, "shops.b:5:1: .* write the path with /"),
        ({"shops.b": MODES + "a. % /*\n  /* b."}, "shops.b:6:3: Syntax error"),
        ({"shops.b": MODES, "shops.f": "busy(s1).\n% next\n  busy(X)."}, "shops.f:3:3: expected a ground fact"),
        ({"shops.b": MODES, "shops.f": "busy(s1).\nidle(s2)."}, r"shops.f:2:1: .* the head mode, busy\(_\)"),
        ({"shops.b": MODES, "shops.f": "busy(s1)\nbusy(s2)."}, r"shops.f:\d:\d+: Syntax error"),
        ({"s.pl": SINGLE_FILE.replace("busy(s5)", "busy(s5")}, r"s.pl:25:\d+: Syntax error"),
        ({"shops.b": (MODES + FACTS).encode("utf-16")}, "save the file as UTF-8"),
    ],
)
def test_a_broken_layout_is_named(tmp_path, files, message):
    with pytest.raises(srl.SrlError, match=message):
        srl.load(write(tmp_path, files))


@pytest.mark.parametrize("text", ["p(café).", "p('café').", "p(école).", "p(é).", 'p("é").', "p(0'é).", "p('éa')."])
@pytest.mark.parametrize("file", ["shops.b", "shops.f"])
def test_a_latin_1_byte_in_a_name_is_refused(tmp_path, text, file):
    write(shops(tmp_path), {file: f"% à\n{text}\n".replace("p(", "busy(").encode("latin-1")})
    with pytest.raises(srl.SrlError, match=rf"(?s){file}:2:.*not UTF-8"):
        srl.load(tmp_path)


@pytest.mark.parametrize("name", ["café", "'café'", '"café"'])
def test_a_latin_1_byte_in_a_mode_is_refused(tmp_path, name):
    write(shops(tmp_path), {"shops.b": f":- modeb(1, colour(+item,{name})).".encode("latin-1")})
    with pytest.raises(srl.SrlError, match=r"(?s)shops.b:1:.*not UTF-8"):
        srl.load(tmp_path)


def test_accented_atoms_survive_the_c_locale(tmp_path):
    text = (MODES + FACTS).replace("fresh", "légère").replace("tea", "thé").replace("s1", "'Zürich'")
    folder = write(tmp_path / "é t é", {"é.b": text, "é.f": POSITIVE.replace("s1", "'Zürich'"), "é.n": NEGATIVE})
    clause = "busy(A) :- sells(A,thé), légère(thé)"
    assert covered(srl.load(folder), clause) == ["Zürich", "s2"]
    command = [sys.executable, "-m", "srl", "check", folder, "--clause", clause]
    output = subprocess.run(command, env=os.environ | {"LC_ALL": "C"}, capture_output=True, check=True).stdout.decode()
    assert "sells(A,thé)" in output.replace("'", "")
    assert "covers:  2 of 6" in output


def test_test_pos_and_test_neg_give_a_test_set(tmp_path):
    write(shops(tmp_path, ":- set(test_pos,'t.f'), set(test_neg,t)."), {"t.f": "busy(s6).", "t.n": "busy(s1)."})
    problem = srl.load(tmp_path / "shops")
    assert (problem.test.examples.tolist(), problem.test.labels.tolist()) == ([["s6"], ["s1"]], [1, 0])
    assert problem.test.background is problem.background


def test_a_missing_test_file_does_not_stop_learning(tmp_path):
    problem = srl.load(shops(tmp_path, ":- set(test_pos, gone)."))
    assert problem.test is None
    assert noted(problem, "test_pos is ignored")


def test_a_background_alone_serves_a_known_head(tmp_path):
    head = srl.load(shops(tmp_path / "old")).language.head
    write(tmp_path, {"new.pl": "sells(n1,tea).", "new.txt": "busy(n1).\nbusy('N 2').\n"})
    problem = read_problem(tmp_path / "new.pl", head=head)
    assert problem.examples.shape == (0, 1)
    rows = unlabelled_examples(problem.background, head.template, tmp_path / "new.txt")
    assert rows.tolist() == [["n1"], ["N 2"]]
    for text in ("busy(n1)", " busy(n1). "):
        assert unlabelled_examples(problem.background, head.template, text).tolist() == [["n1"]]
    with pytest.raises(srl.SrlError, match=r"fits the head mode, busy\(_\)"):
        unlabelled_examples(problem.background, head.template, "n1")
