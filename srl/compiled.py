"""The one way in which srl compiles a function."""

import logging
from collections.abc import Callable
from typing import TypeVar, cast

from numba import njit
from numba.core import event

log = logging.getLogger(__name__)

Function = TypeVar("Function", bound=Callable[..., object])


class _Announcer(event.Listener):  # type: ignore[misc]
    """Says once why a first run is slow. numba sends no event for a kernel that it finds on disk."""

    announced = False

    def on_start(self, compilation: event.Event) -> None:
        if not self.announced and compilation.data["dispatcher"].py_func.__module__.startswith("srl."):
            self.announced = True
            log.info("compiling the kernels, which takes some seconds; later runs find them on disk")

    def on_end(self, compilation: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())


def kernel(function: Function) -> Function:
    """Compile on first call, cache on disk and release the GIL, so that callers own the threads."""
    return cast(Function, njit(cache=True, nogil=True, error_model="numpy")(function))


def bare_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, compiled without reference counts, which would cost more than a lookup.

    numba checks only a kernel's own file for changes, so the kernels that it calls must live beside it.
    """
    return cast(Function, njit(cache=True, nogil=True, error_model="numpy", _nrt=False, forceinline=True)(function))
