"""Every cell of a feature matrix is what plain SWI-Prolog proves of the printed feature."""

import random
import sqlite3
from collections import Counter, defaultdict

import numpy as np
import pytest
from oracle import assert_agrees
from programs import declarations, facts, write_problem
from scipy import sparse

import srl
from srl.evaluate import memory, packs
from srl.logic.features import AGGREGATES

ALEPH = ["trains", "alz_amine", "alz_acetyl", "alz_memory", "alz_toxic", "carcinogenesis", "dsstox", "mutagenesis"]


def check(background, problem=None, *, columns=300, rows=None, **options):
    """Search on two thirds of the examples, compare a sample of the columns on all, and return the features."""
    problem = problem or srl.load(background)
    order = np.random.default_rng(0).permutation(len(problem.labels))[:rows]
    X, y, cut = problem.examples[order], problem.labels[order], len(order) * 2 // 3
    finder = srl.RelationalFeatures(problem, **options)
    searched = finder.fit_transform(X[:cut], y[:cut])
    transformed = finder.transform(X)
    np.testing.assert_allclose(transformed[:cut].toarray(), searched.toarray(), rtol=1e-12, atol=1e-12)

    chosen = sample(finder.features_, columns)
    assert chosen
    matrix = sparse.vstack([searched, transformed[cut:]], format="csc")[:, chosen]
    assert_agrees(background, problem, X, [finder.features_[column] for column in chosen], matrix)
    return finder.features_


