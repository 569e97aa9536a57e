"""What a background says of clauses: Aleph's `prune/1` and integrity constraints."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from srl.engine.background import Background
from srl.engine.bridge import ask, listed
from srl.logic.clauses import Clause
from srl.logic.modes import Predicate, Template

PRUNE = Predicate("prune", 1)
FALSE = Predicate("aleph_false", 0)
"""What the loader makes of `false :- Body`."""

HYPOTHESIS = Predicate("hypothesis", 3)
ALEPH_LIBRARY = {
    HYPOTHESIS: """hypothesis(Head, Body, Label) :-
        nb_current('$srl_hypothesis', (Head :- Body)),
        freeze(Label, throw(srl_stop("srl has no coverage to give as the third argument of hypothesis/3"))).""",
    Predicate("in", 2): "in(Body, Goal) :- Body = (A, B) -> ( Goal = A ; in(B, Goal) ) ; Goal = Body.",
}
"""The predicates of Aleph's own that constraints use to look at a clause."""


class Verdict(IntEnum):
    ACCEPTED = 0
    REJECTED = 1
    """It is no feature, but its refinements may be."""
    PRUNED = 2
    """Neither it nor its refinements are."""


@dataclass(frozen=True)
class Constraints:
    background: Background
    hooks: tuple[Predicate, ...]
    """Those of PRUNE and FALSE that apply, in that order."""

    def verdicts(self, clauses: Iterable[Clause]) -> list[Verdict]:
        goals = {PRUNE: f"{Verdict.PRUNED:d}-(Clause^prune(Clause))", FALSE: f"{Verdict.REJECTED:d}-(_^aleph_false)"}
        for hook in self.hooks:
            self.background.definition(Template.plain(hook))
        texts = (_text(clause, f"C{n}_") for n, clause in enumerate(clauses))
        hooks = listed(goals[hook] for hook in self.hooks)
        reply = ask("srl_constraints:clause_verdicts", self.background.module.name, hooks, listed(texts))
        return list(map(Verdict, reply))


def _text(clause: Clause, prefix: str) -> str:
    names = [f"{prefix}{variable}" for variable in range(clause.shape.variables)]
    return f"({clause.head_text(names)} :- {clause.body_text(names)})"
