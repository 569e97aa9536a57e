"""The one way in which srl compiles a function."""

from collections.abc import Callable
from typing import TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first call, cache on disk and release the GIL, so that callers own the threads."""
    return cast(Function, njit(cache=True, nogil=True, error_model="numpy")(function))


def bare_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, compiled without reference counts, which would cost more than a lookup."""
    return cast(Function, njit(cache=True, nogil=True, error_model="numpy", _nrt=False, forceinline=True)(function))


def inlined(function: Function) -> Function:
    """Compile a helper into the kernels that call it.

    numba checks only a kernel's own file for changes, so a helper lives beside its kernels.
    """
    return cast(Function, njit(inline="always", error_model="numpy")(function))
