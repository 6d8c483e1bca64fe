"""What makes a command quick to start and to end, tested without a clock."""

import os
import subprocess
import sys

import pytest

FOR_OTHER_JOBS = {
    *("fontTools", "jinja2", "markdown", "multiprocessing", "pypdf", "pypdfium2", "rich"),
    *("PIL._imaging", "rulepress.engine"),
}


def python(folder, program, *arguments):
    buffered = {name: it for name, it in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, cwd=folder, env=buffered, capture_output=True, text=True)


def test_a_plain_deck_loads_nothing_that_only_other_jobs_need(tmp_path):
    (tmp_path / "deck.csv").write_text("title,text,cost\nRope,Climb a wall.,2\n", encoding="utf-8")
    program = (
        "import sys; before = set(sys.modules)\n"
        "from rulepress.cli.main import main\n"
        "try: main()\n"
        "finally: print(*set(sys.modules) - before)"
    )
    done = python(tmp_path, program, "cards", "deck.csv")
    loaded = set(done.stdout.split())
    assert (done.returncode, "reportlab" in loaded) == (0, True)
    assert loaded & FOR_OTHER_JOBS == set()


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [("sys.exit(0)", 0, ""), ("sys.exit(3)", 3, ""), ("1 / 0", 1, "ZeroDivisionError")],
)
def test_a_process_ends_only_when_all_is_cleared_up(tmp_path, ending, status, said):
    program = (
        "import atexit, sys, threading\n"
        "from rulepress.cli.startup import run_as_process\n"
        "def job():\n"
        "    print('job', end=' ')\n"
        "    atexit.register(print, 'library', end='')\n"
        "    threading.Timer(0.05, print, ['thread'], {'end': ' '}).start()\n"
        f"    {ending}\n"
        "run_as_process(job)"
    )
    done = python(tmp_path, program)
    assert (done.returncode, done.stdout) == (status, "job thread library")
    assert said in done.stderr
