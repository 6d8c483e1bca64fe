"""`rulepress preview`"""

from pathlib import Path
from typing import Any

import click

from rulepress.cli.options.deck import deck_options
from rulepress.cli.options.game import players_option, rulings_option
from rulepress.cli.options.printing import paper_options
from rulepress.cli.options.rulebook import book_option, edition_option
from rulepress.cli.serving import open_option, port_option, serve
from rulepress.compose.prose.edition import EditionKind
from rulepress.diagnostics import UsageError
from rulepress.press.imposition.options import PrintOptions
from rulepress.project.kits.books import BookOptions
from rulepress.project.kits.orders import BuildOptions
from rulepress.project.preview.game_source import GameSource
from rulepress.project.preview.proofs import Proofs, Source
from rulepress.project.preview.site import PreviewSite
from rulepress.project.preview.table_source import TableSource
from rulepress.project.serving.server import LocalServer
from rulepress.project.tables.card_table import is_table
from rulepress.project.tables.style import DeckStyle
from rulepress.project.workers import workers
from rulepress.rules.loader import find_game


@click.command("preview")
@click.argument("name", default=".", metavar="[GAME|TABLE]")
@click.option("--locale", metavar="L", help="The language to start in.")
@players_option
@rulings_option
@edition_option
@book_option
@deck_options
@paper_options
@port_option
@open_option
def command(
    name: str,
    locale: str | None,
    players: int | None,
    rulings: dict[str, str],
    edition: EditionKind,
    book: str | None,
    style: dict[str, Any],
    options: PrintOptions,
    port: int,
    opens: bool,
) -> None:
    """Show a game or a spreadsheet in a browser, and follow each save.

    A game takes the options of 'build', and a table those of 'cards'. The pages are served to this
    machine only, and nothing is written. Stop with Ctrl-C.

    \b
    Example:
      rulepress preview my-game
    """
    source: Source
    with workers() as executor:
        if is_table(name):
            if players is not None or rulings or book or edition != "players":
                raise UsageError(
                    "a table has no players, rulings or rulebook: these options are for games"
                )
            source = TableSource(Path(name), DeckStyle(**style), options, executor)
        elif style:
            raise UsageError("a game names its own layouts and fonts: these options are for tables")
        else:
            as_book = BookOptions.of(book, options.paper)
            kit = BuildOptions(rulings=rulings, printing=options, book=as_book, edition=edition)
            source = GameSource(find_game(name), kit, executor)
        site = PreviewSite(Proofs(source), low_ink=options.low_ink)
        serve(LocalServer("preview", site, port), name, opens=opens, locale=locale, players=players)
