import pickle
from collections import Counter

import numpy as np
import pytest
from small_graphs import citations, fitted, known, pairs, program

import srl

LINKS = citations()
MODES = ":- modeb(*, cites(+doc,-doc)).\n:- modeb(*, author(+doc,-person)).\n"


def both_ways(links):
    return set(links) | {(b, a) for a, b in links}


def held_out(split, label=1):
    return pairs(split.training, label) + pairs(split.test, label)


@pytest.mark.parametrize("undirected", [False, True])
@pytest.mark.parametrize("negatives", ["uniform", "degree", "two-hop"])
def test_both_sets_of_links_leave_the_background_and_no_other_does(negatives, undirected):
    split = srl.split_links(LINKS, negatives=negatives, undirected=undirected, links=40)
    closed = both_ways if undirected else set
    links, others = held_out(split), held_out(split, 0)
    assert len(links) == len(others) == 80
    assert len(closed(links + others)) == 160 * (1 + undirected)
    assert closed(links) <= closed(LINKS)
    assert known(split.training) == known(split.test) == closed(LINKS) - closed(links)
    assert not set(others) & closed(LINKS)
    assert all(a != b for a, b in others)


def test_a_graph_that_lists_every_link_both_ways_is_undirected():
    split = srl.split_links(both_ways(LINKS))
    assert not known(split.training) & both_ways(held_out(split))
    assert 0.3 < np.mean([a < b for a, b in held_out(split)]) < 0.7


def test_a_split_depends_on_the_seed_and_not_on_the_order_of_the_links():
    first, again, other = (
        held_out(srl.split_links(links, random_state=seed), 0)
        for links, seed in [(LINKS, 1), (LINKS[::-1], 1), (LINKS, 2)]
    )
    assert first == again != other


def test_a_small_graph_gives_a_tenth_of_its_links_and_says_so(caplog):
    caplog.set_level("INFO")
    assert len(pairs(srl.split_links(LINKS[:457]).test, 1)) == 40
    assert "40 links each, not 2500" in caplog.text


def test_two_hop_negatives_have_a_neighbour_in_common():
    links = both_ways(LINKS)
    for a, b in held_out(srl.split_links(LINKS, negatives="two-hop"), 0):
        assert (a, b) not in links
        assert any((c, b) in links for start, c in links if start == a)


def test_degree_matched_negatives_are_as_popular_as_the_links():
    cited = Counter(b for _, b in LINKS)

    def gap(negatives):
        split = srl.split_links(LINKS, negatives=negatives, links=150)
        return np.mean([cited[b] for _, b in held_out(split)]) - np.mean([cited[b] for _, b in held_out(split, 0)])

    assert abs(gap("degree")) < 0.2 * gap("uniform")


@pytest.mark.parametrize("negatives", ["uniform", "degree", "two-hop"])
def test_a_subset_confines_the_examples_but_not_the_background(negatives):
    subset = {f"d{n}" for n in range(150) if n % 10 < 4}
    split = srl.split_links(LINKS, within=subset, negatives=negatives, links=20)
    assert {node for pair in held_out(split) + held_out(split, 0) for node in pair} <= subset
    assert len(known(split.training)) == len(LINKS) - 40


@pytest.mark.parametrize("undirected", [False, True])
@pytest.mark.parametrize("negatives", ["uniform", "degree", "two-hop"])
def test_new_nodes_have_no_known_link_and_are_not_shared(negatives, undirected):
    split = srl.split_links(LINKS, new_nodes=True, negatives=negatives, undirected=undirected, links=30)
    training, test = (set(problem.examples[:, 0]) for problem in (split.training, split.test))
    linked = {node for link in known(split.training) for node in link}
    assert not training & test
    assert not (training | test) & (linked | {*split.training.examples[:, 1], *split.test.examples[:, 1]})
    assert len(set(held_out(split)) & both_ways(LINKS)) == 60
    assert not set(held_out(split, 0)) & set(LINKS)


def test_new_nodes_are_predicted_from_their_attributes(tmp_path):
    split = srl.split_links(program(tmp_path, LINKS, MODES), relation="cites", new_nodes=True)
    scores = split.scores(fitted(split, max_literals=2))
    assert scores["model"].auc > 0.85
    assert scores["Katz"].auc == 0.5


def test_rules_see_the_reduced_relation_also_after_pickling(tmp_path):
    rule = ":- modeb(*, refers(+doc,-doc)).\nrefers(A,B) :- cites(A,B), A \\== B.\n"
    split = srl.split_links(program(tmp_path, LINKS, MODES + rule), relation="cites")
    template = split.training.language.body[-1].template
    for background in split.training.background, pickle.loads(pickle.dumps(split.test.background)):
        _, answers = background.answers(template, (0, 1), [[]])
        assert set(map(tuple, answers.decoded().tolist())) == set(LINKS) - set(held_out(split))


def test_links_only_leaves_out_the_other_relations(tmp_path):
    path = program(tmp_path, LINKS, ":- modeh(1, cites(+doc,+doc)).\n" + MODES)
    own = ["cites(+doc,-doc)", "cites(-doc,+doc)"]
    assert list(map(str, srl.split_links(path).training.language.body)) == [*own, "author(+doc,-person)"]
    assert list(map(str, srl.split_links(path, links_only=True).training.language.body)) == own


@pytest.mark.parametrize("negatives", ["uniform", "degree", "two-hop"])
def test_a_relation_between_two_types_keeps_them_apart(tmp_path, negatives):
    likes = {(user, (user + 3 * step) % 30) for user in range(60) for step in range(4)}
    path = tmp_path / "likes.pl"
    path.write_text(":- modeb(*, likes(+user,-item)).\n" + "".join(f"likes({a},{b}).\n" for a, b in likes))
    split = srl.split_links(path, negatives=negatives)
    assert known(split.training) | set(held_out(split)) == likes  # likes(0,0) is no loop
    assert all(item < 30 and (user, item) not in likes for user, item in held_out(split, 0))


@pytest.mark.parametrize(
    ("graph", "options", "message"),
    [
        (LINKS[:15], {}, "too few links"),
        (LINKS, {"links": 400}, "can spare"),
        (LINKS, {"within": ["nobody"]}, "none of the nodes"),
        (LINKS, {"within": ["d1", "d2"]}, "too few links among"),
        ([(a, b) for a in range(9) for b in range(a)], {"undirected": True}, "too few uniform non-links"),
        ([("a", "b", "c")], {}, "pair of names"),
        ("freight", {}, "not a graph"),
        ("cora-links", {}, "Did you mean 'cora-linqs'"),
        ("absent.csv", {}, "No such file"),
    ],
)
def test_what_cannot_be_split_is_refused(graph, options, message):
    with pytest.raises(srl.SrlError, match=message):
        srl.split_links(graph, **options)


@pytest.mark.parametrize(
    ("declarations", "relation", "message"),
    [
        (MODES, None, "say with --relation which to predict: cites, author"),
        (MODES, "quotes", "no relation quotes/2 is declared"),
        ("", "cites", r"modeb\(\*, cites\(\+node,-node\)\)"),
        (":- modeb(*, likes(+doc,-doc)).", "likes", "no facts of likes/2"),
        (":- modeb(*, near(+doc,-doc)).\nnear(A,B) :- cites(A,B) ; cites(B,A).", "near", "rules .* cites/2"),
    ],
)
def test_a_prolog_file_must_declare_a_relation_of_facts(tmp_path, declarations, relation, message):
    with pytest.raises(srl.SrlError, match=message):
        srl.split_links(program(tmp_path, LINKS, declarations, "papers.txt"), relation=relation)
