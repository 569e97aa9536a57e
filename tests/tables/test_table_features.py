"""The kernels, plain Prolog and three SQL engines agree on what each feature of some tables is worth."""

import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import duckdb
import numpy as np
import pytest
from servers import PASSWORD, postgres, required
from shop import ITEMS, TARGET, TIMES, as_duckdb, as_sqlite, facts, fill, shop

import srl
from srl.cli import main
from srl.engine.background import Background
from srl.engine.sources import Source
from srl.evaluate import scans
from srl.evaluate.choice import evaluator_of
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.sql import SqlEvaluator
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.features import Feature

ROWS = shop()


def matrix(problem, features):
    return feature_matrix(evaluator_of(problem, problem.examples), features).toarray()


def feature(problem, body, aggregate="count", variable=None):
    templates = {(t.predicate.name, t.width): t for t in problem.background.vocabulary.relations}
    literals = tuple(Literal(templates[name, len(arguments)], tuple(arguments)) for name, *arguments in body)
    return Feature(Clause(Shape(problem.language.head.template, literals)), aggregate, variable)


def fitted(problem, learner="l1-lr", **options):
    model = srl.RelationalClassifier(problem, learner=learner, aggregates="all", max_clauses=120, **options)
    return model.fit(problem.examples, problem.labels)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    return {"sqlite": as_sqlite(folder / "shop.sqlite", ROWS), "duckdb": as_duckdb(folder / "shop.duckdb", ROWS)}


@pytest.fixture(scope="module")
def url():
    with postgres() as url:
        with required("psycopg").connect(url) as connection:
            fill(connection, ROWS, "%s")
        yield url


@pytest.fixture
def source(request, files):
    return request.getfixturevalue("url") if request.param == "postgres" else files[request.param]


@pytest.fixture(scope="module")
def problem(files):
    return srl.from_tables(files["sqlite"], TARGET, positive="yes", time=TIMES)


