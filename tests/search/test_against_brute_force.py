"""The search finds each clause of a class once, as an enumeration from the definitions does."""

import json
from collections import Counter
from functools import cache

import numpy as np
import pytest
from brute_force import World

import srl
from srl.cli import main
from srl.evaluate.coverage import stacked, unpacked
from srl.evaluate.memory import MemoryEvaluator
from srl.search.options import SearchOptions
from srl.search.search import Search

CLASSES = ["fd", "fi", "fr", "fs", "fe"]

# A world, its longest body and its least support.
LANGUAGES = {
    "trains": (World("t(+t)", ["has(+t,-c)", "follows(+t,-c,-c)", "short(+c)", "closed(+c)"]), 3, 1),
    "twin holes": (World("t(+t)", ["ind(+t,#k,-n)", "big(+n)"]), 4, 2),
    "symmetric constants": (World("t(+t)", ["atom(+t,-a,#e)", "bond(+a,+a,#k)"], "abc", 0.3), 3, 1),
    "two holes": (World("t(+t)", ["has(+t,-c)", "load(+c,#s,#s)"], "abc", 0.3), 3, 2),
    "both directions": (World("t(+n)", ["edge(+n,-n)", "edge(-n,+n)", "red(+n)"]), 3, 1),
    "hole or variable": (World("t(+t)", ["p(+t,#k)", "p(+t,-k)", "q(+k,#k)", "q(+k,-k)"]), 3, 1),
    "two typings": (World("t(+t)", ["p(+t,-x)", "p(+t,-y)", "q(+x)", "r(+y,#k)", "s(+x,+y)"]), 3, 1),
    "typed by input or output": (World("t(+t)", ["p(+t,-x)", "p(+t,-y)", "e(+x,-x)", "e(-y,+y)"]), 3, 1),
    "reused outputs": (World("t(+n)", ["pair(+n,-m,-m)", "back(+m,-n)"], "abc", 0.3), 3, 2),
    "bigger": (World("t(+o,+o)", ["size(+o,-s)", "bigger(+s,+s)"]), 4, 3),
    "three components joined at once": (World("t(+t)", ["p(+t,-x)", "q(+t,-y)", "all(+x,+x,+y)"]), 4, 2),
    "no input": (World("t(+n)", ["any(-m)", "link(+n,+m)", "flag(#k)"]), 3, 1),
}


@cache
def expected(language):
    world, max_literals, min_support = LANGUAGES[language]
    return world.members(max_literals, min_support)


def search(problem, *options):
    """Each clause as text, with its column."""
    evaluator = MemoryEvaluator(problem, problem.examples)
    walk = Search(problem, evaluator, problem.labels, SearchOptions(*options, max_clauses=10**7))
    nodes = [node for batch in walk for node in batch]
    assert walk.complete
    return [(str(node.clause), tuple(unpacked(stacked([node.coverage]), evaluator.size)[0])) for node in nodes]


def forms(world, found):
    return Counter(world.canonical(world.parse(text)) for text, _ in found)


@pytest.mark.parametrize("feature_class", CLASSES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_search_finds_each_member_of_a_class_once(tmp_path, language, feature_class):
    world, *limits = LANGUAGES[language]
    found = search(srl.load(world.write(tmp_path)), feature_class, *limits)
    assert expected(language)[feature_class]
    assert forms(world, found) == Counter(expected(language)[feature_class])
    assert all(column == world.column(world.parse(text)) for text, column in found)


@pytest.mark.parametrize("feature_class", CLASSES)
def test_the_command_counts_the_members_of_a_class(tmp_path, capsys, feature_class):
    world, max_literals, min_support = LANGUAGES["two typings"]
    flags = f"--class {feature_class} --max-literals {max_literals} --min-support {min_support} --aggregates none"
    assert main(["features", str(world.write(tmp_path)), "-o", str(tmp_path), "--json", *flags.split()]) == 0
    assert json.loads(capsys.readouterr().out)["clauses"] == len(expected("two typings")[feature_class])


def test_the_classes_nest_as_the_paper_says(tmp_path):
    world, *limits = LANGUAGES["trains"]
    problem = srl.load(world.write(tmp_path))
    fd, fi, fr, fs, fe = (set(forms(world, search(problem, name, *limits))) for name in CLASSES)
    assert fe < fr < fi < fd
    assert fe < fs < fi
    assert fe == fr & fs


@pytest.mark.parametrize("language", ["trains", "twin holes", "bigger"])
def test_a_column_of_fd_is_the_and_of_its_components_in_fi(tmp_path, language):
    world, *limits = LANGUAGES[language]
    problem = srl.load(world.write(tmp_path))
    independent = {world.canonical(world.parse(text)): column for text, column in search(problem, "fi", *limits)}
    for text, column in search(problem, "fd", *limits):
        parts = [independent[world.canonical(part)] for part in world.components(world.parse(text))]
        assert tuple(np.all(parts, axis=0)) == column, text


@pytest.mark.parametrize("language", ["both directions", "typed by input or output", "hole or variable"])
@pytest.mark.parametrize(("setting", "most"), [("i", 1), ("i", 2), ("newvars", 0), ("newvars", 2), ("language", 2)])
def test_a_limit_removes_just_the_bodies_beyond_it(tmp_path, language, setting, most):
    world, *limits = LANGUAGES[language]
    measure = {
        "i": world.depth,
        "newvars": lambda body, _: len(world.locals(*body)),
        "language": lambda body, _: max(Counter(name for name, _ in body).values()),
    }[setting]
    members = world.members(*limits, lambda body, types: measure(body, types) <= most)
    assert members["fd"] < expected(language)["fd"]
    problem = srl.load(world.write(tmp_path, f":- set({setting}, {most}).\n"))
    for name in "fd", "fi", "fe":
        assert forms(world, search(problem, name, *limits)) == Counter(members[name]), name


@pytest.mark.parametrize("feature_class", ["fd", "fi", "fe"])
def test_equal_columns_are_kept_once_under_their_shortest_clause(tmp_path, feature_class):
    world = World("t(+n)", ["edge(+n,-n)", "colour(+n,#c)"], "abcdef", 0.25)
    shortest = {}
    for body, types in world.bodies(3, 1):
        if feature_class in world.classes(body, types) and not all(column := world.column(body)):
            shortest.setdefault(column, len(body))
    problem = srl.load(world.write(tmp_path))
    finder = srl.RelationalFeatures(
        problem, feature_class=feature_class, max_literals=3, min_support=1, aggregates="none"
    )
    columns = map(tuple, finder.fit_transform(problem.examples, problem.labels).toarray().T)
    lengths = [len(world.parse(text)) for text in finder.get_feature_names_out()]
    assert sorted(zip(columns, lengths, strict=True)) == sorted(shortest.items())
