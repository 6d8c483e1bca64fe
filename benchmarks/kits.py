"""Whole kits: built cold, edited in `preview`, and made on several cores."""

import json
import re
import shutil
import subprocess
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, build_opener

from benchmarks.decks import write_deck
from benchmarks.measuring import ENVIRONMENT, Command, FailedError, in_turn
from benchmarks.targets import Target
from benchmarks.workbench import RULEPRESS, Workbench
from rulepress.project.workers import cores
from rulepress.rules.loader import find_game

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
SECONDS_BETWEEN_POLLS = 0.1
"""The preview's page asks this often, so on average it hears of a save half of this late."""

_RULE_TEXT = re.compile(r"(?m)^    text: >\n +(?=\w)")


def builds(bench: Workbench) -> Iterable[Target]:
    """Each main game's kit, with no target."""
    print("A whole kit")
    for game, it in in_turn({game: _build(bench, game) for game in GAMES}, bench.rounds).items():
        print(f"  {game:14}{it}")
    return ()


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


def previews(bench: Workbench) -> Iterator[Target]:
    """A one-word edit of a rule in `preview`, against a cold build."""
    print("A one-word edit")
    for game in GAMES:
        copy = Path(shutil.copytree(find_game(game).parent, bench.work / game))
        cold = in_turn({game: _build(bench, copy)}, bench.rounds)[game].seconds
        edit = median(_edits(copy / "game.yaml", bench.rounds)) + SECONDS_BETWEEN_POLLS / 2
        print(f"  {game:14}{edit:7.2f} s, and {cold:.2f} s for a cold build")
        yield Target(f"{game} edit, time against a cold build", edit / cold, "under", 1 / 3)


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


def _edits(file: Path, rounds: int) -> Iterator[float]:
    """The time from each save until the first page of each changed part has come as a picture."""
    original = file.read_text(encoding="utf-8")
    command: Command = [RULEPRESS, "preview", file, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as server:
        try:
            address = next(server.stdout or iter(()), "").rpartition(" ")[2].strip()
            if not address:
                raise FailedError("rulepress preview did not start")
            shown = _shown(address, set())
            for number in range(rounds):
                word = f"W{'o' * (number + 1)}rd "
                started = time.perf_counter()
                file.write_text(_RULE_TEXT.sub(rf"\g<0>{word}", original, 1), encoding="utf-8")
                shown = _shown(address, shown)
                yield time.perf_counter() - started
        finally:
            server.terminate()


def _shown(address: str, earlier: set[str]) -> set[str]:
    """Asks as the page does, and gives the ids of the parts."""
    proof: Any = json.loads(_fetched(f"{address}proof"))
    parts = {part["id"] for part in proof["parts"]}
    if not parts - earlier:
        raise FailedError(f"the preview shows no change: {proof['problems']}")
    for part in parts - earlier:
        _fetched(f"{address}pages/{part}/1.png")
    return parts


def _fetched(address: str) -> bytes:
    with build_opener(ProxyHandler({})).open(address) as reply:
        return bytes(reply.read())
