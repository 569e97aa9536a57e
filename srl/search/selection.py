"""Structural regression: the search feeds features to forward selection, and keeps only those selected."""

from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

from srl.evaluate.coverage import stacked, unpacked
from srl.learners.likelihoods import Family
from srl.learners.selection import Candidate, ForwardSelection, Selection
from srl.logic.features import NUMERIC_AGGREGATES, Feature
from srl.search.columns import Block, Columns
from srl.search.search import Search


def select(search: Search, columns: Columns, labels: NDArray[Any], family: Family) -> tuple[Selection[Feature], bool]:
    """The model that BIC chooses, and whether Ctrl-C ended the search; the model is whole either way."""
    selection: ForwardSelection[Feature] = ForwardSelection(labels, family)
    try:
        for nodes in search:
            for block in columns.blocks(nodes):
                selection.offer(_candidates(block))
    except KeyboardInterrupt:
        return selection.result(), True
    return selection.result(), False


def _candidates(block: Block) -> Iterator[Candidate[Feature]]:
    """An aggregate that is undefined on an empty set comes with the term that says where it is defined."""
    lines = block.lines.toarray()
    defined = unpacked(stacked(block.coverages), lines.shape[1])
    for feature, line, where in zip(block.features, lines, defined, strict=True):
        if feature.aggregate in NUMERIC_AGGREGATES and not where.all():
            yield (Feature(feature.clause), where.astype(float)), (feature, line)
        else:
            yield ((feature, line),)
