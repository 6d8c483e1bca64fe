"""What makes a small deck quick, tested without a clock."""

import subprocess
import sys

FOR_OTHER_JOBS = {"jinja2", "markdown", "pypdf", "pypdfium2", "rich", "rulepress.engine"}


def test_a_plain_deck_loads_nothing_that_only_other_jobs_need(tmp_path):
    (tmp_path / "deck.csv").write_text("title,text,cost\nRope,Climb a wall.,2\n", encoding="utf-8")
    program = (
        "import sys; before = set(sys.modules)\n"
        "from rulepress.cli.main import main\n"
        "try: main()\n"
        "finally: print(*set(sys.modules) - before)"
    )
    command = [sys.executable, "-c", program, "cards", "deck.csv"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    loaded = set(done.stdout.split())
    assert (done.returncode, "reportlab" in loaded) == (0, True)
    assert loaded & FOR_OTHER_JOBS == set()
