"""Seats bots in compiled play. Each is told only what its seat sees."""

from collections.abc import Callable, Collection
from random import random

from rulepress.analysis.bots.knowledge import heeds
from rulepress.analysis.bots.player import Bot, Player
from rulepress.analysis.bots.policy import Policy
from rulepress.analysis.seating.attendants import Answers, Attendant
from rulepress.engine.state import Event, Question
from rulepress.engine.table import Tabletop
from rulepress.rules.program.instructions import EventSite, Prompt
from rulepress.rules.program.types import Value


class SeatedBots(Attendant):
    def __init__(self, table: Tabletop) -> None:
        self._bot = Bot(table, Policy())
        self._seats: Collection[int] = ()
        self._random: Callable[[], float] = random
        self._players: dict[int, Player] = {}

    def seat(self, policy: Policy, seats: Collection[int], random: Callable[[], float]) -> None:
        """For the games that follow."""
        self._bot.policy, self._seats, self._random = policy, seats, random

    def heeds(self, site: EventSite) -> bool:
        return heeds(site)

    def minds(self, prompt: Prompt) -> bool:
        return prompt.kind == "choice"

    def begin(self) -> None:
        self._players = {seat: self._bot.player(seat) for seat in self._seats}

    def see(self, event: Event) -> None:
        for seat, player in self._players.items():
            if seat in event.audience:
                # Who else saw an event can be a secret too.
                player.see(Event(event.site, frozenset([seat]), event.values))

    def narrow(self, question: Question, this: Value) -> Answers:
        player = self._players.get(question.seats[0])
        return (player.choose(question, self._random),) if player else question.pool
