"""The names by which users choose a learner and a copy of LIBLINEAR. Cheap to import."""

LEARNERS = ("lr", "l1-lr", "l1-svm", "l2-svm", "smlr", "mlrules")
#: With those that do more than fit a given matrix.
RELATIONAL_LEARNERS = ("auto", *LEARNERS, "slr")
SOLVERS = ("sklearn", "liblinear")
