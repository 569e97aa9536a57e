import sys

import numpy as np
import pytest
from matrices import conjunctions

from srl.errors import SrlError
from srl.learners.tuning import TunedClassifier


@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("learner", ["lr", "l1-lr", "l1-svm"])
def test_both_copies_agree(learner, n_classes, capfd):
    pytest.importorskip("liblinear")
    X, y = conjunctions(150, 400, n_classes)
    bundled, official, again = (
        TunedClassifier(learner, solver=solver).fit(X, y) for solver in ("sklearn", "liblinear", "liblinear")
    )
    assert official.best_params_ == bundled.best_params_
    np.testing.assert_allclose(official.predict_proba(X), bundled.predict_proba(X), atol=0.01)
    np.testing.assert_array_equal(official.model_.weights, again.model_.weights)
    assert capfd.readouterr() == ("", "")


def test_a_missing_package_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "liblinear", None)
    with pytest.raises(SrlError, match=r'pip install "\.\[liblinear\]"'):
        TunedClassifier(solver="liblinear").fit(*conjunctions(20, 10))
