"""The two libraries that can embed SWI-Prolog in Python, behind one interface."""

import atexit
import ctypes
import os
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol

from srl.errors import SrlError

_OLDEST = 90004
_INSTALL = """srl needs version 9.0.4 or newer; install it with one of
  sudo apt-get install swi-prolog-nox         (Debian, Ubuntu)
  brew install swi-prolog                     (macOS)
  conda install -c conda-forge swi-prolog"""


class Embedding(Protocol):
    version: int
    """Of SWI-Prolog, as in 90004."""

    def attach(self) -> None:
        """Give the calling thread an engine, if it has none."""

    def run(self, goal: str) -> None:
        """Prove a goal."""

    def call(self, name: str, text: str) -> str:
        """The second argument of `srl_bridge:name/2`, called with `text` as the first."""


def embedding() -> Embedding:
    """The one that SRL_BRIDGE names; else janus, if it is imported already; else pyswip."""
    name = os.environ.get("SRL_BRIDGE") or ("janus" if "janus_swi" in sys.modules else "pyswip")
    if name not in ("janus", "pyswip"):
        raise SrlError(f"SRL_BRIDGE must be janus or pyswip, not {name!r}")
    chosen: Embedding = Janus() if name == "janus" else Pyswip()
    if (version := chosen.version) < _OLDEST:
        raise SrlError(f"SWI-Prolog {version // 10000}.{version // 100 % 100}.{version % 100} is too old. {_INSTALL}")
    return chosen


class Pyswip:
    """Through pyswip's bindings of the C interface, which pass a long string in one step."""

    def __init__(self) -> None:
        exit_ = sys.exit
        try:
            from pyswip import core
        except Exception as error:  # pyswip raises its own class, which a failed import leaves out of reach
            raise SrlError(f"SWI-Prolog was not found. {_INSTALL}") from error
        finally:
            sys.exit = exit_  # pyswip replaces it
        atexit.unregister(core.cleanupProlog)  # it would run on a thread that does not own the engine
        self._core = core
        self.version: int = core.PL_VERSION

    def attach(self) -> None:
        if self._core.PL_thread_self() < 0:
            self._core.PL_thread_attach_engine(None)

    def run(self, goal: str) -> None:
        self._call("user", "pyrun", goal)

    def call(self, name: str, text: str) -> str:
        return self._call("srl_bridge", name, text)

    def _call(self, module: str, name: str, text: str) -> str:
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
                with core.PL_STRINGS_MARK():  # or the text of every reply would be kept for ever
                    core.PL_get_chars(arguments + 1, ctypes.byref(reply), flags)
                    return (reply.value or b"").decode()
            finally:
                core.PL_cut_query(query)
        finally:
            core.PL_discard_foreign_frame(frame)


class Janus:
    """Through janus-swi, which is SWI-Prolog's own and needs version 9.1.12."""

    def __init__(self) -> None:
        if "janus_swi" not in sys.modules:
            _try_janus()
        self._janus = import_module("janus_swi")
        self._uncollected = 0
        self.version: int = self._janus.query_once("current_prolog_flag(version, V)")["V"]

    def attach(self) -> None:
        if self._janus.engine() < 0:
            self._janus.attach_engine()

    def run(self, goal: str) -> None:
        self._janus.query_once(goal)

    def call(self, name: str, text: str) -> str:
        """janus makes an atom of the text, and SWI-Prolog collects atoms by their number, whatever their size."""
        reply = self._janus.query_once(f"srl_bridge:{name}(Text, Reply)", {"Text": text})["Reply"]
        self._uncollected += len(text)
        if self._uncollected > 1 << 21:
            self._uncollected = 0
            self.run("garbage_collect_atoms")
        return str(reply)


def _try_janus() -> None:
    """Import it in another process first, since with the wrong SWI-Prolog its import aborts."""
    if find_spec("janus_swi") is None:
        raise SrlError("SRL_BRIDGE is janus, but janus-swi is not installed; it comes with srl's extra `janus`")
    if subprocess.run([sys.executable, "-c", "import janus_swi"], capture_output=True, check=False).returncode:
        raise SrlError(
            "janus-swi cannot start. Put the swipl that it was built with first on PATH, "
            "or set SWI_HOME_DIR to that one's home, or unset SRL_BRIDGE to use pyswip"
        )
