"""A model of links, saved and applied to a graph."""

import numpy as np
import pytest
from small_graphs import citations, fitted, known, program

from srl import load_model, split_links

LINKS = [(a[1:], b[1:]) for a, b in citations(size=80)]


def write_pairs(path, pairs):
    path.write_text("".join(f"{a}\t{b}\n" for a, b in pairs))
    return path


@pytest.fixture(scope="module", params=[False, True], ids=["directed", "undirected"])
def learned(request, tmp_path_factory):
    """A model, its file, the split, and an edge list of the links that the split left, each in one direction."""
    folder, split = tmp_path_factory.mktemp("links"), split_links(LINKS, relation="cites", undirected=request.param)
    model = fitted(split, max_literals=2, aggregates="all")
    model.save(folder / "model.srl")
    return model, folder / "model.srl", split, write_pairs(folder / "known.tsv", sorted(known(split.test) & set(LINKS)))


def test_an_edge_list_is_read_as_the_graph_of_the_training_was(learned):
    model, path, split, graph = learned
    assert model.features_
    found = load_model(path, graph).predict_proba(split.test.examples)
    np.testing.assert_array_equal(found, model.predict_proba(split.test.examples))


def test_pairs_are_an_edge_list_or_facts_and_nodes_go_by_name(srl, learned, tmp_path):
    model, path, split, graph = learned
    pairs = split.test.examples[:5]
    (tmp_path / "pairs.pl").write_text("".join(f"cites({a},{b}).\n" for a, b in pairs))
    for examples in write_pairs(tmp_path / "pairs.tsv", pairs), tmp_path / "pairs.pl":
        result, _ = srl("predict", path, graph, "--examples", examples, "--json")
        assert [each["probabilities"] for each in result["predictions"]] == model.predict_proba(pairs).tolist()
    explanation, _ = srl("explain", path, graph, "cites({},{})".format(*pairs[0]), "--json")
    assert explanation["score"] == model.decision_function(pairs[:1])[0]


def test_doubtful_pairs_are_pointed_out(srl, learned):
    _, path, _, graph = learned
    assert "links that the graph has already" in srl("predict", path, graph, "--examples", graph)[1]
    assert "unknown to the background: cites('20',nobody)" in srl("explain", path, graph, "cites(20,nobody)")[1]
    assert "--examples" in srl("predict", path, graph, status=2)[1]


def test_a_prolog_graph_needs_no_modes(learned, tmp_path):
    model, path, split, graph = learned
    facts = program(tmp_path, [(f"d{a}", f"d{b}") for a, b in map(str.split, graph.read_text().splitlines())])
    found = load_model(path, facts).decision_function("d" + split.test.examples)
    np.testing.assert_array_equal(found, model.decision_function(split.test.examples))


def test_numbers_name_the_nodes_in_python_too(learned):
    model, _, split, _ = learned
    pairs = split.test.examples
    np.testing.assert_array_equal(model.decision_function(pairs.astype(int)), model.decision_function(pairs))
    assert model.explain(pairs[0].astype(int)) == model.explain(pairs[0])


def test_a_first_pair_that_looks_like_a_header_is_scored(srl, learned, tmp_path):
    _, path, _, graph = learned
    more = write_pairs(tmp_path / "more.tsv", [*LINKS, ("ann", "1"), ("cy", "2")])
    pairs = write_pairs(tmp_path / "pairs.tsv", [("ann", "cy"), ("3", "4")])
    assert srl("predict", path, more, "--examples", pairs, "--json")[0]["examples"] == 2
    assert srl("predict", path, graph, "--examples", pairs, "--json")[0]["examples"] == 1


def test_an_edge_list_names_nodes_that_prolog_has_as_numbers(srl, learned, tmp_path):
    model, path, split, graph = learned
    facts, pairs = tmp_path / "graph.pl", split.test.examples
    facts.write_text("".join(f"cites({a},{b}).\n" for a, b in map(str.split, graph.read_text().splitlines())))
    result, _ = srl("predict", path, facts, "--examples", write_pairs(tmp_path / "pairs.tsv", pairs), "--json")
    assert [each["probabilities"] for each in result["predictions"]] == model.predict_proba(pairs).tolist()
