"""The parts of a report that several commands have."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from srl.cli.common import score_texts
from srl.experiments.crossvalidation import LEADING_TERMS, Fold
from srl.experiments.plots import prediction_plots
from srl.experiments.report import Bar, Section, Table
from srl.experiments.scores import Predictions
from srl.models.summary import weight_names
from srl.models.terms import WeightedTerm
from srl.text import decimal, percent

_TERMS = 200


def scores_section(parts: Mapping[str, Predictions], note: str) -> Section:
    """A row for each set of examples, and plots of the last."""
    *_, (name, last) = parts.items()
    rows = [
        [name, f"{len(part.labels):,}", *score_texts(part.scores()).values(), *score_texts(part.baseline()).values()]
        for name, part in parts.items()
    ]
    header = ["", "examples", *score_texts(last.scores()), *(f"baseline {s}" for s in score_texts(last.baseline()))]
    baseline = "the mean" if last.classes is None else "the commonest class"
    note = f"The baseline always answers with {baseline}. The plots are of the {name} examples. {note}"
    return Section("Scores", note, Table(header, rows), prediction_plots(last))


def model_sections(model: Any, examples: int) -> list[Section]:
    """What `auto` chose, if that was the learner, and the terms."""
    if not (scores := getattr(model, "scores_", None)):
        return [_terms_section(model, examples, "")]
    rows = [[key, decimal(each["log_loss"]), percent(each["accuracy"]), each["name"]] for key, each in scores.items()]
    note = "Scored by cross-validation inside the training data, which also chose the features."
    choice = Section("Model", note, Table(["model", "log-loss", "accuracy", ""], rows, [0, 3]))
    averaged = "The weights are average effects; with --readable they are exact."
    return [choice, _terms_section(model, examples, averaged * (scores["chosen"] != scores["readable"]))]


def _terms_section(model: Any, examples: int, caveat: str) -> Section:
    terms = model.terms_[:_TERMS]
    names = weight_names(getattr(model, "classes_", None))
    texts = (term.text.replace(" and not (", "\nand not (").replace(" and (", "\nand (") for term in terms)
    rows = [[*cells, text] for cells, text in zip(_term_cells(terms, [examples] * len(terms)), texts, strict=True)]
    rows.append([*(decimal(weight, "+") for weight in model.intercept_), "", "(intercept)"])
    which = (
        f"The {_TERMS} of {len(model.terms_):,} terms that move" if len(model.terms_) > _TERMS else "First what moves"
    )
    note = f"{which} the score most. A term covers the training examples on which it is not zero. {caveat}"
    return Section("Clauses", note, Table([*names, "covers", "clause"], rows, [len(names) + 1]))


def recurring_terms_section(folds: Sequence[Fold], classes: NDArray[Any] | None) -> Section:
    """The terms that lead in most folds, with their mean weight and coverage there."""
    names = weight_names(classes)
    found: defaultdict[str, list[tuple[int, WeightedTerm, int]]] = defaultdict(list)
    for fold in folds:
        for rank, term in enumerate(fold.terms):
            if len(term.weights) == len(names):  # or else this training part lacked a class
                found[term.text].append((rank, term, fold.training))
    order = sorted(found.values(), key=lambda uses: (-len(uses), sum(rank for rank, _, _ in uses)))[:LEADING_TERMS]
    terms, sizes = [], []
    for uses in order:
        _, same, training = zip(*uses, strict=True)
        weights, support = np.mean([term.weights for term in same], axis=0), np.mean([term.support for term in same])
        terms.append(WeightedTerm(tuple(weights), round(support), same[0].text))
        sizes.append(round(np.mean(training)))
    rows = [
        [str(len(uses)), *cells, term.text]
        for uses, cells, term in zip(order, _term_cells(terms, sizes), terms, strict=True)
    ]
    note = (
        f"Each fold has a model of its own. These terms are most often among its leading {LEADING_TERMS}; "
        "weight and coverage are means over those folds."
    )
    return Section("Clauses", note, Table(["folds", *names, "covers", "clause"], rows, [len(names) + 2]))


def _term_cells(terms: Sequence[WeightedTerm], examples: Sequence[int]) -> list[list[Bar]]:
    largest = max((abs(weight) for term in terms for weight in term.weights), default=0) or 1
    return [
        [*(Bar(decimal(w, "+"), w / largest) for w in weights), Bar(f"{support:,} of {size:,}", support / size)]
        for (weights, support, _), size in zip(terms, examples, strict=True)
    ]
