"""What clauses are worth on examples: interned relations, join plans and compiled kernels."""
