"""srl beside featuretools, on the same tables: held-out AUC, and feature values per second.

featuretools needs older libraries than srl, so it runs in an environment of its own:

    python -m venv /tmp/featuretools
    /tmp/featuretools/bin/pip install featuretools 'pandas<3' 'setuptools<80'
    python scripts/benchmark_tables.py /tmp/featuretools/bin/python [financial] [mutagenesis] [speed]

Times are CPU seconds.
"""

import argparse
import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import srl
from srl.experiments.crossvalidation import cross_validate, splits
from srl.experiments.scores import pooled
from srl.logic.modes import Predicate, Template
from srl.problem.catalogue import locate

RIVAL = Path(__file__).with_name("run_featuretools.py")
SHARED_PRIMITIVES = ["count", "sum", "mean", "min", "max", "num_unique"]


def featuretools(python, frames, problem, **options):
    """Its matrix, with a row for each example in order, and the seconds that computing it took."""
    schema = problem.background.vocabulary.schema
    task = {
        "tables": {name: {"key": t.key, "time": t.time, "kinds": t.kinds} for name, t in schema.tables.items()},
        "references": [[r.parent, r.keys[0], r.child, r.columns[0]] for r in schema.references],
        "target": schema.target,
        "examples": problem.examples[:, 0].tolist(),
    }
    with TemporaryDirectory() as name:
        folder = Path(name)
        for table, frame in frames.items():
            frame.to_csv(folder / f"{table}.csv", index=False)
        (folder / "task.json").write_text(json.dumps(task | options))
        subprocess.run([python, RIVAL, folder], check=True)
        with np.load(folder / "result.npz") as result:
            return result["matrix"], int(result["values"]), float(result["seconds"])


def compare_auc(python, name, frames, problem, folds):
    start = process_time()
    ours = held_out(problem, folds)
    print(f"{name}: srl AUC {ours['auc']:.3f}, accuracy {ours['accuracy']:.3f}, {process_time() - start:.0f} s")
    matrix, *_ = featuretools(python, frames, problem, depth=3)
    for learner in LogisticRegression(C=0.01), LogisticRegression(C=0.1), RandomForestClassifier(300, random_state=0):
        model = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler(), learner)
        scores = cross_val_predict(model, matrix, problem.labels, cv=folds, method="predict_proba")[:, 1]
        print(f"{name}: featuretools AUC {roc_auc_score(problem.labels, scores):.3f} with {learner}")


def held_out(problem, folds):
    return pooled([fold.held_out for fold in cross_validate(srl.RelationalClassifier(problem), folds)]).scores()


def financial(python):
    frames = {
        path.stem: pd.read_csv(path, sep=";", na_values="?") for path in sorted(locate("financial").glob("*.asc"))
    }
    times = [("loan", "date"), ("account", "date"), ("card", "issued")]
    for table, column in times:
        frames[table][column] = pd.to_datetime(frames[table][column].astype(str).str[:6], format="%y%m%d")
    problem = srl.from_tables(frames, "loan.status", positive=["B", "D"], time=list(map(".".join, times)))
    compare_auc(python, "financial", frames, problem, splits(problem, 5, seed=0, shuffle=True))


def mutagenesis(python):
    """The molecules, atoms and bonds of the Aleph problem, and a table of its rings and other groups."""
    aleph = srl.load("mutagenesis")

    def facts(name, *columns):
        table = aleph.background.table(Template.plain(Predicate(name, len(columns))))
        frame = pd.DataFrame([] if table is None else table.decoded(), columns=columns).infer_objects()
        return frame[frame.molecule_id.isin(aleph.examples[:, 0])]

    molecule = pd.DataFrame({"molecule_id": aleph.examples[:, 0], "active": aleph.labels})
    for name in "lumo", "logp":
        molecule = molecule.merge(facts(name, "molecule_id", name), how="left")
    atom = facts("atm", "molecule_id", "atom_id", "element", "type", "charge")
    bond = facts("bond", "molecule_id", "atom1_id", "atom2_id", "type").drop(columns="molecule_id")
    groups = dict.fromkeys(
        mode.template.predicate.name
        for mode in aleph.language.body
        if [place.marker for place in mode.places] == ["+", "-"] and mode.places[1].type in ("ring", "ringlist")
    )
    group = pd.concat(facts(name, "molecule_id", "kind").assign(kind=name) for name in groups)
    frames = {"molecule": molecule, "atom": atom, "bond": bond, "group": group.reset_index(drop=True)}
    problem = srl.from_tables(frames, "molecule.active", tables={"atom": {"key": "atom_id"}})
    fold_of = dict(zip(aleph.examples[:, 0], aleph.folds, strict=True))
    numbers = np.array([fold_of[name] for name in problem.examples[:, 0]])
    folds = [(np.flatnonzero(numbers != n), np.flatnonzero(numbers == n)) for n in np.unique(numbers)]
    compare_auc(python, "mutagenesis", frames, problem, folds)
    scores = held_out(aleph, splits(aleph, None, seed=0))
    print(f"mutagenesis: its Aleph form AUC {scores['auc']:.3f}, accuracy {scores['accuracy']:.3f}")


def payments(customers=20_000, rows=1_000_000):
    random = np.random.default_rng(0)
    customer = pd.DataFrame({"customer_id": range(customers), "churned": random.integers(2, size=customers)})
    customer["seen"] = pd.Timestamp("2020-07-01") + pd.to_timedelta(7 * random.integers(26, size=customers), "D")
    payment = pd.DataFrame(
        {
            "payment_id": range(rows),
            "customer_id": random.integers(customers, size=rows),
            "made": pd.Timestamp("2020-01-01") + pd.to_timedelta(random.integers(365, size=rows), "D"),
            "amount": random.lognormal(3, 1, rows).round(2),
            "fee": random.random(rows).round(2),
            "channel": random.choice(list("abcde"), rows),
            "product": random.choice(list("pqrstuvwxy"), rows),
        }
    )
    return {"customer": customer, "payment": payment}


def speed(python):
    """Both compute features that they have already chosen, from tables that they have already loaded."""
    frames = payments()
    for label, time in ("no cut-offs", []), ("26 weekly cut-offs", ["customer.seen", "payment.made"]):
        start = process_time()
        problem = srl.from_tables(frames, "customer.churned", time=time)
        loaded = process_time()
        finder = srl.RelationalFeatures(problem, aggregates="all", max_clauses=100).fit(problem.examples[:500])
        searched = process_time()
        values = np.prod(finder.transform(problem.examples).shape)
        seconds = process_time() - searched
        print(f"{label}: srl loads in {loaded - start:.1f} s, indexes and searches in {searched - loaded:.1f} s")
        print(f"{label}: srl {values:,} values in {seconds:.1f} s, {values / seconds:,.0f} a second", flush=True)
        for primitives, where in (None, None), (SHARED_PRIMITIVES, SHARED_PRIMITIVES):
            _, theirs, spent = featuretools(python, frames, problem, depth=2, primitives=primitives, where=where)
            print(
                f"{label}: featuretools with {'the same' if where else 'its default'} aggregates {theirs:,} values in "
                f"{spent:.1f} s; srl is {values / seconds / (theirs / spent):.1f} times as fast",
                flush=True,
            )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (financial, mutagenesis, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="the interpreter that has featuretools")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)} (all)")
    args = parser.parse_args()
    for name in args.parts or parts:
        parts[name](args.python)
