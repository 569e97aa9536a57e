"""Precision against recall, as links get rarer among the pairs tested: Popescul and Ungar's figure 2."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sklearn.metrics import average_precision_score, precision_recall_curve

from srl.learners.arrays import Floats

if TYPE_CHECKING:
    from matplotlib.figure import Figure

RATIOS = (1, 10, 100)

_COLOURS = ("#000000", "#0072b2", "#009e73", "#cc79a7", "#d55e00")  # Okabe and Ito's, for the colour-blind


class Curve(NamedTuple):
    method: str
    ratio: int
    """Non-links per link."""
    recall: Floats
    precision: Floats
    average_precision: float


def curves(scores: Mapping[str, Floats], links: int) -> list[Curve]:
    """For each ratio, a curve per method. Each has scored the links and then enough non-links for every ratio."""
    found = []
    for ratio in RATIOS:
        labels = np.arange(links * (1 + ratio)) < links
        for method, score in scores.items():
            precision, recall, _ = precision_recall_curve(labels, score[: len(labels)], drop_intermediate=True)
            average = float(average_precision_score(labels, score[: len(labels)]))
            found.append(Curve(method, ratio, recall, precision, average))
    return found


def figure(curves: Sequence[Curve], title: str) -> "Figure":
    """A panel per ratio. The first method stands out."""
    from matplotlib.figure import Figure

    picture = Figure(figsize=(12, 5.2), dpi=120, layout="constrained")
    picture.suptitle(title, parse_math=False)
    panels = picture.subplots(1, len(RATIOS), sharey=True)
    panels[0].set_ylabel("precision")
    for ratio, panel in zip(RATIOS, panels, strict=True):
        for n, curve in enumerate(curve for curve in curves if curve.ratio == ratio):
            label = f"{curve.method}: {curve.average_precision:.3f}"
            style = {"color": _COLOURS[n], "linewidth": 1.1 if n else 2.0, "zorder": 2 if n else 3}
            panel.step(curve.recall, curve.precision, where="post", label=label, **style)
        heading = f"{ratio} non-link{'s' * (ratio > 1)} per link"
        panel.set(title=heading, xlabel="recall", xlim=(0, 1), ylim=(0, 1.02))
        panel.grid(alpha=0.25)
        panel.legend(title="average precision", loc="upper center", bbox_to_anchor=(0.5, -0.16), frameon=False)
    return picture
