"""`rulepress worked-games`"""

from pathlib import Path

import click

from rulepress.cli.options.game import rulings_option
from rulepress.cli.options.lineup import train_option
from rulepress.cli.progress import progress_shown
from rulepress.project.play.renewing import Entry, add_saved_game, renew
from rulepress.project.workers import workers


@click.command("worked-games")
@click.argument("game", default=".")
@train_option
@click.option("--seed", type=click.IntRange(min=0), help="Another seed gives other games.")
@click.option(
    "--add",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep this saved game as a worked game, and renew nothing.",
)
@rulings_option
def command(
    game: str, train: int | None, seed: int | None, add: Path | None, rulings: dict[str, str]
) -> None:
    """Have bots play the games that the kit tells.

    They are kept in the game's folder, in place of those that bots played before. Games that
    people played stay.

    \b
    Example:
      rulepress worked-games my-game
    """
    if add and (train or seed is not None or rulings):
        raise click.UsageError("--add goes with no other option")
    if add:
        click.echo(f"Kept as {add_saved_game(game, add)}")
        return
    with progress_shown("Renewing the worked games"), workers() as executor:
        renewal = renew(game, rulings, train, seed or 0, executor)
    for problem in renewal.problems:
        click.echo(str(problem), err=True)
    games = renewal.training_games
    learnt = f"The bots trained on {games:,} games." if games else "There is no choice to learn."
    click.echo(f"{learnt} A build now tells these:")
    for entry in renewal.entries:
        click.echo(f"  {_described(entry)}")


def _described(it: Entry) -> str:
    source = f"{it.file} ({'new' if it.is_new else 'kept'})" if it.file else "random play"
    turning = f", turning in round {it.turning_point}" if it.turning_point else ""
    return f"{source}: {it.ending} in round {it.rounds}{turning}"
