"""The catalogue of benchmarks and the bundled problem, as package data."""
