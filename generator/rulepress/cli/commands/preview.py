"""`rulepress preview`"""

import click

from rulepress.cli.options.game import players_option, rulings_option
from rulepress.cli.serving import open_option, port_option, serve
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.project.preview.proofs import Proofs
from rulepress.project.preview.site import PreviewSite
from rulepress.project.serving.server import LocalServer
from rulepress.project.workers import workers
from rulepress.rules.loader import find_game


@click.command("preview")
@click.argument("game", default=".")
@players_option
@click.option("--locale", metavar="L", help="The language to start in.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@rulings_option
@port_option
@open_option
def command(
    game: str,
    players: int | None,
    locale: str | None,
    paper: str,
    rulings: dict[str, str],
    port: int,
    opens: bool,
) -> None:
    """Show a game's pages in a browser, and follow each save.

    The pages are served to this machine only, and nothing is written. Stop with Ctrl-C.

    \b
    Example:
      rulepress preview my-game
    """
    path, options = find_game(game), PrintOptions(paper)
    with workers() as executor:
        site = PreviewSite(Proofs(path, rulings, options, executor))
        serve(LocalServer("preview", site, port), game, opens=opens, locale=locale, players=players)
