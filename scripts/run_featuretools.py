"""featuretools' half of `benchmark_tables.py`: from the tables and `task.json` in a folder to `result.npz`."""

import json
import sys
import warnings
from pathlib import Path
from time import process_time

import featuretools as ft
import numpy as np
import pandas as pd

LOGICAL_TYPES = {"number": "Double", "category": "Categorical", "boolean": "Boolean", "date": "Datetime"}


def entity_set(folder, task):
    """Its time index admits rows up to and at the cut-off, and has to admit the example's own."""
    tables = ft.EntitySet("tables")
    for name, about in task["tables"].items():
        frame = pd.read_csv(folder / f"{name}.csv")
        keys = {about["key"], *(column for _, _, child, column in task["references"] if child == name)}
        types = {column: LOGICAL_TYPES[kind] for column, kind in about["kinds"].items() if column not in keys}
        index = {"index": about["key"] or "row", "make_index": about["key"] is None}
        tables.add_dataframe(frame, name, **index, time_index=about["time"], logical_types=types)
    for reference in task["references"]:
        tables.add_relationship(*reference)
    tables.add_interesting_values(max_values=10)
    return tables


def main(folder):
    task = json.loads((folder / "task.json").read_text())
    tables, (target, label) = entity_set(folder, task), task["target"]
    features = ft.dfs(
        entityset=tables,
        target_dataframe_name=target,
        ignore_columns={target: [label]},
        max_depth=task["depth"],
        agg_primitives=task.get("primitives"),
        trans_primitives=[] if task.get("primitives") else None,
        where_primitives=task.get("where"),
        features_only=True,
    )
    rows = {"instance_ids": task["examples"]}
    if time := task["tables"][target]["time"]:
        times = tables[target].loc[task["examples"], time].to_numpy()
        rows = {"cutoff_time": pd.DataFrame({"instance_id": task["examples"], "time": times})}
    start = process_time()
    matrix = ft.calculate_feature_matrix(features, tables, **rows)
    seconds = process_time() - start
    encoded = pd.get_dummies(matrix.loc[task["examples"]]).astype(float).replace([np.inf, -np.inf], np.nan)
    np.savez(folder / "result.npz", matrix=encoded.to_numpy(), values=matrix.size, seconds=seconds)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main(Path(sys.argv[1]))
