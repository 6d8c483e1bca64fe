"""`rulepress cards`"""

from pathlib import Path
from typing import Any

import click

from rulepress.cli.options.deck import deck_options
from rulepress.cli.options.game import locales_option
from rulepress.cli.options.printing import print_options
from rulepress.cli.progress import progress_shown
from rulepress.press.imposition.options import PrintOptions
from rulepress.project.reprints.selection import Selection
from rulepress.project.tables.cards import print_calibration, print_cards
from rulepress.project.tables.style import DeckStyle
from rulepress.project.workers import workers


@click.command("cards")
@click.argument("table", required=False, type=click.Path(path_type=Path))
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FILE.pdf", help="The PDF to write."
)
@locales_option("The languages to print, each as a PDF of its own.")
@deck_options
@print_options
@click.option("--calibration", is_flag=True, help="Write the sheet that finds --back-offset.")
def command(
    table: Path | None,
    out: Path | None,
    locales: tuple[str, ...],
    style: dict[str, Any],
    options: PrintOptions,
    selection: Selection,
    calibration: bool,
) -> None:
    """Turn a spreadsheet into printable cards.

    TABLE is a CSV, TSV, XLSX or ODS file. The default layout reads the columns title, text, cost,
    color, image, count and back.

    \b
    Example:
      rulepress cards deck.csv --out deck.pdf
    """
    if (table is None) != calibration:
        raise click.UsageError("give a TABLE, or else --calibration")
    if table is None:
        out = out or Path("calibration.pdf")
        print_calibration(out, options)
        click.echo(f"{out}: print it on both sides, and follow its steps.")
        return
    out = out or Path(f"{table.stem}.pdf")
    with progress_shown("Making cards"), workers() as executor:
        result = print_cards(table, out, DeckStyle(**style), options, selection, locales, executor)
    for problem in result.problems:
        click.echo(problem, err=True)
    if not result.cards:
        cause = "has changed since the last build" if selection.changed else "chosen has a count"
        click.echo(f"No card {cause}; {out} was not written.")
    for file in result.files:
        cards = f"{file.cards:,} card{'s' * (file.cards != 1)}"
        pages = f"{file.pages:,} page{'s' * (file.pages != 1)}"
        sides = f", on both sides, flipped on the {options.flip} edge" if file.duplex else ""
        click.echo(f"{file.path}: {cards} on {pages}. Print at 100%{sides}.")
