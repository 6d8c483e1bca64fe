"""`rulepress export`"""

from pathlib import Path
from typing import Any

import click

from rulepress.cli.options.deck import deck_options
from rulepress.cli.options.game import locales_option, players_option, rulings_option
from rulepress.cli.progress import progress_shown
from rulepress.press.exports.targets import TARGETS
from rulepress.project.export import export
from rulepress.project.tables.style import DeckStyle
from rulepress.project.workers import workers


@click.command("export")
@click.argument("source", metavar="GAME|TABLE")
@click.option("--to", required=True, type=click.Choice(list(TARGETS), case_sensitive=False))
@locales_option("The languages of the pieces.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    metavar="DIR",
    show_default=True,
)
@click.option(
    "--base-url", default="", metavar="URL", help="For tts: where you will put the images."
)
@click.option(
    "--profile",
    type=click.Path(path_type=Path),
    metavar="FILE.icc",
    help="For drivethrucards: the printer's CMYK profile.",
)
@players_option
@rulings_option
@deck_options
def command(
    source: str,
    to: str,
    locales: tuple[str, ...],
    out: Path,
    base_url: str,
    profile: Path | None,
    players: int | None,
    rulings: dict[str, str],
    style: dict[str, Any],
) -> None:
    """Export pieces for a print shop or a virtual table.

    \b
    Example:
      rulepress export deck.csv --to thegamecrafter
    """
    with progress_shown("Exporting"), workers() as executor:
        result = export(
            source,
            to,
            out,
            locales=locales,
            players=players,
            rulings=rulings,
            style=DeckStyle(**style) if style else None,
            base_url=base_url,
            profile=profile,
            executor=executor,
        )
    for problem in result.problems:
        click.echo(problem, err=True)
    click.echo(f"{result.folder}: {len(result.files):,} files.")
