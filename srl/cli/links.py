"""`srl links`."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Any

from srl.cli.common import counts, report_budget, search_arguments, search_line
from srl.cli.outputs import check_outputs
from srl.cli.terminal import print_json
from srl.experiments.curves import Curve, figure
from srl.experiments.links import MODEL, Scores, split_links
from srl.experiments.recommendation import Recommendation, candidates
from srl.experiments.report import Plot, Section, Table, write_report
from srl.models.classifier import RelationalClassifier
from srl.problem.edge_lists import read_names
from srl.problem.graph import Graph
from srl.problem.graph_loading import load_graph
from srl.text import decimal, percent, table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_REASONS = 3


def run(args: Namespace) -> None:
    check_outputs(args.output, args.report, args.curves)
    graph = load_graph(args.problem, args.relation, args.undirected, args.trust)
    for node in args.recommend:
        candidates(graph, node)  # a misspelt name should not cost a search
    split = split_links(
        graph,
        links_only=args.links_only,
        links=args.links,
        within=args.within and read_names(args.within),
        negatives=args.negatives,
        new_nodes=args.new_nodes,
        random_state=args.seed,
    )
    search: dict[str, Any] = search_arguments(args) | {
        "feature_class": args.feature_class or "fd",
        "aggregates": args.aggregates or "all",
    }
    model = RelationalClassifier(
        split.training, **search, learner=args.learner, random_state=args.seed, n_jobs=args.jobs
    )
    start = perf_counter()
    model.fit(split.training.examples, split.training.labels)
    seconds = perf_counter() - start
    report_budget(args, model.complete_ or model.interrupted_)
    if args.output:
        model.save(args.output)

    scores = split.scores(model)
    curves = split.curves(model) if args.curves or args.report else []
    if args.curves:
        _figure(args, graph, curves).savefig(args.curves)
    recommended = {node: split.recommend(model, node, args.top) for node in args.recommend}
    summary = [
        *_headline(args, graph, len(split.test.labels) // 2).splitlines(),
        f"{search_line(model)}; {args.learner}; {seconds:.1f} s",
    ]
    comparison = _comparison(args.learner, scores)
    recommendations = {node: _recommendations(links) for node, links in recommended.items()}
    if args.report:
        _report(args, model, summary, comparison, _figure(args, graph, curves), recommendations)
    if args.json:
        sizes = {"nodes": len(graph.nodes), "links": len(graph.links), "undirected": graph.undirected}
        print_json(counts(split.test) | sizes | {"seconds": seconds} | _record(model, scores, curves, recommended))
        return
    print(*summary, "", model.summary(), "", table(*comparison), sep="\n")
    if args.output:
        print(f"\nSaved the model in {args.output}")
    if args.curves:
        print(f"\nDrew precision against recall in {args.curves}")
    for node, links in recommendations.items():
        listing = f"Likeliest new links from {node}:\n{table(*links)}"
        print(f"\n{listing if links.rows else f'{node} is linked to every node already'}")


def _figure(args: Namespace, graph: Graph, curves: Sequence[Curve]) -> "Figure":
    named = [curve._replace(method=args.learner) if curve.method == MODEL else curve for curve in curves]
    return figure(named, f"{graph.name}: held-out links against {args.negatives} non-links")


def _report(
    args: Namespace,
    model: RelationalClassifier,
    summary: Sequence[str],
    comparison: Table,
    curves: "Figure",
    recommendations: Mapping[str, Table],
) -> None:
    from srl.cli.sections import model_sections

    plot = Plot("Precision against recall on the test links, as non-links get more common.", curves)
    sections = [
        Section("Scores", "A baseline's threshold is the best one in training.", comparison, [plot]),
        *model_sections(model, len(model.problem.labels)),
        *(Section(f"Likeliest new links from {node}", table=links) for node, links in recommendations.items()),
    ]
    write_report(args.report, f"Links of {model.problem.name}", summary, sections)


def _headline(args: Namespace, graph: Graph, size: int) -> str:
    kind = "undirected" if graph.undirected else "directed"
    return (
        f"{graph.name}: {len(graph.nodes):,} nodes, {len(graph.links):,} {kind} links of {graph.relation.predicate}\n"
        f"{size:,} links{' of new nodes' * args.new_nodes} and {size:,} {args.negatives} non-links each for "
        "training and testing; neither set is in the background"
    )


def _comparison(learner: str, scores: Mapping[str, Scores]) -> Table:
    rows = [
        [learner if name == MODEL else name, percent(trained), decimal(ranked), percent(accuracy), decimal(auc)]
        for name, (trained, ranked, accuracy, auc) in scores.items()
    ]
    return Table(["method", "training accuracy", "training AUC", "test accuracy", "test AUC"], rows)


def _recommendations(links: Sequence[Recommendation]) -> Table:
    rows = []
    for link in links:
        reasons = [[decimal(r.effect, "+"), f"{r.value:,.12g}", str(r.feature)] for r in link.reasons[:_REASONS]]
        first, *others = reasons or [["", "", ""]]
        rows += [[str(link.node), decimal(link.score, "+"), *first], *(["", "", *other] for other in others)]
    return Table(["to", "score", "effect", "value", "feature"], rows, (0, 4))


def _record(
    model: RelationalClassifier,
    scores: Mapping[str, Scores],
    curves: Sequence[Curve],
    recommended: Mapping[str, Sequence[Recommendation]],
) -> dict[str, Any]:
    methods: dict[str, dict[str, Any]] = {
        name: {
            "accuracy": score.accuracy,
            "auc": score.auc,
            "training": {"accuracy": score.training_accuracy, "auc": score.training_auc},
        }
        for name, score in scores.items()
    }
    for curve in curves:
        methods[curve.method].setdefault("average_precision", {})[curve.ratio] = curve.average_precision
    return (
        {"features": len(model.features_), "clauses": model.n_clauses_, "complete": model.complete_}
        | methods.pop(MODEL)
        | {"baselines": methods}
        | {"intercept": model.intercept_.tolist(), "terms": [term._asdict() for term in model.terms_]}
        | {"recommendations": {node: list(map(_link_record, links)) for node, links in recommended.items()}}
    )


def _link_record(link: Recommendation) -> dict[str, Any]:
    reasons = [reason._asdict() | {"feature": str(reason.feature)} for reason in link.reasons]
    return {"node": str(link.node), "score": link.score, "reasons": reasons}
