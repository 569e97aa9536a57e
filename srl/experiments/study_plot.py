"""Accuracy against feature class: a panel per problem and a line per learner."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from srl.experiments.study_design import LEARNERS, VARIANTS
from srl.experiments.study_results import Accuracy
from srl.learners.arrays import Floats

_COLOURS = dict(zip(LEARNERS, ("#0072b2", "#56b4e9", "#009e73", "#e69f00", "#cc79a7"), strict=True))  # Okabe and Ito
_PANELS_ACROSS = 4
_DODGE = 0.05


def plot(accuracies: Iterable[Accuracy], variant: str) -> Figure:
    """Bars are one standard deviation over the redraws. The figure needs no display and no pyplot."""
    entries = [entry for entry in accuracies if entry.variant == variant]
    panels = {problem: list(panel) for problem, panel in groupby(entries, lambda entry: entry.problem)}
    across = min(len(panels), _PANELS_ACROSS)
    down = ceil(len(panels) / across)
    figure = Figure(figsize=(max(3.2 * across, 6.4), 3 * down + 0.8), dpi=130, layout="constrained")
    for n, (problem, panel) in enumerate(panels.items()):
        axes = figure.add_subplot(down, across, n + 1)
        _draw_panel(axes, panel, list(VARIANTS[variant]))
        axes.set_title(problem, parse_math=False)
        if n % across == 0:
            axes.set_ylabel("held-out accuracy (%)")

    learners = dict.fromkeys(entry.learner for entry in entries)
    keys = [Line2D([], [], color=_COLOURS[learner], marker="o", label=learner) for learner in learners]
    if any(entry.paper_accuracy for entry in entries):
        keys.append(Line2D([], [], color="grey", linestyle=":", label="Saha et al."))
    figure.legend(handles=keys, loc="outside lower center", ncols=len(keys), frameon=False, columnspacing=1)
    figure.suptitle("Each class on its own" if variant == "non-cumulative" else "Each class added to those on its left")
    return figure


def _draw_panel(axes: Axes, entries: Sequence[Accuracy], classes: Sequence[str]) -> None:
    places = np.arange(len(classes))
    rows = {learner: list(row) for learner, row in groupby(entries, lambda entry: entry.learner)}
    for n, (learner, row) in enumerate(rows.items()):
        x, colour = places + _DODGE * (n - (len(rows) - 1) / 2), _COLOURS[learner]
        means, spreads = _percentages(entry.accuracy for entry in row), _percentages(entry.sd or 0 for entry in row)
        axes.errorbar(x, means, spreads, color=colour, marker="o", markersize=3.5, linewidth=1.4, elinewidth=0.8)
        axes.plot(x, _percentages(entry.paper_accuracy for entry in row), ":", color=colour, linewidth=1.1)
    axes.set_xticks(places, classes)
    axes.set_xlim(-0.4, len(classes) - 0.6)
    axes.grid(axis="y", alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def _percentages(shares: Iterable[float | None]) -> Floats:
    """None becomes NaN, which leaves a gap."""
    return 100 * np.array(list(shares), dtype=np.float64)
