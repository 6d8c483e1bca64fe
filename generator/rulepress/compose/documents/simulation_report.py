"""A simulation as a document with charts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from rulepress.analysis.simulation.findings import Finding
from rulepress.analysis.simulation.results import UNFINISHED, SimulatedSetup, Simulation
from rulepress.compose.blocks import Bar, Block, Chart, Document, Origin
from rulepress.compose.documents import simulation_text as text
from rulepress.compose.documents.templating import render
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.prose.phrasing import Phrasing, plain

TEMPLATE = "simulation.md.j2"
MOST_BARS = 30
_MARK = "\ufdd5"
"""Stands on both sides of a chart's number in the Markdown. Escaped text cannot hold it."""


def simulation_report(simulation: Simulation, words: Phrasing) -> Document:
    game, contents = simulation.game, _ReportSections(simulation, words)
    origin = Origin(game.file.at, "the simulation's report")
    blocks: list[Block] = []
    for part in render(TEMPLATE, contents.for_template(), game.folder).split(_MARK):
        blocks += [contents.charts[part]] if part in contents.charts else parse_blocks(part, origin)
    title, subtitle = plain(words.prose(game.file.title)), text.common_to_runs(simulation)
    return Document(title, tuple(blocks), origin, subtitle, label="Simulation")


class _ReportSections:
    def __init__(self, simulation: Simulation, words: Phrasing) -> None:
        self._simulation, self._words = simulation, words
        self.charts: dict[str, Chart] = {}

    def for_template(self) -> dict[str, object]:
        """Text alone, as the template may be a game's own."""
        simulation, runs = self._simulation, self._simulation.runs
        return {
            "assumptions": f"{text.assumed_play(simulation)}. {text.CAUTION} {text.INTERVALS}",
            "findings": [self._finding(it, run) for run in runs for it in run.findings],
            "tables": list(map(self._table, text.side_by_side(simulation))),
            "charts_of_endings": self._endings(),
            "charts_of_length": [self._length(run) for run in runs if len(run.tally.lengths) > 1],
        }

    def _finding(self, finding: Finding, run: SimulatedSetup) -> dict[str, object]:
        return {
            "run": self._title(run),
            "kind": finding.kind,
            "message": _capital(finding.message),
            "line": finding.at.line,
            "replay": text.replay_of(finding, run, self._simulation),
            "rounds": finding.example.rounds if finding.example else None,
        }

    def _table(self, runs: Sequence[SimulatedSetup]) -> dict[str, object]:
        rows = [
            [_capital(label), *(cell.replace("-", "–") for cell in cells)]
            for label, *cells in text.figures(runs, self._name)
        ]
        return {"header": list(map(self._title, runs)), "rows": rows}

    def _title(self, run: SimulatedSetup) -> str:
        return text.title_of(run, self._simulation)

    def _name(self, ending: str) -> str:
        declared = self._simulation.game.file.endings.get(ending)
        return plain(self._words.name(declared.name)) if declared else _capital(UNFINISHED)

    def _endings(self) -> list[str]:
        runs = self._simulation.runs
        endings = text.endings_of(runs)
        if len(endings) == 1:
            return []
        if len(runs) == 1:
            bars = (_share(runs[0], id_, self._name(id_)) for id_ in endings)
            return [self._chart(bars, "bars", "The share of games with each ending")]
        charts = []
        for id_ in endings:
            bars = (_share(run, id_, self._title(run)) for run in runs)
            charts.append(self._chart(bars, "bars", f"{self._name(id_)}: the share of games"))
        return charts

    def _length(self, run: SimulatedSetup) -> str:
        finished = run.tally.lengths.total()
        bars = (
            Bar(str(rounds[0]), games / finished, f"{games / finished:.1%}")
            for rounds, games in run.tally.histogram(MOST_BARS)
        )
        return self._chart(bars, "histogram", f"{self._title(run)}: finished games by rounds")

    def _chart(self, bars: Iterable[Bar], kind: Literal["bars", "histogram"], caption: str) -> str:
        play = "the strategy above" if self._simulation.strategy else "random play"
        number = str(len(self.charts))
        self.charts[number] = Chart(tuple(bars), kind, f"{caption}. Assumes {play}.")
        return f"{_MARK}{number}{_MARK}"


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _share(run: SimulatedSetup, ending: str, label: str) -> Bar:
    share = run.tally.share(run.endings.get(ending, 0))
    return Bar(label, share.value, f"{share.value:.1%}", (share.low, share.high))