@pytest.fixture(scope="module")
def features(problem):
    """A sample of a search, and bodies that it leaves out: stars, cycles and an equality of values."""
    found = srl.RelationalFeatures(problem, aggregates="all", max_clauses=1500).fit(problem.examples).features_
    star = [("orders_customer_id", 0, 2), ("customers_has_visits", 2, 3, 1), ("customers_has_orders", 2, 4, 1)]
    cycle = [("orders_customer_id", 0, 2), ("customers_region_id", 2, 3), ("orders_region_id", 0, 3)]
    far = [*star[:1], ("customers_region_id", 2, 3), ("regions_has_orders", 3, 4, 1), ("orders_customer_id", 4, 2)]
    twins = [*star[:2], ("customers_has_visits", 2, 4, 1), ("visits_minutes", 3, 5), ("visits_minutes", 4, 5)]
    return [
        *found[:: len(found) // 90],
        *(feature(problem, body) for body in (star, cycle, far, twins)),
        feature(problem, star, "distinct", 3),
        *(feature(problem, [*star, ("visits_minutes", 3, 5)], name, 5) for name in ("sum", "avg", "min", "distinct")),
    ]


def test_comparisons_mean_what_their_prolog_rules_say(problem, features):
    rules = Source(Path("rules"), problem.background.vocabulary.rules())
    plain = replace(problem, background=Background([rules], problem.background.tables))
    assert any("_gte(" in str(each) for each in features)
    np.testing.assert_allclose(matrix(problem, features), matrix(plain, features))


def test_scans_of_large_tables_agree_with_joins(problem, monkeypatch):
    found = srl.RelationalFeatures(problem, aggregates="all", max_clauses=400).fit(problem.examples).features_
    joined = matrix(problem, found)
    monkeypatch.setattr(scans, "MIN_ROWS", 0)
    np.testing.assert_allclose(matrix(problem, found), joined, rtol=1e-12)


def test_a_sum_before_the_cut_off_is_what_a_loop_gives(problem):
    body = [("orders_customer_id", 0, 2), ("customers_has_visits", 2, 3, 1), ("visits_minutes", 3, 4)]
    expected = [
        sum(minutes for who, seen, minutes in ROWS["visits"] if who == customer and seen and seen < placed)
        for _, customer, placed, *_ in ROWS["orders"]
    ]
    assert matrix(problem, [feature(problem, body, "sum", 4)])[:, 0].tolist() == expected


def test_identical_rows_count_twice(problem):
    counts = matrix(problem, [feature(problem, [("orders_has_order_items", 0, 2)])])[:, 0]
    assert counts.tolist() == [sum(item[0] == order for item in ROWS[ITEMS]) for order, *_ in ROWS["orders"]]


def test_keys_are_never_summed(problem):
    found = srl.RelationalFeatures(problem, aggregates="all", max_clauses=400).fit(problem.examples).features_
    measured = {f.clause.shape.body[-1].template.predicate.name for f in found if f.aggregate in ("sum", "min")}
    assert measured
    assert not any(name.endswith("_id") or "_has_" in name for name in measured)


def test_rows_from_the_cut_off_on_and_other_labels_change_nothing(problem, features, tmp_path):
    first = min(order[2] for order in ROWS["orders"] if order[2] > datetime(2020, 1, 25))
    later = {
        "visits": ROWS["visits"] + [[customer, first, 999] for customer in range(1, 16)],
        "orders": [[*order[:4], "no"] for order in ROWS["orders"]] + [[61, 1, first, 1, "yes"]],
    }
    changed = srl.from_tables(as_sqlite(tmp_path / "later.db", ROWS | later), TARGET, positive="yes", time=TIMES)
    before, after = matrix(problem, features), matrix(changed, features)[:-1]
    earlier = np.array([order[2] <= first for order in ROWS["orders"]])
    np.testing.assert_allclose(before[earlier], after[earlier])
    assert not np.allclose(before[~earlier], after[~earlier])


@pytest.mark.parametrize("source", ["duckdb", "postgres"], indirect=True)
def test_both_evaluators_give_the_same_matrix(problem, features, source):
    there = srl.from_tables(source, TARGET, positive="yes", time=TIMES, in_database=True)
    assert isinstance(evaluator_of(there, there.examples), SqlEvaluator)
    assert not there.background.tables
    assert there.examples.tolist() == problem.examples.tolist()
    np.testing.assert_allclose(matrix(there, features), matrix(problem, features), rtol=1e-12)


@pytest.mark.parametrize("source", ["duckdb", "postgres"], indirect=True)
def test_both_evaluators_lead_the_search_to_the_same_columns(source):
    def columns(in_database):
        problem = srl.from_tables(source, TARGET, time=TIMES, drop="regions", in_database=in_database)
        finder = srl.RelationalFeatures(problem, aggregates="count,max", max_literals=2)
        found = finder.fit_transform(problem.examples[::2]).toarray()
        return finder.n_clauses_, sorted(found.T.tolist())

    assert columns(True) == columns(False)


def run(query, source):
    if isinstance(source, str):
        connection = required("psycopg").connect(source)
    else:
        connection = sqlite3.connect(source) if source.suffix == ".sqlite" else duckdb.connect(source, read_only=True)
    with closing(connection):
        return np.array(connection.execute(query).fetchall(), dtype=float)


@pytest.fixture(scope="module")
def models(problem, files):
    plain = srl.from_tables(files["sqlite"], "orders.region_id", drop=["visits"])
    linear = fitted(problem, "lr")
    linear._model = replace(linear._model, logarithmic=np.arange(len(linear.features_)) % 2 == 0)
    return [linear, fitted(problem, "mlrules"), fitted(plain, "lr", max_literals=2)]


@pytest.mark.parametrize("source", ["duckdb", "sqlite", "postgres"], indirect=True)
def test_the_exported_query_gives_the_scores_of_predict(models, source, request):
    dialect = request.node.callspec.params["source"]
    for model in models:
        X, features = model.problem.examples, model._saved().features
        scores = model.decision_function(X).reshape(len(X), -1)
        expected = np.column_stack([X[:, 0].astype(float), matrix(model.problem, features), scores])
        np.testing.assert_allclose(run(model.to_sql(dialect), source), expected, rtol=1e-9, atol=1e-9)
    np.testing.assert_allclose(run(model.to_sql(dialect, features=False), source)[:, 1:], scores, atol=1e-9)


@contextmanager
def database(dialect, script, request, folder):
    """A source that has only the tables of a script."""
    if dialect == "postgres":
        url = request.getfixturevalue("url")
        with required("psycopg").connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA own; SET search_path = own; {script}")
            try:
                yield f"{url}&options=-csearch_path%3Down"
            finally:
                connection.execute("DROP SCHEMA own CASCADE")
        return
    path = folder / f"own.{dialect}"
    with closing(sqlite3.connect(path) if dialect == "sqlite" else duckdb.connect(path)) as connection:
        (connection.executescript if dialect == "sqlite" else connection.execute)(script)
    yield path


@pytest.mark.parametrize("dialect", ["duckdb", "sqlite", "postgres"])
def test_a_value_does_not_depend_on_how_it_is_stored(dialect, request, tmp_path):
    script = """
        CREATE TABLE u (id INTEGER, t TEXT, store_id NUMERIC(6, 2), y INTEGER);
        INSERT INTO u VALUES (1, '2020-01-01T12:00:00Z', 20, 0), (2, '2020-01-01 12:00:00', 2.5, 1);
        CREATE TABLE e (u_id INTEGER, t TEXT);
        INSERT INTO e VALUES (1, '2020-01-01T10:00:00-08:00'), (2, '2020-01-01T14:00:00+09:00'), (1, '');
    """
    with database(dialect, script, request, tmp_path) as source:
        problem = srl.from_tables(source, "u.y", time=["u.t", "e.t"])
    assert matrix(problem, [feature(problem, [("u_has_e", 0, 2, 1)])]).tolist() == [[0], [1]]
    assert facts(problem)["u_store_id/2"] == ["[1, '20']", "[2, '2.5']"]


@pytest.mark.parametrize("dialect", ["duckdb", "sqlite", "postgres"])
def test_a_view_is_read_only_if_it_is_named(dialect, request, tmp_path):
    script = """
        CREATE TABLE u (id INTEGER, y INTEGER); INSERT INTO u VALUES (1, 0), (2, 1);
        CREATE VIEW v AS SELECT id AS u_id, y FROM u;
    """
    with database(dialect, script, request, tmp_path) as source:
        problem = srl.from_tables(source, "u.y")
        assert not facts(problem)
        assert problem.notes[0].startswith("views may repeat the target")
        assert "v_y/2" in facts(srl.from_tables(source, "u.y", tables={"v": {}}))
        assert srl.from_tables(source, "v.y").labels.tolist() == [0, 1]


@pytest.mark.parametrize("dialect", ["duckdb", "sqlite", "postgres"])
def test_the_query_shows_a_composite_key_and_hides_no_table(dialect, request, tmp_path):
    script = """
        CREATE TABLE u (a INTEGER, s0 INTEGER, y INTEGER, PRIMARY KEY (a, s0));
        INSERT INTO u VALUES (2, 1, 0), (1, 2, 1), (1, 1, 0), (2, 2, 1);
        CREATE TABLE srl_examples (a INTEGER, b INTEGER, FOREIGN KEY (a, b) REFERENCES u (a, s0));
        INSERT INTO srl_examples VALUES (1, 2), (2, 2);
    """
    with database(dialect, script, request, tmp_path) as source:
        model = fitted(srl.from_tables(source, "u.y"), "lr")
        found = run(model.to_sql(dialect, features=False), source)
    assert found[:, 1:3].tolist() == [[2, 1], [1, 2], [1, 1], [2, 2]]
    np.testing.assert_allclose(found[:, 3], model.decision_function(model.problem.examples))
    assert "u_s0/2" not in facts(model.problem)


def test_tables_left_in_a_database_are_found_from_another_folder(files, tmp_path, monkeypatch):
    monkeypatch.chdir(files["duckdb"].parent)
    sent = pickle.dumps(srl.from_tables(files["duckdb"].name, TARGET, in_database=True))
    monkeypatch.chdir(tmp_path)
    assert "orders" in pickle.loads(sent).background.connection.tables()


def test_a_prolog_rule_is_a_feature_in_memory_and_refused_in_sql(files, tmp_path):
    rules = tmp_path / "rules.pl"
    rules.write_text(
        ":- modeb(1, dear(+orders)).\ndear(O) :- orders_has_order_items(O,I), order_items_unit_price_gte(I,75.1).\n"
    )
    problem = srl.from_tables(files["duckdb"], TARGET, positive="yes", background=rules)
    model = fitted(problem, max_literals=1)
    assert model.terms_[0].text == "orders_returned(A) :- dear(A)"
    with pytest.raises(srl.SrlError, match="dear/1 needs Prolog"):
        model.to_sql()
    with pytest.raises(srl.SrlError, match="dear/1 needs Prolog"):
        fitted(srl.from_tables(files["duckdb"], TARGET, background=rules, in_database=True))


def test_the_database_is_only_read(url):
    problem = srl.from_tables(url, TARGET, in_database=True)
    with pytest.raises(srl.SrlError, match="read-only"):
        problem.background.connection.run("DELETE FROM visits")
    assert b"s3cret" not in pickle.dumps(problem)


def test_a_password_reaches_no_output_and_no_file(url, tmp_path, capfd):
    quick = ["--target", TARGET, "--learner", "lr", "--aggregates", "none", "--max-literals", "1", "--in-database"]
    assert main(["init", url, "--target", TARGET, "-o", str(tmp_path)]) == 0
    assert main(["learn", url, *quick, "-o", str(tmp_path / "model"), "--report", str(tmp_path / "page")]) == 0
    # In this process joblib may have workers already, which were started without the password.
    subprocess.run([sys.executable, "-m", "srl", "cv", url, *quick, "--folds", "2", "--jobs", "2"], check=True)
    assert main(["learn", url.replace("s3cret", "s3cret2"), *quick]) == 2
    assert main(["learn", url, "--target", "orders.nothing"]) == 2
    with pytest.raises(SystemExit):
        main(["learn", url, url])
    with pytest.raises(srl.SrlError, match="authentication failed") as error:
        srl.from_tables(url.replace("s3cret", "s3cret2"), TARGET)
    model = srl.load_model(tmp_path / "model", url)
    texts = [*capfd.readouterr(), str(error.value), repr(model._saved()), repr(model.problem)]
    texts += [path.read_text(errors="replace") for path in tmp_path.iterdir()]
    assert not any(PASSWORD[:6] in text for text in texts)
