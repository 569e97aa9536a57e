import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

from srl.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def data():
    """The folder of public datasets, which are not ours to redistribute."""
    folder = Path(os.environ.get("SRL_DATA", SHARED / "datasets"))
    if not folder.is_dir():
        pytest.skip("the public datasets are absent: set SRL_DATA to a folder that holds them")
    return folder


@pytest.fixture
def srl(capsys):
    """Run a command, and return its output, parsed if it is JSON, and its messages."""

    def run(*arguments, status=0):
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert code == status, err
        return (json.loads(out) if "--json" in arguments and not status else out), err

    return run
