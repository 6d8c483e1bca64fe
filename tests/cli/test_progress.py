"""Long jobs on a real terminal: each says how far it is, and Ctrl-C ends it."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.project.test_workers import ON_TWO_CORES

CONTENT = Path(__file__).parents[2] / "content"
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"


def read(screen):
    """Nothing, once every process of the job has let go of the terminal."""
    with suppress(OSError):
        return os.read(screen, 4096)
    return b""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("build closed-door --locale ja", "Building"),
        ("check closed-door", "Checking"),
        ("export deck.csv --to png", "/500"),
        ("simulate pig --games 1000000000", "/1,000,000,000"),
        ("translate game --locale " + ",".join(["de"] * 500), "Updating de"),
    ],
    ids=["build", "check", "export", "simulate", "translate"],
)
def test_a_job_shows_its_progress_until_ctrl_c_ends_it(tmp_path, typed, shown):
    shutil.copytree(CONTENT / "pig", tmp_path / "game")
    rows = "".join(f"Card {number}\n" for number in range(500))
    (tmp_path / "deck.csv").write_text(f"title\n{rows}", encoding="utf-8")
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-c", ON_TWO_CORES, *typed.split()],
        cwd=tmp_path,
        env=os.environ | {"TERM": "xterm"},
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        start_new_session=True,
    ) as job:
        os.close(terminal)
        seen = b""
        while shown.encode() not in seen and (more := read(screen)):
            seen += more
        os.killpg(job.pid, signal.SIGINT)
        while more := read(screen):
            seen += more
    os.close(screen)
    assert shown.encode() in seen
    assert b"Traceback" not in seen
    # Python ends by the signal if it came during an import's `exec`. A shell shows that as 130.
    assert job.returncode in (130, -signal.SIGINT)
    assert seen.rfind(SHOW_CURSOR) > seen.rfind(HIDE_CURSOR)
    assert sorted(it.name for it in tmp_path.iterdir()) == ["deck.csv", "game"]
