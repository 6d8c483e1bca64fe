from random import Random

import pytest

from rulepress.diagnostics import ContentError
from rulepress.engine import sieves
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from tests.rules.effects.bazaar import GAME
from tests.rules.games import loaded


def playout(folder, steps):
    """Of bazaar's deck, which has 30 cards that cost 1 and 2 that cost 4."""
    head, _, rest = GAME.replace("KEYWORDS", "").partition("      - for_each: you")
    text = head + steps + rest[rest.index("      - end: done") :]
    game = loaded(folder, text.replace("{done: Done}", "{done: Done, right: Right}"))
    return Machine(Tabletop(game, game.setup())).playout(Random(0).random)


@pytest.mark.parametrize("most", [2, 1024])
def test_a_verdict_is_kept_only_for_the_same_values(tmp_path, monkeypatch, most):
    monkeypatch.setattr(sieves, "MOST_TESTS", most)
    steps = """\
      - for_each: limit
        in: [0, 1, 4, 1, 0, 4]
        do: [{change: trail, by: "count(it for it in goods if not it.cost > limit)"}]
      - {if: trail == 2 * (0 + 30 + 32), then: [{end: right}]}
"""
    assert playout(tmp_path, steps).ending == "right"


def test_a_fault_in_a_test_is_at_its_own_line(tmp_path):
    steps = """\
      - {let: cards, be: "[rag, nothing]"}
      - {if: "count(it for it in cards if it.cost == 1) > 1", then: [{end: right}]}
"""
    with pytest.raises(ContentError, match="where there is none") as raised:
        playout(tmp_path, steps)
    assert "it.cost == 1" in raised.value.problems[0].at.source_line
