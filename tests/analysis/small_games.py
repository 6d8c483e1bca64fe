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

FAIR = """\
format: 1
title: Fair
players: 2
stats:
  coins: {name: coins, of: player}
zones:
  stall: {name: stall, of: player, holds: wares}
terms:
  bonus: {of: player, is: 0}
  rich: {of: player, is: player.coins >= 2, phrase: you are rich}
events:
  dawn: {phrase: "At your dawn | rival: At a rival's dawn", until: Until your dawn, zone: stall}
keywords:
  gain:
    takes: {amount: number}
    phrase: Gain {amount}.
    do: [{change: you.coins, by: amount + you.bonus}]
  pay:
    takes: {amount: number}
    phrase: Pay {amount}.
    needs: you.coins >= amount
    do: [{change: you.coins, by: -amount}]
  boost:
    takes: {amount: number}
    phrase: Your gains are {amount} higher.
    changes: bonus
    by: amount
decks:
  wares:
    name: Wares
    cards:
      fig: {name: Fig, count: 6, does: gain 1}
      loan: {name: Loan, count: 3, does: "you may pay 1 to gain 3"}
      hive: {name: Hive, count: 2, does: "at dawn: gain 1", text: Gain one at dawn.}
      sign: {name: Sign, does: "while in stall: boost 1", text: Gain one more.}
endings: {dusk: Dusk}
rounds: 3
each_round:
  - rule: turn
    title: Turn
    text: Take a card, and do what it says.
    do:
      - for_each: you
        in: everyone
        do:
          - announce: dawn
          - {deal: wares, to: you.stall, as: taken}
          - resolve: first(taken)
after_the_last_round:
  - rule: close
    title: Close
    text: It is over.
    do: [end: dusk]
"""


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def saved(folder, text=MARKET):
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return load_game(folder)
