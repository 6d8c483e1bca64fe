"""A game and its examples, as a program sees them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulepress.analysis.examples.playing import play_example
from rulepress.diagnostics import ContentError, UsageError
from rulepress.engine.table import Tabletop
from rulepress.project.games import as_game
from rulepress.project.play.narration import as_text, words_for
from rulepress.rules.game import Game as Definition
from rulepress.rules.planning.examples import ExamplePlan


class Example:
    """One example of a rule. Its string is the rule's id and the example's line."""

    def __init__(self, game: Definition, plan: ExamplePlan) -> None:
        self._game, self._plan = game, plan

    def __str__(self) -> str:
        return f"{self._plan.rule}:{self._plan.example.at.line}"

    def check(self) -> None:
        """Raises `AssertionError` with what was expected and what happened."""
        __tracebackhide__ = True
        if problems := play_example(self._game, self._plan).problems:
            raise AssertionError(str(ContentError(problems)))


class Game:
    """A validated game, made by `load`. Its file is never read again."""

    def __init__(self, path: Path) -> None:
        self._definition = as_game(path)

    @property
    def id(self) -> str:
        return self._definition.id

    @property
    def title(self) -> str:
        words = words_for(Tabletop(self._definition, self._definition.setup()))
        return as_text(words.prose(self._definition.file.title))

    @property
    def players(self) -> range:
        return self._definition.player_counts

    @property
    def rulings(self) -> dict[str, tuple[str, ...]]:
        """Each ruling's options, the default first."""
        return self._definition.options

    @property
    def examples(self) -> list[Example]:
        """For `pytest.mark.parametrize("example", game.examples, ids=str)`."""
        return [Example(self._definition, plan) for plan in self._definition.examples]

    def for_openspiel(
        self, players: int | None = None, *, rulings: Mapping[str, str] | None = None, **bounds: int
    ) -> Any:
        """As a `pyspiel.Game`. The bounds are `most_steps` and `most_answers`."""
        try:
            from rulepress.analysis.openspiel import OpenSpielGame
        except ModuleNotFoundError:
            raise UsageError(
                "this needs OpenSpiel: install Rulepress with the extra [openspiel]"
            ) from None
        return OpenSpielGame(self._definition, self._definition.setup(players, rulings), **bounds)
