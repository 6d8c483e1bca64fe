"""A small game whose cards a test supplies, and a way to play from any position of it."""

import textwrap

from rulepress.analysis.examples.playing import play_examples
from tests.rules.games import loaded

GAME = """\
format: 1
title: Bazaar
players: {from: 2, to: 4, in_examples: 3}
words: {silk: "silk | plural: silks", spice: spice}
numbers: {tithe: 3}
stats:
  coins: {name: "coins | one: coin", of: player, start: 5}
  fame: {name: "fame | one: fame", of: player}
  trail: {}
  wares: {of: player, holds: words}
zones:
  hand: {name: hand, of: player, holds: goods, seen_by: owner}
  stall: {name: stall, of: player, holds: goods}
  square: {name: square, holds: goods}
counters: {crate: "crate | plural: crates"}
terms:
  price: {takes: [buyer, ware], is: "highest(0, ware.cost - buyer.rebate)"}
  rebate: {of: player, is: 0}
  toll: 1
  safe: {of: player, is: no}
  rivals: {of: player, is: "[it for it in everyone if it != player and not it.safe]"}
  broke:
    of: player
    is: player.coins == 0
    phrase: "you have no coins | they: they have no coins"
  holding:
    takes: [you, amount]
    is: you.coins >= amount
    phrase: "you have {amount} or more coins"
  cheap: {takes: bought, is: bought.cost < 2, phrase: it is cheap}
  full: {takes: this, is: this.crate >= 2, phrase: it is full}
  stalls: {of: player, is: player.stall, phrase: card in your stall}
  pauper: {who: player.coins == 0, phrase: player with no coins}
  neighbour: {of: player, is: left_of(player), phrase: the player on your left}
events:
  dawn: {phrase: At the start of your turn, until: Until your next turn, zone: stall}
  dusk: {phrase: At the end of your turn, until: This turn, zone: stall}
  buy:
    phrase: >
      When you buy a card | rival: When a rival buys a card | anyone: When anyone buys a card
      | this: When you buy this
    takes: {bought: card}
    zone: stall
  loss: {phrase: When you would lose coins, zone: hand}
keywords:
  draw:
    takes: {cards: number}
    phrase: >
      Draw {cards, plural, one {a card} other {# cards}}.
      | they: draws {cards, plural, one {a card} other {# cards}}
    do: [{deal: goods, to: you.hand, count: cards}]
  gain:
    takes: {amount: number, what: {holds: stat, one_of: [coins, fame]}}
    phrase: >
      Gain {amount, plural, one {# {what:one}} other {# {what}}}.
      | they: gains {amount, plural, one {# {what:one}} other {# {what}}}
    do: [{change: what, by: amount}]
  pay:
    takes: {amount: number}
    phrase: "Pay {amount, plural, one {# coin} other {# coins}}. | they: pays {amount}"
    needs: you.coins >= amount
    do: [{change: you.coins, by: -amount}]
  lose:
    takes: {amount: number}
    phrase: >
      Lose {amount, plural, one {# coin} other {# coins}}.
      | they: loses {amount, plural, one {# coin} other {# coins}}
    do:
      - announce: loss
        then: [{change: you.coins, by: "-lowest(amount, you.coins)"}]
  rob:
    takes: {victim: player}
    phrase: Take a coin from {victim}.
    do: [{transfer: 1, from: victim.coins, to: you.coins}]
  stock:
    takes: {ware: word}
    phrase: Take {ware}.
    do: [{set: you.wares, to: "you.wares + [ware]"}]
  note:
    takes: {digit: number}
    phrase: Note {digit}.
    do: [{set: trail, to: trail * 10 + digit}]
  store:
    phrase: Put a crate on this.
    do: [{mark: this, in: you.stall, with: crate}]
  sell:
    phrase: Sell this.
    do: [{move: this, from: you.stall, to: square}]
  copy:
    phrase: Resolve that card.
    takes: {bought: card}
    do: [{resolve: bought}]
  haggle:
    takes: {amount: number}
    phrase: Cards cost you {amount} less.
    changes: rebate
    by: amount
  tax: {phrase: The toll is 2 higher this turn., changes: toll, by: 2, until: dusk}
  hide: {phrase: Nobody can choose you., changes: safe}
KEYWORDS
endings: {done: Done}
setup:
  - rule: only
    title: Only
    text: The only rule.
    do:
      - for_each: you
        in: everyone
        do:
          - {deal: goods, to: you.hand, count: 2}
          - {announce: dawn}
          - {choose: played, from: you.hand, by: you}
          - {move: played, from: you.hand, to: you.stall}
          - {announce: buy, with: {bought: played}}
          - {resolve: played}
          - {announce: dusk}
      - end: done
decks:
  goods:
    name: goods
    cards:
      rag: {name: Rag, count: 30, facts: {cost: 1}}
      rug: {name: Rug, count: 2, facts: {cost: 4}}
"""


def text_of(cards, keywords=""):
    """`cards` are YAML, or else each card's `does`."""
    if isinstance(cards, dict):
        cards = "".join(
            f'{id_}: {{name: {id_.title()}, count: 3, does: "{does}"}}\n'
            for id_, does in cards.items()
        )
    more = textwrap.indent(textwrap.dedent(keywords).strip("\n"), "  ")
    return GAME.replace("KEYWORDS", more) + textwrap.indent(textwrap.dedent(cards), " " * 6)


def bazaar(folder, cards, keywords=""):
    return loaded(folder, text_of(cards, keywords))


def played(folder, cards, example, keywords=""):
    """An example of the first card. It must hold."""
    listed = f"    examples:\n      {next(iter(cards))}:\n        - {{{example}}}\n"
    (result,) = play_examples(loaded(folder, f"{text_of(cards, keywords)}{listed}"))
    assert [str(it) for it in result.problems] == []
    return result
