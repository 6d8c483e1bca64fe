import json
import subprocess
import sys
from pathlib import Path

import pytest

if sys.platform != "linux":
    pytest.skip("only Linux holds a process to a cap on memory", allow_module_level=True)

from tests.rules.oversized import GAMES


def test_a_game_past_a_limit_is_refused_within_a_cap_on_memory_and_time():
    command = [sys.executable, "-m", "tests.rules.oversized"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    said = dict(map(json.loads, run.stdout.splitlines()))
    assert list(said) == list(GAMES), run.stderr
    wrong = {k: said[k][:2] for k, (_, words) in GAMES.items() if words not in "\n".join(said[k])}
    assert wrong == {}
