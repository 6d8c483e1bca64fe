"""A game in play, as a JSON file: its set-up, and every answer so far by name and value."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from rulepress.definition.models.value_faults import shown
from rulepress.diagnostics import ContentError, Location, Report, UsageError
from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError
from rulepress.engine.table import Tabletop
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.text import decode
from rulepress.files.yaml.nodes import Source
from rulepress.project.output import write_file
from rulepress.project.play.seats import give_answer, outward_answer
from rulepress.rules.game import Game

FORMAT = 1
MOST_BYTES = 32 * MEBIBYTE

_KEYS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "players": ("a whole number", lambda it: type(it) is int),
    "seed": ("a whole number", lambda it: type(it) is int),
    "rulings": (
        "the name of an option for each ruling",
        lambda it: isinstance(it, dict) and all(isinstance(name, str) for name in it.values()),
    ),
    "answers": (
        "a list of moves, each with an 'answer'",
        lambda it: isinstance(it, list) and all(map(_is_move, it)),
    ),
}


def save_game(match: Match, seed: int, path: Path) -> None:
    write_file(path, saved_game(match, seed).encode())


def saved_game(match: Match, seed: int, more: Mapping[str, object] | None = None) -> str:
    table, again = match.machine.table, Match(match.machine)
    moves = []
    for answer in match.answers:
        assert again.question
        by = [seat + 1 for seat in answer.seats]
        moves.append({"by": by, "answer": outward_answer(again.question, answer.values)})
        again.answer(answer.values)
    setup = table.setup
    head = {"format": FORMAT, "game": table.game.id, "players": setup.players, "seed": seed}
    lines = [f" {json.dumps(k)}: {json.dumps(v)}," for k, v in (head | dict(more or {})).items()]
    lines.append(f' "rulings": {json.dumps(dict(setup.rulings))},')
    # One answer to a line, so that a fault can be pointed at.
    listed = ",\n".join(f"  {json.dumps(move, ensure_ascii=False)}" for move in moves)
    return "\n".join(["{", *lines, ' "answers": [', listed, " ]", "}\n"])


def resume_game(game: Game, path: Path) -> tuple[Match, int]:
    """The match as it stood, and its seed."""
    folder, name = Folder(path.resolve().parent), path.resolve().name
    return read_saved_game(game, folder.read(name, most=MOST_BYTES), folder.label(name))


def read_saved_game(game: Game, data: bytes, label: str) -> tuple[Match, int]:
    saved = SavedGame(data, label)
    return saved.replayed(game), saved.fields["seed"]


class SavedGame:
    """A file that has the right form, whether or not it fits any rules."""

    def __init__(self, data: bytes, label: str) -> None:
        self._text = decode(data, label, Report())
        self._source = Source(label, tuple(self._text.splitlines()))
        self.fields = _read(self._text, self._source)

    def replayed(
        self, game: Game, rulings: Mapping[str, str] | None = None, *, checking: bool = True
    ) -> Match:
        """Under its own rulings, unless others are given."""
        if rulings is None:
            # A ruling that the game has dropped since no longer bears on it.
            rulings = {k: it for k, it in self.fields["rulings"].items() if k in game.options}
        try:
            table = Tabletop(game, game.setup(self.fields["players"], rulings))
            match = Match.at(table, checking=checking)
        except UsageError as error:
            message, at = f"this saved game does not fit: {error}", self._source.at(0, 0)
            raise ContentError.at(at, message, code="bad-saved-game") from None
        for number, move in enumerate(self.fields["answers"]):
            try:
                give_answer(match, move["answer"])
            except IllegalAnswerError as error:
                message = f"answer {number + 1} does not fit the rules of {game.id} as they are now"
                at = self.at("answer", number)
                raise ContentError.at(at, message, str(error), code="bad-saved-game") from None
        return match

    def at(self, key: str, skipping: int = 0) -> Location:
        text, quoted = self._text, f'"{key}"'
        found = next(islice(re.finditer(quoted, text), skipping, None), None)
        start = found.start() if found else 0
        column = start - text.rfind("\n", 0, start) - 1
        return self._source.at(text.count("\n", 0, start), column, len(quoted))

    def fault(self, key: str, message: str) -> ContentError:
        return ContentError.at(self.at(key), message, code="bad-saved-game")


def _read(text: str, source: Source) -> dict[str, Any]:
    def refusal(cause: str, line: int = 1) -> ContentError:
        message = "this is not a saved game"
        return ContentError.at(source.at(line - 1, 0), message, cause, code="bad-saved-game")

    try:
        saved = json.loads(text)
    except json.JSONDecodeError as error:
        raise refusal(f"it is not JSON: {error.msg.lower()}", error.lineno) from None
    except (ValueError, RecursionError):
        raise refusal("a value in it is too long or too deeply nested") from None
    if not isinstance(saved, dict) or "format" not in saved:
        raise refusal("'format' is missing")
    for key in ("format", "players", "seed", "turning_point"):
        # Another program may have written the file again, with 2.0 or "2" for 2.
        if whole := re.fullmatch(r"(-?\d{1,100})(\.0+)?", str(saved.get(key))):
            saved[key] = int(whole[1])
    if saved["format"] != FORMAT:
        message = f"unknown format {shown(saved['format'])}"
        hint = "a later Rulepress may have saved it"
        raise ContentError.at(source.at(0, 0), message, hint, code="unknown-format")
    saved.setdefault("rulings", {})
    saved.setdefault("seed", 0)
    for key, (expected, is_sound) in _KEYS.items():
        if not is_sound(saved.get(key)):
            raise refusal(f"'{key}' must be {expected}")
    return saved


def _is_move(move: object) -> bool:
    return isinstance(move, dict) and isinstance(move.get("answer"), dict)
