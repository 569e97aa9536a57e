"""The Prolog modules, used from plain swipl."""

import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def swipl(goal, path):
    command = ["swipl", "-f", "none", "--on-error=status", "--on-warning=status", "-q", "-g", goal, "-t", "halt"]
    return subprocess.run([*command, "-s", path], capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)


@pytest.mark.parametrize("path", sorted(HERE.glob("*.plt")), ids=lambda path: path.stem)
def test_the_plunit_tests_pass(path):
    run = swipl("once(current_test(_,_,_,_,_)), run_tests", path)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("path", sorted((HERE.parents[1] / "prolog").glob("*.pl")), ids=lambda path: path.stem)
def test_a_module_loads_silently_and_check_finds_nothing(path):
    run = swipl("check", path)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
