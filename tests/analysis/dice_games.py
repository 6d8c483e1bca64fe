"""Games small enough for their odds to be worked out by hand."""

from functools import cache
from textwrap import dedent, indent

from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game
from tests.rules.games import loaded

HEAD = """\
format: 1
title: Well
players: 3
words: {left: left, right: right}
dice: {die: {name: die}, coin: {name: coin, sides: 2}, wheel: {name: wheel, sides: 100}}
stats:
  depth: {}
  score: {of: player}
  rolled: {of: player, holds: coin}
  leader: {holds: player}
  secret: {of: player, seen_by: owner}
decks:
  bag: {name: bag, cards: {gold: {name: Gold, facts: {worth: 5}}, sand: {name: Sand, count: 3}}}
zones:
  hand: {of: player, holds: bag, seen_by: owner}
  stack: {holds: bag, ordered: yes}
endings: {out: Out, wet: Wet}
"""

bundled = cache(load_game)


def well(folder, setup="", each_round="", more="", head=HEAD):
    """Each list of steps is one rule."""
    text = head + dedent(more)
    for key, id_, steps in (("setup", "begin", setup), ("each_round", "turn", each_round)):
        if steps:
            text += f"{key}:\n- rule: {id_}\n  title: A rule\n  text: Words.\n  do:\n"
            text += indent(dedent(steps).strip("\n"), "  ") + "\n"
    return loaded(folder, text)


def table(game, players=None, **rulings):
    game = bundled(game) if isinstance(game, str) else game
    return Tabletop(game, game.setup(players, rulings))
