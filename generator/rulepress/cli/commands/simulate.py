"""`rulepress simulate`"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import click

from rulepress.analysis.simulation.results import SimulatedSetup
from rulepress.cli.options.game import json_option, rulings_option
from rulepress.cli.progress import progress_shown
from rulepress.compose.documents.simulation_text import (
    SimulationText,
    replay_of,
    side_by_side,
    span,
)
from rulepress.project.statistics import simulate as job
from rulepress.project.workers import workers

MOST_BARS = 12
LONGEST_BAR = 40


def _as_counts(_: click.Context, __: click.Parameter, typed: str | None) -> range | None:
    if typed is None:
        return None
    found = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", typed.strip())
    if not found or not (counts := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise click.BadParameter(f"write a number, or a range such as 3-6, not '{typed}'")
    return counts


@click.command("simulate")
@click.argument("game", default=".")
@click.option("--players", metavar="N|N-N", callback=_as_counts, help="How many play.")
@click.option("--games", type=click.IntRange(min=1), default=1000, metavar="K", show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=0, metavar="S", show_default=True)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=1,
    metavar="J",
    help="How many processes play. The result is the same.",
)
@rulings_option
@click.option("--compare", metavar="RULING", help="Play each option of a ruling, side by side.")
@click.option("--strategy", metavar="ID", help="Play one of the game's strategies.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.pdf",
    help="Also write the figures as a PDF with charts.",
)
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@click.option("--locale", metavar="L", help="The language of the figures and the report.")
@json_option
def command(
    game: str,
    players: range | None,
    games: int,
    seed: int,
    jobs: int,
    rulings: dict[str, str],
    compare: str | None,
    strategy: str | None,
    report: Path | None,
    paper: str,
    locale: str | None,
    as_json: bool,
) -> None:
    """Play many games at random: how they end, how long they take, and what looks amiss.

    \b
    Example:
      rulepress simulate my-game --players 3-6 --games 5000 --report balance.pdf
    """
    if report and report.suffix.lower() != ".pdf":
        raise click.BadParameter("the file's name must end in .pdf", param_hint="--report")
    with progress_shown("Playing"), workers(jobs) as executor:
        simulation = job.simulate(
            game,
            players,
            games=games,
            seed=seed,
            rulings=rulings,
            compare=compare,
            strategy=strategy,
            locale=locale,
            executor=executor,
        )
    if not as_json:
        words = job.edition_for(simulation, locale).words
        click.echo("\n".join(_lines(SimulationText(simulation, words))))
    if report:
        job.write_report(simulation, job.edition_for(simulation, locale), report, paper)
        click.echo(f"\nWrote {report}", err=as_json)
    if as_json:
        click.echo(json.dumps(job.as_json(simulation), indent=2))


def _lines(text: SimulationText) -> Iterator[str]:
    simulation, words, say = text.simulation, text.words, text.say
    game = simulation.game
    yield words.in_a_row(words.called(game.id, game.file.title), text.common_to_runs)
    yield say("assumes", play=text.assumed_play)
    yield text.caution
    for runs in side_by_side(simulation):
        rows = [["", *map(text.title_of, runs)], *text.figures(runs, text.ending)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield ""
        for label, *cells in rows:
            yield "   ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
    for run in (run for run in simulation.runs if len(run.tally.lengths) > 1):
        yield f"\n{words.in_a_row(say('by-rounds'), text.title_of(run))}"
        yield from _histogram(run, text)
    for run in (run for run in simulation.runs if run.findings):
        yield f"\n{words.in_a_row(say('findings'), text.title_of(run))}"
        for finding in run.findings:
            yield f"  {say('line', line=finding.at.line)}: {text.finding(finding, run)}"
            if finding.example and (replay := replay_of(finding, run, simulation)):
                yield f"    {say('locked-by', round=finding.example.rounds)} {replay}"
    if not any(run.findings for run in simulation.runs):
        yield f"\n{say('no-findings')}"


def _histogram(run: SimulatedSetup, text: SimulationText) -> Iterator[str]:
    bars = run.tally.histogram(MOST_BARS)
    width, tallest = len(span(bars[-1][0])), max(games for _, games in bars)
    for rounds, games in bars:
        share, bar = games / run.tally.lengths.total(), "#" * round(LONGEST_BAR * games / tallest)
        yield f"  {span(rounds):>{width}}  {text.percent(share):>6}  {bar}".rstrip()
