"""Baskets of items, with labels planted on what they hold."""

import numpy as np
from programs import declarations, facts, write_problem

COLOURS = ["red", "green", "blue"]


def write_baskets(folder, label, size=150, empty=False):
    """`label` takes a basket's colours and prices. A bool makes it positive or negative; all else goes in the head."""
    rng = np.random.default_rng(0)
    holds, colours, prices, labels = [], [], [], []
    for basket in range(size):
        items = [f"i{basket}_{n}" for n in range(rng.integers(0 if empty else 1, 5))]
        colour, price = rng.choice(COLOURS, len(items)), rng.integers(1, 100, len(items))
        holds += [(f"b{basket}", item) for item in items]
        colours += zip(items, colour, strict=True)
        prices += zip(items, price, strict=True)
        labels.append(label(colour.tolist(), price.tolist()))
    modes = "holds(+basket,-item)", "colour(+item,#colour)", "price(+item,-price)"
    background = facts("holds", holds) + facts("colour", colours) + facts("price", prices)
    if isinstance(labels[0], bool):
        positives, negatives = ([f"t(b{n})" for n in range(size) if labels[n] is sign] for sign in (True, False))
        return write_problem(folder, declarations("t(+basket)", *modes) + background, positives, negatives)
    examples = [f"t(b{n},{value})" for n, value in enumerate(labels)]
    return write_problem(folder, declarations("t(+basket,#label)", *modes) + background, examples)


def has_red(colours, _):
    return "red" in colours


def brightest(colours, _):
    return min(colours, key=COLOURS.index)
