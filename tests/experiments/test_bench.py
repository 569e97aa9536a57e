"""`srl bench`."""

import json
import shutil

import pytest

from srl.cli import main
from srl.experiments.benchmarks import named_problems
from srl.problem.catalogue import locate

QUICK = ["--max-literals", "2", "--learner", "smlr", "--seed", "3"]


@pytest.fixture
def lookalike(tmp_path, monkeypatch):
    """A copy of freight in SRL_DATA, under a benchmark's name."""
    shutil.copytree(locate("freight"), tmp_path / "data" / "alz_amine")
    monkeypatch.setenv("SRL_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


def test_a_row_is_what_cv_reports(capsys):
    assert main(["cv", "freight", *QUICK, "--json"]) == main(["bench", "freight", *QUICK, "--json"]) == 0
    cv, bench = map(json.loads, capsys.readouterr().out.splitlines())
    (row,) = bench["problems"]
    for key in "examples", "positives", "folds", "features", "accuracy", "auc":
        assert row[key] == cv[key]
    assert (row["name"], row["paper_accuracy"], bench["accuracy"]) == ("freight", None, cv["accuracy"])


@pytest.mark.usefixtures("lookalike")
def test_only_a_benchmark_has_the_papers_figure(capsys):
    assert main(["bench", "alz_amine", "freight", *QUICK]) == 0
    _, amine, freight, _, mean = capsys.readouterr().out.splitlines()
    assert (amine.split()[-1], freight.split()[-1]) == ("82.3%", "-")
    assert mean.startswith(f"Mean accuracy {freight.split()[2]};")


@pytest.mark.usefixtures("lookalike")
def test_a_users_problem_takes_neither_a_datasets_name_nor_another_problems(tmp_path):
    for folder, stem in ("dsstox", "dsstox"), ("a", "mine"), ("b", "mine"), ("c", "yours"):
        for path in shutil.copytree(locate("freight"), tmp_path / folder).glob("freight.*"):
            path.rename(path.with_stem(stem))
    named = named_problems(["dsstox", "a/mine", "b/mine", "c", "freight", "freight"])
    assert list(named) == ["./dsstox", "a/mine", "b/mine", "yours", "freight"]


def test_a_misspelt_name_is_refused_before_any_work(capsys):
    assert main(["bench", "freight", "mutagenisis"]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert "Did you mean 'mutagenesis'?" in err
