"""`rulepress playtest`"""

import click

from rulepress.cli.options.game import players_option, rulings_option
from rulepress.cli.options.lineup import train_option
from rulepress.cli.serving import open_option, port_option, serve
from rulepress.project.playtest.playtest import Playtest
from rulepress.project.playtest.site import TableSite
from rulepress.project.serving.server import LocalServer
from rulepress.project.workers import workers


@click.command("playtest")
@click.argument("game", default=".")
@players_option
@click.option("--seed", type=click.IntRange(min=0), help="The same seed gives the same deal.")
@click.option("--locale", metavar="L", help="The language to start in.")
@train_option
@rulings_option
@port_option
@open_option
def command(
    game: str,
    players: int | None,
    seed: int | None,
    locale: str | None,
    train: int | None,
    rulings: dict[str, str],
    port: int,
    opens: bool,
) -> None:
    """Play a game on a table in the browser, and follow each save of its rules.

    The table is served to this machine only. Stop with Ctrl-C.

    \b
    Example:
      rulepress playtest my-game --players 3
    """
    with workers() as executor:
        playtest = Playtest(game, players, seed, rulings, locale, train, executor)
        serve(LocalServer("playtest", TableSite(playtest), port), game, opens=opens)
