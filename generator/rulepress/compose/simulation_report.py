"""A simulation as a document with charts."""

from collections.abc import Callable

from rulepress.analysis.runs import UNFINISHED, Run, Simulation
from rulepress.compose import simulation_text as text
from rulepress.compose.blocks import Bar, Block, Chart, Document, Origin
from rulepress.compose.markdown import parse_blocks
from rulepress.compose.phrasing import Phrasing, plain
from rulepress.compose.templating import render

TEMPLATE = "simulation.md.j2"
MOST_BARS = 30
_CHART = "\ufdd5"
"""Marks a chart's place in the Markdown. Escaped text cannot hold it."""


def simulation_report(simulation: Simulation, words: Phrasing) -> Document:
    game, charts = simulation.game, list[Chart]()

    def name(ending: str) -> str:
        declared = game.file.endings.get(ending)
        return plain(words.name(declared.name)) if declared else UNFINISHED.capitalize()

    def placed(make: Callable[..., tuple[Bar, ...]], is_histogram: bool) -> Callable[..., str]:
        def place(subject: object, caption: str) -> str:
            charts.append(Chart(make(subject), "histogram" if is_histogram else "bars", caption))
            return _CHART

        return place

    def by_ending(run: Run) -> tuple[Bar, ...]:
        return tuple(_share(run, id_, name(id_)) for id_ in run.endings)

    def by_run(id_: str) -> tuple[Bar, ...]:
        return tuple(_share(run, id_, text.title_of(run, simulation)) for run in simulation.runs)

    context = {
        "runs": simulation.runs,
        "groups": list(text.side_by_side(simulation)),
        "endings": text.endings_of(simulation.runs),
        "play": text.assumed_play(simulation),
        "strategy": simulation.strategy and game.file.strategies[simulation.strategy].name,
        "caution": text.CAUTION,
        "intervals": text.INTERVALS,
        "name": name,
        "title_of": lambda run: text.title_of(run, simulation),
        "figures": lambda runs: text.figures(runs, name),
        "replay_of": lambda finding, run: text.replay_of(finding, run, simulation),
        "chart_of_endings": placed(by_ending, False),
        "chart_across_runs": placed(by_run, False),
        "chart_of_length": placed(_lengths, True),
    }
    origin = Origin(game.file.at, "the simulation's report")
    blocks: list[Block] = []
    for index, part in enumerate(render(TEMPLATE, context, game.folder).split(_CHART)):
        blocks += [*parse_blocks(part, origin), *charts[index : index + 1]]
    title = plain(words.prose(game.file.title))
    subtitle = text.scope_of(simulation)
    return Document(title, tuple(blocks), origin, subtitle, label="Simulation", columns=1)


def _share(run: Run, ending: str, label: str) -> Bar:
    share = run.tally.share(run.endings.get(ending, 0))
    return Bar(label, share.value, f"{share.value:.1%}", (share.low, share.high))


def _lengths(run: Run) -> tuple[Bar, ...]:
    finished = run.tally.lengths.total()
    return tuple(
        Bar(str(rounds[0]), games / finished, f"{games / finished:.1%}")
        for rounds, games in run.tally.histogram(MOST_BARS)
    )
