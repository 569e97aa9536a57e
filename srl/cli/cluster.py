"""`--scheduler`."""

from argparse import Namespace
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec

from srl.errors import SrlError


def on_cluster(args: Namespace) -> AbstractContextManager[None]:
    """The context for a command. On a cluster, its jobs are the threads of all the workers."""
    if getattr(args, "scheduler", None) is None:
        return nullcontext()
    if find_spec("distributed") is None:
        raise SrlError("--scheduler needs Dask: install srl with its extra `dask`")
    from srl.experiments.cluster import cluster

    if args.command in ("cv", "bench", "study"):
        args.jobs = -1
    return cluster(args.scheduler)
