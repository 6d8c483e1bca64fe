"""Whole kits: built cold, and made on several cores."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.decks import write_deck
from benchmarks.measuring import Command, in_turn
from benchmarks.targets import Target
from benchmarks.workbench import BASELINE, RULEPRESS, Workbench
from rulepress.project.workers import cores

GAMES = ("closed-door", "lockd-up")
LARGE_GAME = """\
format: 1
title: Cellar
players: {from: 2, to: 4}
decks:
  tools: {name: Tools, table: deck.csv}
"""
BUSY_SHARE = 0.75
"""Of every core, over a whole run, for a job to count as using them all."""


def builds(bench: Workbench) -> Iterator[Target]:
    """Each main game's kit, against the plainer one of an earlier Rulepress."""
    for game in GAMES:
        print(f"The kit of {game}")
        earlier = [*bench.baseline(), "build", game, "--out", bench.work / "earlier"]
        measured = in_turn({"rulepress": _build(bench, game), BASELINE: earlier}, bench.rounds)
        for name, it in measured.items():
            print(f"  {name:14}{it}")
        ratio = measured["rulepress"].seconds / measured[BASELINE].seconds
        yield Target(f"{game}, time against {BASELINE}", ratio, "at most", 1.5)


def large_deck(bench: Workbench) -> Iterator[Target]:
    """A game with a deck of 10,000 cards, against `cards` with the same rows."""
    print("A game of 10,000 cards")
    table, game = write_deck(bench.work / "deck.csv", 10_000), bench.work / "game.yaml"
    game.write_text(LARGE_GAME, encoding="utf-8")
    commands: dict[str, Command] = {
        "cards": [RULEPRESS, "cards", table, "--out", bench.work / "deck.pdf"],
        "build": _build(bench, game),
        "check": [RULEPRESS, "check", game, "--locale", "en"],
        "translate": [RULEPRESS, "translate", game, "--locale", "de"],
    }
    measured = in_turn(commands, bench.rounds)
    for name, it in measured.items():
        print(f"  {name:14}{it}")
    table_seconds = measured.pop("cards").seconds
    for name, it in measured.items():
        yield Target(f"{name}, time against cards", it.seconds / table_seconds, "at most", 3)


def parallel_jobs(bench: Workbench) -> Iterator[Target]:
    """Locales and image exports use all cores."""
    print("Several cores")
    table = write_deck(bench.work / "deck.csv", 300)
    commands: dict[str, Command] = {
        "all locales": [*_build(bench, GAMES[0]), "--locale", "all,en-XA,ar-XB"],
        "300 PNGs": [RULEPRESS, "export", table, "--to", "png", "--out", bench.work / "images"],
    }
    for name, it in in_turn(commands, bench.rounds).items():
        print(f"  {name:14}{it}")
        yield Target(f"{name}, cores kept busy", it.cores, "at least", BUSY_SHARE * cores(), "")


def _build(bench: Workbench, game: str | Path) -> Command:
    return [RULEPRESS, "build", game, "--out", bench.work / "kits"]
