"""The figures of Saha, Srinivasan and Ramakrishnan (2012), as printed. Accuracies are percentages."""

from srl.experiments.study_design import VARIANTS, FeatureSet

#: Fig. 3: mean and spread under the first ordering, for fe, fr, fs, fi and fd. None is an empty class.
CUMULATIVE: dict[str, dict[str, tuple[tuple[float, float] | None, ...]]] = {
    "alz_amine": {
        "l2-svm": ((66.14, 0.84), (65.71, 0.69), (67.23, 0.86), (81.62, 0.92), (81.45, 0.61)),
        "l1-svm": ((65.50, 0.15), (65.84, 0.14), (64.91, 1.65), (78.34, 4.18), (80.31, 1.57)),
        "lr": ((65.42, 0.0), (65.42, 0.0), (64.38, 0.0), (79.32, 3.93), (81.28, 0.31)),
        "smlr": ((65.42, 0.0), (66.05, 0.22), (67.12, 0.38), (81.20, 2.56), (81.63, 2.77)),
        "mlrules": ((64.39, 0.0), (64.39, 0.0), (68.67, 0.0), (82.32, 1.18), (82.22, 0.35)),
    },
    "alz_acetyl": {
        "l2-svm": ((69.42, 0.33), (68.52, 0.70), (68.59, 2.11), (74.40, 0.80), (72.97, 0.47)),
        "l1-svm": ((69.85, 0.05), (68.55, 0.0), (66.20, 0.0), (74.06, 0.91), (72.78, 1.44)),
        "lr": ((69.82, 0.0), (69.82, 0.0), (71.93, 0.0), (73.87, 0.44), (74.16, 0.24)),
        "smlr": ((70.36, 0.11), (70.32, 0.14), (72.17, 0.12), (73.34, 1.38), (73.20, 0.65)),
        "mlrules": ((69.59, 0.0), (69.59, 0.0), (70.95, 0.0), (71.67, 0.47), (72.44, 0.52)),
    },
    "alz_memory": {
        "l2-svm": ((59.80, 0.22), (61.09, 0.45), (63.46, 1.07), (68.39, 1.15), (68.07, 1.75)),
        "l1-svm": ((56.99, 1.29), (62.89, 1.07), (64.33, 0.25), (71.29, 1.04), (67.96, 0.41)),
        "lr": ((59.07, 0.08), (59.07, 0.08), (65.87, 0.0), (70.31, 1.54), (69.30, 0.55)),
        "smlr": ((59.69, 0.0), (58.44, 1.32), (66.34, 0.73), (70.10, 1.26), (71.83, 1.67)),
        "mlrules": ((58.83, 0.19), (58.83, 0.19), (64.76, 0.08), (70.13, 1.14), (67.91, 0.64)),
    },
    "alz_toxic": {
        "l2-svm": ((70.72, 1.0), (71.97, 1.99), (77.17, 0.82), (83.01, 0.73), (82.04, 2.40)),
        "l1-svm": ((70.06, 0.0), (71.73, 0.0), (80.94, 3.15), (82.59, 0.70), (82.83, 2.21)),
        "lr": ((72.84, 0.0), (72.09, 1.51), (77.91, 0.0), (81.65, 0.79), (83.32, 0.87)),
        "smlr": ((74.50, 2.35), (74.07, 0.79), (76.76, 0.16), (82.59, 0.39), (84.21, 0.69)),
        "mlrules": ((73.18, 0.0), (73.18, 0.0), (77.44, 0.0), (84.50, 0.44), (84.19, 0.56)),
    },
    "carcinogenesis": {
        "l2-svm": ((60.59, 1.58), (62.15, 1.75), (59.49, 1.75), (62.03, 1.28), (59.85, 1.67)),
        "l1-svm": ((61.21, 0.0), (59.71, 0.0), (58.66, 3.10), (60.26, 0.71), (59.21, 1.29)),
        "lr": ((59.00, 0.0), (57.71, 0.16), (54.01, 2.79), (51.80, 1.37), (52.52, 3.49)),
        "smlr": ((60.88, 0.0), (60.17, 0.38), (59.51, 2.91), (58.80, 3.42), (57.94, 2.84)),
        "mlrules": ((59.39, 0.25), (59.20, 0.15), (58.83, 1.96), (57.94, 2.31), (56.64, 0.94)),
    },
    "dsstox": {
        "l2-svm": ((69.36, 1.15), (69.86, 1.19), (72.21, 1.22), (73.12, 0.94), (70.90, 3.15)),
        "l1-svm": ((69.25, 0.25), (69.00, 0.25), (70.77, 1.60), (71.91, 1.77), (69.21, 1.34)),
        "lr": ((70.49, 0.0), (70.49, 0.0), (72.18, 1.71), (71.01, 0.87), (70.32, 0.47)),
        "smlr": ((72.24, 0.0), (72.29, 0.09), (70.71, 2.62), (70.95, 2.94), (71.02, 1.38)),
        "mlrules": ((71.55, 0.0), (71.55, 0.0), (72.85, 1.43), (72.73, 1.52), (72.16, 1.09)),
    },
    "mutagenesis": {
        "l2-svm": (None, (65.80, 1.25), (85.84, 1.36), (86.49, 0.28), (84.63, 1.58)),
        "l1-svm": (None, (63.70, 0.30), (84.92, 0.65), (85.27, 0.31), (85.52, 0.48)),
        "lr": (None, (67.12, 0.0), (74.85, 1.74), (77.48, 3.38), (77.61, 2.88)),
        "smlr": (None, (73.44, 0.0), (88.06, 1.57), (85.83, 1.81), (84.10, 2.02)),
        "mlrules": (None, (71.86, 0.0), (85.04, 0.76), (86.50, 1.40), (85.70, 1.55)),
    },
}

