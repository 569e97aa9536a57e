"""Which evaluator serves a problem."""

import numpy as np
from numpy.typing import NDArray

from srl.evaluate.memory import MemoryEvaluator
from srl.evaluate.questions import Evaluator
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of


def evaluator_of(problem: Problem, examples: NDArray[np.object_], threads: int = 1) -> Evaluator:
    if (tables := tables_of(problem)) is not None and tables.address is not None:
        from srl.evaluate.sql import SqlEvaluator

        return SqlEvaluator(tables, examples)
    return MemoryEvaluator(problem, examples, threads)
