"""A simulation's figures as charts."""

from collections.abc import Iterable
from dataclasses import replace

from rulepress.analysis.seating.lineup import Lineup
from rulepress.analysis.simulation.figures import Figure
from rulepress.analysis.simulation.results import SimulatedSetup
from rulepress.compose.blocks import Bar, Chart
from rulepress.compose.documents.simulation_cells import NO_VERDICT
from rulepress.compose.documents.simulation_tables import MOST_LISTED, Answers
from rulepress.compose.documents.simulation_text import SimulationText, endings_of

MOST_BARS = 30
MOST_CARDS = 60


class SimulationCharts:
    def __init__(self, text: SimulationText) -> None:
        self._text, self._say, self._runs = text, text.say, text.simulation.runs
        self._capital = text.words.language.capitalized

    def endings(self) -> list[Chart]:
        text, runs, endings = self._text, self._runs, endings_of(self._runs)
        if len(endings) < 2:
            return []
        if len(runs) == 1:
            shares = ((text.ending(id_), runs[0].figures.ending(id_)) for id_ in endings)
            return self._bars(shares, self._say("share-by-ending"))
        return [
            chart
            for id_ in endings
            for chart in self._bars(
                ((text.title_of(run), run.figures.ending(id_)) for run in runs),
                self._say("share-of-ending", ending=text.ending(id_)),
            )
        ]

    def contest(self, run: SimulatedSetup) -> list[Chart]:
        """Who wins and who scores, what an early lead is worth, and what skill adds."""
        say, figures = self._say, run.figures
        seats = {say("seat", seat=seat + 1): it for seat, it in figures.seats.items()}
        roles = {self._text.thing(role): it for (_, role), it in figures.roles.items()}
        charts = []
        for group in (it for it in (seats, roles) if 1 < len(it) <= MOST_LISTED):
            wins = ((who, it.wins) for who, it in group.items())
            even = figures.average_wins if group is seats else None
            caption = self._about(run, "chart-wins") + (f" {say('chart-even')}" if even else "")
            charts += self._bars(wins, caption, even)
            scores = ((who, it.score) for who, it in group.items())
            charts += self._bars(scores, self._about(run, "chart-scores"))
        caption = f"{self._about(run, 'chart-wins')} {say('chart-even')}"
        charts += self._bars([(say("half-time"), figures.half_time)], caption, figures.average_wins)
        if skill := figures.skill:
            pair = (skill.bot_wins, skill.random_wins) if skill.bot_wins else skill[2:]
            shown = zip((say("lone-bot"), say("random-player")), pair, strict=True)
            what = "chart-wins" if skill.bot_wins else "chart-scores"
            caption = f"{self._about(run, what)} {say('chart-skill')}"
            charts += [replace(it, caption=caption) for it in self._bars(shown, "")]
        return charts

    def measures(self) -> list[Chart]:
        """One run's are plain enough in their table."""
        text, runs = self._text, self._runs
        return [
            chart
            for id_, measure in text.simulation.game.file.measures.items()
            for chart in self._bars(
                ((text.title_of(run), run.figures.measures[id_]) for run in runs),
                self._say("does-sentence", effect=text.called(id_, measure.name)),
            )
            if len(runs) > 1
        ]

    def cards(self, run: SimulatedSetup) -> list[Chart]:
        edges = [
            (self._text.thing(id_), it.edge) for id_, it in run.figures.cards.items() if it.edge
        ]
        if len(edges) > MOST_CARDS:
            edges = edges[: MOST_CARDS // 2] + edges[-MOST_CARDS // 2 :]
        return self._bars(edges, self._about(run, "chart-cards"))

    def answers(self, answers: Answers) -> Chart:
        bars = (self._bar(label, it.share) for label, it in answers.listed)
        return Chart(tuple(bars), "bars", answers.others)

    def length(self, run: SimulatedSetup) -> Chart:
        text, finished = self._text, run.tally.lengths.total()
        bars = (
            Bar(str(rounds[0]), games / finished, text.cells.percent(games / finished))
            for rounds, games in run.tally.histogram(MOST_BARS)
        )
        caption = self._say("rounds-of-run", run=text.title_of(run))
        return Chart(tuple(bars), "histogram", self.with_players(caption))

    def _about(self, run: SimulatedSetup, word: str) -> str:
        caption = self._say(word)
        several = len(self._runs) > 1
        return (
            self._say("about", run=self._text.title_of(run), text=caption) if several else caption
        )

    def _bars(
        self, figures: Iterable[tuple[str, Figure | None]], caption: str, mark: float | None = None
    ) -> list[Chart]:
        """None, if it would be empty."""
        bars = tuple(self._bar(label, figure) for label, figure in figures if figure)
        return [Chart(bars, "bars", self.with_players(caption), mark)] if bars else []

    def _bar(self, label: str, figure: Figure) -> Bar:
        shown = self._text.cells.value(figure) + ("" if figure.has_verdict else f" {NO_VERDICT}")
        interval = (figure.low, figure.high)
        return Bar(self._capital(label), figure.value, shown, interval, figure.spread)

    def with_players(self, caption: str) -> str:
        lineup = self._runs[0].lineup
        who = "random" if lineup == Lineup() else "bots" if lineup.bots else "strategy"
        return f"{self._capital(caption)} {self._say(f'assumes-{who}')}"
