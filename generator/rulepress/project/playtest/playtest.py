"""One game at the table, which follows each save of its rules."""

from collections.abc import Hashable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from secrets import randbelow

from rulepress.analysis.bots.player import Bot
from rulepress.analysis.bots.policy import Policy
from rulepress.analysis.bots.training import train
from rulepress.analysis.partings import Parting, replayed
from rulepress.diagnostics import ContentError, Location, Problem, Report, UsageError
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.play.kept_games import keep_game
from rulepress.project.play.saved_games import read_saved_game
from rulepress.project.playtest.looks import Looks
from rulepress.project.playtest.sitting import Sitter, Sitting
from rulepress.project.serving.watching import stamps_of, without_words
from rulepress.rules.game import Game
from rulepress.rules.loader import find_game, load_game


@dataclass(frozen=True, slots=True)
class Earlier:
    """The game as it was really played, before the rules were saved."""

    match: Match
    looks: Looks
    parting: Parting | None


class Playtest:
    def __init__(
        self,
        reference: str | Path,
        players: int | None = None,
        seed: int | None = None,
        rulings: Mapping[str, str] | None = None,
        locale: str | None = None,
        training: int | None = None,
        executor: Executor | None = None,
    ) -> None:
        self._path = path = find_game(reference)
        self._stamps = stamps_of(path.parent)
        self._training, self._executor = training, executor
        self._policies: dict[Hashable, Policy] = {}
        self.problems: tuple[Problem, ...] = ()
        """Those of the last save. While one is an error, play goes on under the rules before."""
        self.earlier: Earlier | None = None
        game = load_game(path)
        match = Match.at(Tabletop(game, game.setup(players, rulings)))
        self.looks = self._looks(match.machine.table, locale)
        self.sitting = Sitting(match, _or_any(seed))
        self.sitting.go_on()

    @property
    def game(self) -> Game:
        return self.sitting.table.game

    @property
    def locale(self) -> str:
        return self.looks.edition.language.code

    def begin(self, players: int, seed: int | None) -> None:
        setup = self.game.setup(players, dict(self.sitting.table.setup.rulings))
        self._sit_down(Match.at(Tabletop(self.game, setup)), _or_any(seed))

    def load(self, saved: bytes, name: str) -> None:
        self._sit_down(*read_saved_game(self.game, saved, name))

    def speak(self, locale: str) -> None:
        self.looks = self._looks(self.sitting.table, locale)

    def go_on(self) -> str:
        """Bots learn only when one must first answer. If they cannot, it says why."""
        sitting, obstacle = self.sitting, ""
        try:
            if sitting.waits_for == "training":
                sitting.bot = self._trained(sitting.table)
        except UsageError as error:
            obstacle = str(error)
            sitting.sitters = [Sitter.RANDOM if it is Sitter.BOT else it for it in sitting.sitters]
        sitting.go_on()
        return obstacle

    def keep(self) -> Path:
        """As a worked game, whose new file is no save of the rules."""
        kept = keep_game(self.sitting.match, self.sitting.seed)
        self._stamps = stamps_of(self._path.parent)
        return kept

    def follow_saves(self) -> bool:
        """Whether there was one."""
        stamps, self._stamps = self._stamps, stamps_of(self._path.parent)
        if stamps == self._stamps:
            return False
        try:
            self._replay_under(load_game(self._path))
        except ContentError as error:
            self.problems = error.problems
        except UsageError as error:
            self.problems = (
                Problem("error", Location(str(self._path)), str(error), code="bad-call"),
            )
        return True

    def _trained(self, table: Tabletop) -> Bot:
        if (basis := _basis(table)) not in self._policies:
            policy = train(self.game, table.setup, self._training, executor=self._executor)
            self._policies[basis] = policy
        return Bot(table, self._policies[basis])

    def _replay_under(self, game: Game) -> None:
        setup = self.sitting.table.setup
        rulings = {id_: option for id_, option in setup.rulings if id_ in game.options}
        # Until someone plays on, the next save may bring back the answers that this one loses.
        earlier = self.earlier or Earlier(self.sitting.match, self.looks, None)
        match, parting = replayed(earlier.match, Tabletop(game, game.setup(setup.players, rulings)))
        viewers = self.sitting.viewers
        self._sit_down(match, self.sitting.seed, viewers)
        self.earlier = Earlier(earlier.match, earlier.looks, parting)
        self.problems += parting.problems if parting else ()

    def _sit_down(self, match: Match, seed: int, viewers: frozenset[int] | None = None) -> None:
        table = match.machine.table
        sitting = Sitting(match, seed, self.sitting.sitters)
        if viewers is not None and viewers <= sitting.everyone:
            sitting.viewers = viewers
        if policy := self._policies and self._policies.get(_basis(table)):
            sitting.bot = Bot(table, policy)
        sitting.go_on()
        self.looks, self.sitting, self.earlier = self._looks(table, self.locale), sitting, None

    def _looks(self, table: Tabletop, locale: str | None) -> Looks:
        report = Report()
        looks = Looks(table, locale, report)
        self.problems = tuple(it for it in report.problems if it.severity == "error")
        return looks


def _or_any(seed: int | None) -> int:
    return randbelow(1_000_000) if seed is None else seed


def _basis(table: Tabletop) -> Hashable:
    """What a bot has learnt holds as long as this is the same."""
    return without_words(table.game.file), table.setup
