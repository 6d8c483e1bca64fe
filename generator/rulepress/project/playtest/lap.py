"""The screen goes to every person in turn, so that nobody can tell which of them is asked."""

from collections.abc import Collection
from copy import copy

from rulepress.engine.match import Match


class Lap:
    """Lasts for one step of the rules, however many seats that asks."""

    def __init__(self, match: Match, people: Collection[int]) -> None:
        self.before = copy(match)
        """What those who are not asked see, or they could tell whether the answer is in yet."""
        self.before.events, self.before.answers = [*match.events], [*match.answers]
        self._waiting = sorted(people)
        self.holder_has_answered = False

    @property
    def holder(self) -> int:
        return self._waiting[0]

    def pass_on(self) -> bool:
        """Whether anyone is left to take the screen."""
        del self._waiting[0]
        self.holder_has_answered = False
        return bool(self._waiting)

    def is_for(self, match: Match) -> bool:
        """Whether the game still waits at the lap's step."""
        now, then = match.question, self.before.question
        is_same_step = bool(now and then and now.prompt.at == then.prompt.at)
        return is_same_step and match.rounds == self.before.rounds

    def asks_holder(self, match: Match) -> bool:
        return self.is_for(match) and bool(match.question and self.holder in match.question.seats)
