"""A learning problem and its readers."""
