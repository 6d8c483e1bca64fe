"""People and bots around one screen: who plays each seat, and whose view is shown."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Literal

from rulepress.analysis.bots.player import Bot, Seated
from rulepress.engine.match import Answer, Match
from rulepress.engine.state import Question
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import Value

MOST_ANSWERS_AT_A_TIME = 5_000
NARRATOR = frozenset[int]()


class Sitter(StrEnum):
    PERSON = "person"
    BOT = "bot"
    RANDOM = "random"


class Sitting:
    """Seats count from 0."""

    def __init__(self, match: Match, seed: int, sitters: Sequence[Sitter] = ()) -> None:
        self.match, self.seed = match, seed
        self.sitters = [*sitters, *[Sitter.PERSON] * self.table.seats][: self.table.seats]
        self.viewers = self.everyone
        """Only what all these seats know is shown. With none, all is."""
        self.bot: Bot | None = None
        self._seated: Seated | None = None

    @property
    def table(self) -> Tabletop:
        return self.match.machine.table

    @property
    def everyone(self) -> frozenset[int]:
        return frozenset(range(self.table.seats))

    @property
    def people(self) -> frozenset[int]:
        return frozenset(seat for seat, it in enumerate(self.sitters) if it is Sitter.PERSON)

    @property
    def has_secrets(self) -> bool:
        """Whether some seats have been told what others have not."""
        seats = self.table.seats
        return any(0 < len(it.audience) < seats for it in self.match.events)

    @property
    def waits_for(self) -> Literal["answer", "viewer", "training", "others"] | None:
        question = self.match.question
        if question is None:
            return None
        if self._is_for_a_person(question):
            return "answer" if self.viewers <= set(question.seats) else "viewer"
        return "training" if self._is_for_a_bot(question) and not self.bot else "others"

    def answer(self, answer: Value) -> None:
        self.match.take(answer)
        self.go_on()

    def go_on(self) -> None:
        """Until a person must answer. With nobody at the table, for one round."""
        match, round_ = self.match, self.match.rounds
        for _ in range(MOST_ANSWERS_AT_A_TIME):
            if self.waits_for != "others" or (match.rounds > round_ and not self.people):
                break
            # By the place in the game, so that an undo cannot change the dice.
            random = Random(f"{self.seed} {len(match.answers)}").random
            if match.question and self.bot and self._is_for_a_bot(match.question):
                self._seated = self._seated or Seated(self.bot, match, self.everyone)
                self._seated.answer(random)
            else:
                match.answer_at_random(random)
        self.pass_the_screen()

    def pass_the_screen(self) -> None:
        """To the person who is asked, or to all of them if one could read another's secrets."""
        people, question = self.people, self.match.question
        asked = frozenset(question.seats) if question and self.waits_for == "viewer" else None
        if self.viewers == NARRATOR:
            return
        if len(people) == 1:
            self.viewers = people
        elif asked:
            self.viewers = self.everyone if self.has_secrets else asked

    @property
    def can_undo(self) -> bool:
        return any(self.people.intersection(it.seats) for it in self.match.answers)

    def undo(self) -> None:
        """Back to before the last answer that a person gave."""
        again, kept = Match(self.match.machine), None
        for count, answer in enumerate(self.match.answers):
            if again.question and self._is_for_a_person(again.question):
                kept = count
            again.answer(answer.values)
        if kept is not None:
            self._resume(self.match.answers[:kept])

    def _resume(self, answers: Sequence[Answer]) -> None:
        self.match, self._seated = Match(self.match.machine).replay(answers), None
        self.pass_the_screen()

    def _is_for_a_person(self, question: Question) -> bool:
        """A seat that can only decline is asked so that others learn nothing from its silence."""
        people = self.people
        return not people.isdisjoint(question.seats) and (
            len(people) > 1 or set(question.pool) != {None}
        )

    def _is_for_a_bot(self, question: Question) -> bool:
        return any(self.sitters[seat] is Sitter.BOT for seat in question.seats)
