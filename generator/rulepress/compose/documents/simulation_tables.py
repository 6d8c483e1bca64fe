"""A simulation's figures as rows of plain text, for the terminal and the report alike."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from rulepress.analysis.simulation.choices import Choice
from rulepress.analysis.simulation.figures import AnswerFigures, Figure, Standing
from rulepress.analysis.simulation.results import SimulatedSetup
from rulepress.analysis.simulation.tally import UNFINISHED
from rulepress.compose.documents.simulation_text import SimulationText, endings_of

MOST_LISTED = 12
"""Seats, or roles."""

_Runs: TypeAlias = Sequence[SimulatedSetup]
_Row: TypeAlias = list[str]


class FigureTable(NamedTuple):
    header: list[str]
    """Over the columns that follow the labels."""
    rows: list[_Row]


class Answers(NamedTuple):
    title: str
    listed: list[tuple[str, AnswerFigures]]
    others: str
    """Tells how many are left out, if any are."""


class SimulationTables:
    def __init__(self, text: SimulationText) -> None:
        self._text, self._say = text, text.say

    def overview(self, runs: _Runs) -> FigureTable:
        """A column for each run."""
        rows = [
            row
            for part in (self._endings, self._standings, self._lengths, self._contest, self._own)
            for row in part(runs)
        ]
        return FigureTable(list(map(self._text.title_of, runs)), rows)

    def cards(self, run: SimulatedSetup) -> list[FigureTable]:
        """How often each is had, and how its owners fare."""
        tables = []
        for fields in (("taken", "played", "uptake"), ("owners", "passers", "edge", "points")):
            cards = [(id_, it._asdict()) for id_, it in run.figures.cards.items()]
            columns = [field for field in fields if any(it[field] for _, it in cards)]
            rows = (self._row(self._text.thing(id_), map(it.get, columns)) for id_, it in cards)
            header = [self._say(f"card-{it}") for it in columns]
            tables.append(FigureTable(header, [row for own in rows for row in own]))
        return [table for table in tables if table.rows]

    def choices(self, run: SimulatedSetup, most: int) -> Iterator[Answers]:
        for choice, answers in run.figures.choices.items():
            left_out = len(answers) - most
            others = self._say("other-answers", count=left_out) if left_out > 0 else ""
            yield Answers(self._text.choice(choice), self._answers(run, choice, most), others)

    def _answers(
        self, run: SimulatedSetup, choice: Choice, most: int
    ) -> list[tuple[str, AnswerFigures]]:
        type_, best = (
            run.figures.choice_types[choice],
            list(run.figures.choices[choice].items())[:most],
        )
        best.sort(key=lambda it: -it[1].share.value)
        return [(self._text.answer(value, type_), it) for value, it in best]

    def _endings(self, runs: _Runs) -> Iterator[_Row]:
        for id_ in endings_of(runs):
            yield from self._row(self._text.ending(id_), (it.figures.ending(id_) for it in runs))

    def _standings(self, runs: _Runs) -> Iterator[_Row]:
        seats, roles = [it.figures.seats for it in runs], [it.figures.roles for it in runs]
        count, names = max(map(len, seats)), dict.fromkeys(it for own in roles for it in own)
        for field in Standing._fields:
            what = self._say(f"standing-{field}")
            for seat in range(count if count <= MOST_LISTED else 0):
                label = self._say("figure-of", who=self._say("seat", seat=seat + 1), what=what)
                label = self._say("seat-wins", seat=seat + 1) if field == "wins" else label
                yield from self._row(label, (getattr(it.get(seat), field, None) for it in seats))
            for role in names if len(names) <= MOST_LISTED else ():
                label = self._say("figure-of", who=self._text.thing(role[1]), what=what)
                yield from self._row(label, (getattr(it.get(role), field, None) for it in roles))

    def _lengths(self, runs: _Runs) -> Iterator[_Row]:
        if not any(length for run in runs for length in run.tally.lengths):
            return
        number, nothing = self._text.words.language.number, self._text.cells.whole(None)
        mean = "mean-rounds-finished" if UNFINISHED in endings_of(runs) else "mean-rounds"
        yield from self._row(self._say(mean), (run.figures.rounds for run in runs))
        if all(len(run.tally.lengths) == 1 for run in runs):
            return
        medians = (run.tally.median_rounds for run in runs)
        cells = (nothing if it is None else number(it, int(it % 1 > 0)) for it in medians)
        yield [self._say("median"), *cells]
        rounds = (run.tally.rounds for run in runs)
        yield [
            self._say("deviation"),
            *(number(it.deviation, 2) if it.games else nothing for it in rounds),
        ]

    def _contest(self, runs: _Runs) -> Iterator[_Row]:
        figures = [run.figures for run in runs]
        yield from self._row(self._say("tied-games"), (it.ties for it in figures))
        yield from self._row(self._say("final-lead"), (it.lead for it in figures))
        yield from self._row(self._say("half-time"), (it.half_time for it in figures))
        for what in ("wins", "score"):
            for who, word in (("bot", "lone-bot"), ("random", "random-player")):
                label = self._say(
                    "figure-of", who=self._say(word), what=self._say(f"standing-{what}")
                )
                yield from self._row(
                    label, (getattr(it.skill, f"{who}_{what}", None) for it in figures)
                )

    def _own(self, runs: _Runs) -> Iterator[_Row]:
        """The game's measures, and the card whose fact is compared."""
        text, simulation = self._text, self._text.simulation
        for id_, measure in simulation.game.file.measures.items():
            label = text.called(id_, measure.name)
            yield from self._row(label, (run.figures.measures[id_] for run in runs))
        card = (simulation.compared or "").rpartition(".")[0]
        for field in ("uptake", "owners", "passers", "edge", "points") if card else ():
            label = text.words.in_a_row(text.thing(card), self._say(f"card-{field}"))
            yield from self._row(
                label, (getattr(it.figures.cards.get(card), field, None) for it in runs)
            )

    def _row(self, label: str, figures: Iterable[Figure | None]) -> list[_Row]:
        """None, if it would be empty."""
        figures = list(figures)
        return [[label, *map(self._text.cells.whole, figures)]] if any(figures) else []
