"""The bundled problem is what its generator writes, and means what its header says."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
FREIGHT = ROOT / "datasets" / "freight"


def texts(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def prolog(goal):
    """What plain SWI-Prolog prints for a goal, with the background loaded and its declarations ignored."""
    declarations = "op(500,fy,#), maplist(assertz, [modeh(_,_), modeb(_,_), determination(_,_)])"
    command = ["swipl", "-q", "-g", declarations, "-g", "consult('freight.b')", "-g", goal, "-t", "halt"]
    result = subprocess.run(command, cwd=FREIGHT, capture_output=True, text=True, check=True)
    assert result.stderr == ""
    return result.stdout


def test_generator_reproduces_the_committed_files(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "make_freight.py", tmp_path], check=True)
    assert texts(tmp_path) == texts(FREIGHT)


def test_planted_rule_explains_all_but_ten_labels():
    body = "has_car(A,B), cargo(B,cabbages), next_car(B,C), cargo(C,goats)"
    covered = set(prolog(f"forall(({body}), format('nibbled(~w).~n', [A]))").split())
    positives, negatives = (set((FREIGHT / name).read_text().split()) for name in ("freight.f", "freight.n"))
    assert len(positives | negatives) == len(positives) + len(negatives) == 200
    assert len(covered ^ positives) == 10


def test_threshold_rule_proposes_its_input_and_tests_a_bound_constant():
    assert prolog(r"gteq(20,T), gteq(20,20), gteq(21,20), \+ gteq(19,20), write(T)") == "20"