BENCHMARKS = tuple(CUMULATIVE)

#: Figs. 4 and 5: for fe, fr, fs, fi and fd, the number of benchmarks on which the class wins, or is good enough.
WINS = {
    "l2-svm": (0, 1, 0, 6, 0),
    "l1-svm": (1, 0, 0, 3, 3),
    "lr": (1, 1, 1, 1, 4),
    "smlr": (1, 1, 1, 1, 3),
    "mlrules": (1, 0, 1, 4, 1),
    "all": (4, 3, 3, 15, 11),
}
GOOD_ENOUGH = {
    "l2-svm": (1, 2, 2, 7, 5),
    "l1-svm": (2, 2, 3, 7, 4),
    "lr": (2, 1, 1, 6, 6),
    "smlr": (2, 4, 4, 7, 7),
    "mlrules": (2, 4, 4, 7, 7),
    "all": (9, 13, 14, 34, 25),  # the paper's total for fd; the counts above add up to 29
}

#: Fig. 6: the best statistical model, and an ILP model with optimised parameters.
VERSUS_ILP = {
    "alz_amine": (82.32, 80.20),
    "alz_acetyl": (74.16, 77.40),
    "alz_memory": (71.83, 67.40),
    "alz_toxic": (84.50, 87.20),
    "carcinogenesis": (62.15, 59.10),
    "dsstox": (73.12, 73.10),
    "mutagenesis": (88.06, 88.30),
}

