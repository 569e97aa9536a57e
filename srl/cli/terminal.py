"""Printing: results to standard output, progress and warnings to standard error."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeElapsedColumn

from srl.progress import shown_on


class _Messages(logging.Handler):
    """Says each thing once, however many folds repeat it."""

    def __init__(self, console: Console) -> None:
        super().__init__()
        self._console = console
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message not in self._said:
            self._said.add(message)
            self._console.out(f"srl: {'warning: ' * (record.levelno >= logging.WARNING)}{message}", highlight=False)


class _Bars(Progress):
    """On screen only while a task runs, so that results never print across them."""

    def add_task(self, *arguments: Any, **options: Any) -> TaskID:
        task = super().add_task(*arguments, **options)
        self.start()
        return task

    def remove_task(self, task_id: TaskID) -> None:
        super().remove_task(task_id)
        if not self.tasks:
            self.stop()


@contextmanager
def reporting() -> Iterator[None]:
    """Show the library's log and progress."""
    console, log = Console(stderr=True), logging.getLogger("srl")
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
    )
    bars = _Bars(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
    handler, level = _Messages(console), log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        with shown_on(bars):
            yield
    finally:
        if bars.tasks:
            bars.stop()
        log.removeHandler(handler)
        log.setLevel(level)


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, allow_nan=False))
