"""Replaces the worked games that bots played. Those that people kept stay as they are."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from rulepress.analysis.bots.player import Bot
from rulepress.analysis.bots.training import train
from rulepress.analysis.playthroughs import choose_playthroughs, named_playthroughs
from rulepress.analysis.teaching import teaching_games
from rulepress.diagnostics import ContentError, Problem, Report, UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from rulepress.project.games import GameReference, as_game
from rulepress.project.output import write_files
from rulepress.project.play.kept_games import (
    as_file,
    files_of,
    folder_of,
    is_by_bots,
    keep_game,
    kept_games,
    read_kept,
    replay_kept,
)
from rulepress.project.play.saved_games import resume_game
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class Entry:
    """One of the games that a build will now print."""

    file: str
    """Empty for a game of random play."""
    is_new: bool
    ending: str | None
    rounds: int
    turning_point: int | None


@dataclass(frozen=True, slots=True)
class Renewal:
    entries: tuple[Entry, ...]
    training_games: int
    problems: tuple[Problem, ...]


def renew(
    reference: GameReference,
    rulings: Mapping[str, str],
    games: int | None = None,
    seed: int = 0,
    executor: Executor | None = None,
) -> Renewal:
    """The bots train on so many `games`."""
    game, report = as_game(reference), Report()
    table = Tabletop(game, game.setup(game.file.worked_games.players, rulings))
    machine, old = Machine(table, narrating=True), _by_bots(game)
    staying = [name for name in files_of(game) if name not in old]
    kept = [it for name in staying if (it := replay_kept(game, name, rulings, Report()))]
    others = [*named_playthroughs(machine, report), *kept]
    report.raise_if_failed()
    policy = train(game, table.setup, games, seed, executor)
    chosen = teaching_games(machine, Bot(table, policy), seed, others)
    if not (chosen or others):
        raise UsageError(f"the bots did not finish any game of {game.id}, so nothing was changed")
    names = (f"{folder_of(game)}/bots-{number}.json" for number in count(1))
    new = dict(zip((it for it in names if it not in staying), chosen, strict=False))
    path_of = game.folder.path_to_write
    write_files((path_of(name), as_file(replace(it, by_bots=True))) for name, it in new.items())
    for name in (it for it in old if it not in new):
        path_of(name).unlink()
    printed = choose_playthroughs(game, rulings, report, kept_games(game, rulings, report))
    entries = (
        Entry(
            it.file and game.folder.label(it.file),
            it.file in new,
            it.ending,
            it.stages[-1].number,
            it.turning_point,
        )
        for it in printed
    )
    return Renewal(tuple(entries), policy.games, report.problems)


def add_saved_game(reference: GameReference, saved: Path) -> Path:
    return keep_game(*resume_game(as_game(reference), saved))


def _by_bots(game: Game) -> list[str]:
    """A file that cannot be read may be anyone's."""
    names = []
    for name in files_of(game):
        with suppress(ContentError):
            names += [name] if is_by_bots(read_kept(game, name)) else []
    return names
