"""Starting SWI-Prolog, interrupting it, and forking."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path
from textwrap import dedent

import pytest
from problem_files import covered, features, shops, with_rule

import srl
from srl.engine import bridge, embeddings

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and fork")


def python(code, *arguments, **environment):
    command = [sys.executable, "-c", dedent(code), *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=120)


def test_a_missing_prolog_names_the_install_command(tmp_path):
    absent = {"SRL_BRIDGE": "pyswip", "LIBSWIPL_PATH": str(tmp_path / "none"), "SWI_HOME_DIR": str(tmp_path)}
    run = python("import srl; srl.load('freight')", **absent)
    assert "SrlError: SWI-Prolog was not found" in run.stderr
    assert "apt-get install swi-prolog-nox" in run.stderr


@pytest.mark.parametrize(("version", "refused"), [(80403, True), (90003, True), (90004, False), (100000, False)])
def test_a_prolog_before_9_0_4_is_refused(monkeypatch, version, refused):
    monkeypatch.setenv("SRL_BRIDGE", "pyswip")
    monkeypatch.setattr(embeddings.Pyswip, "__init__", lambda self: setattr(self, "version", version))
    if refused:
        with pytest.raises(srl.SrlError, match=r"(?s)SWI-Prolog \d\.\d\.3 is too old.*9\.0\.4 or newer.*brew install"):
            embeddings.embedding()
    else:
        assert embeddings.embedding().version == version


def test_the_bridge_is_the_one_asked_for(monkeypatch):
    bridge.ask("system:succ", 1)
    assert type(bridge._prolog()).__name__.lower() == (os.environ.get("SRL_BRIDGE") or "pyswip")
    monkeypatch.setenv("SRL_BRIDGE", "yap")
    with pytest.raises(srl.SrlError, match="SRL_BRIDGE must be janus or pyswip"):
        embeddings.embedding()


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's count of resident pages")
def test_replies_are_not_kept():
    def resident_after(requests):
        for _ in range(requests):
            bridge.ask("srl_bridge:error_message", f"srl_stop({bridge.string('a' * 500_000)})")
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    before = resident_after(5)
    assert resident_after(40) - before < 10_000_000


@posix
def test_ctrl_c_ends_a_query_even_inside_catch_and_the_engine_goes_on(tmp_path):
    """The rule says that it has started by opening a pipe, and says that it was not stopped by making a file."""
    os.mkfifo(started := tmp_path / "started")
    loop = "between(1, 600, _), catch(sleep(0.05), _, true), fail"
    rule = f"p(_) :- tell('{started}'), told, ( {loop} ; tell('{tmp_path}/finished'), told )."
    problem = with_rule(tmp_path, rule, trust=True)

    def interrupt():
        started.read_text()
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        covered(problem, "busy(A) :- p(A)")
    assert features(srl.load(shops(tmp_path / "next")))
    assert not (tmp_path / "finished").exists()


@posix
@pytest.mark.parametrize(
    "stage",
    [
        "interrupt(); time.sleep(100)",
        "threading.Timer(0.1, interrupt).start(); hashlib.pbkdf2_hmac('sha256', b'', b'', 2**31 - 1)",
        "ctypes.CFUNCTYPE(None)(lambda: (interrupt(), time.sleep(100)))(); time.sleep(100)",
        "exec('try: interrupt(); time.sleep(100)\\nexcept BaseException: raise ImportError')",
    ],
    ids=["python", "compiled code", "callback", "import"],
)
def test_ctrl_c_ends_a_command_at_any_stage(stage):
    run = python(f"""
        import ctypes, hashlib, os, signal, threading, time
        from srl import cli
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def interrupt(): os.kill(os.getpid(), signal.SIGINT)
        def stage(arguments): {stage}
        cli._run = stage
        raise SystemExit(cli.main([]))
    """)
    assert (run.returncode, run.stderr) == (130, "srl: interrupted\n")


@posix
def test_a_forked_child_can_use_the_problems_of_its_parent(tmp_path):
    code = """
        import os, sys, srl
        from srl.logic.modes import Predicate, Template
        background = srl.load(sys.argv[1]).background
        if (child := os.fork()):
            os.waitpid(child, 0)
        print(background.answers(Template.plain(Predicate("p", 1)), [0], [[]])[0], flush=True)
    """
    run = python(code, shops(tmp_path, "p(S) :- p(S). p(S) :- sells(S,tea)."))
    assert (run.returncode, run.stdout) == (0, "[2]\n[2]\n")
