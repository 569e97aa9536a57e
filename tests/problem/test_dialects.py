"""The files of GILPS, BoostSRL and Popper load; those of Progol and cplint are named."""

import random
from contextlib import suppress

import pytest
from problem_files import FACTS, MODES, NEGATIVE, POSITIVE, contents, covered, noted, shops, write
from test_declarations import mangled

import srl

BOOSTSRL_MODES = """\
// Modes
setParam: maxTreeDepth=3.
mode: busy(+shop).
mode: sells(+shop, -item).
mode: fresh(+item);
mode: colour(+item, #colour)   maxPerInputVars=1.
"""
BOOSTSRL = {
    "Shops_bk.txt": BOOSTSRL_MODES,
    "train/train_bk.txt": 'import: "../Shops_bk.txt"',
    "train/train_facts.txt": "// it's a comment\n" + FACTS.replace(".\n", "; // so is this\n"),
    "train/train_pos.txt": POSITIVE,
    "train/train_neg.txt": NEGATIVE,
}
POPPER_BIAS = """\
max_vars(3). max_body(2). max_clauses(1).
head_pred(busy,1).  % the target.
body_pred(sells,2).body_pred(fresh,1).
type(busy,(shop,)). type(sells,(shop, item)). type(fresh,(item,)).
direction(sells,(in,out)).
:- clause(C), #count{V : var_type(C,V,shop)} != 1.
"""
POPPER = {"bias.pl": POPPER_BIAS, "bk.pl": FACTS, "exs.pl": "pos(busy(s1)).\nneg(busy(s4)).\npos(busy(s2)).\n"}


def modes(problem):
    return list(map(str, problem.language.body))


def test_gilps_weights_are_labels(tmp_path):
    examples = "".join(f"example(busy(s{n}), {1 if n < 4 else -2.5}).\n" for n in range(1, 7))
    text = MODES.replace("fresh(+item)", "fresh(+item), commutative") + FACTS + examples
    problem = srl.load(write(tmp_path / "gilps", {"shops.pl": text}))
    assert contents(problem) == contents(srl.load(shops(tmp_path / "aleph")))
    assert noted(problem, "only the sign of a weight counts: -2.5")


def test_gilps_examples_may_have_folds(tmp_path):
    examples = "example(busy(s1),1,10). example(busy(s2),1,2). example(busy(s4),-1,2)."
    assert srl.load(write(tmp_path, {"shops.pl": MODES + FACTS + examples})).folds.tolist() == [1, 0, 0]


def test_boostsrl_gives_the_same_problem(tmp_path):
    problem = srl.load(write(tmp_path / "boost", BOOSTSRL))
    assert contents(problem) == contents(srl.load(shops(tmp_path / "aleph")))
    assert problem.notes == ("ignored settings: maxTreeDepth",)
    assert problem.test is None


def test_srlearn_omits_the_word_mode_and_capitalises_constants(tmp_path):
    files = {
        "background.txt": "busy(+Shop).\nsells(+Shop,&Item).\nsells(+Shop,@Tea).\n",
        "train/train_facts.txt": 'sells(Ann,Tea).\nsells(Bob,7up).\nsells(Cy,"a//b").\n',
        "train/train_pos.txt": "busy(Ann).\n",
        "train/train_neg.txt": "busy(Bob).\nbusy(Cy).\n",
        "test/test_facts.txt": "sells(Di,Tea).\n",
        "test/test_pos.txt": "busy(Di).\n",
    }
    problem = srl.load(write(tmp_path, files))
    assert modes(problem) == ["sells(+'Shop',-'Item')", "sells(+'Shop',#'Item')", "sells(+'Shop','Tea')"]
    assert covered(problem, "busy(A) :- sells(A,'7up')") == ["Bob"]
    assert covered(problem, "busy(A) :- sells(A,'Tea')") == ["Ann"]
    assert covered(problem.test, "busy(A) :- sells(A,'Tea')") == ["Di"]


def test_boostsrl_regression_examples_give_numbers(tmp_path):
    examples = {"train/train_pos.txt": "regressionExample(busy(s1),0.5).\nregressionExample(busy(s2),-2).\n"}
    assert srl.load(write(tmp_path, BOOSTSRL | examples | {"train/train_neg.txt": ""})).labels.tolist() == [0.5, -2]


def test_boostsrl_rules_are_read_in_prologs_notation(tmp_path):
    rule = "usePrologVariables: true.\nmode: good(+shop).\ngood(S) :-\n  sells(S,I),\n  fresh(I).\n"
    problem = srl.load(write(tmp_path, BOOSTSRL | {"Shops_bk.txt": BOOSTSRL_MODES + rule}))
    assert covered(problem, "busy(A) :- good(A)") == ["s1", "s2", "s3", "s6"]


