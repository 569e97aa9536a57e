"""Seeded matrices that resemble relational features: 0/1 conjunctions of a few shared properties."""

import numpy as np
from scipy import sparse

from srl.learners.glm import Estimate, standardise
from srl.learners.likelihoods import likelihood_of


def conjunctions(n_rows, n_columns, n_classes=2, seed=0):
    """A sparse matrix of correlated columns, and noisy labels that are linear in its first eight."""
    rng = np.random.default_rng(seed)
    properties = rng.random((n_rows, 20)) < 0.6
    X = properties[:, rng.integers(20, size=(n_columns, 3))].all(axis=2).astype(float)
    scores = X[:, :8] @ rng.normal(scale=5, size=(8, n_classes))
    y = (scores - scores.mean(axis=0) + rng.gumbel(size=scores.shape)).argmax(axis=1)
    return sparse.csr_array(X), y


def measurements(n_rows, seed=0):
    """A dense matrix with one column of each awkward kind."""
    rng = np.random.default_rng(seed)
    return np.column_stack(
        [
            rng.random(n_rows) < 0.7,
            rng.poisson(0.4, n_rows),
            rng.normal(size=n_rows) * (rng.random(n_rows) < 0.3),
            rng.normal(1000, 1, n_rows),
            -rng.pareto(1.5, n_rows),
            rng.integers(1, 4, n_rows),
            np.zeros(n_rows),
            np.ones(n_rows),
            np.full(n_rows, 0.1),
        ]
    )


def fit_glm(X, y, family):
    """Regress on all the columns, as selection does on those that it has taken."""
    likelihood = likelihood_of(y, family)
    columns, centre, scale = standardise(np.asarray(X, dtype=float).T)
    return Estimate.null(likelihood, columns.shape[1]).extended(columns).maximised().regression(centre, scale)
