"""The classical scores of a pair of nodes (Liben-Nowell and Kleinberg 2007), which ignore the links' direction."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.metrics import roc_curve

from srl.compiled import kernel
from srl.learners.arrays import Floats
from srl.problem.graph import Pairs

KATZ_DECAY = 0.005


def baseline_scores(adjacency: sparse.csr_array, pairs: Pairs) -> dict[str, Floats]:
    """The score of each pair by each method. Katz's sum is over the walks of up to four links."""
    degree = np.diff(adjacency.indptr).astype(float)
    rarity = 1 / np.log(np.maximum(degree, 2))  # a common neighbour has two links at least
    order = np.argsort(pairs[:, 0], kind="stable")
    walks, adamic_adar = np.empty((len(pairs), 4)), np.empty(len(pairs))
    walks[order], adamic_adar[order] = _walks(adjacency.indptr, adjacency.indices, rarity, pairs[order])
    return {
        "common neighbours": walks[:, 1],
        "Adamic-Adar": adamic_adar,
        "preferential attachment": degree[pairs].prod(axis=1),
        "Katz": (walks * KATZ_DECAY ** np.arange(1, 5)).sum(axis=1),
    }


def best_threshold(scores: Floats, labels: NDArray[np.int64]) -> float:
    """The least score to call a link, so that most examples of two classes of equal size are right."""
    false_rate, true_rate, thresholds = roc_curve(labels, scores)
    return float(thresholds[np.argmax(np.round((true_rate - false_rate) * labels.sum()))])


@kernel
def _walks(
    indptr: NDArray[np.int32], indices: NDArray[np.int32], weight: Floats, pairs: Pairs
) -> tuple[Floats, Floats]:
    """For each pair, its walks of one to four links, and the total weight of its common neighbours.

    The walks meet in the middle. The source's half is spread over the nodes, once for a run of pairs.
    """
    walks, shared = np.zeros((len(pairs), 4)), np.zeros(len(pairs))
    one, two = np.zeros(len(weight), np.int32), np.zeros(len(weight), np.int32)
    for n in range(len(pairs)):
        source, target = pairs[n]
        if n == 0 or source != pairs[n - 1, 0]:
            one[:], two[:] = 0, 0
            for near in indices[indptr[source] : indptr[source + 1]]:
                one[near] = 1
                for far in indices[indptr[near] : indptr[near + 1]]:
                    two[far] += 1
        walks[n, 0], walks[n, 1] = one[target], two[target]
        for near in indices[indptr[target] : indptr[target + 1]]:
            shared[n] += one[near] * weight[near]
            walks[n, 2] += two[near]
            longest = 0
            for far in indices[indptr[near] : indptr[near + 1]]:
                longest += two[far]
            walks[n, 3] += longest
    return walks, shared
