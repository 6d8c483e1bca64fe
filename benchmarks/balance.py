"""Plants faults in Market Day, and sees which alarms a simulation raises."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import rulepress
from benchmarks.targets import Target
from benchmarks.workbench import Workbench
from rulepress.files.bundled import CONTENT
from rulepress.project.workers import workers

RANDOM_GAMES = 2000
GAMES_OF_BOTS = 600


class Fault(NamedTuple):
    name: str
    file: str
    pattern: str
    replacement: str
    blamed: str | int
    """A card or a seat."""
    alarms: tuple[str, ...]
    """Any of these finds it."""


FAULTS = (
    Fault(
        "a card far too cheap",
        "cards.csv",
        r"(Silk,ware),\d+",
        r"\1,1",
        "silk",
        ("strong-card", "coveted-card"),
    ),
    Fault(
        "a useless card",
        "cards.csv",
        r"(Honey,ware,\d+),\d+(,\d+,\w+),[^,]+",
        r"\1,0\2,",
        "honey",
        ("weak-card", "shunned-card"),
    ),
    Fault(
        "a head start",
        "game.yaml",
        r"(?s)(- rule: square\n.*?    do:\n)",
        r"\1      - {change: first(everyone).coins, by: 5}\n",
        1,
        ("strong-seat",),
    ),
)


def at_random(bench: Workbench) -> Iterator[Target]:
    """Faults planted in Market Day one by one, under random play."""
    for players in (2, 3):
        for faults in ((), *zip(FAULTS)):
            yield from judged(bench.work, faults, players, games=RANDOM_GAMES, watch=RANDOM_GAMES)


def under_bots(bench: Workbench) -> Iterator[Target]:
    """The same faults under bots, and then all at once."""
    for faults in ((), *zip(FAULTS), FAULTS):
        yield from judged(bench.work, faults, 2, games=GAMES_OF_BOTS, bots="all")


def judged(work: Path, faults: Sequence[Fault], players: int, **options: Any) -> Iterator[Target]:
    with workers() as executor:
        played = rulepress.simulate(planted(work, faults), players, executor=executor, **options)
    alarms, who = (
        played.figures["alarms"],
        f"{players} {'bots' if 'bots' in options else 'at random'}",
    )
    title = f"{', '.join(it.name for it in faults) or 'as shipped'}, {who}"
    print(f"Market Day, {title}", *(f"  {it['message']}" for it in alarms), sep="\n")
    found = 0
    for fault in faults:
        own = [it for it in alarms if fault.blamed in (it["card"], it["seat"])]
        count = sum(it["kind"] in fault.alarms for it in own)
        found += count
        yield Target(f"alarms for {fault.name}, {who}", count, "at least", 1, "")
    yield Target(f"other alarms, {title}", len(alarms) - found, "at most", 0, "")


def planted(work: Path, faults: Sequence[Fault]) -> Path:
    folder = shutil.copytree(CONTENT / "market-day", work / "market-day", dirs_exist_ok=True)
    for fault in faults:
        text = (folder / fault.file).read_text(encoding="utf-8")
        text, count = re.subn(fault.pattern, fault.replacement, text, count=1)
        assert count, f"nowhere to plant {fault.name}"
        (folder / fault.file).write_text(text, encoding="utf-8")
    return folder
