"""What the feature-class study compares, and the settings on which its numbers depend. Cheap to import."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

LEARNERS = ("l2-svm", "l1-svm", "lr", "smlr", "mlrules")
REDRAWS = 4
MAX_LITERALS = 4

SOURCES = ("fe", "fr", "fs", "fr|fs", "fi", "fd")
"""What a draw is made from: a feature class, or the union of two. A source's position seeds its draws."""

FeatureSet: TypeAlias = tuple[str, ...]
"""The sources whose draws are put together for one model, in the order of SOURCES."""


@dataclass(frozen=True)
class Settings:
    """All that a cell's value depends on, besides its problem. Each field is named as its flag is."""

    seed: int = 0
    folds: int = 10
    per_label: int = 500
    min_precision: float = 0.1
    min_recall: float = 0.01
    max_literals: int | None = None
    """None stands for the problem's own limit, or else MAX_LITERALS."""
    max_clauses: int = 15_000


def _cumulative(*ordering: str) -> dict[str, FeatureSet]:
    unions = accumulate((source,) for source in ordering)
    return {union[-1]: tuple(sorted(union, key=SOURCES.index)) for union in unions}


VARIANTS: Mapping[str, Mapping[str, FeatureSet]] = {
    "ordering-1": _cumulative("fe", "fr", "fs", "fi", "fd"),
    "ordering-2": _cumulative("fe", "fs", "fr", "fi", "fd"),
    "non-cumulative": {source: (source,) for source in SOURCES},
}
"""The columns of each table of accuracies, smallest class first. Variants share the feature sets they agree on."""


@dataclass(frozen=True)
class Design:
    """Which cells are wanted. A stored study can be taken further under another design."""

    variants: tuple[str, ...] = ("ordering-1",)
    learners: tuple[str, ...] = LEARNERS
    redraws: int = REDRAWS

    @property
    def feature_sets(self) -> list[FeatureSet]:
        """
        >>> Design(("ordering-1", "ordering-2")).feature_sets[-2:]
        [('fe', 'fr', 'fs', 'fi', 'fd'), ('fe', 'fs')]
        """
        return list(dict.fromkeys(each for variant in self.variants for each in VARIANTS[variant].values()))


def classes_of(sources: Iterable[str]) -> list[str]:
    """The feature classes that have to be searched.

    >>> classes_of(["fr", "fr|fs"])
    ['fr', 'fs']
    """
    return list(dict.fromkeys(name for source in sources for name in source.split("|")))
