"""A quick game of buying, in which every card is as good as its price and every seat alike."""

from tests.rules.games import loaded

FAIR = """\
format: 1
title: Fair
players: {from: 2, to: 3}
numbers: {purse: 7, head_start: 0}
rounds: 3
dice: {die: {name: die}}
stats:
  coins: {of: player, start: purse}
decks:
  wares:
    name: wares
    cards:
      bell: {name: Bell, count: 3, facts: {cost: 1, worth: 2, kind: tin}}
      drum: {name: Drum, count: 3, facts: {cost: 2, worth: 3}}
      flute: {name: Flute, count: 3, facts: {cost: 2, worth: 3}}
      harp: {name: Harp, count: 3, facts: {cost: 3, worth: 4}}
      horn: {name: Horn, count: 3, facts: {cost: 3, worth: 4}}
      lute: {name: Lute, count: 3, facts: {cost: 1, worth: 2}}
zones:
  row: {holds: wares}
  bag: {of: player, holds: wares}
terms:
  points: {of: player, is: player.coins + total(player.bag.worth)}
  richest: {who: player.points == highest(everyone.points)}
score: player.points
measures:
  bags: {name: Cards bought, of: player, is: count(player.bag)}
  sold-out: count(wares) < 10
strategies:
  miser: {name: Miser, habits: [{choosing: bought, prefer: not bought}]}
  greedy: {name: Greedy, habits: [{choosing: bought, prefer: bought.worth}]}
  keen: {name: Keen, habits: [{choosing: bought, prefer: bought != nothing}]}
endings: {closed: {name: Closed, winners: richest}}
setup:
  - {rule: start, title: Start, text: Words., do: [{change: first(everyone).coins, by: head_start}]}
each_round:
  - rule: buy
    title: Buy
    text: Words.
    do:
      - for_each: you
        in: everyone
        do:
          - {roll: die, as: tips}
          - {change: you.coins, by: tips}
          - {deal: wares, to: row, count: 3}
          - {choose: bought, from: row, where: bought.cost <= you.coins, by: you, may_pass: yes}
          - if: bought
            then:
              - {change: you.coins, by: -bought.cost}
              - {move: bought, from: row, to: you.bag}
          - {move: row, to: wares}
after_the_last_round:
  - {rule: close, title: Close, text: Words., do: [end: closed]}
"""


def fair(folder):
    return loaded(folder, FAIR)
