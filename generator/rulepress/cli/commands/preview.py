"""`rulepress preview`"""

import sys
import webbrowser
from urllib.parse import urlencode

import click

from rulepress.cli.options.game import players_option, rulings_option
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.project.preview.proofs import Proofs
from rulepress.project.preview.server import PreviewServer
from rulepress.project.workers import workers
from rulepress.rules.loader import find_game


@click.command("preview")
@click.argument("game", default=".")
@players_option
@click.option("--locale", metavar="L", help="The language to start in.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@rulings_option
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--open/--no-open", "opens", default=True, help="Open a browser.")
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
    with (
        workers() as executor,
        PreviewServer(Proofs(path, rulings, options, executor), port) as server,
    ):
        query = urlencode({k: v for k, v in (("locale", locale), ("players", players)) if v})
        address = f"{server.address}?{query}".removesuffix("?")
        click.echo(f"Showing {game} at {address}\nStop with Ctrl-C.")
        if opens and sys.stdout.isatty():
            webbrowser.open(address)
        server.serve_forever()
