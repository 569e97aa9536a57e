"""The features of many examples, split by example among the workers of a cluster."""

from collections.abc import Sequence

import numpy as np
from joblib import Parallel, delayed, effective_n_jobs
from joblib.parallel import get_active_backend
from numpy.typing import NDArray
from scipy import sparse

from srl.evaluate.choice import evaluator_of
from srl.evaluate.matrix import feature_matrix
from srl.logic.features import Feature
from srl.problem.problem import Problem

MIN_SHARE = 1000
"""Examples. Fewer are not worth a copy of the problem."""


def shared_matrix(
    problem: Problem, examples: NDArray[np.object_], features: Sequence[Feature], threads: int
) -> sparse.csc_array:
    """As `feature_matrix`. It stays in this process unless joblib is set to use Dask, and this is no worker."""
    backend, _ = get_active_backend()
    is_client = hasattr(backend, "client") and not backend.nesting_level
    shares = min(effective_n_jobs(-1), len(examples) // MIN_SHARE) if is_client else 1
    if shares < 2:
        return feature_matrix(evaluator_of(problem, examples, threads), features)
    tasks = (delayed(_share)(problem, part, features) for part in np.array_split(examples, shares))
    return sparse.vstack(Parallel(-1, batch_size=1)(tasks), format="csc")


def _share(problem: Problem, examples: NDArray[np.object_], features: Sequence[Feature]) -> sparse.csc_array:
    return feature_matrix(evaluator_of(problem, examples), features)
