"""How a text file spells its numbers, dates and missing values.

DuckDB tries each known spelling on a whole column. One that fits every cell is taken, unless another fits as
well and gives other values: then the user has to say which is meant.

The SQL here is DuckDB's alone and names only our own columns; the user's text enters it through `_listed`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from srl.errors import SrlError
from srl.problem.tables.connections import DuckDB
from srl.problem.tables.description import NULLS, Description
from srl.problem.tables.expressions import literal
from srl.problem.tables.schema import Kind

CELLS = '"/cells"'
"""The table of a file's text, under a name that no file has."""

_DAYS = (
    *("%d/%m/%Y", "%m/%d/%Y", "%Y/%m/%d", "%d-%m-%Y", "%m-%d-%Y", "%d.%m.%Y", "%d-%b-%Y"),
    *("%d/%m/%y", "%m/%d/%y", "%y/%m/%d", "%d.%m.%y", "%d-%b-%y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"),
)
_PACKED_DAYS = ("%Y%m%d", "%y%m%d", "%d%m%y", "%m%d%y")
_HOURS = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")

_SAMPLE = 200
_MOSTLY = 0.9


def mend(setting: str) -> str:
    return f"give the reader setting {setting} (after --reader, or in the problem file)"


class _Spelling(NamedTuple):
    kind: Kind
    pattern: str
    """What a cell looks like."""
    conversion: str
    """With CELL for the text."""
    setting: str = ""
    """The reader setting that asks for it, if it is a guess."""

    def of(self, cell: str) -> str:
        """NULL where a cell is not spelt so."""
        converted = self.conversion.replace("CELL", cell, 1)
        return f"CASE WHEN regexp_full_match({cell}, {_listed(self.pattern)}) THEN {converted} END"


