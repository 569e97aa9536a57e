"""The command for link prediction."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from srl.cli.flags.models import report_flag, saving_flag
from srl.cli.flags.shared import Commands, run_flags, search_flags, trust_flag, whole
from srl.learners.names import RELATIONAL_LEARNERS

_PICTURES = (".png", ".svg", ".pdf")


def add_commands(commands: Commands) -> None:
    commands.add("links", "predict the links of a graph", _graph_flags, _link_search_flags, _output_flags, run_flags)


def _graph_flags(command: ArgumentParser) -> None:
    command.add_argument(
        "problem", metavar="PROBLEM", help="a dataset, a two-column edge list, or a Prolog file of facts and modes"
    )
    graph = command.add_argument_group("graph")
    graph.add_argument("--relation", metavar="R", help="the relation to predict; for an edge list, what to call it")
    graph.add_argument("--undirected", action="store_true", help="a link holds both ways")
    graph.add_argument("--links-only", action="store_true", help="let features use no other relation")
    trust_flag(command)
    examples = command.add_argument_group("examples")
    examples.add_argument(
        "--links", type=whole(2), metavar="N", help="links each for training and testing (2500; fewer if it is small)"
    )
    examples.add_argument("--within", type=Path, metavar="FILE", help="sample among these nodes, one on each line")
    examples.add_argument(
        "--negatives", choices=("uniform", "degree", "two-hop"), default="uniform", help="the non-links (uniform)"
    )
    examples.add_argument("--new-nodes", action="store_true", help="predict for nodes of which no link is known")


def _link_search_flags(command: ArgumentParser) -> None:
    search_flags(command, feature_class="fd", max_literals=3, aggregates="all")
    command.add_argument_group("model").add_argument(
        "--learner", choices=RELATIONAL_LEARNERS, default="slr", help="(slr)"
    )


def _output_flags(command: ArgumentParser) -> None:
    saving_flag(command)
    report_flag(command)
    group = command.add_argument_group("output")
    group.add_argument("--curves", type=_picture, metavar="FILE", help="draw precision against recall: PNG, SVG or PDF")
    group.add_argument(
        "--recommend", action="append", default=[], metavar="NODE", help="list its likeliest new links; may be repeated"
    )
    group.add_argument("--top", type=whole(1), default=10, metavar="K", help="links to recommend (10)")


def _picture(text: str) -> Path:
    path = Path(text)
    if path.suffix.lower() not in _PICTURES:
        raise ArgumentTypeError(f"expected a name that ends in one of {', '.join(_PICTURES)}, not {text!r}")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {path.parent}")
    return path
