"""Readable first-order features and statistical models from relational data.

The names in `__all__` are public, and the modules behind them are not. Each is imported when first used,
since the libraries take seconds to load.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from srl.errors import SrlError
    from srl.experiments.links import split_links
    from srl.learners.mlrules import MLRulesClassifier
    from srl.learners.smlr import SMLRClassifier
    from srl.logic.terms import Term
    from srl.models.classifier import RelationalClassifier
    from srl.models.features import RelationalFeatures
    from srl.models.regressor import RelationalRegressor
    from srl.models.restoring import load_model
    from srl.models.structural import StructuralLogisticRegression
    from srl.problem.loading import load
    from srl.problem.problem import Problem
    from srl.problem.tables.reading import from_tables

__all__ = [
    "MLRulesClassifier",
    "Problem",
    "RelationalClassifier",
    "RelationalFeatures",
    "RelationalRegressor",
    "SMLRClassifier",
    "SrlError",
    "StructuralLogisticRegression",
    "Term",
    "from_tables",
    "load",
    "load_model",
    "split_links",
]

_HOMES = {
    "MLRulesClassifier": "learners.mlrules",
    "Problem": "problem.problem",
    "RelationalClassifier": "models.classifier",
    "RelationalFeatures": "models.features",
    "RelationalRegressor": "models.regressor",
    "SMLRClassifier": "learners.smlr",
    "SrlError": "errors",
    "StructuralLogisticRegression": "models.structural",
    "Term": "logic.terms",
    "from_tables": "problem.tables.reading",
    "load": "problem.loading",
    "load_model": "models.restoring",
    "split_links": "experiments.links",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'srl' has no attribute {name!r}")
    return getattr(import_module(f"srl.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
