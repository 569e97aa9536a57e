"""The citation datasets of the catalogue, each read from its folder into typed relations."""

import csv
import gzip
import html
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from srl.engine.background import Background
from srl.logic.modes import Language, Mode, Place, Predicate, Template
from srl.logic.tables import Table
from srl.problem.edge_lists import parse_edge_list, read_lines
from srl.problem.problem import Problem, Settings
from srl.problem.schema import Signature, pair_table

Relations: TypeAlias = Mapping[Signature, Table]
"""The first is the one to predict, unless the user names another."""

CITES = Signature("cites", ("doc", "doc"))
AUTHOR = Signature("author", ("doc", "person"))
PUBLISHED_IN = Signature("published_in", ("doc", "venue"))
HAS_WORD = Signature("has_word", ("doc", "word"))


def read_aan(folder: Path) -> Relations:
    """The papers that the metadata describes and that have a citation to or from another such."""
    blocks = (folder / "acl-metadata.txt").read_text(encoding="latin-1").split("\n\n")
    records = (dict(re.findall(r"^(\w+) = \{(.*)\}", html.unescape(block), re.MULTILINE)) for block in blocks)
    papers = {record["id"]: record for record in records if record}
    listed = parse_edge_list(folder / "acl.txt", read_lines(folder / "acl.txt"))
    cites = pair_table(pair for pair in listed if pair[0] != pair[1] and papers.keys() >= set(pair))
    linked = [papers[str(name)] for name in cites.values]
    authors = ((paper["id"], name.strip()) for paper in linked for name in paper["author"].split(";"))
    return {
        CITES: cites,
        AUTHOR: pair_table(pair for pair in authors if pair[1]),
        PUBLISHED_IN: pair_table((paper["id"], venue) for paper in linked if (venue := paper["venue"].strip())),
    }


def read_hepth(folder: Path) -> Relations:
    """The graph numbers its papers from 1, and a second file has their arXiv identifiers, less leading zeros."""
    with (folder / "arxiv-cit-hep-th-ids.csv").open(encoding="utf-8", newline="") as file:
        names = {number: paper.zfill(7) for paper, number in csv.reader(file)}
    with gzip.open(folder / "arxiv-cit-hep-th.jlg", "rt", encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {CITES: pair_table((names[citing], names[cited]) for citing, cited in rows if citing != cited)}


def read_cora(folder: Path) -> Relations:
    cora = _Cora.read(folder)
    papers, words = cora.counts.coords
    return {CITES: cora.cites, HAS_WORD: pair_table(zip(cora.papers[papers], cora.words[words], strict=True))}


GRAPH_READERS: Mapping[str, Callable[[Path], Relations]] = {
    "aan": read_aan,
    "cit-hepth": read_hepth,
    "cora-linqs": read_cora,
}


def read_cora_topics(folder: Path) -> Problem:
    """Popescul and Ungar's first example: a paper's topic, from its words and those of the papers linked to it."""
    cora = _Cora.read(folder)
    papers, words = cora.counts.coords
    counts, positions = np.unique(cora.counts.data.astype(int), return_inverse=True)
    offsets = 0, len(cora.papers), len(cora.papers) + len(cora.words)
    codes = (np.column_stack([papers, words, positions]) + offsets).astype(np.int32)
    word_count = Mode(
        Template.plain(Predicate("word_count", 3)), (Place("+", "doc"), Place("#", "word"), Place("-", "int"))
    )
    tables = {
        CITES.predicate: cora.cites,
        word_count.template.predicate: Table([*cora.papers, *cora.words, *counts.tolist()], codes),
    }
    head = Mode(Template(Predicate("topic", 2), ("topic(", ",_)")), (Place("+", "doc"),))
    return Problem(
        name="cora-topics",
        examples=cora.papers[:, None],
        labels=cora.topics,
        # Two words that share a count would make a clause of each of a million pairs of words.
        language=Language(head, (*CITES.modes(), word_count), max_repeats=1),
        background=Background(tables=tables),
        settings=Settings(max_literals=2),
    )


class _Cora(NamedTuple):
    papers: NDArray[np.object_]
    topics: NDArray[np.str_]
    cites: Table
    words: NDArray[np.object_]
    counts: sparse.coo_array
    """A row per paper and a column per word."""

    @classmethod
    def read(cls, folder: Path) -> "_Cora":
        with np.load(folder / "cora.npz") as arrays:
            cited_by, counts = (
                sparse.csr_array(
                    tuple(arrays[f"{name}_{part}"] for part in ("data", "indices", "indptr")),
                    shape=tuple(arrays[f"{name}_shape"]),
                ).tocoo()
                for name in ("adj", "attr")
            )
            papers, topics = arrays["node_names"].astype(object), arrays["class_names"][arrays["labels"]]
        cited, citing = cited_by.coords
        words = np.array([f"w{n}" for n in range(counts.shape[1])], dtype=object)
        return cls(papers, topics, pair_table(zip(papers[citing], papers[cited], strict=True)), words, counts)
