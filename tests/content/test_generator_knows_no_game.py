import re
from pathlib import Path

import pytest

import rulepress

# Those of each game's terms that nothing else has a use for.
TERMS = {
    "closed-door": "burden hunger confess absolv absolution condemn sinner stalemate",
    "lockd-up": "lock.?d.up contraband prison jail interview",
    "market-day": "market.day cabbage turnip stallholder haggl",
    "long-road": "long.road saltgate highwell drover peddler waybill weariness",
    "other games": r"pig\b kuhn liar.?s werewol seer\b shoot.the.moon",
}
SOURCES = sorted(Path(rulepress.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize("game", TERMS)
def test_no_source_file_uses_a_games_terms(game):
    term = re.compile(rf"(?<![a-z])({'|'.join(TERMS[game].split())})", re.IGNORECASE)
    found = {f"{it.name}: {word}" for it in SOURCES for word in term.findall(it.read_text("utf-8"))}
    assert SOURCES
    assert found == set()
