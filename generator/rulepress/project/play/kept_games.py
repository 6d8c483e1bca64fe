"""The worked games that a game's folder keeps: saved games, with a few more keys."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath

from rulepress.analysis.playthroughs import Playthrough, playthrough_of
from rulepress.analysis.turning_points import turning_point
from rulepress.diagnostics import ContentError, Problem, Report, UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.files.bundled import CONTENT
from rulepress.project.output import write_file
from rulepress.project.play.saved_games import MOST_BYTES, SavedGame, saved_game
from rulepress.rules.game import Game

FOLDER = "worked-games"
BOTS = "bots"
MOST_FILES = 20


def kept_games(game: Game, rulings: Mapping[str, str], report: Report) -> list[Playthrough]:
    """Those that still replay, under these rulings. Each of the others is reported."""
    names = files_of(game)
    if len(names) > MOST_FILES:
        message = f"'{folder_of(game)}' has {len(names)} games, and the most is {MOST_FILES}"
        hint = "move some of them elsewhere"
        raise ContentError.at(game.file.worked_games.at, message, hint, code="over-limit")
    replayed = (replay_kept(game, name, rulings, report) for name in names)
    return [it for it in replayed if it]


def replay_kept(
    game: Game, name: str, rulings: Mapping[str, str], report: Report
) -> Playthrough | None:
    saved = None
    try:
        saved = read_kept(game, name)
        return _as_playthrough(game, name, saved, rulings)
    except ContentError as error:
        report.extend(_left_out(game, saved, rulings, it) for it in error.problems)
        return None


def keep_game(match: Match, seed: int) -> Path:
    """Adds a game that people played to its folder's worked games. Renewing leaves it there."""
    game = match.machine.table.game
    if game.folder.root.resolve().is_relative_to(CONTENT.resolve()):
        way_out = f"copy it first, with 'rulepress new my-game --from {game.id}'"
        raise UsageError(f"{game.id} is a bundled game; {way_out}")
    if not (match.state.outcome or game.is_endless):
        raise UsageError("only a game that is over can be kept as a worked game")
    told = Match(Machine(match.machine.table, narrating=True)).replay(match.answers)
    played = playthrough_of(told, seed)
    turning = turning_point(played)
    data = as_file(replace(played, turning_point=turning and turning.round))
    names = files_of(game)
    for name in (it for it in names if game.folder.read(it, most=MOST_BYTES) == data):
        return game.folder.path(name)
    if len(names) >= MOST_FILES:
        raise UsageError(f"'{folder_of(game)}' has {len(names)} games already; remove one first")
    names_in_turn = (f"{folder_of(game)}/kept-{number}.json" for number in count(1))
    path = game.folder.path_to_write(next(it for it in names_in_turn if not game.folder.has(it)))
    write_file(path, data)
    return path


def folder_of(game: Game) -> str:
    """Several games may share a folder, each in a file with a name of its own."""
    stem = PurePosixPath(game.file.at.file).stem
    return FOLDER if stem == "game" else f"{stem}.{FOLDER}"


def files_of(game: Game) -> list[str]:
    return game.folder.names(folder_of(game), ".json")


def read_kept(game: Game, name: str) -> SavedGame:
    return SavedGame(game.folder.read(name, most=MOST_BYTES), game.folder.label(name))


def is_by_bots(saved: SavedGame) -> bool:
    return saved.fields.get("played_by") == BOTS


def as_file(played: Playthrough) -> bytes:
    match = Match(Machine(played.table)).replay(played.answers)
    more = {"played_by": BOTS} if played.by_bots else {}
    turning = {"turning_point": played.turning_point} if played.turning_point else {}
    return saved_game(match, played.seed, more | _result(played) | turning).encode()


def _result(played: Playthrough) -> dict[str, object]:
    return {"ending": played.ending, "winners": [seat + 1 for seat in played.winners]}


def _as_playthrough(
    game: Game, name: str, saved: SavedGame, rulings: Mapping[str, str]
) -> Playthrough:
    fields = saved.fields
    played = playthrough_of(saved.replayed(game, rulings, checking=False), fields["seed"])
    if not (played.ending or game.is_endless):
        raise saved.fault("answers", "its answers run out before the game is over")
    for key, value in _result(played).items():
        if fields.get(key, value) != value:
            raise saved.fault(key, "it now ends in another way")
    turning = fields.get("turning_point")
    rounds = [it.number for it in played.stages if it.kind == "round"]
    if turning is not None and turning not in rounds:
        raise saved.fault("turning_point", f"its rounds are 1 to {len(rounds)}")
    return replace(played, file=name, by_bots=is_by_bots(saved), turning_point=turning)


def _left_out(
    game: Game, saved: SavedGame | None, rulings: Mapping[str, str], problem: Problem
) -> Problem:
    if saved is None:
        return replace(problem, severity="warning", message=f"{problem.message}, so it is left out")
    if any(saved.fields["rulings"].get(id_, it) != it for id_, it in game.chosen(rulings)):
        message = "this worked game was played under other rulings, so it is left out"
        return Problem("note", saved.at("rulings"), message, code="stale-worked-game")
    message = f"this worked game no longer replays, so it is left out: {problem.message}"
    hint = "renew it with 'rulepress worked-games'" if is_by_bots(saved) else "mend it or remove it"
    return Problem("warning", problem.at, message, hint, code="stale-worked-game")
