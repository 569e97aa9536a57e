"""The SWI-Prolog modules, as package data."""
