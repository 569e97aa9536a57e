"""A small problem of shops, written to disk with whatever a test changes."""

from pathlib import Path

import srl
from srl.engine.reading import read_clause
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.logic.features import Feature

MODES = """\
:- modeh(1, busy(+shop)).
:- modeb(*, sells(+shop,-item)).
:- modeb(1, fresh(+item)).
:- modeb(1, colour(+item,#colour)).
"""
FACTS = """\
sells(s1,tea). sells(s1,jam). sells(s2,tea). sells(s3,bun). sells(s3,oil).
sells(s4,oil). sells(s5,jam). sells(s5,oil). sells(s6,bun).
fresh(tea). fresh(bun).
colour(tea,green). colour(jam,red). colour(bun,brown). colour(oil,green).
"""
POSITIVE = "busy(s1).\nbusy(s2).\nbusy(s3).\n"
NEGATIVE = "busy(s4).\nbusy(s5).\nbusy(s6).\n"
FIRST_FREE_LINE = (MODES + FACTS).count("\n") + 1


def write(folder: Path, files: dict[str, str | bytes]) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def shops(folder: Path, more: str = "", modes: str = MODES) -> Path:
    """The classic three files, with more text at the end of the background."""
    return write(folder, {"shops.b": modes + FACTS + more, "shops.f": POSITIVE, "shops.n": NEGATIVE})


def with_rule(folder: Path, rules: str, trust: bool = False) -> srl.Problem:
    """The shops, with rules from FIRST_FREE_LINE on that define the body predicate `p(+shop)`."""
    return srl.load(shops(folder, f"{rules}\n:- modeb(1, p(+shop)).\n"), trust=trust)


def covered(problem: srl.Problem, clause: str) -> list:
    """The first argument of each example that a clause covers."""
    feature = Feature(read_clause(clause, problem.language, problem.background)[0])
    rows = feature_matrix(MemoryEvaluator(problem, problem.examples), [feature]).indices
    return problem.examples[rows, 0].tolist()


def features(problem: srl.Problem, **options) -> list[str]:
    finder = srl.RelationalFeatures(problem, **options).fit(problem.examples, problem.labels)
    return list(map(str, finder.features_))


def contents(problem: srl.Problem) -> tuple:
    """What must not depend on how a problem's files were laid out or saved."""
    return problem.examples.tolist(), problem.labels.tolist(), problem.language.body, features(problem)


def noted(problem: srl.Problem, text: str) -> bool:
    return any(text in note for note in problem.notes)
