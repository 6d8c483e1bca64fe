"""A simulation's figures in words, for the terminal and the printed report alike."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rulepress.analysis.simulation.findings import Finding
from rulepress.analysis.simulation.results import UNFINISHED, SimulatedSetup, Simulation
from rulepress.analysis.simulation.tally import CONFIDENCE, Estimate
from rulepress.rules.game import Game, Setup

RANDOM_PLAY = "random play, in which every legal answer is equally likely"
CAUTION = "It checks the rules, and does not predict a real table."
INTERVALS = f"Ranges in brackets are {CONFIDENCE:.0%} confidence intervals."
MOST_COLUMNS = 4
MOST_SEATS_LISTED = 12


def assumed_play(simulation: Simulation) -> str:
    if simulation.strategy is None:
        return RANDOM_PLAY
    name = simulation.game.file.strategies[simulation.strategy].name
    return f'the strategy "{name}", and otherwise {RANDOM_PLAY}'


def changed_rulings(game: Game, setup: Setup) -> list[str]:
    return [f"{id_}={option}" for id_, option in setup.rulings if option != game.options[id_][0]]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def common_to_runs(simulation: Simulation) -> str:
    first = simulation.runs[0]
    games = counted(first.tally.games, "game") + " each" * (len(simulation.runs) > 1)
    rulings = changed_rulings(simulation.game, first.setup)
    return ", ".join([games, f"seed {simulation.seed}", *rulings])


def title_of(run: SimulatedSetup, simulation: Simulation) -> str:
    options = [f"{id_}={it}" for id_, it in run.setup.rulings if id_ == simulation.compared]
    return ", ".join([counted(run.setup.players, "player"), *options])


def replay_of(finding: Finding, run: SimulatedSetup, simulation: Simulation) -> str | None:
    """`play` knows no strategies, so only random play can be replayed."""
    if finding.example is None or simulation.strategy:
        return None
    words = ["rulepress", "play", simulation.reference, "--players", str(run.setup.players)]
    rulings = (word for it in changed_rulings(run.game, run.setup) for word in ("--ruling", it))
    return shlex.join([*words, *rulings, "--seed", str(finding.example.seed)])


def side_by_side(simulation: Simulation) -> Iterator[Sequence[SimulatedSetup]]:
    """The runs that share a table: a ruling's options, or else a few numbers of players."""
    by_count = groupby(simulation.runs, key=lambda run: simulation.compared and run.setup.players)
    for runs in (list(group) for _, group in by_count):
        yield from (runs[at : at + MOST_COLUMNS] for at in range(0, len(runs), MOST_COLUMNS))


def endings_of(runs: Sequence[SimulatedSetup]) -> list[str]:
    return list(dict.fromkeys(id_ for run in runs for id_ in run.endings))


def figures(runs: Sequence[SimulatedSetup], name: Callable[[str], str] = str) -> list[list[str]]:
    """Rows of a label and a cell for each run. `name` gives an ending's label."""
    tallies = [run.tally for run in runs]
    rows = [
        [name(id_), *(percent(run.tally.share(run.endings.get(id_, 0))) for run in runs)]
        for id_ in endings_of(runs)
    ]
    seats = max((seat + 1 for tally in tallies for seat in tally.wins), default=0)
    for seat in range(seats if seats <= MOST_SEATS_LISTED else 0):
        wins = (percent(it.share(it.wins[seat])) if it.wins[seat] else "-" for it in tallies)
        rows.append([f"seat {seat + 1} wins", *wins])
    if runs[0].game.file.each_round:
        finished = " if finished" * (UNFINISHED in endings_of(runs))
        medians = (it.median_rounds for it in tallies)
        rows.append([f"mean rounds{finished}", *(_mean(it.mean_rounds) for it in tallies)])
        rows.append(["median", *("-" if it is None else f"{it:g}" for it in medians)])
        deviations = (f"{it.deviation:.2f}" if it.lengths else "-" for it in tallies)
        rows.append(["standard deviation", *deviations])
    return rows


def percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({100 * share.low:.1f}-{100 * share.high:.1f})"


def span(rounds: range) -> str:
    return f"{rounds[0]}-{rounds[-1]}" if len(rounds) > 1 else str(rounds[0])


def _mean(mean: Estimate | None) -> str:
    if mean is None:
        return "-"
    digits = 2 if mean.value < 100 else 0
    return "{1:.{0}f} ({2:.{0}f}-{3:.{0}f})".format(digits, *mean)
