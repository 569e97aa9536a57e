"""Link prediction, set up as in section 3 of Popescul and Ungar (2003)."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.metrics import roc_auc_score
from sklearn.utils.validation import check_is_fitted

from srl.errors import SrlError
from srl.experiments.baselines import baseline_scores, best_threshold
from srl.experiments.curves import RATIOS, Curve, curves
from srl.experiments.holdout import hold_out_links, hold_out_nodes
from srl.experiments.negatives import KINDS, non_links
from srl.experiments.recommendation import Recommendation, recommend
from srl.files import PathName
from srl.learners.arrays import Floats
from srl.models.classifier import RelationalClassifier
from srl.models.leakage import warn_of_copies
from srl.problem.graph import Graph, Pairs
from srl.problem.graph_loading import load_graph

log = logging.getLogger(__name__)

MODEL = "model"


class Scores(NamedTuple):
    training_accuracy: float
    training_auc: float
    accuracy: float
    auc: float


def split_links(
    graph: PathName | Iterable[Any] | Graph,
    *,
    relation: str | None = None,
    undirected: bool = False,
    links_only: bool = False,
    links: int | None = None,
    within: Iterable[object] | None = None,
    negatives: str = "uniform",
    new_nodes: bool = False,
    random_state: int | None = 0,
    trust: bool = False,
) -> "LinkSplit":
    """Sample links and non-links to train on and to test on, and take both sets of links out of the background.

    Parameters
    ----------
    graph : str, path or pairs of names
        A dataset, an edge list, a Prolog file of facts and modes, or the links themselves.
    relation : str, optional
        The relation to predict or, for an edge list, what to call it.
    undirected : bool
        Whether a link holds both ways. A graph that lists every link both ways is undirected in any case.
    links_only : bool
        Whether features may use the link relation alone.
    links : int, optional
        Links, and as many non-links, in each of the two sets. By default 2,500, or fewer on a small graph.
    within : names of nodes, optional
        Sample among these alone. The background keeps the rest of the graph.
    negatives : {"uniform", "degree", "two-hop"}
        How non-links are drawn. Uniform ones are the paper's, and the easiest to tell from links.
    new_nodes : bool
        Predict the links of nodes of which no link is known.
    random_state : int or None
    trust : bool
        As for `load`.

    Returns
    -------
    An object with the problems `training` and `test`, and the methods `scores`, `curves` and `recommend`,
    which take a classifier that has been fitted on `training`.

    Examples
    --------
    >>> import srl
    >>> ring = [(n, (n + step) % 200) for n in range(200) for step in range(1, 6)]
    >>> split = srl.split_links(ring, undirected=True)
    >>> split.training
    <Problem graph: 200 examples of link(+node,+node)>
    >>> model = srl.StructuralLogisticRegression(split.training).fit(split.training.examples, split.training.labels)
    >>> split.scores(model)["model"].auc > 0.95
    True
    """
    if negatives not in KINDS:
        raise ValueError(f"negatives must be one of {', '.join(KINDS)}, not {negatives!r}")
    if links is not None:
        _check_whole("links", links, 2)
    loaded = graph if isinstance(graph, Graph) else load_graph(graph, relation, undirected, trust)
    loaded = replace(loaded, modes=()) if links_only else loaded
    return LinkSplit(loaded, _members(loaded, within), links, negatives, new_nodes, random_state)


class LinkSplit:
    """Two problems on one background, from which the links of both are missing. In each, the links come first."""

    def __init__(
        self,
        graph: Graph,
        within: NDArray[np.bool_],
        links: int | None,
        negatives: str,
        new_nodes: bool,
        seed: int | None,
    ) -> None:
        now, self._later = np.random.SeedSequence(seed).spawn(2)
        rng = np.random.default_rng(now)
        self._graph, self._negatives = graph, negatives
        self._holdout = training, test, known = (hold_out_nodes if new_nodes else hold_out_links)(
            graph, within, links, rng
        )
        size = len(training.links)
        self._training = np.concatenate([training.links, non_links(graph, training, negatives, size, known[:0], rng)])
        self._test = np.concatenate([test.links, non_links(graph, test, negatives, size, self._training, rng)])
        background, labels = graph.background_with(known), np.repeat([1, 0], size)
        self.training = graph.problem(background, self._training, labels)
        self.test = graph.problem(background, self._test, labels)
        warn_of_copies(self.training)

    def scores(self, model: RelationalClassifier) -> dict[str, Scores]:
        """Accuracy and AUC, of the "model" and of each baseline. A baseline's threshold is the best in training."""
        training, test, labels = self._scored(model, self._training), self._scored(model, self._test), self.test.labels
        found = {}
        for method in training:
            least = np.nextafter(0, 1) if method == MODEL else best_threshold(training[method], labels)
            both = training[method], test[method]
            found[method] = Scores(
                *(float(x) for each in both for x in (np.mean((each >= least) == labels), roc_auc_score(labels, each)))
            )
        return found

    def curves(self, model: RelationalClassifier) -> list[Curve]:
        """Precision and recall on the test links, among 1, 10 and 100 times as many non-links, for each method.

        The further non-links are of the same kind as the test set's, and are drawn with replacement.
        """
        part, rng = self._holdout.test, np.random.default_rng(self._later)
        size = len(part.links)
        more = non_links(self._graph, part, self._negatives, size * (max(RATIOS) - 1), self._training, rng, True)
        return curves(self._scored(model, np.concatenate([self._test, more])), size)

    def recommend(self, model: RelationalClassifier, node: object, top: int = 10) -> list[Recommendation]:
        """The likeliest links from a node that the graph lacks. Here the features see the whole graph."""
        self._check(model)
        _check_whole("top", top, 1)
        return recommend(model, self._graph, node, top)

    def __repr__(self) -> str:
        return f"<LinkSplit {self._graph.name}: {len(self._test):,} pairs each for training and testing>"

    @cached_property
    def _adjacency(self) -> sparse.csr_array:
        return self._graph.adjacency(self._holdout.known)

    def _scored(self, model: RelationalClassifier, pairs: Pairs) -> dict[str, Floats]:
        self._check(model)
        blocks = np.array_split(self._graph.nodes[pairs], 1 + len(pairs) * len(model.features_) // 2**24)
        own = np.concatenate([model.decision_function(block) for block in blocks])
        return {MODEL: own} | baseline_scores(self._adjacency, pairs)

    def _check(self, model: RelationalClassifier) -> None:
        if not isinstance(model, RelationalClassifier):
            raise TypeError(f"model must be a RelationalClassifier or StructuralLogisticRegression, not {model!r}")
        check_is_fitted(model, "terms_")
        if model.problem is not self.training:
            raise SrlError("the model is not of this split's `training`, so its background may hold the test links")


def _members(graph: Graph, within: Iterable[object] | None) -> NDArray[np.bool_]:
    """If the ends differ in type and all the nodes named are of one, the other is not restricted."""
    if within is None:
        return np.ones(len(graph.nodes), dtype=bool)
    if isinstance(within, str):
        raise TypeError(f"within must be a collection of names, not the string {within!r}")
    wanted = set(map(str, within))
    members = np.array([name in wanted for name in graph.names])
    if not members.any():
        raise SrlError(f"none of the nodes to sample within is in {graph.name}, where one is {graph.names[0]!r}")
    if unknown := wanted.difference(graph.names):
        log.warning("%d of the nodes to sample within have no link, such as %r", len(unknown), min(unknown))
    for side in graph.ends(0), graph.ends(1):
        members |= side & ~members[side].any()
    return members


def _check_whole(name: str, value: object, least: int) -> None:
    if not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
