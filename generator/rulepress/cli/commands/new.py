"""`rulepress new`"""

from pathlib import Path
from shlex import quote

import click

from rulepress.project.authoring.new import new_game


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "like", metavar="GAME", help="Start from a copy of a bundled game.")
def command(folder: Path, like: str | None) -> None:
    """Make a small working game to start from. Nothing is overwritten.

    \b
    Example:
      rulepress new my-game
    """
    game, *_ = (it for it in new_game(folder, like) if it.name == "game.yaml")
    click.echo(f"Wrote {game}. Edit it, then try:")
    for verb in ("check", "play", "preview", "build"):
        click.echo(f"  rulepress {verb} {quote(folder.as_posix())}")
