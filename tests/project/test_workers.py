"""Real commands with real workers, stopped as a user or a system would stop them."""

import gc
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from rulepress.project.workers import workers

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")

# A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
ON_TWO_CORES = (
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    "from rulepress.project import workers; workers.cores = lambda: 2\n"
    "from rulepress.cli.main import main; main()"
)
DAYS_OF_PLAY = "simulate hearts --games 1000000000 --jobs 2"
PATIENCE = 60


@contextmanager
def running(folder, typed, worked):
    """A command and its two workers, once each of them has had so many seconds of a processor."""
    rows = "".join(f"Card {number}\n" for number in range(500))
    (folder / "deck.csv").write_text(f"title\n{rows}", encoding="utf-8")
    command = [sys.executable, "-c", ON_TWO_CORES, *typed.split()]
    with psutil.Popen(
        command, cwd=folder, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as job:
        try:
            while len(found := [it for it in job.children() if is_worker(it, worked)]) < 2:
                assert job.poll() is None, job.stderr.read()
                time.sleep(0.005)
            yield job, found
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(job.pid, signal.SIGKILL)


def is_worker(process, worked):
    return "spawn_main" in " ".join(process.cmdline()) and process.cpu_times().user >= worked


def last_words(job):
    """Every process of a job holds its standard error open, so this waits for all of them."""
    return job.communicate(timeout=PATIENCE)[1]


def test_one_job_needs_no_process_and_more_start_only_for_work():
    with workers(1) as alone, workers(2) as executor:
        assert alone is None
        assert not [it for it in psutil.Process().children() if is_worker(it, 0)]
        assert executor.submit(os.getppid).result() == os.getpid()
        assert executor.submit(gc.get_threshold).result() == gc.get_threshold()


@on_posix
@pytest.mark.parametrize(
    ("typed", "worked"),
    [(DAYS_OF_PLAY, 0.02), (DAYS_OF_PLAY, 0.8), ("export deck.csv --to png", 0.8)],
    ids=["workers starting", "workers playing", "workers sending images"],
)
def test_ctrl_c_ends_a_job_and_its_workers_in_silence(tmp_path, typed, worked):
    with running(tmp_path, typed, worked) as (job, _):
        os.killpg(job.pid, signal.SIGINT)
        assert (last_words(job), job.wait()) == ("", 130)
    assert [it.name for it in tmp_path.iterdir()] == ["deck.csv"]


@on_posix
@pytest.mark.parametrize(
    ("typed", "worked"),
    [(DAYS_OF_PLAY, 0.02), ("export deck.csv --to png", 0.8)],
    ids=["workers starting", "workers sending images"],
)
def test_workers_end_with_a_parent_that_is_killed(tmp_path, typed, worked):
    with running(tmp_path, typed, worked) as (job, _):
        job.kill()
        assert "rulepress" not in last_words(job)


@on_posix
def test_a_worker_that_is_killed_is_reported(tmp_path):
    with running(tmp_path, "export deck.csv --to png", 0.02) as (job, (worker, _)):
        worker.kill()
        assert "a process that did a part of the work was ended" in last_words(job)
        assert job.wait() == 1
