"""A simulation as a document with charts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from rulepress.analysis.simulation.findings import Finding
from rulepress.analysis.simulation.results import SimulatedSetup, Simulation
from rulepress.compose.blocks import Bar, Block, Chart, Document, Origin
from rulepress.compose.documents.simulation_text import (
    SimulationText,
    endings_of,
    replay_of,
    side_by_side,
)
from rulepress.compose.documents.templating import render
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.prose.phrasing import Phrasing, plain

TEMPLATE = "simulation.md.j2"
MOST_BARS = 30
_MARK = "\ufdd5"
"""Stands on both sides of a chart's number in the Markdown. Escaped text cannot hold it."""
_HEADINGS = ("assumptions", "findings", "no-findings", "how-games-end", "figure", "how-long")


def simulation_report(simulation: Simulation, words: Phrasing) -> Document:
    game, language, text = simulation.game, words.language, SimulationText(simulation, words)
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
        self._capital = text.words.language.capitalized
        self.charts: dict[str, Chart] = {}

    def for_template(self) -> dict[str, object]:
        """Text alone, as the template may be a game's own."""
        text, runs = self._text, self._simulation.runs
        assumes = text.say("assumes", play=text.assumed_play)
        return {
            "words": {id_: text.say(id_) for id_ in _HEADINGS},
            "assumptions": f"{text.assumed_play}. {text.caution}",
            "caveats": f"{assumes} {text.caution} {text.say('whiskers')}",
            "findings": [self._finding(it, run) for run in runs for it in run.findings],
            "tables": list(map(self._table, side_by_side(self._simulation))),
            "charts_of_endings": self._endings(),
            "charts_of_length": [self._length(run) for run in runs if len(run.tally.lengths) > 1],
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

    def _table(self, runs: Sequence[SimulatedSetup]) -> dict[str, object]:
        rows = [
            [self._capital(label), *(cell.replace("-", "–") for cell in cells)]
            for label, *cells in self._text.figures(runs, self._name)
        ]
        return {"header": list(map(self._text.title_of, runs)), "rows": rows}

    def _name(self, ending: str) -> str:
        text, declared = self._text, self._simulation.game.file.endings.get(ending)
        return self._capital(
            plain(text.words.name(declared.name)) if declared else text.ending(ending)
        )

    def _endings(self) -> list[str]:
        text, runs = self._text, self._simulation.runs
        endings = endings_of(runs)
        if len(endings) == 1:
            return []
        if len(runs) == 1:
            bars = (self._share(runs[0], id_, self._name(id_)) for id_ in endings)
            return [self._chart(bars, "bars", text.say("share-by-ending"))]
        charts = []
        for id_ in endings:
            bars = (self._share(run, id_, text.title_of(run)) for run in runs)
            caption = text.say("share-of-ending", ending=self._name(id_))
            charts.append(self._chart(bars, "bars", caption))
        return charts

    def _length(self, run: SimulatedSetup) -> str:
        text, finished = self._text, run.tally.lengths.total()
        bars = (
            Bar(str(rounds[0]), games / finished, text.percent(games / finished))
            for rounds, games in run.tally.histogram(MOST_BARS)
        )
        caption = text.say("rounds-of-run", run=text.title_of(run))
        return self._chart(bars, "histogram", caption)

    def _chart(self, bars: Iterable[Bar], kind: Literal["bars", "histogram"], caption: str) -> str:
        play = self._text.say("assumes-strategy" if self._simulation.strategy else "assumes-random")
        number = str(len(self.charts))
        self.charts[number] = Chart(tuple(bars), kind, f"{caption} {play}")
        return f"{_MARK}{number}{_MARK}"

    def _share(self, run: SimulatedSetup, ending: str, label: str) -> Bar:
        share = run.tally.share(run.endings.get(ending, 0))
        return Bar(label, share.value, self._text.percent(share.value), (share.low, share.high))