def test_popper_gives_modes_and_limits(tmp_path):
    problem = srl.load(write(tmp_path, POPPER))
    assert (problem.examples[:, 0].tolist(), problem.labels.tolist()) == (["s1", "s2", "s4"], [1, 1, 0])
    assert modes(problem) == ["sells(+shop,-item)", "fresh(+item)"]
    assert (problem.settings.max_literals, problem.language.max_variables) == (2, 2)
    assert noted(problem, "are ignored: line 6")
    assert noted(problem, "ignored settings: max_clauses")


def test_popper_needs_no_types_or_directions(tmp_path):
    problem = srl.load(write(tmp_path, POPPER | {"bias.pl": "head_pred(busy,1). body_pred(sells,2)."}) / "bias.pl")
    assert modes(problem) == ["sells(+any,-any)", "sells(-any,+any)"]


def test_a_popper_rule_with_no_direction_is_entered_through_its_first_argument(tmp_path):
    files = {"bias.pl": "head_pred(busy,1). body_pred(head,2).", "bk.pl": "head([H|_],H)."}
    problem = srl.load(write(tmp_path, POPPER | files))
    assert modes(problem) == ["head(+any,-any)"]
    assert noted(problem, "first argument only: head/2")


def test_popper_has_block_comments_and_accents(tmp_path):
    bias = "%* it's\nbody_pred(sells,2).\n*% body_pred(épicé,1). % *\nhead_pred(busy,1)."
    problem = srl.load(write(tmp_path, POPPER | {"bias.pl": bias, "bk.pl": "épicé(s1). a(s2,s4)."}))
    assert (modes(problem), problem.notes) == (["'épicé'(+any)"], ())


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.pl": "% Settings\n:- set(h, 100)?\n:- modeh(1, busy(+shop))?\nbusy(s1).\n"}, "a.pl:2:1: this is Progol"),
        ({"a.pl": "shop(s1).\n:- modeh(1, busy(+shop))?\n"}, "a.pl:2:1: this is Progol"),
        ({"a.pl": ":- use_module(library(slipcover)).\n:- sc.\n"}, "a.pl:1:4: this is cplint"),
        ({"a.pl": "modeh(*, busy(+shop)).\nmodeb(*, sells(+shop,-#item)).\n"}, "a.pl.*: this is cplint"),
        ({"a.pl": MODES + "example(idle(s1),1)."}, r"example\(idle\(s1\),1\) is not a ground fact that fits"),
        ({"a.pl": MODES + "example(busy(s1),yes)."}, "weight of an example .* not yes"),
        (BOOSTSRL | {"Shops_bk.txt": "\nmode: busy(shop)."}, "Shops_bk.txt:2:1: expected a mode"),
        (BOOSTSRL | {"Shops_bk.txt": "mode: sells(+shop,-item)."}, "no mode gives the types of busy"),
        (BOOSTSRL | {"Shops_bk.txt": "p(x) :- q(x)."}, "Shops_bk.txt:1:1: .* usePrologVariables"),
        (BOOSTSRL | {"train/train_facts.txt": "// one\nfresh(tea.\n"}, r"train_facts.txt:2:\d+: Syntax error"),
        (POPPER | {"bias.pl": POPPER_BIAS + "direction(fresh,(up,))."}, "bias.pl:7:1: a direction is in or out"),
        (POPPER | {"bias.pl": POPPER_BIAS + "body_pred(colour)."}, "bias.pl:7:1: expected a name and an arity"),
        (POPPER | {"bias.pl": POPPER_BIAS + "max_body(1)\nbody_pred(colour,2)."}, "bias.pl:8:1: .* no full stop"),
        (POPPER | {"exs.pl": "pos(busy(s1)).\nbusy(s2)."}, r"exs.pl:2:1: .* pos\(busy\(_\)\)"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, files, message):
    with pytest.raises(srl.SrlError, match=message):
        srl.load(write(tmp_path, files))


@pytest.mark.parametrize(("files", "name"), [(BOOSTSRL, "Shops_bk.txt"), (POPPER, "bias.pl")])
def test_a_mangled_bias_never_ends_in_a_traceback(tmp_path, files, name):
    rng = random.Random(0)
    write(tmp_path, files)
    for _ in range(50):
        with suppress(srl.SrlError):
            srl.load(write(tmp_path, {name: mangled(files[name], rng)}))
