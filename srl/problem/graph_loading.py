"""From a name, a file or pairs in memory to a graph."""

import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from srl.engine.background import Background, Purity
from srl.errors import SrlError
from srl.files import PathName
from srl.logic.modes import Mode, Template
from srl.problem.bias import body_modes, unreachable_notes
from srl.problem.catalogue import datasets, locate
from srl.problem.citations import GRAPH_READERS, Relations
from srl.problem.declarations import ModeDeclaration
from srl.problem.edge_lists import parse_edge_list, read_lines
from srl.problem.graph import Graph
from srl.problem.layouts import PROLOG_SUFFIXES
from srl.problem.notes import warn_of
from srl.problem.program import Program
from srl.problem.schema import Signature, pair_table, schema_modes

_PROLOG_LINE = re.compile(r"\s*(:-|[a-z]\w*\(.*\)\s*\.\s*(%.*)?$)")


def load_graph(
    source: PathName | Iterable[Any],
    relation: str | Signature | None = None,
    undirected: bool = False,
    trust: bool = False,
) -> Graph:
    """A dataset, an edge list, a Prolog file or pairs of names. A path that exists wins over a dataset's name.

    A relation that comes with its types needs no mode.
    """
    name = relation.name if isinstance(relation, Signature) else relation
    if not isinstance(source, str | PathLike):
        return _edges("graph", _named_pairs(source), name, undirected)
    path = Path(source).expanduser()
    if not path.is_file() and len(path.parts) == 1 and not path.suffix:
        if path.is_dir() and path.name not in datasets():
            raise SrlError(f"{path} is a folder; name an edge list or a Prolog file")
        return _dataset(path.name, name, undirected)
    if (pairs := edge_list(path)) is not None:
        return _edges(path.stem, pairs, name, undirected)
    return _program(path, relation, undirected, trust)


def edge_list(path: Path, nodes: Iterable[str] = ()) -> list[tuple[str, str]] | None:
    """The pairs of names in a file, or None if it is Prolog. A line with one of the `nodes` is no header."""
    if path.suffix in PROLOG_SUFFIXES:
        return None
    lines = read_lines(path)
    return None if any(map(_PROLOG_LINE.match, lines[:100])) else parse_edge_list(path, lines, nodes)


def schema_graph(name: str, relations: Relations, relation: str | None = None, undirected: bool = False) -> Graph:
    """The graph of one of some tables, with the paper's operator over all of them."""
    target = _chosen(name, list(relations), relation) if relation else next(iter(relations))
    modes = schema_modes(signature for signature in relations if signature != target)
    background = Background(tables={signature.predicate: table for signature, table in relations.items()})
    return Graph.of(name, target, modes, background, undirected)


def _dataset(name: str, relation: str | None, undirected: bool) -> Graph:
    if name in datasets() and name not in GRAPH_READERS:
        raise SrlError(f"{name} is not a graph; the graphs are {', '.join(GRAPH_READERS)}")
    folder = locate(name)
    return schema_graph(name, GRAPH_READERS[name](folder), relation, undirected)


def _edges(name: str, pairs: Iterable[Sequence[str]], relation: str | None, undirected: bool) -> Graph:
    signature = Signature((relation or "link").removesuffix("/2"), ("node", "node"))
    return schema_graph(name, {signature: pair_table(pairs)}, None, undirected)


def _named_pairs(pairs: Iterable[Any]) -> Iterable[Sequence[str]]:
    for pair in pairs:
        names = list(pair) if isinstance(pair, Iterable) and not isinstance(pair, str) else []
        if len(names) != 2 or any(name is None or name != name for name in names):
            raise SrlError(f"a link must be a pair of names, not {pair!r}")
        yield list(map(str, names))


def _program(path: Path, relation: str | Signature | None, undirected: bool, trust: bool) -> Graph:
    """The link relation takes its types from a mode and is joined in every way; the others, as their modes say."""
    program = Program(trust)
    program.consult(path)
    background = Background.from_module(program.module)
    declared = [d for d in program.declarations if isinstance(d, ModeDeclaration) and _is_binary(d.mode)]
    heads = [d for d in declared if d.head and not d.body]
    schema = list(dict.fromkeys(Signature.of(d.mode) for d in (heads + declared if relation else heads or declared)))
    target = relation if isinstance(relation, Signature) else _chosen(str(path), schema, relation)
    _require_facts(path, target.head().template, background)
    modes, notes = body_modes(program.declarations, target.head(), background, held_out=True)
    warn_of((*program.notes, *notes, *unreachable_notes(target.head(), modes)))
    return Graph.of(path.stem, target, modes, background, undirected)


def _require_facts(path: Path, template: Template, background: Background) -> None:
    """A link that a rule derives cannot be held out, since the facts that imply it would stay."""
    purity, _, reached = background.definition(template)
    if purity is Purity.UNDEFINED:
        raise SrlError(f"{path}: no facts of {template.predicate}")
    others = sorted(set(reached) - {template.predicate})
    if others or purity is not Purity.JOIN:
        over = f" over {', '.join(map(str, others))}" if others else ""
        raise SrlError(
            f"{path}: {template.predicate} has rules{over}, so its links cannot be taken out of the background; "
            "predict a relation of facts, with --undirected if it holds both ways"
        )


def _is_binary(mode: Mode) -> bool:
    return len(mode.places) == 2 and mode.template == Template.plain(mode.template.predicate)


def _chosen(where: str, schema: Sequence[Signature], relation: str | None) -> Signature:
    names = list(dict.fromkeys(signature.name for signature in schema))
    if relation is None and len(names) > 1:
        raise SrlError(f"{where}: say with --relation which to predict: {', '.join(names)}")
    name = (relation or (names or ["link"])[0]).removesuffix("/2")
    if name not in names:
        known = f"the relations of two arguments are {', '.join(names)}" if names else ""
        fix = known or f"give its types in a mode such as :- modeb(*, {name}(+node,-node))."
        raise SrlError(f"{where}: no relation {name}/2 is declared; {fix}")
    return schema[[signature.name for signature in schema].index(name)]
