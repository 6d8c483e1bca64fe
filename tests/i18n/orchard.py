"""A small game to translate, and a translator's hands."""

from pathlib import Path

from babel.messages.pofile import read_po

from rulepress.diagnostics import Location, Report
from rulepress.files.yaml.nodes import Scalar
from rulepress.i18n.catalog import Catalog, CatalogEntry, write_catalog
from rulepress.i18n.originals import game_originals, tool_originals
from rulepress.project.languages import load_language
from rulepress.rules.loader import load_game

GAME = """\
format: 1
title: Orchard
players: {from: 2, to: 3}
cast: [Ann, Ben, Cleo, Spare]
words:
  keeper: "Keeper | plural: Keepers"
  basket: the {keeper}'s basket
numbers: {apples: 5}
stats:
  leader: {holds: player}
  score: {name: score, of: player}
decks:
  fruit: {name: Fruit, cards: {plum: {name: Plum, text: "Worth a {score} of one."}}}
endings: {done: Done}
rulings:
  pace: {gap: How fast?, options: {slow: Slowly., fast: Quickly.}, reason: Taste.}
setup:
  - rule: pick
    title: Picking
    text: Pick {apples, plural, one {# apple} other {# apples}}.
    summary: Give them to the {keeper}.
    do:
      - pick: leader
        from: everyone
        say: "{leader} leads {everyone}."
      - say: The sun comes up over the hill.
      - say: The birds start to sing at once.
    examples:
      - {text: Nobody reads this., printed: no, answers: [{leader: Ann}], then: {leader: Ann}}
      - {text: The day begins., answers: [{leader: Ben}], then: {leader: Ben}}
  - rule: rest
    title: Resting
    text: "{ruling.pace, select, slow {Walk home.} fast {Run home.}}"
    summary: Put {plum:card} in {basket}.
    do: [{end: done}]
"""
APPLES, KEEPER, LEADS = "rule.pick.text", "words.keeper", "rule.pick.say"


def orchard(folder, *edits):
    """The game, after each edit (old, new) to its file."""
    text = GAME
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    Path(folder, "game.yaml").write_text(text, encoding="utf-8")
    return load_game(folder)


def translated(game, locale, translations):
    """Saves a catalog that has just these translations, by context."""
    sources = {it.context: it.text for it in game_originals(game) + tool_originals()}
    at = Location("")
    entries = tuple(
        CatalogEntry(k, sources[k], Scalar.made(v, at)) for k, v in translations.items()
    )
    path = game.folder.root / "locales" / f"{locale}.po"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(write_catalog(Catalog(at, entries)))
    return path


def language_of(game, locale, strict=False):
    report = Report()
    return load_language(game, locale, report, strict=strict), report.problems


def errors_of(game, locale):
    return [problem for problem in language_of(game, locale)[1] if problem.severity == "error"]


def as_babel_reads(path):
    with path.open("rb") as file:
        return {entry.context: entry for entry in read_po(file) if entry.id}


def line_with(path, text):
    lines = path.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)
