"""What a search is asked for. Cheap to import."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from srl.logic.features import AGGREGATES
from srl.logic.modes import FEATURE_CLASSES

MAX_LITERALS = 4
MIN_SUPPORT = 2
MAX_CLAUSES = 15_000


@dataclass(frozen=True)
class SearchOptions:
    feature_class: str = "fi"
    max_literals: int = MAX_LITERALS
    min_support: int = MIN_SUPPORT
    max_clauses: int = MAX_CLAUSES
    aggregates: tuple[str, ...] = ("exists",)
    min_positives: int = 0

    def __post_init__(self) -> None:
        if self.feature_class not in FEATURE_CLASSES:
            raise ValueError(f"feature_class must be one of {', '.join(FEATURE_CLASSES)}, not {self.feature_class!r}")
        for name in ("max_literals", "min_support", "max_clauses"):
            value: object = getattr(self, name)
            if not isinstance(value, Integral) or int(value) < 1:
                raise ValueError(f"{name} must be a whole number, 1 or more, not {value!r}")


def parse_aggregates(names: str | Iterable[str]) -> tuple[str, ...]:
    """The aggregates that `none`, `all` or a list names. `exists` is always among them.

    >>> parse_aggregates("max, count")
    ('exists', 'count', 'max')
    """
    wanted = {name.strip() for name in (names.split(",") if isinstance(names, str) else names)}
    if unknown := wanted - {"none", "all", *AGGREGATES}:
        raise ValueError(f"aggregates must be none, all or some of {', '.join(AGGREGATES)}, not {min(unknown)!r}")
    return tuple(name for name in AGGREGATES if name == "exists" or name in wanted or "all" in wanted)
