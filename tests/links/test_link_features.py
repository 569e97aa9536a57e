from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from small_graphs import citations, known

import srl
from srl.engine.background import Background
from srl.engine.refiner import Refiner
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.features import Feature
from srl.logic.modes import Language
from srl.logic.tables import Table
from srl.problem.catalogue import locate
from srl.problem.citations import AUTHOR, CITES, GRAPH_READERS, PUBLISHED_IN
from srl.problem.graph_loading import load_graph, schema_graph
from srl.problem.schema import Signature, pair_table, schema_modes


def joins(schema, types):
    """The paper's operator by brute force: each column takes an old variable or a new one, and one is old."""
    for signature in schema:
        width = len(signature.types)
        for arguments in product(range(len(types) + width), repeat=width):
            typing = dict(enumerate(types))
            typed = all(typing.setdefault(a, t) == t for a, t in zip(arguments, signature.types, strict=True))
            if typed and list(typing) == list(range(len(typing))) and min(arguments) < len(types):
                yield signature.name, arguments


def test_the_modes_of_a_schema_give_just_the_papers_refinements():
    schema = [CITES, AUTHOR, Signature("reviewed", ("person", "doc", "person"))]
    refiner = Refiner(Language(CITES.head(), schema_modes(schema)), "fd", 3)
    refiner.refine([refiner.root])
    refiner.refine(refiner.root.children)
    for vertex in refiner.root, *refiner.root.children:
        body = {(template.predicate.name, arguments) for template, arguments in vertex.shape.body}
        added = {(c.shape.body[-1].template.predicate.name, c.shape.body[-1].arguments) for c in vertex.children}
        assert added == set(joins(schema, [refiner.types[t] for t in vertex.types])) - body


def test_the_papers_examples_are_generated():
    rng, links = np.random.default_rng(0), citations()
    authors = {f"d{n}": {f"p{p}" for p in rng.integers(8, size=3)} for n in range(150)}
    relations = {CITES: pair_table(links), AUTHOR: pair_table((d, p) for d in authors for p in authors[d])}
    problem = srl.split_links(schema_graph("papers", relations)).training
    cited, citing = defaultdict(set), defaultdict(set)
    for a, b in known(problem):
        cited[a].add(b)
        citing[b].add(a)
    expected = {
        "times cited": lambda a, b: len(citing[b]),
        "co-citation": lambda a, b: len(citing[a] & citing[b]),
        "shared references": lambda a, b: len(cited[a] & cited[b]),
        "shared author": lambda a, b: bool(authors[a] & authors[b]),
        "cited by the much cited": lambda a, b: sum(len(citing[c]) for c in citing[b]),
        "distinct co-cited documents": lambda a, b: len({d for c in citing[b] for d in cited[c]}),
    }
    finder = srl.RelationalFeatures(problem, feature_class="fd", max_literals=2, aggregates="all")
    columns = finder.fit_transform(problem.examples).toarray().T.tolist()
    assert [name for name, value in expected.items() if [value(*x) for x in problem.examples] not in columns] == []


@pytest.mark.parametrize(
    ("name", "nodes", "links", "most_cited"),
    [("aan", 15_237, 82_898, "J93-2004"), ("cit-hepth", 27_769, 352_768, "9711200"), ("cora-linqs", 2708, 5429, "35")],
)
def test_the_named_graphs_have_their_published_sizes(data, monkeypatch, name, nodes, links, most_cited):
    monkeypatch.setenv("SRL_DATA", str(data))
    graph = load_graph(name)
    assert (len(graph.nodes), len(graph.links), graph.undirected) == (nodes, links, False)
    assert graph.nodes[np.bincount(graph.links[:, 1]).argmax()] == most_cited


def test_aan_has_its_authors_and_venues(data, monkeypatch):
    monkeypatch.setenv("SRL_DATA", str(data))
    relations = GRAPH_READERS["aan"](locate("aan"))
    assert [len(set(relations[signature].codes[:, 1])) for signature in (AUTHOR, PUBLISHED_IN)] == [11_521, 423]


@pytest.fixture
def topics(data, monkeypatch):
    monkeypatch.setenv("SRL_DATA", str(data))
    return srl.load("cora-topics")


def test_cora_topics_has_seven_classes_and_the_words_of_neighbours(topics):
    assert (topics.examples.shape, len(set(topics.labels))) == ((2708, 1), 7)
    names = srl.RelationalFeatures(topics).fit(topics.examples[:500]).get_feature_names_out()
    assert {"topic(A,_) :- word_count(A,w19,_)", "topic(A,_) :- cites(A,B), word_count(B,w19,_)"} <= set(names)


def test_the_average_count_of_a_word_in_cited_documents_is_found_where_counts_vary(topics):
    """Cora's own counts are all 1, which makes this average the same column as `exists`."""
    rng, links = np.random.default_rng(0), citations()
    papers, counts = [f"d{n}" for n in range(150)], rng.integers(1, 9, size=150)
    words = Table([*papers, "w7", *range(1, 9)], np.array([[n, 150, 150 + c] for n, c in enumerate(counts)], np.int32))
    tables = {CITES.predicate: pair_table(links), topics.language.body[-1].template.predicate: words}
    mean = np.array([np.mean([counts[int(b[1:])] for a, b in links if a == paper]) for paper in papers[10:]])
    model = srl.StructuralLogisticRegression(replace(topics, background=Background(tables=tables)))
    model.fit(papers[10:], mean + rng.normal(scale=0.2, size=140) > 4.5)
    assert model.terms_[0].text == "topic(A,_) ~ avg(C) [cites(A,B), word_count(B,w7,C)]"


def test_a_star_on_a_hub_is_counted_and_never_listed():
    fans = [(f"fan{n}", "hub") for n in range(20_000)]
    problem = srl.split_links([*citations(), *fans], within=[f"d{n}" for n in range(150)]).training
    link = problem.language.head.template
    star = Clause(Shape(link, tuple(Literal(link, (fan, 1)) for fan in (2, 3, 4))))
    evaluator = MemoryEvaluator(problem, np.array([["d1", "hub"], ["d2", "fan1"], ["d3", "hub"]], dtype=object))
    values = feature_matrix(evaluator, [Feature(star), Feature(star, "count"), Feature(star, "distinct", 3)])
    assert values.toarray().tolist() == [[1, 8e12, 20_000], [0, 0, 0], [1, 8e12, 20_000]]
