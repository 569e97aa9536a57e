"""Aleph's settings: those that srl honours, and a note of those that it does not."""

import re
from collections.abc import Iterable

from srl.engine.sources import Source
from srl.logic.terms import Term, Value, constant
from srl.problem.declarations import Declaration, Setting
from srl.problem.notes import note

MAX_SET_LITERALS = 6
"""Each level of the search gets a share of the budget, so more levels than this only starve the first ones."""


class AlephSettings:
    """The last value given to each key. Aleph's own defaults never apply."""

    def __init__(self, declarations: Iterable[Declaration]) -> None:
        last = {setting.key: setting for setting in declarations if isinstance(setting, Setting)}
        self._unread = {key: setting for key, setting in last.items() if setting.value is not None}
        self._notes: list[str] = []

    def integer(self, key: str, least: int) -> int | None:
        setting = self._unread.pop(key, None)
        if setting is None or setting.value == "inf":
            return None
        value = setting.value
        if isinstance(value, Term) and re.fullmatch(r"\d+( [+-] \d+)+", value.text):
            value = sum(map(int, re.findall(r"[+-]?\d+", value.text.replace(" ", ""))))
        if not isinstance(value, int) or value < least:
            raise setting.source.error(f"{key} must be a whole number, {least} or more")
        return value

    def file_names(self, key: str) -> list[tuple[str, Source]]:
        """Each with where it is written."""
        setting = self._unread.pop(key, None)
        if setting is None:
            return []
        names = setting.value if isinstance(setting.value, tuple) else (setting.value,)
        return [(str(name).replace(" / ", "/"), setting.source) for name in names]

    def max_literals(self) -> int | None:
        """What `clauselength` allows in a body. Aleph's users set it very high to mean no limit at all."""
        length = self.integer("clauselength", 2)
        if length is None or length - 1 <= MAX_SET_LITERALS:
            return length and length - 1
        self._notes.append(f"bodies of {length - 1} literals are cut to {MAX_SET_LITERALS}; --max-literals allows more")
        return MAX_SET_LITERALS

    def facts(self) -> str:
        """The keys that nothing has asked for yet, as clauses of Aleph's `setting/2`."""
        values = ((key, setting.value) for key, setting in self._unread.items() if setting.value is not None)
        facts = (f"setting({constant(key)}, ({_text(value)}))." for key, value in values)
        return " ".join([":- dynamic setting/2.", *facts])

    def notes(self) -> list[str]:
        """A note of the keys that nothing has asked for."""
        return self._notes + note("ignored settings", self._unread)


def _text(value: Value | tuple[Value, ...]) -> str:
    if isinstance(value, tuple):
        return f"[{','.join(map(_text, value))}]"
    return constant(value) if isinstance(value, str) else str(value)
