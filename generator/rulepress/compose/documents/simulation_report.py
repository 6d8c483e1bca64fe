"""A simulation as a document with charts."""

from collections.abc import Iterable

from rulepress.analysis.simulation.alarms import Alarm
from rulepress.analysis.simulation.findings import Finding
from rulepress.analysis.simulation.results import SimulatedSetup, Simulation
from rulepress.compose.blocks import Block, Chart, Document, Origin
from rulepress.compose.documents.simulation_charts import SimulationCharts
from rulepress.compose.documents.simulation_tables import FigureTable, SimulationTables
from rulepress.compose.documents.simulation_text import SimulationText, replay_of, side_by_side
from rulepress.compose.documents.templating import render
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.prose.phrasing import Phrasing, plain

TEMPLATE = "simulation.md.j2"
MOST_ANSWERS = 10
MOST_CARDS_IN_PASSING = 15
"""More have pages of their own."""
_MARK = "\ufdd5"
"""Stands on both sides of a chart's number in the Markdown. Escaped text cannot hold it."""
_WORDS = (
    *("assumptions", "look-first", "findings", "no-findings", "how-games-end"),
    *("figure", "who-wins", "how-long", "cards", "about-cards", "choices"),
)


def simulation_report(simulation: Simulation, words: Phrasing) -> Document:
    game, language = simulation.game, words.language
    text = SimulationText(simulation, words, in_print=True)
    contents, origin = _ReportSections(text), Origin(game.file.at, "the simulation's report")
    blocks: list[Block] = []
    for part in render(TEMPLATE, contents.for_template(), game.folder).split(_MARK):
        blocks += [contents.charts[part]] if part in contents.charts else parse_blocks(part, origin)
    return Document(
        plain(words.prose(game.file.title)),
        tuple(blocks),
        origin,
        text.common_to_runs,
        label=text.say("simulation"),
        language=language.code,
        right_to_left=language.right_to_left,
    )


class _ReportSections:
    def __init__(self, text: SimulationText) -> None:
        self._text, self._simulation = text, text.simulation
        self._tables, self._charts = SimulationTables(text), SimulationCharts(text)
        self._capital = text.words.language.capitalized
        self.charts: dict[str, Chart] = {}

    def for_template(self) -> dict[str, object]:
        """Text alone, as the template may be a game's own."""
        text, runs, charts = self._text, self._simulation.runs, self._charts
        intervals, *spreads = text.cautions
        caveats = [*text.assumptions, intervals, text.say("whiskers"), *spreads]
        return {
            "words": {id_: text.say(id_) for id_ in _WORDS},
            "assumptions": f"{text.assumed_play(runs[0])}. {intervals}",
            "caveats": " ".join([*caveats, text.say("spread-dots")] if spreads else caveats),
            "alarms": [self._alarm(it, run) for run in runs for it in run.alarms],
            "no_alarms": text.no_alarms,
            "findings": [self._finding(it, run) for run in runs for it in run.findings],
            "tables": [
                self._table(self._tables.overview(it)) for it in side_by_side(text.simulation)
            ],
            "charts_of_endings": self._marked([*charts.endings(), *charts.measures()]),
            "charts_of_contest": self._marked(it for run in runs for it in charts.contest(run)),
            "charts_of_length": self._marked(
                charts.length(run) for run in runs if len(run.tally.lengths) > 1
            ),
            "runs": list(map(self._run, runs)),
        }

    def _run(self, run: SimulatedSetup) -> dict[str, object]:
        return {
            "title": self._text.title_of(run),
            "watched": self._text.watched(run),
            "has_many_cards": len(run.figures.cards) > MOST_CARDS_IN_PASSING,
            "charts_of_cards": self._marked(self._charts.cards(run)),
            "tables_of_cards": list(map(self._table, self._tables.cards(run))),
            "about_choices": self._charts.with_players(self._text.say("about-choices")),
            "choices": [
                {
                    "title": self._capital(it.title),
                    "charts": self._marked([self._charts.answers(it)]),
                }
                for it in self._tables.choices(run, MOST_ANSWERS)
            ],
        }

    def _alarm(self, alarm: Alarm, run: SimulatedSetup) -> dict[str, object]:
        message = self._text.say("does-sentence", effect=self._text.alarm(alarm))
        return {
            "run": self._text.title_of(run),
            "kind": alarm.kind,
            "message": self._capital(message),
        }

    def _finding(self, finding: Finding, run: SimulatedSetup) -> dict[str, object]:
        text, rounds = self._text, finding.example.rounds if finding.example else None
        message = text.finding(finding, run)
        return {
            "run": text.title_of(run),
            "kind": finding.kind,
            "message": self._capital(message),
            "line": finding.at.line,
            "place": text.say("line", line=finding.at.line),
            "replay": replay_of(finding, run, self._simulation),
            "rounds": rounds,
            "locked_by": self._capital(text.say("locked-by", round=rounds or 0)),
        }

    def _table(self, table: FigureTable) -> dict[str, object]:
        rows = [[self._capital(label), *cells] for label, *cells in table.rows]
        return {"header": list(map(self._capital, table.header)), "rows": rows}

    def _marked(self, charts: Iterable[Chart]) -> list[str]:
        first = len(self.charts)
        self.charts |= {str(number): chart for number, chart in enumerate(charts, first)}
        return [f"{_MARK}{number}{_MARK}" for number in range(first, len(self.charts))]
