"""Random games a second, against OpenSpiel; and `simulate` on two cores."""

import json
import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.measuring import Command, FailedError, Measured, in_turn
from benchmarks.targets import Target
from benchmarks.workbench import HERE, RULEPRESS, Workbench

# Each game: its name in OpenSpiel, how many games each side plays, and the least ratio.
MATCHES = {
    "kuhn-poker": ("python_kuhn_poker", 500_000, 30_000, 8.82),
    "pig": ("pig", 20_000, 10_000, 1.24),
    "crazy-eights": ("crazy_eights(players=2,use_special_cards=true)", 15_000, 15_000, 0.5),
    "reversi": ("othello", 2000, 10_000, 0.15),
    "kalah": ("mancala", 30_000, 60_000, 0.5),
}
GAMES_TO_SHARE = 120_000


def random_games(bench: Workbench) -> Iterator[Target]:
    """Each of the games that OpenSpiel has too, on one core."""
    for game, (their_game, our_count, their_count, least) in MATCHES.items():
        print(f"Random games of {game}")
        commands: dict[str, Command] = {
            "rulepress": [sys.executable, HERE / "rulepress_games.py", game, str(our_count)],
            "openspiel": bench.peer(
                "openspiel", "openspiel_games.py", their_game, str(their_count)
            ),
        }
        ours, theirs = (_rate(*it) for it in in_turn(commands, bench.rounds).items())
        yield Target(
            f"{game}, speed against OpenSpiel's {their_game}", ours / theirs, "at least", least
        )


def jobs(bench: Workbench) -> Iterator[Target]:
    """`simulate --jobs 2` against one job, and its memory against a tenth of the games."""
    print(f"{GAMES_TO_SHARE:,} games of pig")

    def simulate(games: int, workers: int) -> Command:
        counts = ["--games", str(games), "--jobs", str(workers)]
        return [RULEPRESS, "simulate", "pig", "--players", "2", "--json", *counts]

    commands = {
        "one job": simulate(GAMES_TO_SHARE, 1),
        "two jobs": simulate(GAMES_TO_SHARE, 2),
        "a tenth, two": simulate(GAMES_TO_SHARE // 10, 2),
    }
    measured = in_turn(commands, bench.rounds)
    for name, it in measured.items():
        print(f"  {name:14}{it}")
    one, two, tenth = measured.values()
    if len({run.output for run in (*one.runs, *two.runs)}) > 1:
        raise FailedError("the result of simulate depends on the number of jobs")
    yield Target(
        "simulate, speed of two jobs against one", one.seconds / two.seconds, "at least", 1.7
    )
    growth = two.mebibytes / tenth.mebibytes
    yield Target("simulate, memory for ten times the games", growth, "at most", 1.1)


def _rate(name: str, measured: Measured) -> float:
    """Each side times its own playing, as their start-ups are no part of a rate."""
    told = [json.loads(run.output) for run in measured.runs]
    rate: float = median(it["games"] / it["seconds"] for it in told)
    length = told[0]["actions"] / told[0]["games"]
    print(f"  {name:14}{rate:9,.0f} games a second, of {length:.1f} actions each")
    return rate
