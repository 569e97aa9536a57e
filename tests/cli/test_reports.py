"""`--report`: one page that needs nothing else, in which users' text stays text."""

from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from baskets import has_red, write_baskets

MARKUP = "</td><script>alert(1)</script>$x^{$ 猫"
SEARCH = ["--learner", "slr", "--max-literals", 2, "--aggregates", "all"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.pictures = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        for name, value in attributes:
            if name in ("src", "href"):
                kind, _, data = value.partition(",")
                assert kind == "data:image/svg+xml;base64"
                self.pictures.append("".join(ElementTree.fromstring(b64decode(data)).itertext()))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize(("command", "pictures"), [(["learn"], 2), (["cv", "--folds", 2], 3)])
def test_markup_in_constants_and_classes_stays_text(srl, tmp_path, command, pictures):
    path = write_baskets(tmp_path, lambda *basket: "'_$x^{$<b>\\a猫'" if has_red(*basket) else "'No'", size=40)
    path.write_text(path.read_text("utf-8").replace(",red)", f",'{MARKUP}')"), "utf-8")
    srl(*command, path, *SEARCH, "--report", tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert f"t(A,_) :- holds(A,B), colour(B,'{MARKUP}')" in page.texts
    assert page.tags.isdisjoint({"script", "b", "link"})
    assert len(page.pictures) == pictures
    assert "class _$x^{$<b>" in page.pictures[0]


@pytest.mark.parametrize("command", [["learn"], ["cv", "--folds", 2]])
@pytest.mark.parametrize(
    ("label", "plot"), [(lambda _, prices: sum(prices) / 7, "prediction"), (lambda items, _: len(items), "class 4")]
)
def test_the_plots_fit_the_target(srl, tmp_path, command, label, plot):
    srl(*command, write_baskets(tmp_path, label, size=40), *SEARCH, "--report", tmp_path / "report.html", "--json")
    assert plot in Page(tmp_path / "report.html").pictures[0]


def test_a_study_reports_its_tables_and_plots_into_its_new_folder(srl, tmp_path):
    flags = "--max-literals", 2, "--folds", 2, "--redraws", 1, "--per-label", 5, "--learners", "lr", "--jobs", 1
    report = tmp_path / "study" / "report.html"
    out, _ = srl("study", write_baskets(tmp_path, has_red, size=30), *flags, "-o", report.parent, "--report", report)
    page = Page(report)
    assert {line for line in out.splitlines() if line.startswith("Fig.")} < set(page.texts)
    assert "held-out accuracy" in page.pictures[0]


def test_links_reports_its_curves_and_saves_its_model(srl, tmp_path):
    graph, model, report = tmp_path / "<b>ring.tsv", tmp_path / "model.srl", tmp_path / "report.html"
    graph.write_text("".join(f"<b>{n}\t<b>{(n + step) % 60}\n" for n in range(60) for step in (1, 2, 3)))
    flags = "--undirected", "--max-literals", 2, "--aggregates", "all", "--learner", "slr", "--recommend", "<b>0"
    result, _ = srl("links", graph, *flags, "-o", model, "--report", report, "--json")
    page, best = Page(report), result["recommendations"]["<b>0"][0]
    assert {result["terms"][0]["text"], best["node"], "Links of <b>ring"} < set(page.texts)
    assert "b" not in page.tags
    assert "average precision" in page.pictures[0]
    explanation, _ = srl("explain", model, graph, f"link('<b>0','{best['node']}')", "--json")
    assert explanation["score"] == pytest.approx(best["score"])
