"""A bot, as a program sees it."""

from random import Random
from typing import Any

from rulepress.analysis.bots import player
from rulepress.analysis.bots.policy import Policy
from rulepress.diagnostics import UsageError
from rulepress.engine.table import Tabletop
from rulepress.project.arguments import naming_wrong_types
from rulepress.project.play.views import Question, Seen, View


class Bot:
    """Made by `train`. It can take any seat, as it keeps nothing from one view to the next."""

    def __init__(self, table: Tabletop, policy: Policy, seed: int) -> None:
        self._inner, self._random = player.Bot(table, policy), Random(seed).random

    @property
    def games(self) -> int:
        """How many it was trained on."""
        return self._inner.policy.games

    @naming_wrong_types
    def answer(self, view: View) -> dict[str, Any]:
        """One of the answers to the view's question, drawn by its `chances`."""
        question, weighing = self._weigh(view)
        return question.answers[weighing.draw(self._random)]

    @naming_wrong_types
    def chances(self, view: View) -> tuple[float, ...]:
        """How often it gives each of the answers to the view's question."""
        return tuple(self._weigh(view)[1].chances)

    def _for_game(self, game: str, players: int) -> player.Bot:
        table = self._inner.table
        if (game, players) != (table.game.id, table.setup.players):
            learnt = f"{table.game.id} for {table.setup.players}"
            raise UsageError(f"this bot has learnt {learnt}, not {game} for {players}")
        return self._inner

    def _weigh(self, view: View) -> tuple[Question, player.Weighing]:
        seen: Seen | None = view._seen  # type: ignore[attr-defined]
        if not (seen and seen.view.question and view.question):
            raise UsageError("a bot needs the view of the seat that is asked")
        seated = self._for_game(seen.game, seen.players).player(view.question.seat - 1)
        for event in seen.view.events:
            seated.see(event)
        return view.question, seated.weigh(seen.view.question)
