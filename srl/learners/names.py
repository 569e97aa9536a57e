"""The names by which users choose a learner and a copy of LIBLINEAR. Cheap to import."""

LEARNERS = ("lr", "l1-lr", "l1-svm", "l2-svm", "smlr", "mlrules")
SOLVERS = ("sklearn", "liblinear")
