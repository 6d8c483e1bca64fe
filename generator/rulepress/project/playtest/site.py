"""The addresses of the table, and what each of the page's requests does."""

import json
import re
from http import HTTPStatus
from secrets import token_hex
from threading import Lock
from typing import Any

from rulepress.analysis.examples.from_play import examples_of_stretch
from rulepress.diagnostics import ContentError, UsageError
from rulepress.project.play.saved_games import saved_game
from rulepress.project.playtest.describing import described, hides_things
from rulepress.project.playtest.playtest import Playtest
from rulepress.project.playtest.proving import proofs
from rulepress.project.playtest.sitting import NARRATOR, Sitter
from rulepress.project.playtest.story import story
from rulepress.project.serving.server import Reply, Request

_FACE = re.compile(r"/(\d{1,6})\.png")
_HEX = re.compile(r"(?:[0-9a-f]{2})*+")


class TableSite:
    def __init__(self, playtest: Playtest) -> None:
        self._playtest = playtest
        self._working = Lock()
        self._moment = token_hex(8)
        """Stands for what the page now shows. A request that was made at another does nothing."""

    def __call__(self, request: Request) -> Reply | None:
        with self._working:
            try:
                return self._read(request) if request.body is None else self._change(request)
            except (ContentError, UsageError) as error:
                return Reply.of_json({"fault": str(error)}, HTTPStatus.UNPROCESSABLE_ENTITY)

    def _read(self, request: Request) -> Reply | None:
        playtest = self._playtest
        if request.path == "/table":
            if playtest.follow_saves():
                self._moment = token_hex(8)
            is_known = request.query.get("moment") == self._moment
            return Reply.of_json(None) if is_known else self._table()
        if request.path == "/saved.json":
            text = saved_game(playtest.sitting.match, playtest.sitting.seed)
            return Reply(text.encode(), "json", file_name=f"{playtest.game.id}.json")
        looks = playtest.looks
        name = request.path.removeprefix(looks.address) if looks.address in request.path else ""
        if name == "/theme.css":
            return Reply(looks.style_sheet.encode(), "css", is_lasting=True)
        if name == "/rulebook.html":
            return Reply(looks.rulebook.encode(), "html", is_lasting=True)
        if (face := _FACE.fullmatch(name)) and (png := looks.png(int(face[1]))):
            return Reply(png, "png", is_lasting=True)
        return None

    def _change(self, request: Request) -> Reply | None:
        try:
            wish = json.loads(request.body or b"")
        except (ValueError, RecursionError):
            wish = None
        if request.path != "/table" or not isinstance(wish, dict):
            return None
        if wish.get("moment") != self._moment:
            return self._table(HTTPStatus.CONFLICT)
        if "stretch" in wish:
            return Reply.of_json(self._examples(wish))
        try:
            notice = self._carry_out(wish)
        except ContentError:
            self._moment = token_hex(8)  # Play may have gone on as far as the fault.
            raise
        self._moment = token_hex(8)
        return self._table(notice=notice)

    def _carry_out(self, wish: dict[str, Any]) -> str:
        """What there is to say of it."""
        playtest, sitting = self._playtest, self._playtest.sitting
        question = sitting.match.question if sitting.waits_for == "answer" else None
        match wish:
            case {"answer": int(index)} if question and 0 <= index < len(question.weights):
                sitting.answer(list(question.weights)[index])
            case {"goOn": True} if sitting.waits_for == "training":
                return playtest.train_bots()
            case {"goOn": True}:
                sitting.go_on()
            case {"passOn": True} if sitting.waits_for == "passing":
                sitting.pass_on()
            case {"undo": True}:
                sitting.undo()
            case {"view": int(seat)} if seat in sitting.everyone:
                sitting.look_as(frozenset([seat]))
            case {"view": "narrator"}:
                sitting.look_as(NARRATOR)
            case {"view": "everyone"}:
                sitting.look_as(sitting.everyone)
            case {"seat": int(seat), "sitter": str(sitter)} if (
                seat in sitting.everyone and sitter in tuple(Sitter)
            ):
                sitting.seat(seat, Sitter(sitter))
            case {"begin": int(players), "seed": int() | None as seed}:
                playtest.begin(players, seed)
            case {"locale": str(locale)}:
                playtest.speak(locale)
            case {"load": str(hexed), "name": str(name)} if _HEX.fullmatch(hexed):
                playtest.load(bytes.fromhex(hexed), name)
            case {"keep": True}:
                return playtest.looks.say("kept", file=str(playtest.keep()))
            case _:
                raise UsageError("the table cannot do that now")
        return ""

    def _examples(self, wish: dict[str, Any]) -> list[dict[str, object]]:
        playtest, sitting = self._playtest, self._playtest.sitting
        if hides_things(sitting):
            raise UsageError("an example holds every secret, so it needs the narrator's view")
        lines = story(playtest.looks, sitting.match.events, sitting.viewers)
        match wish:
            case {"stretch": [int(first), int(last)], "corrections": [*corrections]} if (
                0 <= first <= last < len(lines) and all(map(_is_typed, corrections))
            ):
                examples = examples_of_stretch(sitting.match, lines[first].first, lines[last].last)
                return proofs(playtest.looks, examples, corrections)
        raise UsageError("the story has no such stretch")

    def _table(self, status: HTTPStatus = HTTPStatus.OK, notice: str = "") -> Reply:
        shown = described(self._playtest) | {"moment": self._moment, "notice": notice}
        return Reply.of_json(shown, status)


def _is_typed(corrections: object) -> bool:
    return isinstance(corrections, dict) and all(isinstance(it, str) for it in corrections.values())
