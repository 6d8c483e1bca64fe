"""One game at the table, which follows each save of its rules."""

from collections.abc import Hashable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path
from secrets import randbelow

from rulepress.analysis.bots.player import Bot
from rulepress.analysis.bots.policy import Policy
from rulepress.analysis.bots.training import train
from rulepress.analysis.partings import Parting, replayed
from rulepress.diagnostics import ContentError, Location, Problem, UsageError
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
    until: tuple[Match, int]
    """It holds while the game is this one, with so many answers."""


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
        self.faults_of_save: tuple[Problem, ...] = ()
        """While there are any, play goes on under the rules before."""
        self._earlier: Earlier | None = None
        game = load_game(path)
        match = Match.at(Tabletop(game, game.setup(players, rulings)))
        self.looks = Looks(match.machine.table, locale)
        self.sitting = Sitting(match, _or_any(seed))
        self.sitting.go_on()

    @property
    def game(self) -> Game:
        return self.sitting.table.game

    @property
    def locale(self) -> str:
        return self.looks.edition.language.code

    @property
    def earlier(self) -> Earlier | None:
        """Until someone plays on, the next save may bring back the answers that one has lost."""
        return self._earlier if self._earlier and self._earlier.until == self._now else None

    @property
    def _now(self) -> tuple[Match, int]:
        return self.sitting.match, len(self.sitting.match.answers)

    def begin(self, players: int, seed: int | None) -> None:
        setup = self.game.setup(players, dict(self.sitting.table.setup.rulings))
        self._sit_down(Match.at(Tabletop(self.game, setup)), _or_any(seed))

    def load(self, saved: bytes, name: str) -> None:
        self._sit_down(*read_saved_game(self.game, saved, name))

    def speak(self, locale: str) -> None:
        self.looks = Looks(self.sitting.table, locale)

    def train_bots(self) -> str:
        """And lets them play. If they cannot learn, it says why."""
        sitting, earlier, obstacle = self.sitting, self.earlier, ""
        try:
            sitting.bot = self._trained(sitting.table)
        except UsageError as error:
            obstacle = str(error)
            sitting.sitters = [Sitter.RANDOM if it is Sitter.BOT else it for it in sitting.sitters]
        sitting.go_on()
        # The page asks for this by itself after a save, so nobody has played on.
        self._earlier = earlier and replace(earlier, until=self._now)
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
        self.faults_of_save = ()
        try:
            self._replay_under(load_game(self._path))
        except ContentError as error:
            self.faults_of_save = error.problems
        except UsageError as error:
            at = Location(str(self._path))
            self.faults_of_save = (Problem("error", at, str(error), code="bad-call"),)
        return True

    def _trained(self, table: Tabletop) -> Bot:
        if (basis := _basis(table)) not in self._policies:
            policy = train(self.game, table.setup, self._training, executor=self._executor)
            self._policies[basis] = policy
        return Bot(table, self._policies[basis])

    def _replay_under(self, game: Game) -> None:
        setup = self.sitting.table.setup
        rulings = {id_: option for id_, option in setup.rulings if id_ in game.options}
        earlier = self.earlier or Earlier(self.sitting.match, self.looks, None, self._now)
        match, parting = replayed(earlier.match, Tabletop(game, game.setup(setup.players, rulings)))
        self._sit_down(match, self.sitting.seed, self.sitting.viewers)
        self._earlier = replace(earlier, parting=parting, until=self._now)

    def _sit_down(self, match: Match, seed: int, viewers: frozenset[int] | None = None) -> None:
        table = match.machine.table
        sitting = Sitting(match, seed, self.sitting.sitters)
        if viewers is not None and viewers <= sitting.everyone:
            sitting.viewers = viewers
        if policy := self._policies and self._policies.get(_basis(table)):
            sitting.bot = Bot(table, policy)
        if sitting.people:
            sitting.go_on()
        self.looks, self.sitting = Looks(table, self.locale), sitting


def _or_any(seed: int | None) -> int:
    return randbelow(1_000_000) if seed is None else seed


def _basis(table: Tabletop) -> Hashable:
    """What a bot has learnt holds as long as this is the same."""
    return without_words(table.game.file), table.setup
