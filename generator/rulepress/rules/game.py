"""A validated game, and one way of setting it up."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rulepress.definition.game.file import GameFile
from rulepress.definition.game.rule import Rule
from rulepress.diagnostics import Problem, UsageError, did_you_mean
from rulepress.files.folder import Folder
from rulepress.rules.expressions.names import Names
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.planning.examples import ExamplePlan
from rulepress.rules.program.program import Program

SESSION_ROUNDS = 10
"""How long a machine plays a game that has neither an ending nor a number of `rounds`."""


@dataclass(frozen=True, slots=True)
class Setup:
    """A number of players, and an option for every ruling that has any."""

    players: int
    rulings: tuple[tuple[str, str], ...]


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    folder: Folder
    file: GameFile
    names: Names
    program: Program
    examples: tuple[ExamplePlan, ...]
    warnings: tuple[Problem, ...]

    @property
    def player_counts(self) -> range:
        return self.file.players.counts

    @property
    def has_logic(self) -> bool:
        """A game may be only cards and prose."""
        return self.file.has_logic

    @property
    def is_endless(self) -> bool:
        """Its rules run out with no ending, or go on for as long as people like."""
        return self.has_logic and not self.file.endings

    def most_rounds(self, otherwise: int) -> int:
        """How many rounds a machine should play at most."""
        return SESSION_ROUNDS if self.is_endless and not self.file.rounds else otherwise

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {str(rule.id): rule for rule in self.file.rules()}

    @cached_property
    def printed_rules(self) -> dict[str, Rule]:
        """The rules and the moves, by what an event gives as its `rule`."""
        return self.rules | {f"keywords.{rule.id}": rule for rule in self.file.move_rules}

    @property
    def options(self) -> dict[str, tuple[str, ...]]:
        """Each ruling's options, the default first."""
        rulings = self.file.rulings.items()
        return {str(id_): tuple(map(str, it.options)) for id_, it in rulings if it.options}

    def scope(self, *, in_play: bool = True) -> Scope:
        return Scope(self.names, in_play=in_play)

    def chosen(self, rulings: Mapping[str, str] | None = None) -> tuple[tuple[str, str], ...]:
        """Those options, and the default of every other ruling."""
        options = self.options
        for id_, option in (rulings or {}).items():
            if id_ not in options:
                hint = did_you_mean(id_, options) or "it has no rulings with options"
                raise UsageError(f"{self.id} has no ruling called '{id_}'; {hint}")
            if option not in options[id_]:
                hint = did_you_mean(option, options[id_])
                raise UsageError(f"the ruling '{id_}' has no option '{option}'; {hint}")
        return tuple((id_, str((rulings or {}).get(id_, it[0]))) for id_, it in options.items())

    def setup(self, players: int | None = None, rulings: Mapping[str, str] | None = None) -> Setup:
        """Without a number of players, that of the game's examples."""
        counts = self.player_counts
        if players is None:
            players = self.file.players.in_examples or counts[0]
        if players not in counts:
            raise UsageError(f"{self.id} is for {self.file.players} players, not {players}")
        return Setup(players, self.chosen(rulings))
