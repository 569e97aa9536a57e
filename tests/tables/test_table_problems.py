"""From each kind of source to a problem: keys, problem files and the commands."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pytest
from shop import ITEMS, TARGET, TIMES, TYPES, as_csv, as_duckdb, as_sqlite, facts, shop

import srl
from srl.cli import main
from srl.experiments.crossvalidation import splits

ROWS = shop()
QUICK = ["--learner", "l1-lr", "--aggregates", "count,max", "--max-clauses", "300", "--max-literals", "2"]
FLAGS = ["--target", TARGET, "--positive", "yes", *(f"--time={time}" for time in TIMES)]


def references(problem):
    return set(map(str, problem.background.vocabulary.schema.references))


def output(capsys, *arguments):
    assert main(list(map(str, arguments))) == 0
    return capsys.readouterr().out


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return as_csv(tmp_path_factory.mktemp("tables") / "shop", ROWS)


@pytest.fixture(scope="module")
def problem(folder):
    return srl.from_tables(folder, TARGET, positive="yes", time=TIMES)


@pytest.mark.parametrize("kind", ["pandas", "polars", "parquet", "sqlite", "duckdb"])
def test_every_source_gives_the_facts_that_csv_does(problem, tmp_path, kind):
    rows = {name.replace(ITEMS, "items"): (ROWS[name], list(types)) for name, types in TYPES.items()}
    source = {name: pl.DataFrame(cells, names, orient="row") for name, (cells, names) in rows.items()}
    if kind == "pandas":
        source = {name: pd.DataFrame(cells, columns=names) for name, (cells, names) in rows.items()}
        source["orders"] = source["orders"].set_index("id")
    elif kind == "parquet":
        for name, frame in source.items():
            frame.write_parquet(tmp_path / f"{name}.parquet")
        source = tmp_path
    elif kind != "polars":
        source = (as_sqlite if kind == "sqlite" else as_duckdb)(tmp_path / "shop.db", ROWS)
    other = srl.from_tables(source, TARGET, positive="yes", time=TIMES)
    assert {name.replace("order_items", "items"): rows for name, rows in facts(other).items()} == facts(problem)
    assert other.examples.tolist() == problem.examples.tolist()
    assert other.labels.tolist() == [order[-1] == "yes" for order in ROWS["orders"]]


def test_references_need_both_a_name_and_the_values():
    frames = {
        "boxes": pd.DataFrame({"code": [1, 2, 3], "y": [0, 1, 0]}),
        "shelves": pd.DataFrame({"id": [1, 2, 3], "box_id": [7, 8, 9]}),
        "toys": pd.DataFrame({"size": [1, 2, 2], "outer_box": [1, 1, 3], "maker_id": [5, 5, 6]}),
    }
    problem = srl.from_tables(frames, "boxes.y")
    assert references(problem) == {"toys.outer_box -> boxes.code"}
    notes = "\n".join(problem.notes)
    assert "boxes.code has only 0% of the values of shelves.box_id" in notes
    assert "no reference leads to shelves" in notes
    assert "toys.maker_id is named like a key" in notes


def test_a_reference_may_be_named_after_the_key_and_point_at_its_own_table():
    frames = {
        "staff": pd.DataFrame({"emp_no": ["a", "b", "c"], "boss_staff": [None, "a", "a"], "y": [0, 1, 0]}),
        "leave": pd.DataFrame({"emp": ["a", "a", "c"], "days": [1, 2, 3]}),
    }
    expected = {"leave.emp -> staff.emp_no", "staff.boss_staff -> staff.emp_no"}
    assert references(srl.from_tables(frames, "staff.y")) == expected


def test_an_empty_table_has_the_kinds_that_it_declares(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.executescript("CREATE TABLE p (y); INSERT INTO p VALUES (0), (1); CREATE TABLE c (u TEXT, v REAL);")
    schema = srl.from_tables(tmp_path / "a.db", "p.y").background.vocabulary.schema
    assert schema.tables["c"].kinds == {"u": "category", "v": "number"}


def test_declared_keys_are_used_whatever_their_names(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.executescript(
            "CREATE TABLE p (y, a, b, PRIMARY KEY (a, b)); INSERT INTO p VALUES (0, 1, 1), (1, 1, 2), (1, 2, 1);"
            "CREATE TABLE c (u, v, FOREIGN KEY (u, v) REFERENCES P); INSERT INTO c VALUES (1, 2), (1, 2), (2, NULL);"
        )
    problem = srl.from_tables(tmp_path / "a.db", "p.y")
    assert references(problem) == {"c.u,v -> p.a,b"}
    assert facts(problem)["p_has_c/2"] == ["[2, 1]", "[2, 2]"]


def test_examples_with_times_are_tested_on_later_periods(problem):
    times, parts = problem.examples[:, 1], splits(problem, 3, seed=0)
    assert len(parts) == 3
    assert all(times[training].max() < times[tested].min() for training, tested in parts)
    assert "no time is given for" in problem.notes[0]
    assert sum(len(tested) for _, tested in splits(problem, 3, seed=0, shuffle=True)) == len(times)


def test_init_writes_files_that_give_the_same_problem_and_can_be_edited(problem, folder, tmp_path, capsys):
    assert "customer_id -> customers.id" in output(capsys, "init", folder, *FLAGS, "-o", tmp_path)
    again = srl.load(tmp_path)
    assert (facts(again), again.language, again.settings.max_literals) == (facts(problem), problem.language, 4)
    assert main(["init", str(folder), *FLAGS, "-o", str(tmp_path)]) == 2
    with (tmp_path / "modes.b").open("a") as modes:
        modes.write(":- modeb(*, customers_has_visits(+customers,-visits)).\n")
    with pytest.raises(srl.SrlError, match=r"modes\.b:\d+.*after the cut-off"):
        srl.load(tmp_path)


def test_a_version_1_problem_file_loads(problem, folder, tmp_path):
    shutil.copytree(folder, tmp_path / "shop")
    loaded = srl.load(shutil.copy(Path(__file__).with_name("problem_v1.toml"), tmp_path))
    assert loaded.examples.tolist() == problem.examples.tolist()
    assert loaded.labels.tolist() == problem.labels.tolist()
    assert facts(loaded)["orders_has_items/2"] == facts(problem)["orders_has_items/2"]
    assert "customers_member/2" not in facts(loaded)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("version = 2", "of version 2.*upgrade srl"),
        ("version = 1\nsource = '.'\ntraget = 'a.b'", "no setting 'traget'; did you mean 'target'"),
        ("version = 1\nsource = '.'\n[reader]\nskip = -1", r"reader\.skip must be a whole number"),
        ("version = 1\nsource = ", "not TOML"),
    ],
)
def test_a_bad_problem_file_is_refused_by_name(tmp_path, settings, message):
    (tmp_path / "problem.toml").write_text(settings)
    with pytest.raises(srl.SrlError, match=rf"problem\.toml: .*{message}"):
        srl.load(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"target": None}, "--target TABLE.COLUMN"),
        ({"target": "t.Y"}, "did you mean 't.y'"),
        ({"positive": "c"}, "no row of t.y has the value 'c'"),
        ({"positive": ["a", "b"]}, "every value of t.y is positive"),
        ({"time": "u.when"}, "the examples need a time too"),
        ({"tables": {"u": {"key": "t_id"}}}, "repeated or missing values"),
        ({"in_database": True}, "needs DuckDB or PostgreSQL"),
    ],
)
def test_a_bad_argument_is_explained(arguments, message):
    frames = {"t": pl.DataFrame({"id": [1, 2], "y": ["a", "b"]}), "u": pl.DataFrame({"t_id": [1, 1], "when": [3, 4]})}
    with pytest.raises(srl.SrlError, match=message):
        srl.from_tables(frames, **{"target": "t.y"} | arguments)


def test_a_saved_model_predicts_on_new_tables_without_labels(folder, tmp_path, capsys):
    rows, model = shop(seed=1), tmp_path / "model"
    labelled = as_csv(tmp_path / "labelled", rows)
    new = as_csv(tmp_path / "new", rows | {"orders": [order[:-1] for order in rows["orders"]]})
    (new / "unrelated.csv").write_text("01/02/2020\n")
    learned = json.loads(output(capsys, "learn", folder, *FLAGS, *QUICK, "-o", model, "--test", labelled, "--json"))
    predictions = json.loads(output(capsys, "predict", model, new, "--json"))["predictions"]
    accuracy = np.mean([p["prediction"] == (o[-1] == "yes") for p, o in zip(predictions, rows["orders"], strict=True)])
    assert accuracy == learned["test"]["accuracy"] > 0.8
    dearest = max(rows[ITEMS], key=lambda item: item[1] or 0)[0]
    assert "items_unit_price" in output(capsys, "explain", model, new, dearest)
    assert "-- f0: orders_returned(" in output(capsys, "sql", model, "--dialect", "sqlite")
    assert main(["predict", str(model), str(new), "--target", "orders.foo"]) == 2
    assert "not learned with --target orders.foo" in capsys.readouterr().err
    as_csv(new, rows | {"orders": [[n, customer + 1000, *rest] for n, customer, *rest in rows["orders"]]})
    assert main(["predict", str(model), str(new)]) == 0
    assert "orders.customer_id -> customers.id finds a row for only 0%" in capsys.readouterr().err
    (new / "visits.csv").unlink()
    assert main(["predict", str(model), str(new)]) == 2
    assert "has no table 'visits'" in capsys.readouterr().err


def test_the_commands_take_tables(folder, capsys):
    assert json.loads(output(capsys, "cv", folder, *FLAGS, *QUICK, "--folds", 2, "--json"))["auc"] > 0.8
    clause = "orders_returned(A,_) :- orders_has_items(A,B), items_unit_price_gte(B,75.1)"
    checked = json.loads(output(capsys, "check", folder, *FLAGS, "--clause", clause, "--json"))
    assert checked["covered_by_label"] == {"0": 0, "1": checked["positives"]}


def test_other_problems_do_not_import_the_libraries_for_tables():
    code = "import sys, srl.cli.cv; srl.load('freight'); assert not {'duckdb', 'sqlglot'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_public_tables_need_no_modes(data):
    financial = srl.from_tables(data / "financial", "loan.status", positive=["B", "D"])
    assert (len(financial.labels), financial.labels.sum(), len(references(financial))) == (682, 76, 7)
    assert {"account.district_id -> district.A1", "client.district_id -> district.A1"} < references(financial)
    trains = srl.from_tables(data / "trains/eastwest20/trains.sqlite3", "trains.direction")
    as_text = srl.from_tables(data / "trains/eastwest20", "trains.direction", reader={"header_rows": 3})
    assert references(trains) == references(as_text) == {"cars.tid -> trains.id"}


def test_a_number_is_the_same_category_and_key_as_a_float():
    frames = {
        "t": pd.DataFrame({"id": [1, 2], "size": [10.0, np.nan], "shop_id": [np.nan, 2.0], "y": [0, 1]}),
        "shops": pd.DataFrame({"id": ["1", "2"]}),
    }
    found = facts(srl.from_tables(frames, "t.y", tables={"t": {"columns": {"size": "category"}}}))
    assert (found["t_size/2"], found["t_shop_id/2"]) == (["[1, '10']"], ["[2, '2']"])


@pytest.mark.parametrize(("time", "warned"), [("2020-01-01 09:00", True), ("2020-01-01", False)])
def test_bare_dates_beside_examples_with_a_time_of_day_are_remarked_on(time, warned):
    frames = {
        "t": pd.DataFrame({"id": [1, 2], "at": time, "y": [0, 1]}),
        "u": pd.DataFrame({"t_id": [1, 1], "at": "2020-01-01"}),
    }
    notes = srl.from_tables(frames, "t.y", time=["t.at", "u.at"]).notes
    assert any("u.at has no time of day" in note for note in notes) == warned


def test_a_reference_that_is_added_after_the_modes_is_remarked_on(tmp_path, capsys):
    (tmp_path / "t.csv").write_text("id,owner,y\n1,5,a\n2,6,b\n")
    (tmp_path / "people.csv").write_text("id,age\n5,30\n6,40\n")
    output(capsys, "init", tmp_path, "--target", "t.y", "-o", tmp_path / "own")
    (tmp_path / "own/modes.b").write_text(":- modeb(1, t_owner(+t,-t_owner)).\n")
    added = {"t": {"references": [{"from": "owner", "table": "people"}]}}
    notes = srl.from_tables(tmp_path / "own", tables=added).notes
    assert any(note.startswith("no mode uses") and note.endswith("t.owner -> people.id") for note in notes)
    (tmp_path / "own/modes.b").write_text(":- modeb(1, old(+t)).\nold(T) :- t_owner(T,P), people_age(P,40).\n")
    assert not srl.from_tables(tmp_path / "own", tables=added).notes


def test_a_mark_or_another_spelling_in_the_target_is_remarked_on():
    frames = {"t": pd.DataFrame({"y": ["yes", "yes", "no", "?", "Yes"]})}
    mark, spelling = srl.from_tables(frames, "t.y", positive="yes").notes
    assert "t.y has '?' in 1 rows" in mark
    assert "'Yes' in 1 rows, which counts as a value other than 'yes'" in spelling
    assert srl.from_tables(frames, "t.y", positive=["yes", "Yes"]).notes == (mark,)


@pytest.mark.parametrize(("last", "fault"), [(2, "several rows have 2"), (None, "it is missing in 1 rows")])
def test_what_spoils_a_key_is_named(last, fault):
    frames = {"t": pl.DataFrame({"id": [1, 2, last], "y": [0, 1, 0]}), "u": pl.DataFrame({"t_id": [1, 2]})}
    assert srl.from_tables(frames, "t.y").notes[0].startswith(f"t.id is no key, since {fault}; mend those rows, or u.")


@pytest.mark.parametrize("positive", [np.int64(1), np.array([1]), 1])
def test_numpy_may_say_what_is_positive(positive):
    assert srl.from_tables({"t": pd.DataFrame({"y": [2, 1]})}, "t.y", positive=positive).labels.tolist() == [0, 1]


def test_a_source_in_which_no_tables_are_found_is_explained(tmp_path):
    with pytest.raises(srl.SrlError, match="frames by name"):
        srl.from_tables(pd.DataFrame({"y": [0, 1]}), "t.y")
    with duckdb.connect(tmp_path / "a.duckdb") as connection:
        connection.execute("CREATE SCHEMA raw; CREATE TABLE raw.t (y INTEGER)")
    (tmp_path / "P.TOML").write_text('version = 1\nsource = "a.duckdb"')
    with pytest.raises(srl.SrlError, match="no tables in its schema main"):
        srl.load(tmp_path / "P.TOML")
