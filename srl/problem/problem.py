"""What there is to learn from."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self
from uuid import UUID, uuid4
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from srl.engine.background import Background
from srl.engine.constraints import Constraints
from srl.logic.modes import Language
from srl.logic.terms import constant


@dataclass(frozen=True)
class Settings:
    """What a problem's own files ask of the search. An argument or a flag wins over these."""

    max_literals: int | None = None
    min_positives: int | None = None
    min_support: int | None = None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Problem:
    """Labelled examples, the background that describes them and the language in which features are written.

    Make one with `srl.load`. A problem never changes and copies as itself, so estimators that are cloned
    share whatever has been worked out for it.
    """

    name: str
    examples: NDArray[np.object_]
    """One row per example, one column per argument of the head."""
    labels: NDArray[Any]
    """1 for a positive example and 0 for a negative one, or the value of the head's label argument."""
    folds: NDArray[np.int64] | None = None
    """The fold of each example, from 0, if the problem comes with folds."""
    language: Language
    background: Background
    settings: Settings = Settings()
    constraints: Constraints | None = None
    """The background's own rules on which clauses may be features."""
    links: Literal["directed", "undirected"] | None = None
    """If the examples are pairs of nodes of a graph, what kind its links are."""
    test: "Problem | None" = None
    """Examples set aside for testing, with the background that describes them, if the files name any."""
    notes: tuple[str, ...] = ()
    """What the reader found doubtful or left unused."""
    _token: UUID = field(default_factory=uuid4, init=False)

    def __post_init__(self) -> None:
        for array in (self.examples, self.labels, self.folds):
            if array is not None:
                array.setflags(write=False)
        _alive[self._token] = self

    def example_text(self, example: NDArray[np.object_]) -> str:
        """A row of `examples` as a Prolog fact, less its full stop."""
        return self.language.head.template.fill(map(constant, example))

    def __repr__(self) -> str:
        return f"<Problem {self.name}: {len(self.examples)} examples of {self.language.head}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._token, {f.name: getattr(self, f.name) for f in fields(self) if f.init})


_alive: WeakValueDictionary[UUID, Problem] = WeakValueDictionary()
_latest: list[Problem] = []


def _restore(token: UUID, values: dict[str, Any]) -> Problem:
    """Unpickle. A worker is sent the same problem with every task, and loads it once."""
    problem = _alive.get(token)
    if problem is None:
        problem = _alive[token] = Problem(**values)
        object.__setattr__(problem, "_token", token)
        _latest[:] = [problem]
    return problem
