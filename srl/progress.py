"""How far long tasks have got. The library only reports; the command line draws."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol, Self


class Display(Protocol):
    """The part of `rich.progress.Progress` that is used."""

    def add_task(self, description: str, *, total: float) -> Any: ...
    def update(self, task_id: Any, /, *, completed: float) -> None: ...
    def remove_task(self, task_id: Any, /) -> None: ...


_display: ContextVar[Display | None] = ContextVar("display", default=None)


@contextmanager
def shown_on(display: Display) -> Iterator[None]:
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)


class Progress:
    """A task, for as long as its `with` block lasts."""

    def __init__(self, description: str, total: float) -> None:
        self._display = _display.get()
        self._task = self._display and self._display.add_task(description, total=total)

    def __enter__(self) -> Self:
        return self

    def update(self, completed: float) -> None:
        if self._display:
            self._display.update(self._task, completed=completed)

    def __exit__(self, *_: object) -> None:
        if self._display:
            self._display.remove_task(self._task)
