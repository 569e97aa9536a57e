"""A feature: one number made of the bindings of a clause's body."""

from dataclasses import dataclass

from srl.logic.clauses import Clause

NUMERIC_AGGREGATES = ("sum", "avg", "min", "max")
AGGREGATES = ("exists", "count", "distinct", *NUMERIC_AGGREGATES)


@dataclass(frozen=True, slots=True, repr=False)
class Feature:
    """An aggregate over the distinct bindings of a body's local variables, or over one variable of them."""

    clause: Clause
    aggregate: str = "exists"
    variable: int | None = None

    def texts(self) -> tuple[str, str, str]:
        """The head, the aggregate and the body, as Prolog text that shares its variables."""
        names = self.clause.names(self.variable)
        aggregate = self.aggregate if self.variable is None else f"{self.aggregate}({names[self.variable]})"
        return self.clause.head_text(names), aggregate, self.clause.body_text(names)

    def fact(self, column: int) -> str:
        """This feature as a line of `features.pl`."""
        head, aggregate, body = self.texts()
        return f"feature({column}, {head}, {aggregate}, ({body}))."

    def text(self, logarithm: bool = False) -> str:
        """A clause or, as Popescul and Ungar write it, `head ~ aggregate [query]`."""
        head, aggregate, body = self.texts()
        if aggregate == "exists":
            return f"{head} :- {body}"
        return f"{head} ~ {'log1p ' if logarithm else ''}{aggregate} [{body}]"

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Feature {self}>"
