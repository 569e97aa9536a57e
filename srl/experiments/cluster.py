"""Running joblib's tasks on a Dask cluster. Tasks carry their problem with them, so no files need be shared."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any

from distributed import Client, KilledWorker
from joblib import parallel_config
from joblib._dask import DaskDistributedBackend

from srl.errors import SrlError

log = logging.getLogger(__name__)

_PATIENCE = 30
"""Seconds, for the scheduler to answer and for a first worker to join."""


class _Backend(DaskDistributedBackend):  # type: ignore[misc]
    """joblib's backend, made to outlive a worker.

    It would scatter large arguments, and Dask cannot run a task again once the worker that held them is gone.
    So they travel inside the task. It would also wait for ever on a task that Dask has given up.
    """

    def submit(self, calls: Any, callback: Callable[[object], None]) -> "Future[Any]":
        def report_failure(done: "Future[Any]") -> None:
            if (error := done.exception()) is not None:
                callback(error)

        calls.items = [(partial(_alone, *call), (), {}) for call in calls.items]
        future: Future[Any] = super().submit(calls, callback)
        future.add_done_callback(report_failure)
        return future


@contextmanager
def cluster(address: str) -> Iterator[None]:
    """Within this, `Parallel(-1)` uses every thread of the cluster."""
    try:
        client = Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SrlError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client, parallel_config(_Backend(client=client), n_jobs=1):
        if not client.nthreads():
            log.warning("the scheduler at %s has no workers yet; waiting %d seconds for one", address, _PATIENCE)
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise SrlError(
                f"the scheduler at {address} has no workers; start one with: dask worker {address}"
            ) from None
        try:
            client.run(_ready)
        except Exception as error:
            raise SrlError(f"a worker of {address} cannot run srl; install the same version there: {error}") from None
        try:
            yield
        except KilledWorker:
            raise SrlError(f"one task has killed several workers of {address}; they may need more memory") from None


def _ready() -> None:
    """To unpickle this function, a worker has to import srl."""


def _alone(function: Callable[..., Any], arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
    """A task has one thread of its worker, and hands no work back to the cluster."""
    with parallel_config("sequential", n_jobs=1):
        return function(*arguments, **keywords)
