"""A game in play, as a program sees it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulepress.analysis.bots.player import Seated
from rulepress.diagnostics import UsageError
from rulepress.engine.match import MOST_ANSWERS, Match
from rulepress.engine.state import IllegalAnswerError
from rulepress.project.arguments import naming_wrong_types
from rulepress.project.play.bots import Bot
from rulepress.project.play.narrated_match import NarratedMatch
from rulepress.project.play.seats import give_answer, in_sight, outward, outward_answer
from rulepress.project.play.views import Question, Seen, View


class NotAskedError(IllegalAnswerError):
    """It tells neither who is asked nor what they may answer, as both can be secrets."""

    def __init__(self, seat: int) -> None:
        ValueError.__init__(self, f"seat {seat} is not asked anything now")
        self.legal = []


class Play:
    """Made by `start` or `resume`. Dice and shuffles happen by themselves, from the seed."""

    def __init__(self, match: Match, seed: int, locale: str | None = None) -> None:
        self._match, self._narrated = match, NarratedMatch(match, seed, locale)
        self._seated: dict[Bot, Seated] = {}
        self._settle_chance()

    @property
    def seats(self) -> int:
        return self._match.machine.table.seats

    @property
    def round(self) -> int:
        return self._match.rounds

    @property
    def ending(self) -> str | None:
        return self._narrated.ending

    @property
    def winners(self) -> tuple[int, ...]:
        outcome = self._match.state.outcome
        return tuple(seat + 1 for seat in outcome.winners) if outcome else ()

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        asked = self._match.question
        if asked is None or asked.is_chance:
            return None
        answers = tuple(outward_answer(asked, it) for it in asked.legal())
        return Question(asked.seats[0] + 1, self._narrated.wording(asked), answers)

    @naming_wrong_types
    def answer(self, answer: Mapping[str, Any], seat: int | None = None) -> None:
        """Raises `IllegalAnswerError` with the legal answers, and then nothing has changed.

        If it is told which `seat` answers, it refuses any but the one that is asked.
        """
        asked = self._match.question
        if seat is not None and self._from_zero(seat) not in (asked.seats if asked else ()):
            raise NotAskedError(seat)
        give_answer(self._match, answer)
        self._settle_chance()

    def answer_at_random(self) -> None:
        self._match.answer_at_random(self._narrated.random)
        self._settle_chance()

    @naming_wrong_types
    def answer_by(self, bot: Bot) -> None:
        """For whichever seat is asked. The bot is shown that seat's view, and nothing else."""
        table = self._narrated.table
        if bot not in self._seated:
            inner = bot._for_game(table.game.id, table.setup.players)
            self._seated[bot] = Seated(inner, self._match, range(self.seats))
        self._seated[bot].answer(self._narrated.random)
        self._settle_chance()

    def view(self, seat: int | None) -> View:
        """With None, as a narrator who sees everything."""
        inner, table = None if seat is None else self._from_zero(seat), self._narrated.table
        told = self._narrated.scenes(inner)
        values: dict[str, Any] = {}
        for slot, owner, value in in_sight(self._match, inner):
            if owner is None:
                values[slot.name] = outward(value, slot.type)
            else:
                whose = outward(owner, table.game.names.owner_type(slot))
                values.setdefault(slot.name, {})[whose] = outward(value, slot.type)
        question, played = self.question, (table.game.id, table.setup.players)
        return View(
            tuple(line for scene in told for line in (scene.title, *scene.paragraphs)),
            values,
            question if question and seat in (None, question.seat) else None,
            None if inner is None else Seen(*played, self._match.view(inner)),
        )

    @naming_wrong_types
    def save(self, path: str | Path) -> None:
        self._narrated.save(Path(path))

    def _from_zero(self, seat: int) -> int:
        if seat not in range(1, self.seats + 1):
            raise UsageError(f"the seats are 1 to {self.seats}, not {seat!r}")
        return seat - 1

    def _settle_chance(self) -> None:
        match = self._match
        while match.question and match.question.is_chance and len(match.answers) < MOST_ANSWERS:
            match.answer_at_random(self._narrated.random)