class Speller:
    """Types the columns of one file."""

    def __init__(self, database: DuckDB, path: Path, separator: str, description: Description) -> None:
        self.notes: list[str] = []
        self.readings: set[str] = set()
        """The settings that were worked out."""
        self._database = database
        self._path = path
        self._separator = separator
        self._description = description
        self._reader = description.reader_of(path.stem)
        self._nulls = NULLS if self._reader.nulls is None else self._reader.nulls

    def values(self, names: Mapping[str, str]) -> dict[str, str]:
        """SQL for the typed value of each named column of CELLS."""
        fitting = {cell: self._fitting(cell, name) for cell, name in names.items()}
        certain = {fits[0].setting for fits in fitting.values() if len(fits) == 1}
        values = {}
        for cell, name in names.items():
            is_text = self._kind(name) in (None, "category")
            values[cell] = _unless(cell, (self._reader.nulls or ()) if is_text else self._nulls)
        for cell, fits in fitting.items():
            if fits:
                values[cell] = self._chosen(cell, names[cell], fits, certain).of(_unless(cell, self._nulls))
        return values

    def _kind(self, name: str) -> Kind | None:
        """How a column is spelt, if its kind is given."""
        kind = self._description.table(self._path.stem).columns.get(name)
        return "number" if kind == "identifier" else kind

    def _fitting(self, cell: str, name: str) -> list[_Spelling]:
        """The different readings of a column as numbers, dates or booleans. Text has none."""
        kind, is_time = self._kind(name), self._description.is_time(self._path.stem, name)
        sample = [text for (text,) in self._select(cell, "text", limit=_SAMPLE)]
        if kind == "category" or not sample:
            return []
        known = [each for each in self._spellings(kind, is_time) if kind in (None, each.kind)]
        alike = [each for each in known if any(map(re.compile(each.pattern).fullmatch, sample))]
        shares = self._shares(cell, list(self._shares(cell, alike, _SAMPLE)))
        fits = [spelling for spelling, share in shares.items() if share == 1]
        if not fits:
            best, share = max(shares.items(), key=lambda item: item[1], default=(known[0], 0))
            # A few words among numbers are a mistake. Digits alone that fit no number are codes, such as 02134.
            is_mistake = share >= _MOSTLY and self._select(cell, "text", "NOT regexp_full_match(text, '[0-9]+')", 1)
            if is_mistake or is_time or kind is not None:
                raise SrlError(self._complaint(cell, name, best))
            return []
        if self._reader.nulls is None:
            marks = self._database.run(f"SELECT DISTINCT {cell} FROM {CELLS} WHERE {cell} IN ({_listed(*NULLS)})")
            if shown := " and ".join(sorted(repr(mark) for (mark,) in marks)):
                self.notes.append(f"{self._path}: read {shown} in {name} as missing, since nulls is not set")
        first, *others = (spelling for spelling in fits if spelling.kind == fits[0].kind)
        rivals = [other for other in others if self._difference(cell, first, other)]
        return [first._replace(setting="")] if others and not rivals else [first, *rivals]  # no evidence for either

    def _shares(self, cell: str, spellings: Sequence[_Spelling], limit: int | None = None) -> dict[_Spelling, float]:
        """The part of a column that each spelling fits, if it fits any."""
        counts = ", ".join(f"COUNT({each.of('text')}) / COUNT(*)" for each in spellings)
        shares = self._select(cell, counts, limit=limit)[0] if spellings else ()
        return {spelling: share for spelling, share in zip(spellings, shares, strict=True) if share}

    def _chosen(self, cell: str, name: str, fits: Sequence[_Spelling], certain: set[str]) -> _Spelling:
        """What a column leaves open, the file's others may settle, or `prefer`. Between commas, 1.234 has a point."""
        agreed = fits
        for settings in (certain, self._reader.prefer):
            if len(agreed) > 1:
                agreed = [spelling for spelling in agreed if spelling.setting in settings] or agreed
        if len(agreed) > 1 and self._separator == "," and "decimal=," not in certain:
            has_comma = self._select(cell, "text", "contains(text, ',')", 1)
            agreed = [spelling for spelling in agreed if spelling.setting == "decimal=." and not has_comma]
        if len(agreed) != 1:
            choices = " or ".join(repr(spelling.setting) for spelling in fits)
            example = self._difference(cell, fits[0], fits[1])
            raise SrlError(f"{self._path}: {example!r} in column {name} has more than one reading; {mend(choices)}")
        if agreed[0].setting not in ("", "decimal=."):
            self.notes.append(f"{self._path}: read {name} with {agreed[0].setting}")
        self.readings |= {agreed[0].setting} - {""}
        return agreed[0]

    def _complaint(self, cell: str, name: str, best: _Spelling) -> str:
        ((stray,),) = self._select(cell, "text", f"{best.of('text')} IS NULL", 1)
        spelling = {"date": ", date_format=FORMAT if it is a date", "number": ", decimal=MARK if it is a number"}
        return (
            f"{self._path}: column {name} should hold {best.kind}s, but has {stray!r}. Mend that cell, "
            "remove its row if it is a total, or "
            f"{mend(repr(f'nulls={stray}'))} if it marks a missing value{spelling.get(best.kind, '')}, or skip=N or "
            'header_rows=N if it belongs to the header. For text, set the kind of the column to "category"'
        )

    def _spellings(self, kind: Kind | None, is_time: bool) -> Iterator[_Spelling]:
        yield from self._dates(expected=is_time or kind == "date")
        yield from self._numbers(expected=kind == "number")
        yield _Spelling("boolean", "(?i)true|false" if kind is None else ".*", "TRY_CAST(CELL AS BOOLEAN)")

    def _numbers(self, expected: bool) -> Iterator[_Spelling]:
        """A code such as 007, or one too long for an integer, is text unless the user says otherwise."""
        whole = "[0-9]+" if expected else "(0|[1-9][0-9]{0,17})"
        yield _Spelling("number", f"[-+]?{whole}", "TRY_CAST(CELL AS BIGINT)")
        for point in self._reader.decimal or ".,":
            gap = f"[{',' if point == '.' else '.'} '\u00a0\u202f]"
            digits = rf"({whole}|[1-9]\d{{0,2}}({gap}\d{{3}})+)([{point}]\d*)?|[{point}]\d+"
            plain = f"TRY_CAST(replace(regexp_replace(CELL, {_listed(gap)}, '', 'g'), ',', '.') AS DOUBLE)"
            setting = "" if self._reader.decimal else f"decimal={point}"
            yield _Spelling("number", rf"[-+]?({digits})([eE][-+]?\d+)?", plain, setting)

    def _dates(self, expected: bool) -> Iterator[_Spelling]:
        """ISO 8601 is always understood. Bare digits such as 930705 are a date only where one is expected."""
        yield _Spelling("date", r"\d{4}-\d\d?-\d\d?([ T].*)?", "CAST(TRY_CAST(CELL AS TIMESTAMPTZ) AS TIMESTAMP)")
        if given := self._reader.date_format:
            yield _Spelling("date", r".*\d.*" if expected else r".*(\d\D|\D\d).*", _parsed(*given))
            return
        for days in _DAYS:
            yield _Spelling("date", r"\w+[-/. ]\w+,?[-/. ]\d+( .*)?", _parsed(days), f"date_format={days}")
        for days in _PACKED_DAYS:
            pattern = rf"\d{{{8 if '%Y' in days else 6}}}( .*){'?' * expected}"
            yield _Spelling("date", pattern, _parsed(days), f"date_format={days}")

    def _difference(self, cell: str, one: _Spelling, other: _Spelling) -> str | None:
        return next(
            (text for (text,) in self._select(cell, "text", f"{one.of('text')} <> {other.of('text')}", 1)), None
        )

    def _select(
        self, cell: str, values: str, condition: str = "true", limit: int | None = None
    ) -> list[tuple[Any, ...]]:
        """From the cells of a column that are not missing."""
        cells = f"FROM (SELECT {_unless(cell, self._nulls)} AS text FROM {CELLS}) WHERE text IS NOT NULL"
        return self._database.run(f"SELECT {values} FROM ({cells} AND {condition} LIMIT {limit or 'ALL'})")


def _parsed(*days: str) -> str:
    """DuckDB's %Y also takes 20 for the year 20, which no one means."""
    formats = [day + hours for day in days for hours in (_HOURS if "%M" not in day else [""])]
    parsed = f"CAST(try_strptime(CELL, [{_listed(*formats)}]) AS TIMESTAMP)"
    return f"NULLIF(GREATEST({parsed}, TIMESTAMP '0100-01-01'), TIMESTAMP '0100-01-01')"


def _unless(cell: str, marks: Sequence[str]) -> str:
    return f"CASE WHEN {cell} NOT IN ({_listed(*marks)}) THEN {cell} END" if marks else cell


@lru_cache(256)
def _listed(*texts: str) -> str:
    return ", ".join(literal(text).sql("duckdb") for text in texts)
