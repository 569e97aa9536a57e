"""`learn`, `cv`, `features` and `check --clause`."""

import subprocess
import sys

import numpy as np
import pytest
from baskets import brightest, has_red, write_baskets
from oracle import prove
from programs import declarations, write_problem
from scipy import sparse

SMALL = ["--max-literals", 2, "--aggregates", "none"]
LR = ["--learner", "lr", *SMALL]
RULE = "t(A) :- holds(A,B), colour(B,red)"


@pytest.fixture(scope="module")
def red(tmp_path_factory):
    return write_baskets(tmp_path_factory.mktemp("red"), has_red)


def positives(problem):
    return problem.with_suffix(".f").read_text().replace(".", "").split()


def test_learn_prints_the_planted_clause_first(srl, red):
    out, err = srl("learn", red, *LR)
    assert next(line for line in out.splitlines() if ":-" in line).endswith(RULE)
    assert "gives the label away" in err
    assert "warning" not in out


@pytest.mark.parametrize("command", ["learn", "cv"])
def test_json_is_one_object_with_the_counts(srl, red, command):
    result, _ = srl(command, red, *LR, "--json")
    assert (result["examples"], result["positives"], result["features"]) == (150, len(positives(red)), 3)
    assert result["seconds"] > 0


def test_cv_scores_the_held_out_predictions(srl, red):
    result, _ = srl("cv", red, *LR, "--folds", 3, "--json")
    assert (result["accuracy"], result["auc"], result["folds"]) == (1, 1, 3)
    assert "accuracy 100" in srl("cv", red, *LR, "--folds", 3)[0]


def test_cv_uses_the_problems_own_folds_unless_given_a_number(srl, data):
    flags = "--learner", "lr", "--aggregates", "none", "--max-literals", 1, "--json"
    own = len(list((data / "mutagenesis" / "folds").glob("*.f")))
    assert srl("cv", data / "mutagenesis", *flags)[0]["folds"] == own
    assert srl("cv", data / "mutagenesis", *flags, "--folds", 2)[0]["folds"] == 2


def test_cv_repeats_for_a_seed_whatever_the_jobs(srl):
    def folds(*flags):
        return srl("cv", "freight", *LR, "--folds", 3, "--json", *flags)[0]["by_fold"]

    assert folds("--seed", 1) == folds("--seed", 1, "--jobs", 2) != folds("--seed", 2)


def test_more_than_two_classes_have_no_positives(srl, tmp_path):
    result, _ = srl("cv", write_baskets(tmp_path, brightest), *LR, "--folds", 3, "--json")
    assert result["accuracy"] == 1
    assert "positives" not in result


@pytest.mark.parametrize("family", [[], ["--family", "poisson"]])
def test_a_numeric_target_gets_a_regression(srl, tmp_path, family):
    problem = write_baskets(tmp_path, lambda _, prices: 200 + sum(prices))
    flags = "--max-literals", 2, "--aggregates", "all", "--learner", "slr", *family
    assert "sum(C) [holds(A,B), price(B,C)]" in srl("learn", problem, *flags)[0]
    result, _ = srl("cv", problem, *flags, "--folds", 3, "--json")
    assert result["r2"] > 0.95
    assert "accuracy" not in result
    assert "target of problem is a number" in srl("learn", problem, *LR, status=2)[1]


def test_the_three_files_of_features_agree_with_prolog(srl, red, tmp_path):
    folder = tmp_path / "new" / "folder"
    result, _ = srl("features", red, "-o", folder, "--max-literals", 3, "--aggregates", "all", "--json")
    facts = (folder / "features.pl").read_text().splitlines()
    header, *rows = (line.split("\t") for line in (folder / "examples.tsv").read_text().splitlines())
    assert header == ["example", "label"]
    assert [example for example, label in rows if label == "1"] == positives(red)
    assert [fact.partition(",")[0] for fact in facts] == [f"feature({n}" for n in range(result["features"])]
    matrix = sparse.load_npz(folder / "matrix.npz").toarray()
    np.testing.assert_allclose(matrix, prove(red, facts, [example for example, _ in rows]))


def test_a_spent_budget_is_reported_on_standard_error(srl, red, tmp_path):
    result, err = srl("features", red, "-o", tmp_path, *SMALL, "--max-clauses", 3, "--json")
    assert result["clauses"] <= 3
    assert not result["complete"]
    assert "--max-clauses" in err


def test_a_flag_wins_over_the_problems_setting(srl, tmp_path):
    problem = write_baskets(tmp_path, has_red)
    problem.write_text(":- set(clauselength, 2).\n" + problem.read_text())
    flags = "features", problem, "-o", tmp_path, "--class", "fi", "--aggregates", "none", "--json"
    assert srl(*flags)[0]["clauses"] == 1
    assert srl(*flags, "--max-literals", 2)[0]["clauses"] == 5


@pytest.mark.parametrize("clause", [RULE, "t(X) :- colour(Y, red), holds(X, Y)."])
def test_check_gives_the_classes_and_coverage_of_a_clause(srl, red, clause):
    result, _ = srl("check", red, "--clause", clause, "--json")
    assert (result["classes"], result["covered"]) == (["fd", "fi", "fr", "fs", "fe"], len(positives(red)))
    assert "fd fi fr fs fe" in srl("check", red, "--clause", clause)[0]


def test_check_puts_a_clause_outside_the_modes_in_no_class(srl, red):
    result, _ = srl("check", red, "--clause", "t(A) :- holds(A,i0_0)", "--json")
    assert (result["classes"], result["covered"]) == ([], 1)


@pytest.mark.parametrize(
    "arguments",
    [
        ["learn", "--class", "fx"],
        ["learn", "--max-literals", 0],
        ["learn", "--aggregates", "median"],
        ["learn", "--learner", "forest"],
        ["learn", "--min-support", 1000, *LR],
        ["learn", "--pos", "absent.f"],
        ["cv", "--folds", 1],
        ["cv", "--folds", 1000],
        ["features"],
        ["check", "--clause", "t(A) :- holds(A,"],
        ["check", "--clause", "other(A) :- holds(A,_)"],
        ["check", "--clause", "t(A) :- absent(A)"],
        ["check", "--clause", "t(A) :- 3"],
        ["check", "--clause", ""],
    ],
    ids=lambda arguments: " ".join(map(str, arguments)),
)
def test_bad_input_exits_with_2_and_a_message(srl, red, arguments):
    out, err = srl(arguments[0], red, *arguments[1:], status=2)
    assert "error" in err
    assert not out


def test_an_output_folder_that_is_a_file_is_refused(srl, red):
    assert red.name in srl("features", red, "-o", red, *SMALL, status=2)[1]


def test_a_rule_that_raises_ends_the_process_with_no_traceback(tmp_path):
    program = declarations("t(+n)", "big(+n)") + "big(N) :- N > 3.\n"
    problem = write_problem(tmp_path, program, ["t(5)", "t(6)"], ["t(1)", "t(two)"])
    command = [sys.executable, "-m", "srl", "learn", problem, *map(str, LR)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (2, "")
    assert "big(two)" in run.stderr
    assert "Traceback" not in run.stderr
