"""Aleph's settings: those that srl honours, and a note of those that it does not."""

import re
from collections.abc import Iterable
from pathlib import Path

from srl.logic.terms import Term
from srl.problem.declarations import Declaration, Setting


class AlephSettings:
    """The last value given to each key. Aleph's own defaults never apply."""

    def __init__(self, declarations: Iterable[Declaration]) -> None:
        last = {setting.key: setting for setting in declarations if isinstance(setting, Setting)}
        self._unread = {key: setting for key, setting in last.items() if setting.value is not None}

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

    def files(self, key: str) -> tuple[Path, ...]:
        setting = self._unread.pop(key, None)
        if setting is None:
            return ()
        names = setting.value if isinstance(setting.value, tuple) else (setting.value,)
        return tuple(setting.source.path.parent / str(name) for name in names)

    def notes(self) -> list[str]:
        """A note of the keys that nothing has asked for."""
        return [f"ignored settings: {', '.join(self._unread)}"] if self._unread else []
