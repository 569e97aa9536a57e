"""Work on two Dask worker processes gives what it does here. The workers cannot see the problem's files."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from threading import Thread
from time import sleep

import numpy as np
import pytest
from scipy import sparse
from servers import required
from shop import TARGET, as_csv, shop

from srl.cli import main
from srl.evaluate import shares
from srl.problem.catalogue import locate

DASK = [sys.executable, "-m", "dask"]
PRIVATE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Paths in the tests are relative, and lead nowhere from the folder that the cluster runs in."""
    distributed, folder = required("distributed"), tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:

        def start(*arguments):
            command = [*DASK, *arguments, *PRIVATE, "--scheduler-file", "scheduler.json"]
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)

        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", ".")
        file = str(folder / "scheduler.json")
        client = stack.enter_context(distributed.Client(scheduler_file=file, timeout=120, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield client


def result(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return {key: value for key, value in json.loads(capsys.readouterr().out).items() if "seconds" not in key}


def tasks_done(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_folds_and_features_are_those_of_one_machine(client, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shares, "MIN_SHARE", 10)
    as_csv(tmp_path / "shop", shop())
    problem = ["shop", "--target", TARGET, "--aggregates", "all", "--max-clauses", 100]
    there, cv = ["--scheduler", client.scheduler.address], ["cv", *problem, "--learner", "lr", "--folds", 3]
    assert result(capsys, *cv, *there) == result(capsys, *cv)
    done = tasks_done(client)
    assert done
    result(capsys, "features", *problem, "--sample", 30, "-o", "here")
    result(capsys, "features", *problem, "--sample", 30, "-o", "there", *there)
    assert tasks_done(client) == done + 2
    np.testing.assert_array_equal(*(sparse.load_npz(f"{each}/matrix.npz").toarray() for each in ("here", "there")))


def test_a_study_outlives_a_worker(client, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(locate("freight"), "own")
    study = ["study", "own", "--folds", 3, "--redraws", 2, "--learners", "lr", "--max-literals", 2]
    victim, process = min(client.run(os.getpid).items())
    done = tasks_done(client)

    def kill_midway():
        while not (tasks_done(client) > done and client.processing()[victim]):
            sleep(0.01)
        os.kill(process, signal.SIGKILL)

    Thread(target=kill_midway, daemon=True).start()
    there = result(capsys, *study, "-o", "there", "--scheduler", client.scheduler.address)
    assert victim not in client.nthreads()
    assert there == result(capsys, *study, "-o", "here", "--jobs", 1)


def test_a_cluster_with_no_workers_is_reported_at_once_and_then_given_up(monkeypatch, capsys):
    distributed = required("distributed")
    monkeypatch.setattr("srl.experiments.cluster._PATIENCE", 2)
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as empty:
        assert main(["cv", "freight", "--scheduler", empty.scheduler_address]) == 2
    waiting, stopped = capsys.readouterr().err.splitlines()
    assert "no workers yet" in waiting
    assert "start one with: dask worker" in stopped
