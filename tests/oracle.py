"""The truth about a feature: what a separate, plain SWI-Prolog says of its printed text, example by example."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

PROVER = Path(__file__).with_suffix(".pl")


def prove(background, facts, examples):
    """A matrix with a row per example text and a column per `feature/4` fact, given the file to consult."""
    with TemporaryDirectory() as folder:
        questions = Path(folder, "questions.pl")
        questions.write_text("\n".join([*facts, *(f"example({text})." for text in examples), ""]), encoding="utf-8")
        command = ["swipl", "-q", "-f", "none", "--on-error=status", PROVER, "--", background, questions]
        run = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    assert run.returncode == 0, run.stderr
    return np.array(run.stdout.split(), dtype=float).reshape(len(facts), len(examples)).T


def assert_agrees(background, problem, examples, features, matrix):
    """Every cell of the matrix is what Prolog proves. Sums may differ by the rounding of another order."""
    facts = [feature.fact(column) for column, feature in enumerate(features)]
    texts = [problem.example_text(example) for example in examples]
    truth, values = prove(background, facts, texts), matrix.toarray()
    assert values.shape == truth.shape
    rounded = np.array([feature.aggregate in ("sum", "avg") for feature in features], dtype=bool)
    wrong = np.argwhere(~np.where(rounded, np.isclose(values, truth, rtol=1e-10, atol=1e-10), values == truth))
    shown = [f"{facts[c]} on {texts[r]}: {values[r, c]}, but Prolog says {truth[r, c]}" for r, c in wrong[:5]]
    assert not shown, "\n".join([f"{len(wrong)} cells differ", *shown])
