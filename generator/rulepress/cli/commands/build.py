"""`rulepress build`"""

from pathlib import Path

import click

from rulepress.cli.options.game import locales_option, players_option, rulings_option, strict_option
from rulepress.cli.options.printing import print_options
from rulepress.cli.options.rulebook import book_option, edition_option
from rulepress.cli.progress import progress_shown
from rulepress.compose.prose.edition import EditionKind
from rulepress.press.imposition.options import PrintOptions
from rulepress.project.kits.books import BookOptions
from rulepress.project.kits.build import build
from rulepress.project.kits.orders import BuildOptions
from rulepress.project.reprints.selection import Selection
from rulepress.project.workers import workers


@click.command("build")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@players_option
@locales_option("The languages to print in. Without it, the game's own.")
@strict_option
@rulings_option
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    help="Each kit goes in OUT/GAME/LOCALE.",
)
@edition_option
@book_option
@click.option("--booklet", is_flag=True, help="Also write the rulebook to fold and staple.")
@print_options
def command(
    games: tuple[str, ...],
    players: int | None,
    locales: tuple[str, ...],
    strict: bool,
    rulings: dict[str, str],
    out: Path,
    edition: EditionKind,
    book: str | None,
    booklet: bool,
    options: PrintOptions,
    selection: Selection,
) -> None:
    """Check games, then write their kits.

    GAME is a bundled game's name, or the path of a game's folder or file. With none, the game in
    this folder is built, or else the two main games. Without --players, one kit serves every
    number of players. With --only or --changed, those pieces also go in reprint.pdf.

    \b
    Example:
      rulepress build my-game --players 4 --paper letter
    """
    as_book = BookOptions.of(book, options.paper, booklet=booklet)
    chosen = BuildOptions(players, locales, rulings, options, selection, as_book, strict, edition)
    with progress_shown("Building"), workers() as executor:
        built = build(games, out, chosen, executor)
    for problem in built.problems:
        click.echo(problem, err=True)
    for kit in built.kits:
        click.echo(f"{kit.folder / 'kit.pdf'}: {kit.pages} pages")
        if selection != Selection():
            reprint = kit.folder / "reprint.pdf"
            click.echo(reprint if reprint in kit.files else "No piece needs printing again.")
