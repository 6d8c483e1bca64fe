"""Which games a job is about, and which of its rulings belong to each."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from rulepress.diagnostics import Report
from rulepress.files.bundled import CONTENT
from rulepress.rules.game import Game
from rulepress.rules.loader import find_game, game_file_in, load_game

GameReference: TypeAlias = Game | str | Path
"""A game that is loaded already, a bundled game's name, or a path."""


def as_game(reference: GameReference) -> Game:
    """It finds its folder wherever the current one is later, or is in a worker."""
    return reference if isinstance(reference, Game) else load_game(find_game(reference).absolute())


def default_games() -> list[str]:
    """The game in the current folder, or else those that `content/default.txt` lists."""
    if game_file_in(Path.cwd()):
        return ["."]
    return (CONTENT / "default.txt").read_text(encoding="utf-8").split()


def load_games(references: Sequence[GameReference], report: Report) -> list[Game]:
    """Those that load. The faults of the others go to the report."""
    games = []
    for reference in dict.fromkeys(references or default_games()):
        with report.catching():
            games.append(as_game(reference))
    return games


def rulings_for(game: Game, games: Sequence[Game], rulings: Mapping[str, str]) -> dict[str, str]:
    """An option for each of the game's rulings. One that is another game's is passed over."""
    of_others = {id_ for other in games for id_ in other.options} - game.options.keys()
    return dict(game.chosen({k: v for k, v in rulings.items() if k not in of_others}))
