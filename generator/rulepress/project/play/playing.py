"""A game in play, as a program sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulepress.diagnostics import UsageError
from rulepress.engine.match import MOST_ANSWERS, Match
from rulepress.project.play.narrated_match import NarratedMatch
from rulepress.project.play.seats import give_answer, in_sight, outward, outward_answer


@dataclass(frozen=True, slots=True)
class Question:
    seat: int
    """Who is asked, counting from 1."""
    text: str
    answers: tuple[dict[str, Any], ...]
    """Every legal answer. A player is a seat's number; a card or a word is its id."""


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat knows."""

    narration: tuple[str, ...]
    values: dict[str, Any]
    """The stats and zones in its sight. For those that each player has, a dict by seat."""
    question: Question | None
    """The question that waits, if it is put to this seat."""


class Play:
    """Made by `start` or `resume`. Dice and shuffles happen by themselves, from the seed."""

    def __init__(self, match: Match, seed: int, locale: str | None = None) -> None:
        self._match, self._narrated = match, NarratedMatch(match, seed, locale)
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

    def answer(self, answer: Mapping[str, Any]) -> None:
        """Raises `IllegalAnswerError` with the legal answers, and then nothing has changed."""
        give_answer(self._match, answer)
        self._settle_chance()

    def answer_at_random(self) -> None:
        self._match.answer_at_random(self._narrated.random)
        self._settle_chance()

    def view(self, seat: int | None) -> View:
        """With None, as a narrator who sees everything."""
        if seat is not None and not 1 <= seat <= self.seats:
            raise UsageError(f"the seats are 1 to {self.seats}, not {seat}")
        inner = None if seat is None else seat - 1
        told = self._narrated.scenes(inner)
        values: dict[str, Any] = {}
        for slot, owner, value in in_sight(self._match, inner):
            if owner is None:
                values[slot.name] = outward(value, slot.type)
            else:
                whose = outward(owner, self._match.machine.table.game.names.owner_type(slot))
                values.setdefault(slot.name, {})[whose] = outward(value, slot.type)
        question = self.question
        return View(
            tuple(line for scene in told for line in (scene.title, *scene.paragraphs)),
            values,
            question if question and seat in (None, question.seat) else None,
        )

    def save(self, path: str | Path) -> None:
        self._narrated.save(Path(path))

    def _settle_chance(self) -> None:
        match = self._match
        while match.question and match.question.is_chance and len(match.answers) < MOST_ANSWERS:
            match.answer_at_random(self._narrated.random)
