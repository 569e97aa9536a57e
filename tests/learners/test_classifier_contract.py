import pytest
from matrices import conjunctions
from sklearn.utils.estimator_checks import parametrize_with_checks

from srl.learners.mlrules import MLRulesClassifier
from srl.learners.smlr import SMLRClassifier
from srl.learners.tuning import TunedClassifier


@parametrize_with_checks([SMLRClassifier(), MLRulesClassifier(n_rules=20)])
def test_the_estimator_checks_of_scikit_learn_pass(estimator, check):
    check(estimator)


@pytest.mark.parametrize(
    ("classifier", "message"),
    [
        (SMLRClassifier(C=0), "C must be a positive number"),
        (SMLRClassifier(C=float("nan")), "C must be a positive number"),
        (SMLRClassifier(max_iter=2.5), "max_iter must be a positive integer"),
        (MLRulesClassifier(n_rules=0), "n_rules must be a positive integer"),
        (MLRulesClassifier(learning_rate="fast"), "learning_rate must be a positive number"),
        (MLRulesClassifier(subsample=1.5), "subsample must be at most 1"),
        (TunedClassifier("svm"), "learner must be one of lr, "),
        (TunedClassifier(solver="saga"), "solver must be one of sklearn, liblinear"),
        (TunedClassifier(validation=1), "validation must be"),
        (TunedClassifier(validation=2.5), "validation must be"),
    ],
)
def test_a_bad_parameter_is_named(classifier, message):
    with pytest.raises(ValueError, match=message):
        classifier.fit(*conjunctions(20, 10))


def test_one_class_is_refused():
    with pytest.raises(ValueError, match="only one class, east"):
        TunedClassifier().fit([[0], [1]], ["east", "east"])
