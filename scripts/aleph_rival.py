"""Aleph's `induce_features` on one training part, for `benchmark.py --aleph`. Aleph itself is the user's own copy."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from srl.problem.layouts import find_layout
from srl.problem.loading import resolve

SETTINGS = {
    "evalfn": "coverage",
    "i": 3,
    "clauselength": 4,
    "nodes": 5000,
    "minacc": 0.7,
    "minpos": 2,
    "noise": 100000,
    "max_features": 500,
    "feature_construction": "exhaustive",
    "verbosity": 0,
}

# Only the search is timed. Afterwards each feature is proved on every example, held-out ones included.
DRIVER = """
rival(Stem, Examples, Settings, Output) :-
    read_all(Stem, Examples),
    forall(lists:member(Key-Value, Settings), set(Key, Value)),
    statistics(cputime, Start),
    induce_features,
    statistics(cputime, End),
    Seconds is End - Start,
    open(Output, write, Stream),
    format(Stream, '~w~n', [Seconds]),
    forall(feature(_, (Head :- Body)),
           ( forall(rival_example(Example), ( \\+ (Head = Example, Body) -> write(Stream, 0) ; write(Stream, 1) )),
             nl(Stream)
           )),
    close(Stream).
"""


def aleph_features(aleph, name, problem, training):
    """Aleph's CPU seconds, run once per class, and the columns that are distinct on the training rows."""
    background = find_layout(resolve(name)).programs[0].resolve()
    facts = np.array([problem.example_text(example) for example in problem.examples], dtype=object)
    seconds, lines = 0.0, []
    for label in np.unique(problem.labels):
        positive = problem.labels[training] == label
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            for suffix, rows in (".f", training[positive]), (".n", training[~positive]):
                (folder / f"part{suffix}").write_text("".join(facts[rows] + ".\n"), encoding="utf-8")
            examples = "".join(f"rival_example({fact}).\n" for fact in facts)
            (folder / "driver.pl").write_text(DRIVER + examples, encoding="utf-8")
            stem, part, output = map(_atom, [background.with_suffix(""), folder / "part", folder / "output"])
            settings = ",".join(f"{key}-{value}" for key, value in SETTINGS.items())
            goal = f"consult([{_atom(aleph.resolve())}, {_atom(folder / 'driver.pl')}]),"
            goal += f"rival({stem}, {part}, [{settings}], {output})"
            command = ["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt"]
            run = subprocess.run(command, cwd=background.parent, stdin=subprocess.DEVNULL, capture_output=True)
            if not (folder / "output").exists():
                sys.exit(f"{name}: Aleph failed\n{run.stderr.decode()[-2000:]}")
            spent, *found = (folder / "output").read_text().split()
        seconds, lines = seconds + float(spent), lines + found
    matrix = np.array([list(map(int, line)) for line in lines], dtype=float).reshape(-1, len(facts)).T
    return seconds, matrix[:, np.unique(matrix[training], axis=1, return_index=True)[1]]


def _atom(path):
    return "'" + json.dumps(str(path), ensure_ascii=False)[1:-1].replace("'", "\\'") + "'"
