"""`rulepress play`"""

from pathlib import Path
from typing import Literal

import click

from rulepress.cli.at_the_table import TerminalTeller
from rulepress.cli.options.game import players_option, rulings_option
from rulepress.cli.options.lineup import bots_option, train_option
from rulepress.cli.progress import progress_shown
from rulepress.project.play.narrated_match import NarratedMatch
from rulepress.project.play.narration import find_seat
from rulepress.project.workers import workers

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("play")
@click.argument("game", default=".")
@players_option
@click.option("--seed", type=click.IntRange(min=0), help="The same seed gives the same game.")
@click.option("--view", metavar="SEAT", help="Tell only what this seat saw: 1, 2, ... or a name.")
@click.option("--as", "person", metavar="SEAT", help="Take this seat yourself.")
@bots_option
@train_option
@click.option("--save", type=_FILE, help="Save the game, however far it got.")
@click.option("--replay", type=_FILE, help="Replay a saved game. With --as, go on with it.")
@click.option(
    "--example",
    type=click.IntRange(min=0),
    metavar="ROUND",
    help="Print this round as an example for the rules, and nothing else. 0 is the set-up.",
)
@click.option("--locale", metavar="L", help="The language to narrate in.")
@rulings_option
def command(
    game: str,
    players: int | None,
    seed: int | None,
    view: str | None,
    person: str | None,
    bots: Literal["all"] | list[int],
    train: int | None,
    save: Path | None,
    replay: Path | None,
    example: int | None,
    locale: str | None,
    rulings: dict[str, str],
) -> None:
    """Narrate one game, in which all but you and any bots choose at random.

    \b
    Example:
      rulepress play my-game --players 4 --seed 7 --as 2 --bots all --save evening.json
    """
    if person and (view or example is not None):
        raise click.UsageError("--as goes with neither --view nor --example")
    if replay and (players is not None or seed is not None or rulings):
        raise click.UsageError("a saved game has its own players, seed and rulings")
    if train and not bots:
        raise click.UsageError("only bots are trained; say which seats have them with --bots")
    if bots and replay and not person:
        raise click.UsageError("bots go on with a saved game only when you do, with --as")
    if replay:
        played = NarratedMatch.resumed(game, replay, locale)
    else:
        played = NarratedMatch.started(game, players, rulings, seed, locale)
    seat = find_seat(typed, played.words) if (typed := person or view) else None
    if person and seat is None:
        raise click.UsageError("a narrator chooses nothing: use --view to see as one")
    if bots:
        with progress_shown("Seating the bots"), workers() as executor:
            played.seat_bots(bots, seat if person else None, train, executor)
    teller = TerminalTeller(played, seat)
    if example is None:
        # With the seed, a person could look up the others' secrets.
        click.echo(played.title(with_seed=not person))
    if person and seat is not None:
        played.play_in_seat(seat, teller.ask)
    locked = None if person or replay else played.play_out()
    if save:
        played.save(save)
    if example is not None:
        click.echo(played.as_example(example))
        return
    teller.catch_up()
    click.echo(f"\n{played.last_words(locked)}")
