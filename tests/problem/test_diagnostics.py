"""What `srl check` finds, and `learn` and `cv` warn of."""

import json

import pytest
from problem_files import MODES, noted, shops, write

import srl
from srl.cli import main
from srl.search.diagnostics import giveaway

DETERMINED = "".join(f":- determination(busy/1, {name}).\n" for name in ("sells/2", "fresh/1", "colour/2"))


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (DETERMINED.replace("fresh", "frseh"), "no determination, so not used: fresh/1"),
        (DETERMINED.replace("fresh", "frseh"), "a determination but no mode: frseh/1 (did you mean fresh/1?)"),
        (DETERMINED.replace("colour/2", "colour/3"), "colour/3 (did you mean colour/2?)"),
        (DETERMINED + ":- determination(bussy/1, fresh/1).", "bussy/1 (did you mean busy/1?)"),
        ("cheap(tea). :- modeb(1, chaep(+item)).", "no definition, so not used: chaep/1 (did you mean cheap/1?)"),
        ("cheap(tea). :- modeb(1, cheap(+itme)).", "cheap(+itme) needs the type itme (did you mean item?)"),
        ("p(S) :- sels(S,_). :- modeb(1, p(+shop)).", "never defined, so false: sels/2 (did you mean sells/2?)"),
        (":- modeb(1, last(+shop,-item)).", "SWI-Prolog's own is used: last/2"),
        ("busy(s1). p(S) :- \\+ busy(S). :- modeb(1, p(+shop)).", "own clauses for busy/1: p/1"),
        ("modeb(*, sells(+shop,#item)).", "facts and declare nothing: modeb/2"),
        ("size(s1,2 3). % 4 5", "shops.b:9:11: digits with a space between"),
    ],
)
def test_a_slip_in_the_background_is_noted(tmp_path, more, expected):
    assert noted(srl.load(shops(tmp_path, more)), expected)


@pytest.mark.parametrize(
    ("negative", "expected"),
    [
        ("busy(s4). busy(s4).", "examples given more than once: busy(s4)"),
        ("busy(s4). busy(s1).", "contradictory examples, with more than one label: busy(s1)"),
        ("busy(s4). busy(s44). busy('S5').", "examples unknown to the background: busy(s44), busy('S5')"),
        ("", "every example is positive, so there is one class and nothing to tell apart"),
    ],
)
def test_a_slip_in_the_examples_is_noted(tmp_path, negative, expected):
    assert srl.load(write(shops(tmp_path), {"shops.n": negative})).notes == (expected,)


def test_a_spaced_number_in_an_example_is_noted(tmp_path):
    assert noted(srl.load(write(shops(tmp_path), {"shops.n": "busy(s4).\nbusy(1 2)."})), "shops.n:2:8: digits with")


def test_numbers_need_not_be_in_the_background(tmp_path):
    files = {"n.b": ":- modeh(1,p(+n)), modeb(1,q(+n)). q(N) :- N > 2.", "n.f": "p(3). p(4).", "n.n": "p(1). p(2)."}
    assert srl.load(write(tmp_path, files)).notes == ()


def leaky(folder, mode, fact, classes=2):
    """Forty examples, whose class is their number modulo `classes`."""
    facts = "".join(f"{fact(n, n % classes)} size(e{n},k{n % 7}).\n" for n in range(40))
    modes = f":- modeh(1,t(+e,#c)), modeb(1,size(+e,#k)), modeb(1,mark(+f)), modeb(1,{mode}).\n"
    return write(folder, {"t.b": modes + facts, "t.f": "".join(f"t(e{n},c{n % classes}).\n" for n in range(40))})


@pytest.mark.parametrize(
    ("mode", "fact", "classes", "expected"),
    [
        ("q(+e)", lambda n, c: f"q(e{n})." * c, 2, "t(A,_) :- q(A)"),
        ("q(+e,-f)", lambda n, c: f"q(e{n},f{c}). mark(f1).", 2, "t(A,_) :- q(A,B), mark(B)"),
        ("q(+e,-x)", lambda n, c: f"q(e{n},{c + n / 100}).", 2, "t(A,_) ~ max(B) [q(A,B)]"),
        ("q(+e,#x)", lambda n, c: f"q(e{n},x{c}).", 3, "t(A,_) :- q(A,x0)"),
        ("q(+e)", lambda n, c: f"q(e{n})." * (c == 0), 3, "None"),
        ("q(+e)", lambda n, c: f"q(e{n})." * (c and n > 4), 2, "None"),
    ],
)
def test_a_feature_that_gives_the_label_away_is_found(tmp_path, mode, fact, classes, expected):
    assert str(giveaway(srl.load(leaky(tmp_path, mode, fact, classes)))) == expected


@pytest.mark.parametrize("command", [["check"], ["learn", "--learner=lr"], ["cv", "--folds=2", "--learner=lr"]])
def test_the_commands_warn_of_the_same_things(tmp_path, capsys, command):
    assert main([*command, str(leaky(tmp_path, "q(+e)", lambda n, c: f"q(e{n})." * c))]) == 0
    printed = "".join(capsys.readouterr())
    assert printed.count("warning: one feature gives the label away") == 1
    assert printed.count("warning: no definition, so not used: mark/1") == 1


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (":- modeb(*, sells(#item,+shop)).", ["out of order: sells(#item,+shop)"]),
        ("over(V,C) :- number(C), V >= C. :- modeb(1, over(+n,#n)).", ["V >= Cut ): over(+n,#n)"]),
        ("over(V,C) :- var(C) -> C = V ; V > C. :- modeb(1, over(+n,#n)).", []),
        (":- modeb(1, +n < +n).", []),
        ("odd(9). age(s6,9). :- modeb(1, age(+shop,-n)), modeb(1, odd(+n)).", []),
    ],
)
def test_check_names_a_mode_that_never_succeeds(tmp_path, capsys, more, expected):
    folder = shops(tmp_path, f"size(tea,1). size(jam,2). :- modeb(1, size(+item,-n)). {more}")
    assert main(["check", str(folder), "--json"]) == 0
    notes = json.loads(capsys.readouterr().out)["notes"]
    assert len(notes) == len(expected)
    assert all(map(str.endswith, notes, expected))


def test_features_warns_of_an_empty_matrix(tmp_path, capsys):
    folder = shops(tmp_path, modes=":- modeh(1, busy(+shop)), modeb(1, fresh(+shop)).\n")
    assert main(["features", str(folder), "-o", str(tmp_path / "out")]) == 0
    assert "warning: no feature" in capsys.readouterr().err


def test_check_gives_counts_and_the_size_of_each_level(tmp_path, capsys):
    assert main(["check", str(shops(tmp_path)), "--max-literals=2", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["examples"], report["positives"], report["modes"], report["notes"]) == (6, 3, 3, [])
    assert report["levels"] == [{"literals": 1, "shapes": 1, "clauses": 1}, {"literals": 2, "shapes": 2, "clauses": 4}]
    assert report["complete"]


@pytest.mark.parametrize("command", [["learn"], ["cv", "--folds=2"]])
@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"shops.n": ""}, "one class"),
        ({"shops.b": MODES.replace("+shop,", "+store,") + "sells(s1,tea)."}, "no feature"),
    ],
)
def test_nothing_is_fitted_on_one_class_or_no_features(tmp_path, capsys, command, files, message):
    assert main([*command, str(write(shops(tmp_path), files))]) == 2
    assert message in capsys.readouterr().err
