"""A model of tables as one SQL query, which gives a row for each row of the target's table."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast, get_args

from sqlglot import exp

from srl.errors import SrlError
from srl.evaluate.queries import EXAMPLE, EXAMPLES, TIME, choices_of, grouped_query, has_column
from srl.learners.fitted import LinearModel, RuleModel
from srl.learners.regression import Regression
from srl.logic.clauses import Shape
from srl.logic.features import Feature
from srl.logic.terms import constant
from srl.models.export import readable_model
from srl.models.saved import SavedModel
from srl.problem.tables import expressions as sql
from srl.problem.tables.expressions import Dialect, Expression
from srl.problem.tables.problem_files import vocabulary_of
from srl.problem.tables.relations import Vocabulary
from srl.problem.tables.schema import Column

log = logging.getLogger(__name__)

MAX_COLUMNS = 1600
"""PostgreSQL's limit on a result is 1,664, and SQLite's 2,000."""

_MAX_JOINED = 32
_MAX_BLOCK = 200


class _Part(NamedTuple):
    """A named subquery with at most a row per example. A missing row stands for zeros."""

    name: str
    features: list[int]


def sql_query(saved: SavedModel, dialect: str, features: bool = True) -> str:
    """The features, unless they are not wanted, and the scores if the model is linear or of rules."""
    if dialect not in get_args(Dialect):
        raise SrlError(f"the dialect must be one of {', '.join(get_args(Dialect))}, not {dialect!r}")
    if saved.tables is None:
        raise SrlError(f"this model was learned on {saved.problem}, which is not tables; `srl export` writes Prolog")
    is_readable = isinstance(saved.scorer, LinearModel | RuleModel)
    model = readable_model(saved) if is_readable or not features else None
    if len(saved.features) > MAX_COLUMNS and (features or isinstance(model, RuleModel)):
        score = "ask for --score-only (features=False in Python), or " * isinstance(model, LinearModel)
        raise SrlError(
            f"the model has {len(saved.features):,} features, and a query can have {MAX_COLUMNS:,} columns; "
            f"{score}learn a sparse linear model, as --learner smlr does"
        )
    if model is None:
        log.warning("the query has no score, since the model is neither linear nor of rules; learn with --readable")
    vocabulary = vocabulary_of(saved.tables)
    writer = _Writer(vocabulary, cast(Dialect, dialect), saved, model, features)
    comments = "".join(f"-- {line}\n" for line in writer.comments())
    return f"{comments}{writer.query().sql(dialect, pretty=True)};\n"


class _Writer:
    def __init__(
        self,
        vocabulary: Vocabulary,
        dialect: Dialect,
        saved: SavedModel,
        model: LinearModel | RuleModel | None,
        shows_features: bool,
    ) -> None:
        self._vocabulary = vocabulary
        self._dialect = dialect
        self._saved = saved
        self._model = model
        self._shows_features = shows_features
        self._linear = model if isinstance(model, LinearModel) else None
        self._sums = [] if self._linear is None else [f"s{n}" for n in range(len(self._linear.intercepts))]
        """A linear score is added up on the way, so that no subquery has to hold every feature."""
        self._subqueries: list[Expression] = []

    def comments(self) -> Iterator[str]:
        saved = self._saved
        yield f"A model of {constant(str(self._vocabulary.schema.target))}, written by srl. Run it in UTC."
        if self._model is None:
            yield "The model is neither linear nor of rules, so these are only its features."
        elif len(saved.classes) > 2:
            yield "The class with the greatest score is the prediction."
        elif saved.classes:
            yield f"score is the log-odds of {constant(saved.classes[1])}."
        else:
            is_poisson = isinstance(saved.model, Regression) and saved.model.family == "poisson"
            yield f"score is the {'logarithm of the ' * is_poisson}prediction."
        if self._shows_features:
            yield from (f"f{n}: {feature}" for n, feature in enumerate(saved.features))

    def query(self) -> Expression:
        self._name(self._examples(), EXAMPLES)
        parts = list(self._blocks())
        while len(parts) != 1 or parts[0].name.startswith("srl/block"):
            parts = [self._merged(parts[n : n + _MAX_JOINED]) for n in range(0, len(parts) or 1, _MAX_JOINED)]
        whole, schema = parts[0].name, self._vocabulary.schema
        table = schema.tables[schema.target.table]
        query = exp.Select().from_(sql.table(whole), copy=False)
        columns = [sql.named(sql.column(EXAMPLE, whole), table.key or "row_number")]
        if table.key is None:  # a number does not say which row it is, so the row comes with it
            own = [Column(schema.target.table, name) for name in table.kinds if name != schema.target.name]
            rows = exp.select(sql.column(EXAMPLE), *(sql.named(sql.column(each.name), str(each)) for each in own))
            on = sql.equal(sql.column(EXAMPLE, whole), sql.column(EXAMPLE, "r"))
            query.append("joins", exp.Join(this=sql.subquery(rows.from_(sql.table(EXAMPLES)), "r"), on=on))
            columns += [sql.column(str(each)) for each in own]
        if self._shows_features:
            columns += [sql.column(f"f{n}") for n in range(len(self._saved.features))]
        names = [f"score_{label}" for label in self._saved.classes] if len(self._saved.classes) > 2 else ["score"]
        columns += [sql.named(score, name) for score, name in zip(self._scores(), names, strict=False)]
        query.set("expressions", columns)
        query.set("with_", exp.With(expressions=self._subqueries))
        return query.order_by(sql.literal(1), copy=False)

    def _examples(self) -> Expression:
        schema = self._vocabulary.schema
        table = schema.tables[schema.target.table]
        number = exp.Window(this=exp.RowNumber())
        columns = [sql.named(sql.column(table.key) if table.key else number, EXAMPLE), exp.Star()]
        if table.time is None:
            return exp.select(*columns).from_(sql.table(schema.target.table))
        columns.append(sql.named(sql.value(sql.column(table.time), table.kinds[table.time], self._dialect), TIME))
        rows = exp.select(*columns).from_(sql.table(schema.target.table))
        return exp.select(exp.Star()).from_(sql.subquery(rows, "timed")).where(sql.known(sql.column(TIME)))

    def _blocks(self) -> Iterator[_Part]:
        """One subquery for the features of each variable of each shape."""
        families: defaultdict[tuple[Shape, int | None], list[int]] = defaultdict(list)
        for n, feature in enumerate(self._saved.features):
            families[feature.clause.shape, feature.variable].append(n)
        for family in families.values():
            for start in range(0, len(family), _MAX_BLOCK):
                yield self._block({n: self._saved.features[n] for n in family[start : start + _MAX_BLOCK]})

    def _block(self, features: dict[int, Feature]) -> _Part:
        first = next(iter(features.values()))
        choices = choices_of([feature.clause.constants for feature in features.values()])
        aggregates = dict.fromkeys(feature.aggregate for feature in features.values())
        try:
            groups = grouped_query(
                self._vocabulary, self._dialect, first.clause.shape, choices, first.variable, aggregates
            )
        except SrlError as error:
            raise SrlError(f"{error}; to export a model, learn it without that mode") from None
        values = {}
        for n, feature in features.items():
            conditions = [
                sql.equal(sql.column(f"h{hole}"), sql.literal(each.index(text)))
                for hole, (each, text) in enumerate(zip(choices, feature.clause.constants, strict=True))
                if has_column(each)
            ]
            value = sql.column(feature.aggregate)
            values[n] = exp.Sum(this=sql.when(sql.every(conditions), value, sql.literal(0)) if conditions else value)
        kept = list(features) if self._shows_features or self._linear is None else []
        columns = [sql.column(EXAMPLE), *(sql.named(values[n], f"f{n}") for n in kept)]
        for score, name in enumerate(self._sums):
            columns.append(sql.named(_total([self._term(score, n, value) for n, value in values.items()]), name))
        query = exp.Select(expressions=columns).from_(sql.subquery(groups, "g"), copy=False)
        return _Part(
            self._name(query.group_by(sql.column(EXAMPLE), copy=False), f"srl/block{len(self._subqueries)}"), kept
        )

    def _merged(self, parts: Sequence[_Part]) -> _Part:
        def cell(name: str, part: _Part) -> Expression:
            return sql.call("COALESCE", sql.column(name, part.name), sql.literal(0))

        example = sql.column(EXAMPLE, EXAMPLES)
        columns = [example, *(sql.named(cell(f"f{n}", part), f"f{n}") for part in parts for n in part.features)]
        columns += [sql.named(_total([cell(name, part) for part in parts]), name) for name in self._sums]
        query = exp.Select(expressions=columns).from_(sql.table(EXAMPLES), copy=False)
        for part in parts:
            on = sql.equal(sql.column(EXAMPLE, part.name), example)
            query.append("joins", exp.Join(this=sql.table(part.name), on=on, side="LEFT"))
        return _Part(self._name(query, f"srl/features{len(self._subqueries)}"), [n for p in parts for n in p.features])

    def _term(self, score: int, column: int, value: Expression) -> Expression:
        assert self._linear is not None
        value = sql.cast(value, "DOUBLE")
        if self._linear.is_logarithmic(column):
            size = sql.call("LN", exp.Add(this=sql.literal(1), expression=sql.call("ABS", value)))
            value = exp.Paren(this=exp.Mul(this=sql.call("SIGN", value), expression=size))
        return exp.Mul(this=sql.double(self._linear.weights[score, column]), expression=value)

    def _scores(self) -> Iterator[Expression]:
        if isinstance(self._model, LinearModel):
            for intercept, name in zip(self._model.intercepts, self._sums, strict=True):
                yield _total([sql.double(intercept), sql.column(name)])
        elif self._model is not None:
            for score, default in enumerate(self._model.default):
                terms = [sql.double(default)]
                for rule in self._model.rules:
                    holds = sql.every(
                        (exp.GT if above else exp.LTE)(this=sql.column(f"f{column}"), expression=sql.double(cut))
                        for column, cut, above in rule.conditions
                    )
                    terms.append(sql.when(holds, sql.double(rule.weights[score]), sql.literal(0)))
                yield sql.cast(_total(terms), "DOUBLE")

    def _name(self, query: Expression, name: str) -> str:
        """Each is computed once and apart, or an engine would plan one join of them all."""
        alias = exp.TableAlias(this=exp.to_identifier(name, quoted=True))
        self._subqueries.append(exp.CTE(this=query, alias=alias, materialized=True))
        return name


def _total(terms: Sequence[Expression]) -> Expression:
    """Long sums are halved, since engines limit the depth of an expression."""
    if len(terms) > _MAX_JOINED:
        terms = [exp.Paren(this=_total(half)) for half in (terms[: len(terms) // 2], terms[len(terms) // 2 :])]
    total, *others = terms or [sql.literal(0)]
    for term in others:
        total = exp.Add(this=total, expression=term)
    return total
