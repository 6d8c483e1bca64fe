"""An edit in `preview`, against a cold build of the same files."""

import json
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, build_opener

from benchmarks.decks import write_deck
from benchmarks.kits import GAMES, LARGE_GAME
from benchmarks.measuring import ENVIRONMENT, Command, FailedError, in_turn
from benchmarks.targets import Target
from benchmarks.workbench import RULEPRESS, Workbench
from rulepress.rules.loader import find_game

CARDS = 1000
PIXELS_ACROSS = 793
"""What the page asks for to show A4 at 100%, on an ordinary screen."""
SECONDS_BETWEEN_EDITS = 0.25

_RULE_TEXT = re.compile(r"(?m)^    text: >\n +(?=\w)")
_MIDDLE_CARD_TEXT = re.compile(rf"(?m)^\w+ {CARDS // 2},")


def edits(bench: Workbench) -> Iterator[Target]:
    """One word of a rule, and one cell in a deck of 1,000 cards."""
    print("An edit in the preview")
    for name in GAMES:
        game = Path(shutil.copytree(find_game(name).parent, bench.work / name)) / "game.yaml"
        share = _share(bench, name, "build", game, game, _RULE_TEXT)
        yield Target(f"{name} edit, time against a cold build", share, "under", 1 / 3)
    (folder := bench.work / "cellar").mkdir()
    table, game = write_deck(folder / "deck.csv", CARDS), folder / "game.yaml"
    game.write_text(LARGE_GAME, encoding="utf-8")
    for name, command, source in (("lone table", "cards", table), ("game's table", "build", game)):
        share = _share(bench, name, command, source, table, _MIDDLE_CARD_TEXT)
        yield Target(f"a cell of a {name}, time against a cold build", share, "under", 1 / 5)


def _share(
    bench: Workbench, name: str, command: str, source: Path, edited: Path, place: re.Pattern[str]
) -> float:
    out = bench.work / ("deck.pdf" if command == "cards" else "kits")
    build: Command = [RULEPRESS, command, source, "--out", out]
    cold = in_turn({name: build}, bench.rounds)[name].seconds
    edit = median(_edits(source, edited, place, bench.rounds))
    print(f"  {name:14}{edit:7.2f} s, and {cold:.2f} s for a cold build")
    return edit / cold


def _edits(source: Path, edited: Path, place: re.Pattern[str], rounds: int) -> Iterator[float]:
    """The time from each save until the first new page of each part has come as a picture."""
    original = edited.read_text(encoding="utf-8")
    command: Command = [RULEPRESS, "preview", source, "--no-open"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as server,
        ThreadPoolExecutor(1) as browser,
    ):
        try:
            address = next(server.stdout or iter(()), "").rpartition(" ")[2].strip()
            if not address:
                raise FailedError("rulepress preview did not start")
            page = _Page(address)
            page.show_next_save()
            for number in range(rounds):
                shown = browser.submit(page.show_next_save)
                time.sleep(SECONDS_BETWEEN_EDITS)
                text = place.sub(rf"\g<0>W{'o' * (number + 1)}rd ", original, 1)
                started = time.perf_counter()
                edited.write_text(text, encoding="utf-8")
                shown.result()
                yield time.perf_counter() - started
        finally:
            server.terminate()
            edited.write_text(original, encoding="utf-8")


class _Page:
    """Asks as the page in a browser does."""

    def __init__(self, address: str) -> None:
        self._address, self._save, self._pages = address, "", set[str]()

    def show_next_save(self) -> None:
        while not json.loads(self._fetched(f"saved?since={self._save}")):
            pass
        while (shown := self._proof())["isLate"]:
            pass
        parts = [[page["id"] for page in it["pages"]] for it in shown["proof"]["parts"]]
        new = [[it for it in pages if it not in self._pages] for pages in parts]
        if not any(new):
            raise FailedError(f"the preview shows no change: {shown['problems']}")
        for first, *_ in filter(None, new):
            self._fetched(f"pictures/{first}/{PIXELS_ACROSS}.jpg")
        self._save, self._pages = shown["save"], {it for pages in parts for it in pages}

    def _proof(self) -> Any:
        return json.loads(self._fetched("proof"))

    def _fetched(self, path: str) -> bytes:
        with build_opener(ProxyHandler({})).open(self._address + path) as reply:
            return bytes(reply.read())
