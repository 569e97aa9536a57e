"""`srl study` from end to end: storing, resuming and refusing."""

import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from srl.cli import main
from srl.experiments import study
from srl.experiments.benchmarks import named_problems

TINY = ["--max-literals", "2", "--folds", "2", "--redraws", "2", "--per-label", "5"]
FREIGHT = ["freight", *TINY, "--learners", "lr,mlrules"]
BOXES = ["boxes", *TINY, "--learners", "lr"]

#: Runs the command, and dies without warning in the transaction that would save its third batch of cells.
DOOMED = """
import os, signal, sqlite3, sys
from srl.cli import main

class Doomed(sqlite3.Connection):
    batches = 0

    def executemany(self, statement, rows):
        super().executemany(statement, rows)
        self.batches += "cells" in statement
        if self.batches == 3:
            os.kill(os.getpid(), signal.SIGKILL)

connect = sqlite3.connect
sqlite3.connect = lambda *arguments, **options: connect(*arguments, **options, factory=Doomed)
main(sys.argv[1:])
"""


@pytest.fixture(autouse=True)
def boxes(tmp_path, monkeypatch):
    """A user's problem in the working folder. `holds(A,_)` is its one feature, which is in neither fe nor fr.

    The version-1 fixture was made from it, so it must stay as it is.
    """
    monkeypatch.chdir(tmp_path)
    facts = "".join(f"holds(b{n}, i{n}).\n" for n in range(1, 7))
    Path("boxes.b").write_text(f":- modeh(1, full(+box)).\n:- modeb(*, holds(+box, -item)).\n{facts}")
    Path("boxes.f").write_text("".join(f"full(b{n}).\n" for n in range(6)))
    Path("boxes.n").write_text("".join(f"full(b{n}).\n" for n in range(6, 12)))


