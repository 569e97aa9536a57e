"""From flags to a saved model, a background and the examples to apply it to."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from srl.cli.problems import named_problem
from srl.errors import SrlError
from srl.evaluate.matrix import feature_matrix
from srl.evaluate.memory import MemoryEvaluator
from srl.logic.clauses import Clause, Literal, Shape
from srl.logic.features import Feature
from srl.logic.terms import Value
from srl.models.restoring import graph_of, restore
from srl.models.saved import SavedModel
from srl.problem.examples import unknown_notes, unlabelled_examples
from srl.problem.graph import named_nodes
from srl.problem.graph_loading import edge_list
from srl.problem.notes import note, warn_of
from srl.problem.problem import Problem


def model_and_examples(args: Namespace, facts: Sequence[Path | str]) -> tuple[Any, NDArray[np.object_]]:
    """The examples are in some files or texts or, if none is given, they are the problem's own."""
    saved = SavedModel.read(args.model)
    if saved.links:
        return _model_and_pairs(args, saved, facts)
    if saved.tables is not None:
        return _on_tables(args, saved, facts)
    head, problem = saved.head.template, named_problem(args, saved.head) if facts else _with_examples(args, saved)
    model = restore(saved, problem)
    examples = np.concatenate([unlabelled_examples(problem.background, head, f) for f in facts] or [problem.examples])
    warn_of(unknown_notes(head, examples, problem.background))
    return model, examples


def _model_and_pairs(
    args: Namespace, saved: SavedModel, facts: Sequence[Path | str]
) -> tuple[Any, NDArray[np.object_]]:
    """Pairs may also come as an edge list."""
    if not facts:
        raise SrlError(
            "a model of links needs the pairs to score: name an edge list or a file of facts with --examples"
        )
    graph = graph_of(saved, args.problem, [*args.modes, *args.background], args.trust)
    problem, head = graph.whole, saved.head.template
    model = restore(saved, problem)
    named: list[Sequence[Value]] = []
    for each in facts:
        pairs = edge_list(each, graph.names) if isinstance(each, Path) else None
        named += pairs or unlabelled_examples(problem.background, head, each).tolist()
    examples = named_nodes(problem, np.array(named, dtype=object))
    itself = Feature(Clause(Shape(head, (Literal(head, (0, 1)),))))
    linked = examples[feature_matrix(MemoryEvaluator(problem, examples), [itself]).indices]
    flattered = "links that the graph has already, which flatters their scores"
    warn_of(unknown_notes(head, examples, problem.background) + note(flattered, map(problem.example_text, linked), 3))
    return model, examples


def _on_tables(args: Namespace, saved: SavedModel, facts: Sequence[Path | str]) -> tuple[Any, NDArray[np.object_]]:
    """Every row of the target's table is an example, and one may be named by its key alone."""
    problem = named_problem(args, trained=saved.tables, labelled=False)
    warn_of(problem.notes)
    keys, chosen = problem.examples[:, 0].astype(str), []
    for each in facts:
        rows = problem.examples[keys == str(each)]
        if not len(rows) and (isinstance(each, Path) or "(" in each):
            rows = unlabelled_examples(problem.background, saved.head.template, each)
        if not len(rows) or (absent := rows[~np.isin(rows[:, 0].astype(str), keys), 0].tolist()):
            raise SrlError(f"no example of {problem.name} has the key {absent[0] if len(rows) else each}")
        chosen.append(rows)
    if not len(problem.examples):
        raise SrlError(f"{problem.name} has no rows to predict for")
    return restore(saved, problem), np.concatenate(chosen or [problem.examples])


def _with_examples(args: Namespace, saved: SavedModel) -> Problem:
    remedy = "Name a file of the examples to predict with --examples"
    try:
        problem = named_problem(args)
    except SrlError as error:
        named_problem(args, saved.head)  # if the background itself is at fault, the remedy is another
        raise SrlError(f"{error}\n{remedy}") from None
    if problem.language.head.template != saved.head.template:
        raise SrlError(f"the model is of {saved.head}, but {problem.name} has {problem.language.head}. {remedy}")
    return problem