#: Fig. 7: the mean for each of fe, fr, fs, fr|fs, fi and fd on its own.
NON_CUMULATIVE: dict[str, dict[str, tuple[float | None, ...]]] = {
    "alz_amine": {
        "l2-svm": (65.27, 66.15, 79.54, 78.29, 79.56, 77.82),
        "l1-svm": (63.95, 68.19, 76.91, 78.12, 77.38, 74.61),
        "lr": (65.56, 66.45, 79.98, 80.91, 79.13, 79.47),
        "smlr": (67.12, 67.75, 79.10, 78.76, 79.33, 79.17),
        "mlrules": (65.42, 66.0, 80.73, 80.62, 80.74, 78.74),
    },
    "alz_acetyl": {
        "l2-svm": (66.83, 67.02, 69.37, 67.55, 73.53, 72.54),
        "l1-svm": (65.13, 65.28, 69.22, 67.55, 73.53, 72.54),
        "lr": (66.75, 67.17, 67.55, 68.01, 73.53, 72.54),
        "smlr": (66.68, 68.14, 68.09, 71.01, 69.88, 70.2),
        "mlrules": (66.30, 67.56, 69.96, 72.22, 69.60, 70.35),
    },
    "alz_memory": {
        "l2-svm": (59.8, 61.21, 64.94, 63.38, 67.46, 69.3),
        "l1-svm": (59.8, 61.21, 64.94, 63.38, 67.46, 69.3),
        "lr": (59.8, 61.21, 64.94, 63.38, 67.46, 69.3),
        "smlr": (60.88, 59.17, 67.73, 71.01, 68.04, 67.17),
        "mlrules": (60.411, 59.78, 69.91, 72.56, 68.52, 66.63),
    },
    "alz_toxic": {
        "l2-svm": (70.47, 74.86, 77.08, 76.52, 82.06, 81.59),
        "l1-svm": (75.67, 75.55, 80.28, 79.4, 84.68, 81.40),
        "lr": (70.47, 74.86, 77.08, 76.52, 82.06, 81.59),
        "smlr": (71.27, 58.85, 78.94, 82.78, 79.03, 81.43),
        "mlrules": (70.33, 55.90, 80.33, 82.22, 79.79, 81.43),
    },
    "carcinogenesis": {
        "l2-svm": (58.81, 63.87, 59.29, 58.41, 63.23, 57.58),
        "l1-svm": (58.81, 63.87, 59.29, 58.41, 63.23, 57.58),
        "lr": (58.81, 63.87, 59.29, 58.41, 63.23, 57.58),
        "smlr": (61.16, 60.50, 59.07, 55.43, 59.37, 59.32),
        "mlrules": (60.52, 55.26, 56.64, 54.23, 57.29, 55.67),
    },
    "dsstox": {
        "l2-svm": (70.32, 69.69, 71.25, 71.25, 73.65, 66.87),
        "l1-svm": (70.32, 69.69, 71.25, 71.25, 73.65, 66.87),
        "lr": (70.32, 69.69, 71.25, 71.25, 73.65, 66.87),
        "smlr": (71.77, 73.67, 72.01, 71.06, 69.63, 71.48),
        "mlrules": (66.98, 69.10, 71.84, 71.11, 72.48, 72.47),
    },
    "mutagenesis": {
        "l2-svm": (None, None, 85.14, 85.14, 86.66, 82.45),
        "l1-svm": (None, None, 85.14, 85.14, 86.77, 82.45),
        "lr": (None, None, 85.14, 85.14, 86.66, 82.45),
        "smlr": (None, None, 73.43, 73.43, 64.95, 72.72),
        "mlrules": (None, None, 74.43, 74.43, 65.47, 76.93),
    },
}

#: Fig. 8, in the order of Fig. 7.
NON_CUMULATIVE_WINS = (2, 4, 1, 8, 16, 4)
NON_CUMULATIVE_GOOD_ENOUGH = (3, 3, 9, 16, 27, 17)


def accuracy(problem: str, learner: str, variant: str, features: FeatureSet) -> tuple[float | None, float | None]:
    """The mean and the spread, from 0 to 1, as far as the paper has them.

    It omits the second ordering, but all except one of that ordering's feature sets occur in the first.

    >>> accuracy("alz_amine", "lr", "ordering-2", ("fe", "fr", "fs"))
    (0.6438, 0.0)
    """
    if learner not in CUMULATIVE.get(problem, ()):
        return None, None
    if variant == "non-cumulative":
        mean = dict(zip(VARIANTS[variant].values(), NON_CUMULATIVE[problem][learner], strict=True))[features]
        return mean and _share(mean), None
    cell = dict(zip(VARIANTS["ordering-1"].values(), CUMULATIVE[problem][learner], strict=True)).get(features)
    return (_share(cell[0]), _share(cell[1])) if cell else (None, None)


def best_accuracy(problem: str) -> float | None:
    """The highest mean of Fig. 3, from 0 to 1."""
    means = [cell[0] for row in CUMULATIVE.get(problem, {}).values() for cell in row if cell]
    return _share(max(means)) if means else None


def counts(variant: str, learner: str, feature_class: str) -> tuple[int | None, int | None]:
    """A class's wins and good-enough models, with one learner or with "all"."""
    column = list(VARIANTS[variant]).index(feature_class)
    if variant == "ordering-1":
        return WINS[learner][column], GOOD_ENOUGH[learner][column]
    if variant == "non-cumulative" and learner == "all":
        return NON_CUMULATIVE_WINS[column], NON_CUMULATIVE_GOOD_ENOUGH[column]
    return None, None


def versus_ilp(problem: str) -> tuple[float | None, float | None]:
    """A row of Fig. 6, from 0 to 1."""
    row = VERSUS_ILP.get(problem)
    return (_share(row[0]), _share(row[1])) if row else (None, None)


def _share(percentage: float) -> float:
    return round(percentage / 100, 5)
