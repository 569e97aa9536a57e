import json
from xml.etree import ElementTree

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, roc_auc_score
from small_graphs import citations, fitted, known, program

import srl
from srl.cli import main
from srl.experiments.baselines import KATZ_DECAY, baseline_scores
from srl.problem.graph_loading import load_graph

LINKS = citations()


@pytest.fixture(scope="module")
def split():
    return srl.split_links(LINKS)


@pytest.fixture(scope="module")
def model(split):
    return fitted(split, max_literals=2)


def dense_baselines(links, examples):
    adjacency = np.zeros((150, 150))
    for a, b in links:
        adjacency[int(a[1:]), int(b[1:])] = adjacency[int(b[1:]), int(a[1:])] = 1
    degree = adjacency.sum(axis=1)
    matrices = {
        "common neighbours": adjacency @ adjacency,
        "Adamic-Adar": (adjacency[:, degree > 1] / np.log(degree[degree > 1])) @ adjacency[degree > 1],
        "preferential attachment": np.outer(degree, degree),
        "Katz": sum(np.linalg.matrix_power(KATZ_DECAY * adjacency, length) for length in range(1, 5)),
    }
    return {name: np.array([matrix[int(a[1:]), int(b[1:])] for a, b in examples]) for name, matrix in matrices.items()}


def test_the_baselines_equal_their_matrix_formulas():
    graph = load_graph(LINKS)
    pairs = np.argwhere(~np.eye(len(graph.nodes), dtype=bool)).astype(np.int32)
    pairs = np.random.default_rng(0).permutation(pairs)[:3000]
    expected = dense_baselines(LINKS, graph.nodes[pairs])
    for name, scores in baseline_scores(graph.adjacency(graph.links), pairs).items():
        np.testing.assert_allclose(scores, expected[name])


def test_a_baseline_sees_the_reduced_graph_and_takes_its_threshold_from_training(split, model):
    scores, labels = split.scores(model), split.test.labels
    training, test = (dense_baselines(known(problem), problem.examples) for problem in (split.training, split.test))
    for name in "common neighbours", "preferential attachment":
        least = max(sorted(training[name], reverse=True), key=lambda t: np.sum((training[name] >= t) == labels))
        assert scores[name].auc == pytest.approx(roc_auc_score(labels, test[name]))
        assert scores[name].accuracy == pytest.approx(accuracy_score(labels, test[name] >= least))


def test_the_model_is_scored_as_any_estimator_is(split, model):
    scores = split.scores(model)["model"]
    assert scores.accuracy == model.score(split.test.examples, split.test.labels) > 0.7
    assert scores.training_accuracy == model.score(split.training.examples, split.training.labels)


def test_precision_falls_to_the_share_of_links(split, model):
    curves = [curve for curve in split.curves(model) if curve.method == "model"]
    assert [curve.precision[0] for curve in curves] == pytest.approx([1 / 2, 1 / 11, 1 / 101])
    assert curves[0].average_precision > curves[1].average_precision > curves[2].average_precision


def test_recommendations_are_the_best_of_all_new_links_on_the_whole_graph(split, model):
    cited = {node: {b for a, b in LINKS if a == node} for link in LINKS for node in link}

    def score(target):
        """The model's features, counted by nested loops."""

        def bindings(body, bound):
            if not body:
                return [bound]
            x, y = body[0].arguments
            rows = (link for link in LINKS if bound.get(x, link[0]) == link[0] and bound.get(y, link[1]) == link[1])
            return [each for a, b in rows for each in bindings(body[1:], bound | {x: a, y: b})]

        total = model.intercept_[0]
        for feature in model.features_:
            rows = bindings(feature.clause.shape.body, {0: "d77", 1: target})
            value = {"exists": bool(rows), "count": len(rows), "distinct": len({r.get(feature.variable) for r in rows})}
            total += weights[str(feature)] * value[feature.aggregate]
        return total

    weights = {term.text: term.weights[0] for term in model.terms_}
    expected = {target: score(target) for target in cited.keys() - cited["d77"] - {"d77"}}
    found = split.recommend(model, "d77", 5)
    assert [link.score for link in found] == pytest.approx(sorted(expected.values(), reverse=True)[:5])
    assert [link.score for link in found] == pytest.approx([expected[link.node] for link in found])
    for link in found:
        effects = [reason.effect for reason in link.reasons]
        assert effects == sorted(effects, reverse=True)
        assert effects[-1] > 0


def test_rules_give_reasons_too(split):
    assert split.recommend(fitted(split, learner="mlrules", max_literals=2), "d77", 1)[0].reasons


@pytest.fixture
def edges(tmp_path):
    path = tmp_path / "edges.csv"
    path.write_text("".join(f"{a},{b}\n" for a, b in LINKS))
    return str(path)


def test_the_command_gives_the_result_of_its_python_twin(edges, capsys, split, model):
    assert main(["links", edges, "--max-literals", "2", "--recommend", "d77", "--top", "3", "--json"]) == 0
    result, scores = json.loads(capsys.readouterr().out), split.scores(model)
    assert (result["examples"], result["positives"]) == (len(split.test.labels), split.test.labels.sum())
    assert (result["features"], result["accuracy"], result["auc"]) == (len(model.features_), *scores["model"][2:])
    assert result["baselines"]["Katz"]["auc"] == scores["Katz"].auc
    assert [r["node"] for r in result["recommendations"]["d77"]] == [r.node for r in split.recommend(model, "d77", 3)]
    assert result["seconds"] > 0


def test_the_command_prints_and_draws(tmp_path, capsys):
    path = program(tmp_path, LINKS, ":- modeb(*, cites(+doc,-doc)).\n:- modeb(*, author(+doc,-person)).", "$a^$.pl")
    (tmp_path / "nodes.txt").write_text("".join(f"d{n}\n" for n in range(120)))
    flags = (
        f"--relation cites --max-literals 2 --aggregates none --learner lr --recommend d5 --within {tmp_path}/nodes.txt"
    )
    assert main(["links", str(path), *flags.split(), "--curves", str(tmp_path / "curves.svg")]) == 0
    printed = capsys.readouterr().out
    assert all(text in printed for text in ["author(A,C)", "Adamic-Adar", "Likeliest new links from d5"])
    assert " ~ " not in printed
    assert ElementTree.parse(tmp_path / "curves.svg").getroot().tag.endswith("svg")


def test_a_misspelt_node_exits_with_a_message(edges, capsys):
    assert main(["links", edges, "--recommend", "d77x"]) == 2
    assert "did you mean 'd77'?" in capsys.readouterr().err


def test_a_node_that_only_another_relation_knows_gets_recommendations(tmp_path):
    modes = ":- modeh(1, cites(+doc,+doc)).\n:- modeb(*, author(+doc,-person)).\n:- modeb(*, author(-doc,+person))."
    path = program(tmp_path, citations(), modes)
    path.write_text(path.read_text() + "author(fresh,p3).\n")
    split = srl.split_links(path, new_nodes=True)
    model = fitted(split, max_literals=2)
    assert [link.node[-1] for link in split.recommend(model, "fresh", top=3)] == ["3"] * 3
    with pytest.raises(srl.SrlError, match="no doc named 'p3'"):
        split.recommend(model, "p3")
