"""Pictures of how good predictions are."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from srl.experiments.report import Plot
from srl.experiments.scores import Predictions

_BLUE, _GREY = "#0072b2", "#8c959f"
_MAX_CURVES, _MAX_POINTS = 8, 2000


def prediction_plots(predictions: Predictions) -> list[Plot]:
    if predictions.classes is None:
        return [_against_truth(predictions)]
    return [_roc(predictions), _calibration(predictions)] if len(np.unique(predictions.labels)) > 1 else []


def fold_plot(folds: Sequence[Predictions], whole: Predictions) -> Plot:
    ((score, baseline),) = whole.baseline().items()
    figure, axes = _panel("fold", "RMSE" if score == "rmse" else score)
    axes.plot(range(1, len(folds) + 1), np.array([fold.scores()[score] for fold in folds]), "o", color=_BLUE)
    axes.axhline(whole.scores()[score] or 0, color=_BLUE, linewidth=1)
    axes.axhline(baseline or 0, color=_GREY, linestyle="--", linewidth=1)
    axes.locator_params(axis="x", integer=True)
    return Plot("Each fold. The solid line is all of them together, and the dashed one the baseline.", figure)


def _roc(predictions: Predictions) -> Plot:
    figure, axes = _panel("false positive rate", "true positive rate", diagonal=True)
    classes = np.asarray(predictions.classes)
    sizes = (predictions.labels[:, None] == classes).sum(axis=0)
    commonest = np.argsort(-sizes, kind="stable")[: min(_MAX_CURVES, np.count_nonzero(sizes))]
    for k in [1] if len(classes) == 2 else sorted(commonest):
        false, true, _ = roc_curve(predictions.labels == classes[k], predictions.outputs[:, k])
        axes.plot(false, true, label=f"class {classes[k]!s:.20}", color=_BLUE if len(classes) == 2 else None)
    for text in axes.legend(loc="lower right", frameon=False).get_texts():
        text.set_parse_math(False)
    return Plot("ROC curve: a class against the rest, as the threshold on its probability falls.", figure)


def _calibration(predictions: Predictions) -> Plot:
    figure, axes = _panel("predicted probability", "observed share", diagonal=True)
    classes, rows = np.asarray(predictions.classes), np.arange(len(predictions.labels))
    chosen = np.ones_like(rows) if len(classes) == 2 else predictions.outputs.argmax(axis=1)
    observed, predicted = calibration_curve(
        predictions.labels == classes[chosen],
        predictions.outputs[rows, chosen].clip(0, 1),
        n_bins=int(np.clip(len(rows) // 20, 2, 10)),
        strategy="quantile",
    )
    axes.plot(predicted, observed, "o-", color=_BLUE)
    subject = f"class {classes[1]}" if len(classes) == 2 else "the class predicted"
    return Plot(f"Calibration for {subject}, in groups of equal size. True probabilities lie on the diagonal.", figure)


def _against_truth(predictions: Predictions) -> Plot:
    figure, axes = _panel("target", "prediction")
    shown = slice(None, None, 1 + len(predictions.labels) // _MAX_POINTS)
    axes.plot(predictions.labels[shown], predictions.outputs[shown], ".", color=_BLUE, alpha=0.6)
    axes.axline((float(predictions.labels.mean()),) * 2, slope=1, color=_GREY, linestyle="--", linewidth=1)
    return Plot("Predictions against targets. Exact ones lie on the diagonal.", figure)


def _panel(across: str, up: str, diagonal: bool = False) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(3.7, 3.4), layout="constrained")
    axes = figure.add_subplot(xlabel=across, ylabel=up)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    if diagonal:
        axes.plot([0, 1], [0, 1], color=_GREY, linestyle="--", linewidth=1)
    return figure, axes
