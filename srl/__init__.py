"""Readable first-order features and statistical models from relational data."""