def sample(features, size):
    """Columns drawn evenly from each aggregate and length of body, so that no kind is missed."""
    kinds = defaultdict(list)
    for column, feature in enumerate(features):
        kinds[feature.aggregate, len(feature.clause.shape.body)].append(column)
    rng, each = random.Random(0), -(-size // max(len(kinds), 1))
    return [column for kind in kinds.values() for column in rng.sample(kind, min(each, len(kind)))]


@pytest.mark.parametrize(("aggregates", "budget"), [("none", 1500), ("all", 250)])
@pytest.mark.parametrize("name", ALEPH)
def test_sampled_columns_of_a_dataset_are_what_prolog_proves(data, name, aggregates, budget):
    (background,) = (data / name).glob("*.b")
    columns = 200 if aggregates == "none" else 60
    check(background, srl.load(data / name), columns=columns, rows=100, aggregates=aggregates, max_clauses=budget)


NODES = [f"n{n}" for n in range(14)]
ODD_TERMS = ["1", "1.0", "'1'", "-1", "'A b'", "'it\\'s'", "'é'", "[]", "'[]'", "[1,2]", "[1.0,2]", "f(x,'Y')", '"s"']
ODD_TERMS += ["(a:-b)", "(a,b)", "-(1)", "1-2", "(+)", "'_'", "1.0e22", "123456789012345678901234567890"]

# Each case is its head mode, its body modes and the rules that go with the facts of `random_facts`.
CASES = {
    "cycles": ("t(+n)", ["edge(+n,-n)", "edge(-n,+n)", "red(+n)", "weight(+n,-w)"], ""),
    "constants": ("t(+n)", ["edge(+n,-n)", "colour(+n,#c)", "road(+n,-n,#c)", "road(+n,#n,#c)"], ""),
    "odd terms": ("t(+n)", ["edge(+n,-n)", "tag(+n,#tag)", "tag(+n,-tag)", "tag(-n,+tag)"], ""),
    "odd terms through a rule": (
        "t(+n)",
        ["edge(+n,-n)", "tagged(+n,#tag)", "tagged(+n,-tag)", "whole(+tag)", "same(+tag,#tag)"],
        "tagged(N,T) :- nonvar(N), tag(N,T).\nwhole(T) :- integer(T).\nsame(T,T).\n",
    ),
    "two head arguments": ("t(+n,+n)", ["edge(+n,-n)", "edge(-n,+n)", "colour(+n,#c)", "weight(+n,-w)"], ""),
    "comparisons": (
        "t(+n,+n)",
        ["weight(+n,-w)", "bigger(+w,+w)", "gap(+w,+w,-gap)"],
        "bigger(X,Y) :- X > Y.\ngap(X,Y,Z) :- Z is X - Y.\n",
    ),
    "join rules": (
        "t(+n)",
        ["two(+n,-n)", "near(+n,-n)", "sees(+n,#c)", "loop(+n)", "weight(+n,-w)"],
        """two(X,Z) :- edge(X,Y), edge(Y,Z).
        near(X,Y) :- edge(X,Y) ; edge(Y,X).
        sees(X,C) :- near(X,Y), colour(Y,C).
        sees(n0,gold).
        loop(X) :- two(X,X).
        """,
    ),
    "tabled recursion": (
        "t(+n)",
        ["path(+n,-n)", "path(-n,+n)", "colour(+n,#c)", "weight(+n,-w)"],
        ":- table path/2.\npath(X,Y) :- path(X,Z), road(Z,Y,_).\npath(X,Y) :- road(X,Y,_).\n",
    ),
    "cuts": (
        "t(+n)",
        ["edge(+n,-n)", "first(+n,-n)", "first(-n,+n)", "shade(+n,#c)", "shade(+n,-c)", "red(+n)"],
        "first(X,Y) :- edge(X,Y), !.\nshade(X,dark) :- red(X), !.\nshade(_,light).\n",
    ),
    "negation": (
        "t(+n)",
        ["edge(+n,-n)", "sink(+n)", "one_way(+n,-n)", "other(+n,+n)", "lacks(+n,#c)", "degree(+n,-d)"],
        """sink(X) :- \\+ edge(X,_).
        one_way(X,Y) :- edge(X,Y), \\+ edge(Y,X).
        other(X,Y) :- X \\== Y.
        lacks(X,C) :- member(C, [c0,c1,c2]), \\+ colour(X,C).
        degree(X,D) :- findall(Y, edge(X,Y), Ys), length(Ys, D).
        """,
    ),
    "thresholds": (
        "t(+n)",
        ["edge(+n,-n)", "weight(+n,-w)", "gteq(+w,#w)", "lteq(+w,#w)", "heavier(+n,#w)"],
        """gteq(X,Y) :- nonvar(Y), !, X >= Y.
        gteq(X,X).
        lteq(X,Y) :- ( var(Y) -> Y = X ; X =< Y ).
        heavier(N,Y) :- weight(N,X), gteq(X,Y).
        """,
    ),
    "facts with variables": (
        "t(+n)",
        ["edge(+n,-n)", "likes(+n,#c)", "likes(+n,-c)", "knows(+n,+n)", "fits(+n,#c)"],
        """likes(_,c0).
        likes(n1,c1). likes(n2,c1). likes(n3,c2). likes(n4,c0).
        knows(X,X). knows(n1,_). knows(n2,n3).
        fits(n1,_). fits(n2,_). fits(n3,c1). fits(n4,c1). fits(n5,c2). fits(n6,_). fits(n7,c2).
        """,
    ),
    "modes with no input": ("t(+n)", ["red(-n)", "edge(-n,-n)", "weight(-n,-w)", "colour(-n,#c)"], ""),
    "nested markers": (
        "t(+n)",
        ["has(+n,part(-n,#c))", "has(+n,part(-n,c0))", "pair([+n,-n])", "has(-n,part(+n,-c))", "weight(+n,-w)"],
        "has(X,part(Y,C)) :- road(X,Y,C).\nhas(X,spare(X)) :- red(X).\npair([X,Y]) :- edge(X,Y), X \\== Y.\n",
    ),
    "lists": (
        "t(+n)",
        ["ring(+n,-ring)", "on(-n,+ring)", "size(+ring,#s)", "size(+ring,-s)", "red(+n)"],
        "ring(X,Ys) :- setof(Y, edge(X,Y), Ys).\non(X,Xs) :- member(X,Xs).\nsize(Xs,N) :- length(Xs,N).\n",
    ),
    "a guard before a rule that would raise": (
        "t(+n)",
        ["edge(+n,-n)", "divisor(+n,-w)", "inverse(+w,-r)", "small(+w)"],
        """divisor(N,W) :- weight(N,W), nonzero(W).
        nonzero(-2). nonzero(1). nonzero(1.0). nonzero(2.5).
        inverse(W,R) :- R is 1 / W.
        small(W) :- 1 / W > 0.5.
        """,
    ),
}


def random_facts(rng):
    """Drawn with replacement, so some facts repeat, and some nodes have none."""

    def rows(size, *domains):
        return [[rng.choice(domain) for domain in domains] for _ in range(size)]

    colours = ["c0", "c1", "c2"]
    edges = rows(26, NODES[:11], NODES)
    return (
        facts("edge", [*edges, *edges[:3], *(edge[::-1] for edge in edges[:4]), ["n2", "n2"]])
        + facts("road", rows(18, NODES, NODES[:8], colours))
        + facts("red", rows(7, NODES))
        + facts("colour", rows(18, NODES, colours))
        + facts("weight", rows(20, NODES, [-2, 0, 1, 1.0, 2.5, 7, 1e-3]))
        + facts("tag", rows(70, NODES, ODD_TERMS))
    )


def random_problem(folder, case, seed):
    rng, (head, modes, rules) = random.Random(f"{case} {seed}"), CASES[case]
    examples = [f"t({node})" for node in [*NODES, "stranger"]]
    if head == "t(+n,+n)":
        examples = rng.sample([f"t({a},{b})" for a in NODES for b in NODES], 100)
    program = declarations(head, *modes) + random_facts(rng) + rules
    return write_problem(folder, program, examples[::2], examples[1::2])


@pytest.mark.parametrize("feature_class", ["fi", "fd"])
@pytest.mark.parametrize("case", CASES)
def test_a_random_program_is_evaluated_as_prolog_would(tmp_path, case, feature_class):
    features = check(
        random_problem(tmp_path, case, feature_class),
        feature_class=feature_class,
        max_literals=4 if feature_class == "fi" else 3,
        min_support=1,
        max_clauses=400,
        aggregates="all",
        columns=1000,
        n_jobs=2 if feature_class == "fd" else 1,
    )
    assert {"exists", "count"} <= {feature.aggregate for feature in features}


@pytest.mark.parametrize("case", CASES)
def test_small_chunks_and_planned_joins_change_no_value(tmp_path, monkeypatch, case):
    """Small programs are made to take the route of large ones: runs resume, and no bindings are listed."""
    monkeypatch.setattr(memory, "_CHUNK", 2)
    monkeypatch.setattr(packs, "_BINDINGS", 0)
    monkeypatch.setattr(packs, "_BINDINGS_PER_EXAMPLE", 0)
    check(random_problem(tmp_path, case, 0), min_support=1, max_clauses=200, aggregates="all", columns=1000)


def test_every_aggregate_is_among_the_features_compared(tmp_path):
    features = check(random_problem(tmp_path, "cycles", 0), max_literals=2, aggregates="all")
    assert {feature.aggregate for feature in features} == set(AGGREGATES)


@pytest.mark.parametrize("n_jobs", [1, 2])
def test_clauses_with_many_bindings_on_hubs_are_what_prolog_proves(tmp_path, n_jobs):
    """Two steps from a hub give about 40,000 bindings, which is more than are listed or fit in a chunk."""
    rng = random.Random(1)
    hubs, leaves = [f"h{n}" for n in range(9)], [f"l{n}" for n in range(400)]
    program = (
        declarations("t(+hub)", "spoke(+hub,-leaf)", "link(+leaf,-end)", "colour(+end,#c)", "odd(+end)")
        + facts("spoke", [(hub, leaf) for n, hub in enumerate(hubs) for leaf in rng.sample(leaves, 3 + 90 * (n % 3))])
        + facts("link", [(leaf, end) for leaf in leaves for end in rng.sample(range(300), rng.choice([0, 1, 200]))])
        + facts("colour", [(end, f"c{end % 3}") for end in rng.sample(range(300), 6)])
        + "odd(N) :- N mod 101 =:= 1.\n"
    )
    background = write_problem(tmp_path, program, [f"t({h})" for h in hubs[::2]], [f"t({h})" for h in hubs[1::2]])
    problem = srl.load(background)
    finder = srl.RelationalFeatures(problem, max_literals=3, min_support=1, aggregates="all", n_jobs=n_jobs)
    matrix = finder.fit_transform(problem.examples, problem.labels)
    assert matrix.max() > 40_000
    # Prolog would take minutes to list two links from one leaf.
    cheap = [n for n, f in enumerate(finder.features_) if str(f).count("link(") < 2 and str(f).count("spoke(") < 2]
    chosen = [cheap[n] for n in sample([finder.features_[n] for n in cheap], 20)]
    assert_agrees(background, problem, problem.examples, [finder.features_[n] for n in chosen], matrix[:, chosen])
    np.testing.assert_allclose(finder.transform(problem.examples).toarray(), matrix.toarray(), rtol=1e-12)


def test_a_star_of_three_on_a_hub_is_counted_beyond_32_bits(tmp_path):
    degrees = {"a": 3001, "b": 1700, "c": 2, "d": 0}
    cites = [(f"p{n}", hub) for hub, degree in degrees.items() for n in range(degree)]
    program = declarations("t(+hub)", "cites(-paper,+hub)") + facts("cites", cites)
    problem = srl.load(write_problem(tmp_path, program, ["t(a)", "t(b)"], ["t(c)", "t(d)"]))
    finder = srl.RelationalFeatures(problem, feature_class="fd", max_literals=3, aggregates="count")
    matrix = finder.fit_transform(problem.examples, problem.labels).toarray()
    star = finder.get_feature_names_out().tolist().index("t(A) ~ count [cites(_,A), cites(_,A), cites(_,A)]")
    assert matrix[:, star].tolist() == [degree**3 for degree in degrees.values()]
    assert matrix[0, star] > 2**32
    assert (finder.transform(problem.examples).toarray() == matrix).all()


def test_counts_on_a_graph_with_hubs_are_what_sql_gives(tmp_path):
    rng = random.Random(2)
    edges = sorted({(rng.randrange(150), int(150 * rng.random() ** 4)) for _ in range(900)})
    pairs = rng.sample([(a, b) for a in range(20) for b in range(20)], 70)
    examples = [f"t(d{a},d{b})" for a, b in pairs]
    program = declarations("t(+doc,+doc)", "cites(+doc,-doc)", "cites(-doc,+doc)")
    program += facts("cites", [(f"d{a}", f"d{b}") for a, b in edges])
    problem = srl.load(write_problem(tmp_path, program, examples[:35], examples[35:]))
    finder = srl.RelationalFeatures(problem, feature_class="fd", max_literals=3, aggregates="count")
    matrix = finder.fit_transform(problem.examples, problem.labels).toarray()
    counts = [n for n, feature in enumerate(finder.features_) if feature.aggregate == "count"]

    database = sqlite3.connect(":memory:")
    database.executescript(
        "CREATE TABLE cites (x0, x1); CREATE INDEX f ON cites (x0, x1); CREATE INDEX b ON cites (x1, x0);"
        "CREATE TABLE example (id, x0, x1);"
    )
    database.executemany("INSERT INTO cites VALUES (?, ?)", edges)
    database.executemany("INSERT INTO example VALUES (?, ?, ?)", [(n, *pair) for n, pair in enumerate(pairs)])
    for column in rng.sample(counts, 60):
        body = finder.features_[column].clause.shape.body
        first, joins = {0: "example.x0", 1: "example.x1"}, []
        for n, (_, arguments) in enumerate(body):
            equal = [f"c{n}.x{k} = {first.setdefault(v, f'c{n}.x{k}')}" for k, v in enumerate(arguments)]
            joins.append(f"CROSS JOIN cites c{n} ON {' AND '.join(equal)}")
        truth = Counter(dict(database.execute(f"SELECT id, COUNT(*) FROM example {' '.join(joins)} GROUP BY id")))
        assert matrix[:, column].tolist() == [truth[n] for n in range(len(pairs))], finder.features_[column]
    database.close()
