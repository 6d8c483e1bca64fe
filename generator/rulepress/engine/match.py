"""One game in play, with its history and each seat's view of it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Self

from rulepress.engine.machine import MOST_ROUNDS, Machine
from rulepress.engine.state import Event, IllegalAnswerError, Question, Turn
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import Value

MOST_ANSWERS = 1_000_000


@dataclass(frozen=True, slots=True)
class Answer:
    """By name and value, so that a record still reads after an edit of the rules."""

    seats: tuple[int, ...]
    values: dict[str, Value]


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat knows."""

    events: tuple[Event, ...]
    question: Question | None
    """The question that waits, if it is put to this seat."""


class Match:
    def __init__(self, machine: Machine, first: Turn | None = None) -> None:
        self.machine = machine
        self.state, self.events, self.rounds = first or machine.start()
        self.answers: list[Answer] = []

    @classmethod
    def at(cls, table: Tabletop, *, checking: bool = True) -> Self:
        """A new game as people play it: narrated, and with every vote cast."""
        return cls(Machine(table, narrating=True, checking=checking))

    @property
    def question(self) -> Question | None:
        return self.state.question

    def answer(self, named: Mapping[str, Value]) -> None:
        """An illegal answer is refused with the legal ones, and changes nothing."""
        if self.question is None:
            raise IllegalAnswerError(dict(named), [])
        self.take(self.question.find(named))

    def answer_at_random(self, random: Callable[[], float]) -> None:
        if self.question:
            self.take(self.question.draw(random))

    def play_out(self, seed: int, most_rounds: int | None = None) -> Self:
        """Answer at random until the game ends, or until that many rounds are over."""
        if most_rounds is None:
            most_rounds = self.machine.table.game.most_rounds(MOST_ROUNDS)
        random = Random(seed).random
        while self.question and self.rounds <= most_rounds and len(self.answers) < MOST_ANSWERS:
            self.answer_at_random(random)
        return self

    def replay(self, answers: Iterable[Answer]) -> Self:
        for answer in answers:
            self.answer(answer.values)
        return self

    def view(self, seat: int) -> View:
        # Who else saw an event can be a secret too.
        alone = frozenset([seat])
        events = tuple(e._replace(audience=alone) for e in self.events if seat in e.audience)
        is_asked = self.question is not None and seat in self.question.seats
        return View(events, self.question if is_asked else None)

    def take(self, answer: Value) -> None:
        """An item of the question's pool."""
        question = self.question
        self.state, events, rounds = self.machine.answer(self.state, answer)
        assert question
        self.answers.append(Answer(question.seats, question.by_name(answer)))
        self.events += events
        self.rounds += rounds
