"""A simulation as lines for the terminal. What looks amiss comes last, where the eye is."""

from collections.abc import Iterable, Iterator, Sequence

from rulepress.compose.documents.simulation_tables import FigureTable, SimulationTables
from rulepress.compose.documents.simulation_text import (
    SimulationText,
    replay_of,
    side_by_side,
    span,
)

MOST_BARS = 12
LONGEST_BAR = 40
MOST_ANSWERS = 6


def simulation_lines(text: SimulationText) -> Iterator[str]:
    simulation, words, tables = text.simulation, text.words, SimulationTables(text)
    game = simulation.game
    yield words.in_a_row(words.called(game.id, game.file.title), text.common_to_runs)
    yield from (*text.assumptions, *text.cautions)
    for runs in side_by_side(simulation):
        yield from _table(tables.overview(runs))
    yield from _histograms(text)
    if len(simulation.runs) == 1:
        yield from _choices_and_cards(text, tables)
    yield from _alarms(text)
    yield from _findings(text)


def _table(table: FigureTable) -> Iterator[str]:
    yield ""
    yield from _aligned([["", *table.header], *table.rows])


def _aligned(rows: Sequence[Sequence[str]]) -> Iterable[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        yield "   ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])


def _histograms(text: SimulationText) -> Iterator[str]:
    for run in (run for run in text.simulation.runs if len(run.tally.lengths) > 1):
        yield f"\n{text.words.in_a_row(text.say('by-rounds'), text.title_of(run))}"
        bars = run.tally.histogram(MOST_BARS)
        width, tallest = len(span(bars[-1][0])), max(games for _, games in bars)
        for rounds, games in bars:
            share = text.cells.percent(games / run.tally.lengths.total())
            bar = "#" * round(LONGEST_BAR * games / tallest)
            yield f"  {span(rounds):>{width}}  {share:>6}  {bar}".rstrip()


def _choices_and_cards(text: SimulationText, tables: SimulationTables) -> Iterator[str]:
    (run,) = text.simulation.runs
    if choices := list(tables.choices(run, MOST_ANSWERS)):
        yield f"\n{text.say('about-choices')} {text.watched(run)}".rstrip()
    for title, listed, others in choices:
        yield f"  {title}"
        yield from _aligned([[f"    {label}", text.cells.whole(it.share)] for label, it in listed])
        yield from [f"    {others}"] if others else []
    if cards := tables.cards(run):
        yield f"\n{text.say('about-cards')} {text.watched(run)}".rstrip()
    for table in cards:
        yield from _table(table)


def _alarms(text: SimulationText) -> Iterator[str]:
    for run in (run for run in text.simulation.runs if run.alarms):
        yield f"\n{text.words.in_a_row(text.say('look-first'), text.title_of(run))}"
        yield from (f"  {text.alarm(alarm)}" for alarm in run.alarms)
    if text.no_alarms:
        yield f"\n{text.no_alarms}"


def _findings(text: SimulationText) -> Iterator[str]:
    simulation, say = text.simulation, text.say
    for run in (run for run in simulation.runs if run.findings):
        yield f"\n{text.words.in_a_row(say('findings'), text.title_of(run))}"
        for finding in run.findings:
            yield f"  {say('line', line=finding.at.line)}: {text.finding(finding, run)}"
            if finding.example and (replay := replay_of(finding, run, simulation)):
                yield f"    {say('locked-by', round=finding.example.rounds)} {replay}"
    if not any(run.findings for run in simulation.runs):
        yield f"\n{say('no-findings')}"
