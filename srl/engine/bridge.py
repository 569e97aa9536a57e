"""The embedded SWI-Prolog: text in, JSON out, on one thread that owns the engine."""

import atexit
import ctypes
import json
import sys
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from typing import Any

from srl.errors import SrlError
from srl.logic.terms import Term, constant

_MODULES = ("srl_bridge", "srl_answers", "srl_purity", "srl_shapes", "srl_sources")
_MISSING = """SWI-Prolog was not found. srl needs version 9.0.4 or newer; install it with one of
  sudo apt-get install swi-prolog-nox         (Debian, Ubuntu)
  brew install swi-prolog                     (macOS)
  conda install -c conda-forge swi-prolog"""

# An engine belongs to the thread that made it, and calls into it must not overlap.
_owner = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prolog")


class _Pyswip:
    """SWI-Prolog through pyswip's bindings of the C interface, which pass a long string in one step."""

    def __init__(self) -> None:
        exit_ = sys.exit
        try:
            from pyswip import core
        except Exception as error:  # pyswip raises its own class, which a failed import leaves out of reach
            raise SrlError(_MISSING) from error
        finally:
            sys.exit = exit_  # pyswip replaces it
        atexit.unregister(core.cleanupProlog)  # it would run on a thread that does not own the engine
        self._core = core

    def call(self, module: str, name: str, text: str) -> str:
        """The second argument of `module:name/2`, called with `text` as the first."""
        core = self._core
        frame = core.PL_open_foreign_frame()
        try:
            arguments = core.PL_new_term_refs(2)
            core.PL_put_chars(arguments, core.PL_STRING | core.REP_UTF8, -1, text.encode())
            query = core.PL_open_query(None, core.PL_Q_NODEBUG, core.PL_predicate(name, 2, module), arguments)
            try:
                if not core.PL_next_solution(query):
                    raise RuntimeError(f"SWI-Prolog gave no answer to {text[:200]}")
                reply = ctypes.c_char_p()
                flags = core.CVT_ALL | core.CVT_WRITE | core.REP_UTF8
                core.PL_get_chars(arguments + 1, ctypes.byref(reply), flags)
                return (reply.value or b"").decode()
            finally:
                core.PL_cut_query(query)
        finally:
            core.PL_discard_foreign_frame(frame)


@cache
def _engine() -> _Pyswip:
    engine = _Pyswip()
    modules = listed(constant(str(files("srl.engine") / f"{name}.pl")) for name in _MODULES)
    start = (
        f"asserta(user:file_search_path(srl, {constant(str(files('srl._prolog')))})),"
        f"set_prolog_flag(optimise, true), load_files({modules}, [if(not_loaded), imports([])]),"
        "set_prolog_flag(optimise, false), srl_bridge:silence"
    )
    engine.call("user", "pyrun", start)
    return engine


def _serve(request: str) -> Any:
    text = _engine().call("srl_bridge", "serve", request)
    reply = json.loads(text, strict=False, object_hook=lambda o: Term(o["term"]) if "term" in o else o)
    if "refusal" in reply:
        raise SrlError(reply["refusal"])
    if "fault" in reply:
        raise RuntimeError(f"SWI-Prolog, asked {request[:200]}: {reply['fault']}")
    return reply["result"]


def post(predicate: str, *arguments: object) -> "Future[Any]":
    """Queue a call of one of our predicates. The arguments are Prolog text, and the last is left off."""
    return _owner.submit(_serve, f"{predicate}({','.join(map(str, arguments))})")


def ask(predicate: str, *arguments: object) -> Any:
    """Make a call as `post` does, and wait for its last argument."""
    return post(predicate, *arguments).result()


def listed(items: Iterable[object]) -> str:
    """A Prolog list of items that are Prolog text already."""
    return f"[{','.join(map(str, items))}]"


def string(text: str) -> str:
    """A Prolog string that holds the text."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\0", "\\0\\")
    return f'"{escaped}"'
