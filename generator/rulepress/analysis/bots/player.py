"""A bot in one seat. It is handed events and questions, and never the state of the game."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from math import exp
from typing import Any, Self, TypeAlias

from rulepress.analysis.bots.knowledge import Knowledge, heeds
from rulepress.analysis.bots.policy import Array, Policy
from rulepress.analysis.bots.senses import Part, Senses, key_of
from rulepress.analysis.bots.traits import Traits
from rulepress.engine.match import Match
from rulepress.engine.state import Event, Question
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import Value

_Item: TypeAlias = tuple[int, Value]
"""The number of a part of an answer, and its value or one item of its list."""


@dataclass(frozen=True, slots=True)
class Weighing:
    """What a bot makes of one question."""

    situation: dict[str, float]
    reading: Array
    answers: list[Value]
    chances: list[float]
    items: list[list[_Item]]
    """Of each answer."""
    traits: dict[_Item, Traits]

    def draw(self, random: Callable[[], float]) -> int:
        lot = random()
        reached = (index for index, total in enumerate(accumulate(self.chances)) if lot < total)
        return next(reached, len(self.chances) - 1)

    def without_doubts(self, least: float) -> Self:
        """With no chance for an answer that has less than that share of the likeliest one's."""
        bar = least * max(self.chances)
        total = sum(it for it in self.chances if it >= bar)
        return replace(self, chances=[it / total if it >= bar else 0 for it in self.chances])

    def contrast(self, taken: int) -> dict[str, float]:
        """How much more that answer has of each trait than the bot's answers have on average."""
        shares = dict.fromkeys(self.traits, 0.0)
        for index, items in enumerate(self.items):
            for item in items:
                shares[item] += (index == taken) - self.chances[index]
        contrast = defaultdict[str, float](float)
        for item, share in shares.items():
            for name, amount in self.traits[item]:
                contrast[name] += share * amount
        return contrast


class Bot:
    """Like a table, for one thread. It knows the rules and the set-up, which are no secret."""

    def __init__(self, table: Tabletop, policy: Policy) -> None:
        # A table of its own, as one that is in use counts the work that a match has done.
        self.table, self.policy = Tabletop(table.game, table.setup), policy
        self.senses = Senses(self.table)

    def player(self, seat: int) -> "Player":
        return Player(self, seat)


class Player:
    """For one seat of one game."""

    def __init__(self, bot: Bot, seat: int) -> None:
        self._bot, self._knowledge = bot, Knowledge(bot.table, seat)

    def see(self, event: Event) -> None:
        if heeds(event.site):
            self._knowledge.see(event)

    def choose(self, question: Question, random: Callable[[], float]) -> Value:
        if len(question.pool) == 1:
            return question.pool[0]
        weighing = self.weigh(question)
        return weighing.answers[weighing.draw(random)]

    def weigh(self, question: Question) -> Weighing:
        senses, policy, knowledge = self._bot.senses, self._bot.policy, self._knowledge
        parts, sight = senses.parts(question.prompt), senses.sight(knowledge)
        situation = senses.situation(knowledge, sight)
        reading = policy.gauge.read(situation)
        taste = policy.tastes.get(key_of(question.prompt))
        liking = taste.liking(reading) if taste else {}

        answers = list(dict.fromkeys(question.pool))
        items = [list(_items(answer, parts)) for answer in answers]
        distinct = dict.fromkeys(chain.from_iterable(items))
        values = {value for _, value in distinct if value is not None}
        related = [part.related(sight, values) for part in parts]
        traits = {
            (part, item): parts[part].traits(item, knowledge, related[part])
            for part, item in distinct
        }
        liked = {
            item: sum([liking.get(name, 0) * amount for name, amount in own])
            for item, own in traits.items()
        }
        chances = _as_chances([sum(map(liked.__getitem__, own)) for own in items])
        return Weighing(situation, reading, answers, chances, items, traits)


class Seated:
    """Bots in some seats of a match. This stands between them and all that the match knows."""

    def __init__(self, bot: Bot, match: Match, seats: Collection[int]) -> None:
        self._match = match
        self._players = {seat: bot.player(seat) for seat in seats}
        self._told = dict.fromkeys(seats, 0)

    def asked(self) -> Player | None:
        """The one to whom the waiting question is put, once it has seen all that its seat has."""
        question, events = self._match.question, self._match.events
        if not (question and question.seats and question.seats[0] in self._players):
            return None
        seat = question.seats[0]
        player, alone = self._players[seat], frozenset([seat])
        for site, audience, values, depth in events[self._told[seat] :]:
            if seat in audience:
                # Who else saw an event can be a secret too.
                player.see(Event(site, alone, values, depth))
        self._told[seat] = len(events)
        return player

    def answer(self, random: Callable[[], float]) -> bool:
        """Whether the question was for one of them."""
        player, question = self.asked(), self._match.question
        if player and question:
            self._match.take(player.choose(question, random))
        return player is not None


def _items(answer: Any, parts: tuple[Part, ...]) -> Iterator[_Item]:
    for index, value in enumerate(answer if len(parts) > 1 else (answer,)):
        for item in value if parts[index].is_list else (value,):
            yield index, item


def _as_chances(likings: list[float]) -> list[float]:
    best = max(likings)
    odds = [exp(it - best) for it in likings]
    total = sum(odds)
    return [it / total for it in odds]
