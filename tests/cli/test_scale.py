"""Batches over processes and machines."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from puzzlewright.core.parallel import Workers, ordered_map
from tests.support.servers import eventually, free_port
from tests.support.tools import command, command_line, process


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_is_streamed_in_order(jobs):
    taken = []

    def endless():
        while True:
            taken.append(len(taken))
            yield taken[-1]

    results = ordered_map(hex, endless(), Workers(jobs))
    assert [next(results) for _ in range(2000)] == list(map(hex, range(2000)))
    results.close()
    assert len(taken) < 2000 + 16 * 500


@pytest.mark.full
def test_two_first_runs_share_a_cache(tmp_path):
    def first_run(_):
        return process(
            "solve", "sliding", "--size", "4x3", "--seed", 1, PUZZLEWRIGHT_CACHE=str(tmp_path)
        )

    with ThreadPoolExecutor() as threads:
        first, second = threads.map(first_run, range(2))
    assert first.status == 0
    assert first[:2] == second[:2]
    assert first_run(None) == first._replace(err="")  # Only a first run tells of its wait.
    assert not list(tmp_path.rglob("*.draft"))


@pytest.mark.full
def test_a_cluster_gives_the_same_batch_though_a_worker_is_killed(tmp_path):
    from distributed import Client

    port = free_port()
    address, local = f"tcp://127.0.0.1:{port}", ["--host", "127.0.0.1", "--no-dashboard"]
    local += ["--dashboard-address", "127.0.0.1:0"]
    scheduler = ["distributed.cli.dask_scheduler", "--port", str(port), *local]
    worker = ["distributed.cli.dask_worker", address, "--nthreads", "1", "--no-nanny", *local]
    servers = [
        subprocess.Popen(
            [sys.executable, "-m", *arguments], cwd=tmp_path, stderr=subprocess.DEVNULL
        )
        for arguments in (scheduler, worker, worker)
    ]
    batch = ("new", "maze", "--count", 1200, "--seed", 3)
    try:
        with Client(address, timeout=90) as client:
            client.wait_for_workers(2, timeout=90)
        with subprocess.Popen(
            command_line(*batch, "--cluster", address), stdout=subprocess.PIPE, text=True
        ) as running:
            lines = [running.stdout.readline() for _ in range(600)]
            servers[1].kill()
            lines += running.stdout
        assert running.returncode == 0
    finally:
        for server in servers:
            server.kill()
            server.wait()
    assert "".join(lines) == command(*batch, "--jobs", 1).out


def test_workers_do_not_outlive_a_killed_batch():
    arguments = command_line("new", "maze", "--count", 10**6, "--jobs", 2)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as running:
        running.stdout.readline()
        workers = psutil.Process(running.pid).children()
        running.kill()

    def is_gone(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert len(workers) >= 2
    eventually(lambda: all(map(is_gone, workers)))
