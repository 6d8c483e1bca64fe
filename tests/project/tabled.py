"""A very small game whose cards are in a spreadsheet, and do things."""

from rulepress.i18n.originals import game_originals
from rulepress.rules.loader import load_game
from tests.i18n.orchard import translated

GAME = """\
format: 1
title: Lamps
players: 2
stats: {fame: {name: fame, of: player}}
zones: {hand: {name: hand, of: player, holds: goods}}
keywords:
  draw:
    takes: {cards: number}
    phrase: "Draw {cards, plural, one {a card} other {# cards}}."
    do: [{deal: goods, to: you.hand, count: cards, or_fewer: yes}]
  shine: {phrase: Shine., do: [{change: you.fame, by: 1}]}
decks: {goods: {name: goods, table: cards.csv}}
endings: {done: Done}
setup:
  - rule: only
    title: Only
    text: Play one.
    do:
      - {pick: played, from: goods}
      - {resolve: played, by: first(everyone)}
      - end: done
"""
DRAW = {
    "de": "Ziehe {cards, plural, one {# Karte} other {# Karten}}.",
    "pl": "Dobierz {cards, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}.",
}


def lamp_game(parent, does="draw 2"):
    folder = parent / "lamps"
    folder.mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    rows = f"name,count,does\nLamp,2,{does}\nCandle,3,shine\nMap,1,draw 1\n"
    (folder / "cards.csv").write_text(rows, encoding="utf-8")
    return folder


def translate_all(folder, locale):
    """Only the phrase of `draw` differs from its original."""
    game = load_game(folder)
    texts = {it.context: it.text for it in game_originals(game)}
    translated(game, locale, texts | {"keywords.draw.phrase": DRAW[locale]})
