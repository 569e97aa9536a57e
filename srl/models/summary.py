"""A fitted model as text."""

from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from srl.learners.arrays import Floats
from srl.learners.regression import Regression
from srl.logic.features import Feature
from srl.models.terms import WeightedTerm
from srl.text import counted, decimal, percent, table


def choice_lines(scores: Mapping[str, Mapping[str, Any]]) -> str:
    """What `auto` chose, beside the best model that can be read in full. Empty for any other learner."""
    if not scores:
        return ""
    shown = {"chosen": scores["chosen"]} if scores["chosen"] == scores["readable"] else scores
    rows = [[key, decimal(each["log_loss"]), percent(each["accuracy"]), each["name"]] for key, each in shown.items()]
    note = "Scored by cross-validation inside the training data, which also chose the features."
    if len(rows) > 1:
        note += "\nThe weights below are average effects; --readable fits the second model, whose weights are exact."
    return f"{table(['model', 'log-loss', 'accuracy', ''], rows, left=[0, 3])}\n{note}\n\n"


def weight_names(classes: NDArray[Any] | None) -> list[str]:
    """A heading for the weights of each score."""
    names = [] if classes is None else list(map(str, classes))
    return names if len(names) > 2 else ["weight" if names in ([], ["0", "1"]) else f"for {names[1]}"]


def weights_table(classes: NDArray[Any], intercepts: Floats, terms: Sequence[WeightedTerm], top: int | None) -> str:
    names = weight_names(classes)
    rows = [[*(decimal(w, "+") for w in term.weights), f"{term.support:,}", term.text] for term in terms[:top]]
    hidden = len(terms) - len(rows)
    rows.append([*(decimal(w, "+") for w in intercepts), "", "(intercept)"])
    text = table([*names, "covers", "clause"], rows, left=[len(names) + 1])
    return f"{text}\n... and {counted(hidden, 'smaller term')}" if hidden else text


def regression_table(regression: Regression, features: Sequence[Feature]) -> str:
    """The terms in the order selected. With more than two classes, a table for each against the first."""
    header = ["estimate", "std. error", "t" if regression.family == "linear" else "z", "p", "feature"]
    texts, classes, tables = ["(intercept)", *map(str, features)], regression.classes, []
    for score, columns in enumerate(
        zip(regression.estimates, regression.standard_errors, regression.z_values, regression.p_values, strict=True)
    ):
        rows = [
            [decimal(estimate, "+"), decimal(error), f"{z:+.1f}" if abs(z) < 1e4 else f"{z:+.0e}", f"{p:.2g}", text]
            for estimate, error, z, p, text in zip(*columns, texts, strict=True)
        ]
        named = classes is not None and list(map(str, classes)) != ["0", "1"]
        title = f"Log-odds of {classes[score + 1]} against {classes[0]}:\n" if named and classes is not None else ""
        tables.append(title + table(header, rows, left=[4]))
    return "\n\n".join(tables) + f"\nBIC {regression.bic:,.1f}; the p values take no account of the selection"
