from random import Random

import pytest

from rulepress.diagnostics import ContentError
from rulepress.engine.machine import Machine
from rulepress.engine.sharing import Sharing
from rulepress.rules.loader import bundled_games
from tests.analysis.dice_games import bundled, table, well

TERMS = """\
terms:
  scorers: {who: player.score > 0}
  best: highest(scorers.score)
"""


@pytest.mark.parametrize("name", bundled_games())
def test_a_game_plays_the_same_with_its_lists_shared(name):
    played = table(name, bundled(name).player_counts[0])
    shared, as_planned = Machine(played), Machine(played, checking=True)
    for seed in range(5):
        assert shared.playout(Random(seed).random) == as_planned.playout(Random(seed).random)


def test_a_list_is_worked_out_again_after_its_stat_changes(tmp_path):
    steps = """
    - for_each: one
      in: everyone
      do:
        - {change: depth, by: count(scorers)}
        - {set: one.score, to: count(scorers) + 1}
    - {if: depth == 0 + 1 + 2 and best == 3, then: [{end: out}], else: [{end: wet}]}
    """
    game = well(tmp_path, steps, more=TERMS)
    assert Sharing(game.program, game.program.body).size > 0
    assert Machine(table(game)).playout(Random(0).random).ending == "out"


def test_lists_that_differ_in_which_item_they_read_are_not_shared(tmp_path):
    steps = """
    - {let: one, be: "[a for a in between(1, 2) for b in between(1, 2)]"}
    - {let: other, be: "[b for a in between(1, 2) for b in between(1, 2)]"}
    - {if: one != other, then: [{end: out}], else: [{end: wet}]}
    """
    assert Machine(table(well(tmp_path, steps))).playout(Random(0).random).ending == "out"


def test_a_shared_value_fails_only_when_needed_and_at_its_own_line(tmp_path):
    steps = "- {if: scorers and best > 1, then: [{end: out}]}\n- {set: depth, to: best}\n- end: wet"
    with pytest.raises(ContentError, match="this list is empty") as raised:
        Machine(table(well(tmp_path, steps, more=TERMS))).playout(Random(0).random)
    assert "set: depth" in raised.value.problems[0].at.source_line