@pytest.fixture
def run(capsys):
    def run(*arguments, jobs="1"):
        assert main(["study", *arguments, "--jobs", jobs, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def refusal(capsys):
    def refusal(*arguments):
        assert main(["study", *arguments, "--jobs", "1"]) == 2
        return capsys.readouterr().err

    return refusal


@pytest.fixture
def work(monkeypatch):
    """The searches and the cells that this process computes."""
    searches, cells = [], []
    search_pool, fit_cells = study.search_pool, study.fit_cells
    monkeypatch.setattr(study, "search_pool", lambda *given: searches.append(given[1]) or search_pool(*given))
    monkeypatch.setattr(study, "fit_cells", lambda *given: cells.extend(given[0]) or fit_cells(*given))
    return searches, cells


def sql(script, folder="srl-study"):
    Path(folder).mkdir(exist_ok=True)
    with closing(sqlite3.connect(Path(folder, "study.sqlite"))) as database:
        return database.execute(script).fetchall() if script.startswith("SELECT") else database.executescript(script)


def stored(folder="srl-study"):
    """The cells, less their times."""
    return {row[:-1] for row in sql("SELECT * FROM cells", folder)}


def test_a_study_prints_the_papers_tables_and_writes_csv_and_plots(capsys):
    assert main(["study", *BOXES, "--non-cumulative", "--jobs", "1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line[:6] for line in lines if line.startswith("Fig.")] == [f"Fig. {n}" for n in range(3, 9)]
    assert lines[2].split() == ["boxes", "lr", "-", "-", "83.3±0.0*", "83.3±0.0+", "83.3±0.0+"]
    written = {"study.sqlite", "accuracies.csv", "counts.csv", "best.csv", "ordering-1.png", "non-cumulative.png"}
    assert {path.name for path in Path("srl-study").iterdir()} == written


def test_each_class_is_searched_once_per_fold_and_a_wider_design_only_adds_cells(run, work):
    searches, cells = work
    assert run(*BOXES)["cells"] == len(cells) == 2 * 2 * 5
    wider = run(*BOXES, "--ordering", "2", "--non-cumulative", "--redraws", "3")
    assert [entry["feature_class"] for entry in wider["accuracies"][:5]] == ["fe", "fs", "fr", "fi", "fd"]
    assert sorted(searches) == sorted(["fe", "fr", "fs", "fi", "fd"] * 2)
    assert len(cells) == len(set(cells)) == 2 * 2 * 1 + wider["cells"]


def test_a_killed_study_resumes_without_losing_or_repeating_a_cell(run, work):
    killed = subprocess.run([sys.executable, "-c", DOOMED, "study", *FREIGHT, "--jobs", "1"], check=False)
    assert killed.returncode == -signal.SIGKILL
    saved = stored()
    assert len(saved) == 20

    resumed = run(*FREIGHT)
    searches, cells = work
    assert (len(searches), len(cells), resumed["cells"]) == (0, 20, 40)
    assert run(*FREIGHT, "-o", "unbroken")["accuracies"] == resumed["accuracies"]
    assert saved < stored() == stored("unbroken")


def test_the_seed_decides_the_results_and_the_number_of_jobs_does_not(run):
    run(*FREIGHT, "-o", "one")
    run(*FREIGHT, "-o", "two", jobs="2")
    run(*FREIGHT, "-o", "other", "--seed", "1")
    assert stored("one") == stored("two") != stored("other")


def test_a_study_of_format_1_opens_and_goes_on(run, work):
    sql(Path(__file__).with_name("study_v1.sql").read_text())
    assert [entry["accuracy"] for entry in run(*BOXES)["accuracies"]] == [None, None, *[10 / 12] * 3]
    assert work == ([], [])
    assert run(*BOXES, "--redraws", "3")["accuracies"][-1]["accuracy"] == 10 / 12
    assert work[0] == []


def test_other_settings_or_data_are_refused_and_change_nothing(run, refusal):
    run(*BOXES)
    before = Path("srl-study/study.sqlite").read_bytes()
    assert "with --per-label 5, not --per-label 6" in refusal(*BOXES, "--per-label", "6")
    with Path("boxes.b").open("a") as background:
        background.write("holds(b0, i0).\n")
    assert "results for boxes from other examples" in refusal("freight", *BOXES)
    assert Path("srl-study/study.sqlite").read_bytes() == before


def test_a_newer_foreign_or_damaged_store_is_refused(refusal):
    sql(Path(__file__).with_name("study_v1.sql").read_text() + "PRAGMA user_version = 1000;")
    assert "has format 1000" in refusal(*BOXES)
    sql("CREATE TABLE orders (id)", "shop")
    assert "not that of a study" in refusal(*BOXES, "-o", "shop")
    Path("srl-study/study.sqlite").write_text("not a database, " * 20)
    assert "cannot use srl-study/study.sqlite" in refusal(*BOXES)


def test_a_problem_that_cannot_be_studied_is_refused_before_any_work(refusal):
    assert "boxes: cannot make 13 folds of 12 examples" in refusal("freight", "boxes", "--folds", "13")
    Path("boxes.n").write_text("full(b6).\n")
    assert "all have one label" in refusal(*BOXES)
    Path("weights.b").write_text(":- modeh(1, weighs(+box, #kg)).\n:- modeb(1, red(+box)).\nred(a).\n")
    Path("weights.f").write_text("weighs(a, 1.5).\nweighs(b, 2.5).\n")
    assert "the target of weights is a number" in refusal("weights", *TINY)
    assert not Path("srl-study").exists()


@pytest.mark.parametrize("flag", [["--learners", "slr"], ["--min-recall", "nan"], ["--min-precision", "50"]])
def test_a_bad_flag_is_named(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["study", *flag])
    assert f"{flag[0]}: expected" in capsys.readouterr().err


def test_a_supplied_set_of_the_wanted_number_of_folds_is_preferred():
    for stem, folds in ("folds/boxes", 2), ("folds3/test", 3):
        Path(stem).parent.mkdir()
        for fold in range(folds):
            for suffix, boxes in (".f", range(6)), (".n", range(6, 12)):
                Path(f"{stem}{fold + 1}{suffix}").write_text("".join(f"full(b{n}).\n" for n in boxes[fold::folds]))
    for folds in 2, 3:
        assert named_problems(["boxes"], folds)["boxes"].folds.tolist() == [n % folds for n in range(12)]


def test_trust_reaches_the_background():
    assert [named_problems(["boxes"], 2, trust)["boxes"].background.trust for trust in (False, True)] == [False, True]


def test_dsstox_is_studied_on_its_ten_folds(data, monkeypatch):
    monkeypatch.setenv("SRL_DATA", str(data))
    problem = named_problems(["dsstox"], 10)["dsstox"]
    last = {problem.example_text(example) for example in problem.examples[problem.folds == 9]}
    files = [data / "dsstox" / "folds10" / name for name in ("test10.f", "test10.n")]
    assert last == {fact.rstrip(".") for file in files for fact in file.read_text().split()}
