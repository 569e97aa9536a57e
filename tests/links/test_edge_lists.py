import gzip
import logging

import pytest
from small_graphs import citations, fitted, known

import srl
from srl.problem.graph_loading import load_graph

LINKS = [("1", "2"), ("1", "3"), ("10", "2"), ("3", "2")]


def links_of(folder, content, name="edges.txt"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    graph = load_graph(folder / name)
    return list(map(tuple, graph.nodes[graph.links].tolist()))


def lines(form):
    return "".join(form.format(*link) for link in LINKS)


@pytest.mark.parametrize(
    "content",
    [
        lines("{},{}\n"),
        lines("{}\t{}\n"),
        lines("{} {}\n"),
        lines("  {}    {}  \n"),
        lines("{};{}\r\n"),
        lines("{}|{}\r"),
        lines("{} , {}\n\n"),
        lines('"{}","{}"\n'),
        lines("{},{},,\n") + ",,,\n",
        lines("{} {} {{}}\n"),
        "1 2\n1\t3\n10 \t 2\n3 2",
        "\ufeffsource,target\n" + lines("{},{}\n"),
        "cited,citing\n" + lines("{1},{0}\n"),
        "Id,Source,Target,Weight\n" + lines("e,{},{},0.5\n"),
        "Paper A;Paper B\n" + lines("{};{}\n"),
        "# Directed graph, 4 nodes\n# FromNodeId\tToNodeId\n" + lines("{}\t{}\n"),
        "% asym unweighted\n" + lines("{} {}\n"),
        "3,2\n7,7\n1,1\n" + lines("{},{}\n") * 2,
    ],
)
def test_a_list_means_the_same_however_it_is_saved(tmp_path, caplog, content):
    assert links_of(tmp_path, content) == LINKS
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_list_may_be_compressed(tmp_path):
    assert links_of(tmp_path, gzip.compress(lines("{}\t{}\n").encode()), "edges.txt.gz") == LINKS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n\nb,c,0.5\n", r"edges.txt:3: .* 3 columns"),
        ("a,b,2020-01-01 12:00\n", r"edges.txt:1: .* 3 columns"),
        ("Citations\na,b\nb,c\n", r"edges.txt:1: .* 1 column"),
        ("a,b\nb;c\nc,d\n", r"edges.txt:2: .* 1 column"),
        ("a,b\n,c\n", r"edges.txt:2: .* an empty name"),
        ('a,b\nb,c\n"c,d\nd,e\n', r"edges.txt:3: a quotation mark is not closed"),
        ("# nothing\n", "no links"),
        ("source,target\n", "no links"),
        ("a,a\n", "no links"),
        ("a,é\n".encode("latin-1"), "not UTF-8"),
    ],
)
def test_a_bad_list_is_refused_with_its_line_and_cause(tmp_path, content, message):
    with pytest.raises(srl.SrlError, match=message):
        links_of(tmp_path, content)


def test_a_header_of_usual_words_is_known_among_other_words(tmp_path):
    assert links_of(tmp_path, 'From,To\n"Lee, Ann",Bob\n') == [("Lee, Ann", "Bob")]


def test_a_line_that_may_be_a_header_or_a_comment_is_reported(tmp_path, caplog):
    assert links_of(tmp_path, "mentor,pupil\nann,bob\n#tag,bob\n") == [("ann", "bob"), ("mentor", "pupil")]
    assert "edges.txt:1: read as a link" in caplog.text
    assert "edges.txt:3: read as a comment" in caplog.text


def test_a_missing_value_is_reported(tmp_path, caplog):
    links_of(tmp_path, "1,2\n2,NA\n")
    assert "edges.txt:2: what looks like a missing value" in caplog.text


def test_names_spelt_as_numbers_are_atoms():
    split = srl.split_links([(a[1:], b[1:]) for a, b in citations()])
    assert split.training.example_text(split.training.examples[0]).startswith("link('")
    finder = srl.RelationalFeatures(split.training, aggregates="all", max_literals=2).fit(split.training.examples)
    assert {feature.aggregate for feature in finder.features_} == {"exists", "count", "distinct"}


def test_names_that_look_like_prolog_stay_names():
    odd = {"d10": "X", "d11": "a'), halt, f('", "d12": "back\\slash", "d13": "007", "d14": "7", "d15": "名前"}
    links = [(odd.get(a, a), odd.get(b, b)) for a, b in citations()]
    split = srl.split_links(links, relation="Refers to")
    problem = split.training
    counts, _ = problem.background.answers(problem.language.head.template, (0, 1), [[]])  # asks Prolog
    assert counts.tolist() == [len(known(problem))]
    assert fitted(split, max_literals=2).features_
