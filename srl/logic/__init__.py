"""Frozen values: terms, modes, clauses and features, and how they print."""
