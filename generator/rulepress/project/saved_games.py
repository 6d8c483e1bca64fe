"""A game in play, as a JSON file: its set-up, and every answer so far by name and value."""

import json
import re
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from rulepress.definition.folder import MEBIBYTE, Folder
from rulepress.definition.game import Game
from rulepress.definition.nodes import Source
from rulepress.definition.yaml_reader import decode
from rulepress.diagnostics import ContentError, Location, UsageError
from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError
from rulepress.engine.table import Table
from rulepress.project.output import write_file
from rulepress.project.seats import give_answer, outward_answer

MOST_BYTES = 32 * MEBIBYTE


class _Move(BaseModel):
    answer: dict[str, Any]


class _SavedGame(BaseModel):
    format: Literal[1]
    players: int
    rulings: dict[str, str] = Field(default_factory=dict)
    seed: int = 0
    answers: list[_Move]


class Resumed(NamedTuple):
    match: Match
    seed: int


def save_game(match: Match, seed: int, path: Path) -> None:
    table, again = match.machine.table, Match(match.machine)
    moves = []
    for answer in match.answers:
        assert again.question
        by = [seat + 1 for seat in answer.seats]
        moves.append({"by": by, "answer": outward_answer(again.question, answer.values)})
        again.answer(answer.values)
    setup = table.setup
    head = {"format": 1, "game": table.game.id, "players": setup.players, "seed": seed}
    lines = [f" {json.dumps(k)}: {json.dumps(v)}," for k, v in head.items()]
    lines.append(f' "rulings": {json.dumps(dict(setup.rulings))},')
    # One answer to a line, so that a fault can be pointed at.
    listed = ",\n".join(f"  {json.dumps(move, ensure_ascii=False)}" for move in moves)
    write_file(path, "\n".join(["{", *lines, ' "answers": [', listed, " ]", "}\n"]).encode())


def resume_game(game: Game, path: Path) -> Resumed:
    folder = Folder(path.resolve().parent)
    label = folder.label(path.resolve().name)
    text = decode(folder.read(path.resolve().name, most=MOST_BYTES), label)
    source = Source(label, tuple(text.splitlines()))
    saved = _read(text, source)
    # A ruling that the game has dropped since no longer bears on it.
    rulings = {id_: option for id_, option in saved.rulings.items() if id_ in game.options}
    try:
        match = Match.at(Table(game, game.setup(saved.players, rulings)))
    except UsageError as error:
        raise ContentError.at(source.at(0, 0), f"this saved game does not fit: {error}") from None
    for number, move in enumerate(saved.answers):
        try:
            give_answer(match, move.answer)
        except IllegalAnswerError as error:
            message = f"answer {number + 1} does not fit the rules of {game.id} as they are now"
            raise ContentError.at(_answer_at(number, text, source), message, str(error)) from None
    return Resumed(match, saved.seed)


def _read(text: str, source: Source) -> _SavedGame:
    try:
        return _SavedGame.model_validate_json(text)
    except ValidationError as failure:
        error = failure.errors()[0]
    key = ".".join(map(str, error["loc"]))
    if key == "format" and error["type"] != "missing":
        message, hint = f"unknown format '{error['input']}'", "a later Rulepress may have saved it"
    else:
        message, hint = "this is not a saved game", f"{key}: {error['msg']}".removeprefix(": ")
    line = re.search(r"line (\d+)", error["msg"])
    raise ContentError.at(source.at(int(line[1]) - 1 if line else 0, 0), message, hint)


def _answer_at(number: int, text: str, source: Source) -> Location:
    found = next(islice(re.finditer('"answer"', text), number, None), None)
    start = found.start() if found else 0
    return source.at(text.count("\n", 0, start), start - text.rfind("\n", 0, start) - 1, 8)
