import os
from pathlib import Path

import pytest
from hypothesis import settings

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
