"""The set-up scripts, run in a copy of the checkout on a PATH of mock programs that install nothing."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
REAL_PROGRAMS = ("bash", "cmp", "cp", "dirname", "env", "ln", "mkdir", "rm")

# Each mock logs its call and then does this. An installer installs by copying the mock in $HOME/spare.
PYTHON = """
[[ $1 == -c ]] && exit
mkdir -p "$3/bin"
for program in python pip srl pytest; do cp "$HOME/spare" "$3/bin/$program"; done
"""
INSTALLER = '[[ " $* " != *" install "* ]] || cp "$HOME/spare" "$HOME/bin/swipl"'
CONDA = 'mkdir -p "$5/bin"; cp "$HOME/spare" "$5/bin/swipl"'
APT_INSTALL = "apt-get -qq install --yes --no-install-recommends swi-prolog-nox"


class Machine:
    """A home folder with a checkout, Python, and an ordinary user."""

    def __init__(self, home):
        self.home = home
        self.checkout = home / "my checkout"
        shutil.copytree(ROOT / "scripts", self.checkout / "scripts")
        shutil.copy(ROOT / "pyproject.toml", self.checkout)
        (home / "bin").mkdir()
        for program in REAL_PROGRAMS:
            (home / "bin" / program).symlink_to(shutil.which(program))
        self.mock("../spare", 'echo "${0##*/} ran in $PWD"')
        self.mock("python3", PYTHON)
        self.mock("id", "echo 1000")

    def mock(self, name, body=""):
        program = self.home / "bin" / name
        program.write_text(f'#!/usr/bin/env bash\necho "${{0##*/}} $*" >> "$HOME/calls"\n{body}\n')
        program.chmod(0o755)

    def run(self, script, *args, status=0):
        """Run a script from the home folder, and return the calls that it made."""
        (self.home / "calls").write_text("")
        environment = {"HOME": str(self.home), "PATH": str(self.home / "bin")}
        command = [self.checkout / script, *args]
        self.result = subprocess.run(command, cwd=self.home, env=environment, capture_output=True, text=True)
        assert self.result.returncode == status, self.result.stderr
        return (self.home / "calls").read_text().splitlines()


@pytest.fixture
def bare(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def machine(bare):
    bare.mock("swipl")
    return bare


def pip_installs(calls):
    return [call.split()[-1] for call in calls if call.startswith("pip install")]


def test_run_learns_freight_by_default_and_keeps_set_up_off_standard_output(machine):
    assert machine.run("scripts/run")[-1] == "srl learn freight"
    assert machine.result.stdout == f"srl ran in {machine.home}\n"


def test_arguments_are_passed_on_in_the_callers_directory(machine):
    assert machine.run("scripts/run", "cv", "../mine")[-1] == "srl cv ../mine"
    (machine.home / "test_mine.py").touch()
    assert machine.run("scripts/test", "test_mine.py::test_it")[-1].endswith("toml test_mine.py::test_it")
    assert machine.result.stdout == f"pytest ran in {machine.home}\n"


def test_the_projects_tests_run_from_any_directory(machine):
    assert machine.run("scripts/test", "-x")[-1].endswith(f"-x {machine.checkout}/tests {machine.checkout}/srl")


def test_pip_runs_only_for_a_new_extra_or_a_changed_pyproject(machine):
    assert pip_installs(machine.run("scripts/run")) == ["."]
    assert pip_installs(machine.run("scripts/test")) == [".[test]"]
    assert pip_installs(machine.run("scripts/run") + machine.run("scripts/test")) == []
    (machine.checkout / "pyproject.toml").write_text("# changed")
    assert pip_installs(machine.run("scripts/run") + machine.run("scripts/test")) == [".", ".[test]"]


def test_failed_pip_is_tried_again(machine):
    machine.mock("../spare", "exit 1")
    assert pip_installs(machine.run("scripts/run", status=1) + machine.run("scripts/run", status=1)) == ["."] * 2


def test_old_python_is_refused(machine):
    machine.mock("python3", "exit 1")
    machine.run("scripts/run", status=1)
    assert "Python 3.11 or newer" in machine.result.stderr


@pytest.mark.parametrize("user", [0, 1000])
def test_apt_installs_swipl_with_sudo_unless_root(bare, user):
    bare.mock("id", f"echo {user}")
    bare.mock("sudo", '"$@"')
    bare.mock("apt-get", INSTALLER)
    calls = bare.run("scripts/run")
    assert APT_INSTALL in calls
    assert any(call.startswith("sudo") for call in calls) == (user != 0)
    assert "swipl) is missing" in bare.result.stderr


def test_homebrew_installs_swipl(bare):
    bare.mock("brew", INSTALLER)
    assert "brew install swi-prolog" in bare.run("scripts/run")


@pytest.mark.parametrize("conda", ["micromamba", "mamba", "conda"])
def test_conda_forge_serves_a_user_whom_sudo_refuses_and_does_so_once(bare, conda):
    bare.mock("apt-get", INSTALLER)
    bare.mock("sudo", "exit 1")
    bare.mock(conda, CONDA)
    assert APT_INSTALL not in bare.run("scripts/run")
    assert (bare.checkout / ".venv/bin/swipl").is_file()
    assert bare.run("scripts/run") == ["srl learn freight"]


def test_without_a_package_manager_the_user_is_told_what_to_install(bare):
    bare.run("scripts/run", status=1)
    assert "apt-get install swi-prolog-nox" in bare.result.stderr
