"""A fault's consequences are not reported as faults of their own."""

import pytest

from rulepress.diagnostics import ContentError
from tests.rules.games import loaded

GAME = """\
format: 1
title: Crossing
players: {from: 2, to: 4, in_examples: 3}
words: {ford: ford, bridge: bridge}
dice: {die: {name: die}}
stats:
  taken: {one_of: [ford, bridge]}
  steps: {of: player, range: [0, 9], start: 1}
  luck: {holds: die, single: yes}
  guide: {holds: player}
decks: {maps: {name: maps, cards: {map: {name: Map, count: 9}}}}
zones: {held: {of: player, holds: maps, single: yes}}
terms:
  tired: {of: player, is: player.steps > 5}
endings: {across: Across}
setup:
  - rule: cross
    title: Cross
    text: Choose a way.
    do:
      - {choose: guide, from: everyone, by: first(everyone)}
      - {choose: way, from: "without([ford, bridge], [taken])", by: guide, where: not guide.tired}
      - {roll: die, into: luck, say: "It shows {luck}."}
      - {change: guide.steps, by: luck, say: "{guide} walks."}
      - {deal: maps, to: guide.held, say: "{owner} gets {cards}."}
      - {let: far, be: guide.held == map}
      - {end: across, say: "{winners} win."}
    examples:
      - players: 3
        answers: [{guide: Ann}, {way: ford}, {die: 2}]
        then: {far: yes}
        seen_by: {way: everyone}
        ending: across
strategies:
  dry: {name: Dry, habits: [{choosing: way, prefer: way == bridge}]}
"""
SLIPS = [
    ("from: 2", "from: two"),
    ("to: 4", "to: four"),
    ("one_of: [ford, bridge]", "holds: roads"),
    ("steps: {of: player", "steps: {of: each"),
    ("holds: die,", "holds: d6,"),
    ("die, single: yes", "die, single: one"),
    ("holds: player", "holds: person"),
    ("maps, single: yes", "maps, single: one"),
    ("tired: {of: player", "tired: {of: each"),
    ("player.steps > 5", "player.stpes > 5"),
    ("[taken]", "[tkaen]"),
    ("{roll:", "{rol:"),
    ("{change:", "{chnage:"),
    ("{deal:", "{dael:"),
    ("guide.held == map", "guide.held == 1"),
    ("{end:", "{ends:"),
]


def test_the_game_itself_is_sound(tmp_path):
    assert loaded(tmp_path, GAME).warnings == ()


@pytest.mark.parametrize(("right", "wrong"), SLIPS, ids=[it for _, it in SLIPS])
def test_one_slip_gives_one_error_on_its_own_line(tmp_path, right, wrong):
    assert GAME.count(right) == 1
    with pytest.raises(ContentError) as raised:
        loaded(tmp_path, GAME.replace(right, wrong))
    line = GAME[: GAME.index(right)].count("\n") + 1
    assert [(it.severity, it.at.line) for it in raised.value.problems] == [("error", line)]
