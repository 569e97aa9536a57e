"""A problem of tables as the files that `srl init` writes."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from srl.logic.terms import constant
from srl.problem.problem import Problem
from srl.problem.tables.background import tables_of
from srl.problem.tables.problem_files import NAME, ProblemFile, written
from srl.problem.tables.relations import Link, Vocabulary
from srl.problem.tables.sources import without_password

_MODES = "modes.b"

_ABOUT_SETTINGS = """\
# How srl understands these tables. Paths start from this file's folder.
#
# drop        tables and "TABLE.COLUMN"s to leave out
# key         the column that identifies a row; "" numbers the rows
# time        the column that says when a row came to be, which turns on cut-offs
# columns     each is a "number", a "category", a "boolean", a "date", or an "identifier" (a number as a category)
# [reader]    how text files are written, where srl cannot tell; [tables.NAME.reader] is for one file:
#             separator = ";"   skip = 2   header_rows = 1   nulls = ["?"]   decimal = ","
#             date_format = "%d/%m/%Y"   encoding = "cp1252"
#             prefer has what srl worked out, for files in which two readings fit
#
# The modes follow from the references, times and kinds. After changing those, remove the line `modes`
# to have them inferred, or write them anew with: srl init THIS_FOLDER -o NEW_FOLDER

"""

_ABOUT_MODES = """\
% The literals that features may use. Remove a mode to keep a column or a reference out of the search.
% A rule over these predicates becomes a literal once it has a mode of its own.

"""


def problem_texts(problem: Problem, file: ProblemFile, folder: Path) -> dict[str, str]:
    """The contents of each file, by its name in a folder."""
    tables = tables_of(problem)
    assert tables is not None

    def located(path: Path) -> str:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()

    source = located(file.source) if isinstance(file.source, Path) else without_password(file.source)[0]
    settings: dict[str, Any] = {"source": source, "in_database": file.in_database, "modes": _MODES}
    settings["background"] = list(map(located, file.background))
    return {
        NAME: _ABOUT_SETTINGS + written(settings | tables.description.settled(tables.vocabulary.schema)),
        _MODES: _ABOUT_MODES + "\n".join(_declarations(problem, tables.vocabulary)) + "\n",
    }


def _declarations(problem: Problem, vocabulary: Vocabulary) -> Iterator[str]:
    yield f":- set(clauselength, {(problem.settings.max_literals or 0) + 1})."
    yield f":- modeh(1, {problem.language.head})."
    previous = None
    for mode in problem.language.body:
        if (relation := vocabulary.relations.get(mode.template)) is None:
            continue
        table = relation.tables[0] if isinstance(relation, Link) else relation.column.table
        if table != previous:
            yield f"\n% {constant(previous := table)}"
        yield f":- modeb({'*' if isinstance(relation, Link) and relation.down else 1}, {mode})."
