"""The embedded SWI-Prolog: text in, JSON out, on one thread that owns the engine."""

import json
import os
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from importlib.resources import files
from itertools import count
from threading import Lock
from typing import Any

from srl.engine.embeddings import Embedding, embedding
from srl.errors import SrlError
from srl.logic.terms import Term, constant

_MODULES = ("answers", "bridge", "constraints", "definitions", "linking", "shapes", "sources", "syntax")
_numbers = count()


@cache
def _prolog() -> Embedding:
    prolog = embedding()
    prolog.attach()
    modules = listed(constant(str(files("srl.engine") / f"srl_{name}.pl")) for name in _MODULES)
    prolog.run(
        f"asserta(user:file_search_path(srl, {constant(str(files('srl._prolog')))})), set_prolog_gc_thread(false),"
        f"set_prolog_flag(optimise, true), load_files({modules}, [if(not_loaded), imports([])]),"
        "set_prolog_flag(optimise, false)"
    )
    return prolog


class _Engine:
    """An engine belongs to the thread that made it, and calls into it must not overlap.

    So requests queue for one thread. Their callers only wait, which leaves them free to take Ctrl-C, and a second
    thread passes their signals to the engine.
    """

    def __init__(self) -> None:
        self.busy = Lock()
        self._owner = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prolog")
        self._signaller = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prolog-signals")
        self._started = False

    def post(self, number: int, goal: str) -> "Future[Any]":
        return self._owner.submit(self._serve, f"{number}-({goal})")

    def ask(self, goal: str) -> Any:
        number = next(_numbers)
        reply = self.post(number, goal)
        try:
            while not wait([reply], timeout=1).done:
                self._signaller.submit(self._signal, "srl_guards:tick")
        except BaseException:
            if not reply.cancel():
                self._signaller.submit(self._abandon, number, reply)
            raise
        return reply.result()

    def _serve(self, request: str) -> Any:
        with self.busy:
            prolog = _prolog()
            if not self._started:
                prolog.attach()
                prolog.run("srl_bridge:own_thread")
                self._started = True
            text = prolog.call("serve", request)
        reply = json.loads(text, strict=False, object_hook=lambda o: Term(o["term"]) if "term" in o else o)
        if "refusal" in reply:
            raise SrlError(reply["refusal"])
        if "fault" in reply:
            raise RuntimeError(f"SWI-Prolog, asked {request[:200]}: {reply['fault']}")
        return reply["result"]

    def _signal(self, goal: str) -> None:
        if self._started:
            _prolog().attach()
            _prolog().call("signal", goal)

    def _abandon(self, number: int, reply: "Future[Any]") -> None:
        """A signal does nothing unless its request is running in Prolog, so it is repeated."""
        while not reply.done():
            self._signal(f"srl_bridge:abandon({number})")
            wait([reply], timeout=0.1)


_engine = _Engine()


def _restart() -> None:
    """A forked child inherits the loaded programs but no threads."""
    global _engine
    _engine = _Engine()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _engine.busy.acquire(), after_in_parent=lambda: _engine.busy.release(), after_in_child=_restart
    )


def post(predicate: str, *arguments: object) -> "Future[Any]":
    """Queue a call of one of our predicates. The arguments are Prolog text, and the last is left off."""
    return _engine.post(next(_numbers), _goal(predicate, arguments))


def ask(predicate: str, *arguments: object) -> Any:
    """Make a call as `post` does, and wait for its last argument. Ctrl-C ends the call too."""
    return _engine.ask(_goal(predicate, arguments))


def _goal(predicate: str, arguments: Iterable[object]) -> str:
    return f"{predicate}({','.join(map(str, arguments))})"


def listed(items: Iterable[object]) -> str:
    """A Prolog list of items that are Prolog text already."""
    return f"[{','.join(map(str, items))}]"


def string(text: str) -> str:
    """A Prolog string that holds the text."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\0", "\\0\\")
    return f'"{escaped}"'
