"""A tutorial's `sh` and `python` blocks run in order in one folder. A `text` block shows some of their output."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

TUTORIALS = sorted((Path(__file__).parents[1] / "docs" / "tutorials").glob("*.md"))
INTERPRETERS = {"sh": ["bash", "-ec"], "python": [sys.executable, "-c"]}


def wording(text):
    """Figures vary with the machine and the libraries, and the padding of tables with them."""
    return re.sub(r"[-+]?\d[\d.,]*(e[-+]\d+)?|\s", "", text)


@pytest.mark.parametrize("page", TUTORIALS, ids=lambda page: page.stem)
def test_a_tutorial_can_be_followed(page, tmp_path):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    printed = ""
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    assert {"sh", "text"} <= {language for language, _ in blocks}
    for language, block in blocks:
        if language in INTERPRETERS:
            command = [*INTERPRETERS[language], block]
            run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
            assert run.returncode == 0, f"{block}\n{run.stderr}"
            printed += run.stdout + run.stderr
        elif language == "text":
            assert wording(block.splitlines()[0]) in wording(printed)
