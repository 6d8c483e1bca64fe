"""People and bots around one screen: who plays each seat, and whose view is shown."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Literal

from rulepress.analysis.bots.player import Bot, Seated
from rulepress.engine.match import Match
from rulepress.engine.state import Question, any_secret
from rulepress.engine.table import Tabletop
from rulepress.project.playtest.lap import Lap
from rulepress.project.playtest.secret_turns import secret_turns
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
        self.lap: Lap | None = None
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
    def shown(self) -> Match:
        """The game as far as the viewers may follow it."""
        lap = self.lap
        if lap is None:
            return self.match
        is_asked = lap.holder_has_answered or lap.asks_holder(self.match)
        return self.match if is_asked and self.viewers == {lap.holder} else lap.before

    @property
    def has_secrets(self) -> bool:
        return any_secret(self.shown.events, self.table.seats)

    @property
    def waits_for(self) -> Literal["answer", "viewer", "passing", "training", "others"] | None:
        question = self.match.question
        if lap := self.lap:
            # Bots that began to learn in the middle of a lap would show that one is asked.
            if Sitter.BOT in self.sitters and not self.bot:
                return "training"
            if self.viewers != {lap.holder}:
                return "viewer"
            return "answer" if lap.asks_holder(self.match) else "passing"
        if question is None:
            return None
        if self._is_for_a_person(question):
            return "answer" if self.viewers <= set(question.seats) else "viewer"
        return "others" if self._needs_nobody(question) else "training"

    @property
    def due(self) -> int | None:
        """The seat that should have the screen."""
        if self.lap:
            return self.lap.holder
        question = self.match.question
        return question.seats[0] if question and self._is_for_a_person(question) else None

    def answer(self, answer: Value) -> None:
        self.match.take(answer)
        if self.lap:
            self.lap.holder_has_answered = True
        self.go_on()

    def pass_on(self) -> None:
        """In a lap, to the next person."""
        if self.lap and not self.lap.pass_on():
            self.lap = None
        self.viewers = self.everyone
        self.go_on()

    def look_as(self, viewers: frozenset[int]) -> None:
        self.viewers = viewers
        if self.lap and viewers == NARRATOR:
            self.lap = None
            self.go_on()
        self._begin_any_lap()

    def seat(self, seat: int, sitter: Sitter) -> None:
        self.sitters[seat], self.lap = sitter, None
        if self.viewers != NARRATOR:
            self.viewers = self.everyone
        self.go_on()

    def go_on(self) -> None:
        """Until a person must answer. With nobody at the table, for one round."""
        match, round_ = self.match, self.match.rounds
        for _ in range(MOST_ANSWERS_AT_A_TIME):
            self._begin_any_lap()
            question = match.question
            is_held_up = self.lap and not self.lap.is_for(match)
            is_round_over = match.rounds > round_ and not self.people
            if is_held_up or is_round_over or not (question and self._needs_nobody(question)):
                break
            # By the place in the game, so that an undo cannot change the dice.
            random = Random(f"{self.seed} {len(match.answers)}").random
            if self.bot and self._is_for_a_bot(question):
                self._seated = self._seated or Seated(self.bot, match, self.everyone)
                self._seated.answer(random)
            else:
                match.answer_at_random(random)
        self._pass_the_screen()

    @property
    def can_undo(self) -> bool:
        return any(self.people.intersection(it.seats) for it in self.shown.answers)

    def undo(self) -> None:
        """Back to before the last answer that a person gave."""
        answers, again, kept = self.shown.answers, Match(self.match.machine), None
        for count, answer in enumerate(answers):
            if again.question and self._is_for_a_person(again.question):
                kept = count
            again.answer(answer.values)
        if kept is not None:
            self.match = Match(self.match.machine).replay(answers[:kept])
            self.lap = self._seated = None
            self.go_on()

    def _begin_any_lap(self) -> None:
        """Even if only bots are asked, which is a secret too."""
        question, people = self.match.question, self.people
        if self.lap or self.viewers == NARRATOR or len(people) < 2:
            return
        secret = secret_turns(self.table.game.program)
        if question and question.seats and question.prompt.at in secret:
            self.lap = Lap(self.match, people)

    def _pass_the_screen(self) -> None:
        """To the person who is due, or to all of them if one could read another's secrets."""
        people, due = self.people, self.due
        if self.viewers == NARRATOR:
            return
        if len(people) == 1:
            self.viewers = people
        elif due is not None and self.viewers != {due}:
            self.viewers = self.everyone if self.lap or self.has_secrets else frozenset([due])

    def _needs_nobody(self, question: Question) -> bool:
        is_untrained = self._is_for_a_bot(question) and not self.bot
        return not (is_untrained or self._is_for_a_person(question))

    def _is_for_a_person(self, question: Question) -> bool:
        """A seat that can only decline is asked so that others learn nothing from its silence."""
        people = self.people
        return not people.isdisjoint(question.seats) and (
            len(people) > 1 or set(question.pool) != {None}
        )

    def _is_for_a_bot(self, question: Question) -> bool:
        return any(self.sitters[seat] is Sitter.BOT for seat in question.seats)
