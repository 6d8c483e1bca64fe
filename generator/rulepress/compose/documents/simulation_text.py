"""A simulation's figures in words, for the terminal and the printed report alike."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rulepress.analysis.simulation.findings import Finding
from rulepress.analysis.simulation.results import UNFINISHED, SimulatedSetup, Simulation
from rulepress.analysis.simulation.tally import CONFIDENCE, Estimate
from rulepress.compose.prose.phrasing import Phrasing
from rulepress.engine.machine import MOST_ROUNDS
from rulepress.rules.game import Game, Setup

MOST_COLUMNS = 4
MOST_SEATS_LISTED = 12


class SimulationText:
    """Plain text, in the language of `words`."""

    def __init__(self, simulation: Simulation, words: Phrasing) -> None:
        self.simulation, self.words = simulation, words
        self.say, self._number = words.plain_tool, words.language.number

    @property
    def assumed_play(self) -> str:
        if (id_ := self.simulation.strategy) is None:
            return self.say("random-play")
        return self.say("strategy-play", name=self.simulation.game.file.strategies[id_].name)

    @property
    def caution(self) -> str:
        share = self.words.language.percent(CONFIDENCE)
        return f"{self.say('caution')} {self.say('intervals', share=share)}"

    @property
    def common_to_runs(self) -> str:
        simulation, first = self.simulation, self.simulation.runs[0]
        games = self._games(first.tally.games)
        return self.words.in_a_row(
            self.say("games-each", games=games) if len(simulation.runs) > 1 else games,
            self.say("seed", seed=simulation.seed),
            *changed_rulings(simulation.game, first.setup),
        )

    def title_of(self, run: SimulatedSetup) -> str:
        compared = self.simulation.compared
        options = [f"{id_}={it}" for id_, it in run.setup.rulings if id_ == compared]
        return self.words.in_a_row(self.say("player-count", count=run.setup.players), *options)

    def finding(self, finding: Finding, run: SimulatedSetup) -> str:
        rule = run.game.rules.get(finding.rule or "")
        is_open = run.game.file.has_rounds and not run.game.file.rounds
        return self.say(
            f"finding-{finding.kind}",
            length="open" if is_open else "fixed",
            some=self._number(finding.games),
            games=self._games(run.tally.games),
            rounds=self._number(run.game.most_rounds(MOST_ROUNDS)),
            rule=self.words.called(str(rule.id), rule.title) if rule else "",
            names=", ".join(finding.names),
        )

    def ending(self, id_: str) -> str:
        declared = self.simulation.game.file.endings.get(id_)
        return self.words.called(id_, declared.name) if declared else self.say("unfinished")

    def figures(
        self, runs: Sequence[SimulatedSetup], name: Callable[[str], str]
    ) -> list[list[str]]:
        """Rows of a label and a cell for each run. `name` gives an ending's label."""
        tallies = [run.tally for run in runs]
        rows = [
            [name(id_), *(self._share(run.tally.share(run.endings.get(id_, 0))) for run in runs)]
            for id_ in endings_of(runs)
        ]
        seats = max((seat + 1 for tally in tallies for seat in tally.wins), default=0)
        for seat in range(seats if seats <= MOST_SEATS_LISTED else 0):
            wins = (
                self._share(it.share(it.wins[seat])) if it.wins[seat] else "-" for it in tallies
            )
            rows.append([self.say("seat-wins", seat=seat + 1), *wins])
        if runs[0].game.file.has_rounds and not runs[0].game.is_endless:
            mean = "mean-rounds-finished" if UNFINISHED in endings_of(runs) else "mean-rounds"
            rows.append([self.say(mean), *(self._mean(it.mean_rounds) for it in tallies)])
            medians = (it.median_rounds for it in tallies)
            cells = ("-" if it is None else self._number(it, int(it % 1 > 0)) for it in medians)
            rows.append([self.say("median"), *cells])
            cells = (self._number(it.deviation, 2) if it.lengths else "-" for it in tallies)
            rows.append([self.say("deviation"), *cells])
        return rows

    def percent(self, share: float) -> str:
        # With its marks of direction, a cell would run the other way from those of means.
        return self.words.language.percent(share, 1).replace("\N{LEFT-TO-RIGHT MARK}", "")

    def _games(self, count: int) -> str:
        return self.say("games", count=count, games=self._number(count))

    def _share(self, share: Estimate) -> str:
        low, high = (self._number(100 * it, 1) for it in (share.low, share.high))
        return f"{self.percent(share.value)} ({low}-{high})"

    def _mean(self, mean: Estimate | None) -> str:
        if mean is None:
            return "-"
        return "{} ({}-{})".format(*(self._number(it, 2 * (mean.value < 100)) for it in mean))


def changed_rulings(game: Game, setup: Setup) -> list[str]:
    return [f"{id_}={option}" for id_, option in setup.rulings if option != game.options[id_][0]]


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


def span(rounds: range) -> str:
    return f"{rounds[0]}-{rounds[-1]}" if len(rounds) > 1 else str(rounds[0])
