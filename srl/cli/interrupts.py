"""Ctrl-C at any stage of a command.

Python handles a signal between two of its own instructions. Compiled code, such as LIBLINEAR's, may not come back
to one for minutes, and a KeyboardInterrupt that is raised in a callback, as while numba compiles, is thrown away.
"""

import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from srl.errors import SrlError

INTERRUPTED = 130
MESSAGE = "srl: interrupted"

_PATIENCE = 1.0
_SHOW_CURSOR = "\x1b[?25h"


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C raises KeyboardInterrupt from the block or, where it cannot, ends the process within a second."""
    main = threading.current_thread() is threading.main_thread()
    if not main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    handled, unraisable = threading.Event(), sys.unraisablehook

    def handle(*_: object) -> None:
        handled.set()
        raise KeyboardInterrupt

    def watch() -> None:
        with receiver:
            while number := receiver.recv(1):
                if number[0] == signal.SIGINT and not handled.wait(_PATIENCE):
                    _exit()

    def thrown_away(event: Any) -> None:
        if event.exc_type is KeyboardInterrupt:
            _exit()
        unraisable(event)

    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    threading.Thread(target=watch, name="interrupts", daemon=True).start()
    wakeup = signal.set_wakeup_fd(sender.fileno())
    signal.signal(signal.SIGINT, handle)
    sys.unraisablehook = thrown_away
    try:
        yield
    except Exception as error:
        if handled.is_set() and not isinstance(error, SrlError):  # an import or a compiler has wrapped it
            raise KeyboardInterrupt from error
        raise
    finally:
        sys.unraisablehook = unraisable
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.set_wakeup_fd(wakeup)
        sender.close()


def _exit() -> NoReturn:
    os.write(2, f"{_SHOW_CURSOR * os.isatty(2)}{MESSAGE}\n".encode())
    os._exit(INTERRUPTED)
