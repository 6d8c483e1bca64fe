"""`rulepress play`"""

from secrets import randbelow
from textwrap import fill

import click

from rulepress.cli.game_options import players_option, rulings_option

WIDTH = 100


@click.command("play")
@click.argument("game")
@players_option
@click.option("--seed", type=click.IntRange(min=0), help="The same seed gives the same game.")
@click.option("--view", metavar="SEAT", help="Tell only what this seat saw: 1, 2, ... or a name.")
@click.option("--locale", metavar="L", help="The language to narrate in.")
@rulings_option
def command(
    game: str,
    players: int | None,
    seed: int | None,
    view: str | None,
    locale: str | None,
    rulings: dict[str, str],
) -> None:
    """Narrate one game, with every choice made at random.

    \b
    Example:
      rulepress play my-game --players 4 --seed 7 --view 2
    """
    from rulepress.definition.loader import load_game
    from rulepress.engine.match import Match
    from rulepress.engine.table import Table
    from rulepress.project.play import MOST_NARRATED_ROUNDS, find_seat, scenes, words_for

    loaded = load_game(game)
    table = Table(loaded, loaded.setup(players, rulings))
    words = words_for(table, locale)
    seat = find_seat(view, words) if view else None
    seed = randbelow(1_000_000) if seed is None else seed
    match = Match.at(table).play_out(seed, MOST_NARRATED_ROUNDS)
    events = match.events if seat is None else match.view(seat).events
    click.echo(f"{loaded.id}, {table}, seed {seed}")
    for scene in scenes(words, events, for_one_seat=seat is not None):
        click.echo(f"\n{scene.title}")
        for paragraph in scene.paragraphs:
            click.echo(fill(paragraph, WIDTH, initial_indent="  ", subsequent_indent="  "))
    if match.state.outcome:
        click.echo(f"\nEnding: {match.state.outcome.ending}")
    else:
        click.echo(f"\nUnfinished: stopped after {match.rounds - 1:,} rounds.")
