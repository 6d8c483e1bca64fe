"""`rulepress play`"""

from pathlib import Path
from secrets import randbelow

import click

from rulepress.cli.options.game import players_option, rulings_option

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("play")
@click.argument("game", default=".")
@players_option
@click.option("--seed", type=click.IntRange(min=0), help="The same seed gives the same game.")
@click.option("--view", metavar="SEAT", help="Tell only what this seat saw: 1, 2, ... or a name.")
@click.option("--as", "person", metavar="SEAT", help="Take this seat yourself.")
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
    save: Path | None,
    replay: Path | None,
    example: int | None,
    locale: str | None,
    rulings: dict[str, str],
) -> None:
    """Narrate one game, with every choice but yours made at random.

    \b
    Example:
      rulepress play my-game --players 4 --seed 7 --as 2 --save evening.json
    """
    from rulepress.analysis.examples.from_round import round_as_example
    from rulepress.analysis.simulation.deadlocks import rounds_until_locked
    from rulepress.cli.at_the_table import TerminalTeller
    from rulepress.engine.match import Match
    from rulepress.engine.table import Tabletop
    from rulepress.project.play.narration import MOST_NARRATED_ROUNDS, find_seat, words_for
    from rulepress.project.play.playing import draws_for
    from rulepress.project.play.saved_games import resume_game, save_game
    from rulepress.rules.loader import load_game

    if person and (view or example is not None):
        raise click.UsageError("--as goes with neither --view nor --example")
    if replay and (players is not None or seed is not None or rulings):
        raise click.UsageError("a saved game has its own players, seed and rulings")
    loaded = load_game(game)
    if replay:
        match, seed = resume_game(loaded, replay)
    else:
        match = Match.at(Tabletop(loaded, loaded.setup(players, rulings)))
        seed = randbelow(1_000_000) if seed is None else seed
    table = match.machine.table
    words = words_for(table, locale)
    seat = find_seat(typed, words) if (typed := person or view) else None
    if person and seat is None:
        raise click.UsageError("a narrator chooses nothing: use --view to see as one")
    teller = TerminalTeller(match, words, seat)
    if example is None:
        # With the seed, a person could look up the others' secrets.
        click.echo(f"{loaded.id}, {table}" + ("" if person else f", seed {seed}"))
    locked = None if person or replay else rounds_until_locked(table, seed, MOST_NARRATED_ROUNDS)
    if person:
        teller.play_in_seat(draws_for(match, seed).random)
    elif not replay:
        match.play_out(seed, locked or MOST_NARRATED_ROUNDS)
    if save:
        save_game(match, seed, save)
    if example is not None:
        click.echo(round_as_example(match, example))
        return
    teller.catch_up()
    if outcome := match.state.outcome:
        click.echo(f"\nEnding: {outcome.ending}")
    elif locked:
        click.echo(f"\nUnfinished, and locked by round {locked}: from here, play only circles.")
    else:
        click.echo(f"\nUnfinished, in round {match.rounds}.")
