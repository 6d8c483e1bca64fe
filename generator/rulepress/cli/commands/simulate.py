"""`rulepress simulate`"""

import json
import re
from pathlib import Path
from typing import Literal

import click

from rulepress.cli.options.game import json_option, rulings_option
from rulepress.cli.options.lineup import bots_option, strategy_option
from rulepress.cli.progress import progress_shown
from rulepress.cli.simulation_lines import simulation_lines
from rulepress.compose.documents.simulation_text import SimulationText
from rulepress.project.statistics import records
from rulepress.project.statistics import simulate as job
from rulepress.project.workers import workers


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
    metavar="J",
    help="How many processes play. The result is the same.  [default: 1; with bots, all cores]",
)
@rulings_option
@click.option(
    "--compare",
    metavar="RULING|NAME=V,V",
    help="Side by side: each option of a ruling, or values of a number or of CARD.FACT.",
)
@strategy_option
@bots_option
@click.option("--train", type=click.IntRange(min=1), metavar="GAMES", help="Of each training.")
@click.option(
    "--trainings",
    type=click.IntRange(min=2),
    metavar="T",
    help="How many times the bots are trained afresh.  [default: 3]",
)
@click.option(
    "--watch",
    type=click.IntRange(min=0),
    metavar="K",
    help="In how many games choices and cards are noted.  [default: all; at random, 1000]",
)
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
    jobs: int | None,
    rulings: dict[str, str],
    compare: str | None,
    strategy: str | dict[int, str] | None,
    bots: Literal["all"] | list[int],
    train: int | None,
    trainings: int | None,
    watch: int | None,
    report: Path | None,
    paper: str,
    locale: str | None,
    as_json: bool,
) -> None:
    """Play many games: how they end, who wins, which cards serve, and what looks amiss.

    \b
    Examples:
      rulepress simulate my-game --players 3-6 --games 5000 --report balance.pdf
      rulepress simulate my-game --bots all --compare lantern.cost=3,4
    """
    if report and report.suffix.lower() != ".pdf":
        raise click.BadParameter("the file's name must end in .pdf", param_hint="--report")
    with progress_shown("Playing"), workers(jobs if jobs or bots else 1) as executor:
        simulation = job.simulate(
            game,
            players,
            games=games,
            seed=seed,
            rulings=rulings,
            compare=compare,
            strategy=strategy,
            bots=bots,
            train=train,
            trainings=trainings,
            watch=watch,
            locale=locale,
            executor=executor,
        )
    if not as_json:
        words = job.edition_for(simulation, locale).words
        click.echo("\n".join(simulation_lines(SimulationText(simulation, words))))
    if report:
        job.write_report(simulation, job.edition_for(simulation, locale), report, paper)
        click.echo(f"\nWrote {report}", err=as_json)
    if as_json:
        click.echo(json.dumps(records.as_json(simulation), indent=2))
