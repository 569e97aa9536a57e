"""`srl predict`."""

import csv
import sys
from argparse import Namespace
from time import perf_counter

import numpy as np
from sklearn.base import is_classifier

from srl.cli.applying import model_and_examples
from srl.cli.terminal import print_json


def run(args: Namespace) -> None:
    model, examples = model_and_examples(args, [args.examples] if args.examples else [*args.pos, *args.neg])
    start = perf_counter()
    if is_classifier(model):
        classes, probabilities = model.classes_.tolist(), model.predict_proba(examples)
        predicted = model.classes_[probabilities.argmax(axis=1)]
    else:
        classes, probabilities, predicted = [], np.empty((len(examples), 0)), model.predict(examples)
    seconds = perf_counter() - start
    rows = zip(map(model.problem.example_text, examples), predicted.tolist(), probabilities.tolist(), strict=True)
    if args.json:
        records = [dict(zip(("example", "prediction", "probabilities"), row, strict=True)) for row in rows]
        sizes = {"examples": len(examples), "features": len(model.features_), "seconds": seconds}
        print_json(sizes | {"classes": classes, "predictions": records})
        return
    table = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    table.writerow(["example", "prediction", *(f"p({label})" for label in classes)])
    table.writerows([example, prediction, *chances] for example, prediction, chances in rows)
