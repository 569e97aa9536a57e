"""From a model file and a background to a fitted estimator."""

from dataclasses import replace
from inspect import signature
from pathlib import Path

import numpy as np

from srl.errors import SrlError
from srl.files import PathName, PathNames
from srl.learners.regression import Regression
from srl.logic.modes import Language
from srl.models.classifier import RelationalClassifier
from srl.models.regressor import RelationalRegressor
from srl.models.requirements import require_predicates
from srl.models.saved import SavedModel
from srl.problem.graph import Graph
from srl.problem.graph_loading import load_graph
from srl.problem.loading import read_problem
from srl.problem.notes import warn_of
from srl.problem.problem import Problem
from srl.problem.schema import Signature
from srl.problem.tables.reading import Request


def load_model(
    path: PathName, problem: Problem | PathName | None = None, *, background: PathNames = (), trust: bool = False
) -> RelationalClassifier | RelationalRegressor:
    """Read a saved model, to apply it to the examples that a background describes.

    Parameters
    ----------
    path : str or path
        A file that `save`, `srl learn -o` or `srl links -o` wrote.
    problem : Problem, str or path, optional
        Gives the background, which need not be the one that the model learned on. Files need no modes and no
        examples. For a model of links, name the graph. For one of tables, give any source that `srl.from_tables`
        takes: every row of the target's table is then in the model's `problem.examples`.
    background, trust
        As for `srl.load`.

    Returns
    -------
    A fitted `RelationalClassifier` or `RelationalRegressor`.

    Examples
    --------
    >>> import srl
    >>> problem, file = srl.load("freight"), getfixture("tmp_path") / "freight.srl"
    >>> srl.RelationalClassifier(problem, learner="l1-lr").fit(problem.examples, problem.labels).save(file)
    >>> srl.load_model(file, problem).predict(["t1", "t2"]).tolist()
    [0, 1]
    """
    saved = SavedModel.read(Path(path).expanduser())
    if isinstance(problem, Problem):
        if background or trust:
            raise ValueError("background and trust say how to read files, but problem has been read already")
        return restore(saved, problem)
    if saved.links:
        return restore(saved, graph_of(saved, problem, background, trust).whole)
    tables = Request(trained=saved.tables, labelled=False)
    read = read_problem(problem, background=background, trust=trust, head=saved.head, tables=tables)
    warn_of(read.notes)
    return restore(saved, read)


def graph_of(saved: SavedModel, source: PathName | None, loose: PathNames, trust: bool) -> Graph:
    """The graph to apply a model of links to, read as the one that it learned on was."""
    if source is None or loose:
        raise SrlError("a model of links needs one graph: a dataset, an edge list or a Prolog file, and no loose files")
    return load_graph(source, Signature.of(saved.head), saved.links == "undirected", trust)


def restore(saved: SavedModel, problem: Problem) -> RelationalClassifier | RelationalRegressor:
    """The estimator that was saved, on a problem of whose modes it needs none."""
    require_predicates(problem, saved.feature_list.templates, saved.undefined)
    if problem.language.head.template != saved.head.template:
        examples = np.empty((0, saved.head.template.width), dtype=object)
        language = Language(saved.head, problem.language.body)
        problem = replace(problem, language=language, examples=examples, labels=np.empty(0), folds=None, test=None)
    kind = RelationalClassifier if saved.classes else RelationalRegressor
    known = signature(kind).parameters.keys() - {"problem"}
    estimator = kind(problem).set_params(**{name: value for name, value in saved.options.items() if name in known})
    if saved.classes:
        estimator.classes_, estimator._model = np.array(saved.classes), saved.scorer
        estimator.scores_ = {key: trial._asdict() for key, trial in saved.scores.items()}
    estimator._regression = saved.model if isinstance(saved.model, Regression) else None
    estimator.features_, estimator.n_features_in_ = saved.features, saved.head.template.width
    estimator.intercept_, estimator.terms_ = np.array(saved.intercept), list(saved.terms)
    estimator.n_clauses_, estimator.complete_, estimator.interrupted_ = saved.clauses, saved.complete, saved.interrupted
    return estimator  # type: ignore[no-any-return]
