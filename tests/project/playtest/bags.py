"""A small game with secrets, whose rules a test can edit."""

BAGS = """\
format: 1
title: Bags
players: 2
cast: [Ann, Bo]
decks:
  coins:
    name: coins
    cards:
      tin: {name: Tin, count: 4, facts: {worth: 1}}
      gold: {name: Gold, count: 4, facts: {worth: 3}}
zones:
  bag: {name: bag, of: player, holds: coins, seen_by: owner}
  spent: {name: spent, holds: coins}
stats:
  points: {name: points, of: player}
rounds: 2
endings: {over: Over}
setup:
  - {rule: fill, title: Fill, text: Take coins., do: [{deal: coins, to: everyone.bag, count: 3}]}
each_round:
  - rule: spend
    title: Spend
    text: Spend a coin for its worth.
    do:
      - for_each: spender
        in: everyone
        do:
          - {choose: coin, from: spender.bag, by: spender}
          - {move: coin, from: spender.bag, to: spent}
          - {change: spender.points, by: coin.worth}
after_the_last_round:
  - {rule: stop, title: Stop, text: Stop., do: [{end: over}]}
"""


def bags(folder):
    path = folder / "bags" / "game.yaml"
    path.parent.mkdir()
    path.write_text(BAGS, encoding="utf-8")
    return path.parent
