"""Matrix in, weights out. Nothing here knows of logic."""
