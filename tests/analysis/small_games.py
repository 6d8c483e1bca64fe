"""Two small games with one of everything that drift and mutation look at."""

from rulepress.rules.loader import load_game

MARKET = """\
format: 1
title: Market
players: {from: 2, to: 3}
rounds: 3
numbers:
  price: 4
  bonus: 2
  allowance: {is: 2 * players, name: twice the number of players}
dice:
  die: {name: die, sides: 6}
stats:
  coins: {name: coins, of: player, start: allowance}
decks:
  wares:
    name: wares
    cards:
      silk: {name: Silk, count: 5, facts: {worth: 3}}
      salt: {name: Salt, count: 7, facts: {worth: 1}}
zones:
  stall: {of: player, holds: wares, seen_by: owner}
terms:
  buyers: {who: player.coins >= price}
  wealth: {of: player, is: player.coins + total(player.stall.worth)}
  richest: {who: player.wealth == highest(everyone.wealth)}
endings:
  closed: {name: Closing time, text: The richest win., winners: richest}
setup:
  - rule: purse
    title: Take a purse
    text: Your {coins} start at {allowance}.
each_round:
  - rule: earn
    title: Earn
    text: Each player rolls. A roll of more than three earns {bonus} {coins}.
    do:
      - for_each: trader
        in: everyone
        do:
          - roll: die
            as: rolled
          - let: lucky
            be: rolled > 4
          - if: lucky
            say: What luck.
          - if: rolled > 3
            then:
              - {change: trader.coins, by: bonus}
  - rule: buy
    title: Buy
    text: Whoever can afford it draws a card, and pays.
    summary: Draw and pay.
    do:
      - {deal: wares, to: buyers.stall}
      - {change: buyers.coins, by: -price, say: "{owner} pays."}
after_the_last_round:
  - rule: close
    title: Close
    text: After round {rounds}, add up your wealth.
    do:
      - end: closed
"""
SECRETS = """\
format: 1
title: Whispers
players: 3
stats:
  spy: {holds: player, seen_by: nobody}
endings:
  over: {name: Over, winners: spy, payoff: 1 if player == spy else 0}
setup:
  - rule: whisper
    title: Whisper
    text: Someone learns a code.
    do:
      - {pick: spy, from: everyone}
      - {pick: code, from: [1, 1, 2], seen_by: spy}
      - {show: code * 10, to: left_of(spy)}
      - {say: You are the spy., to: spy}
      - end: over
"""


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def saved(folder, text=MARKET):
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return load_game(folder)
