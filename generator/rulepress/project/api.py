"""The public functions. `rulepress` itself offers them; everything else is private."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulepress.analysis.examples.playing import play_example
from rulepress.diagnostics import ContentError as ContentError
from rulepress.diagnostics import Location as Location
from rulepress.diagnostics import Problem as Problem
from rulepress.diagnostics import UsageError as UsageError
from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError as IllegalAnswerError
from rulepress.engine.table import Tabletop
from rulepress.project.play.narration import as_text, words_for
from rulepress.project.play.playing import Play as Play
from rulepress.project.play.playing import Question as Question
from rulepress.project.play.playing import View as View
from rulepress.project.play.saved_games import resume_game
from rulepress.rules.game import Game as Definition
from rulepress.rules.loader import find_game, load_game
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
    """A validated game, made by `load`."""

    def __init__(self, path: Path) -> None:
        self._path, self._definition = path.absolute(), load_game(path)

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


@dataclass(frozen=True, slots=True)
class CheckResult:
    passed: int
    failed: int
    """How many examples."""
    problems: tuple[Problem, ...]
    ok: bool
    """Whether none of the problems is an error."""


@dataclass(frozen=True, slots=True)
class BuildResult:
    folders: tuple[Path, ...]
    """One for each locale."""
    problems: tuple[Problem, ...]
    """Warnings and notes. Errors are raised."""


@dataclass(frozen=True, slots=True)
class SimulationResult:
    games: int
    actions: int
    endings: dict[str, int]
    """With `unfinished` for games that cannot end or were cut short."""
    mean_rounds: float | None
    median_rounds: float | None
    """Of the finished games."""


def load(game: str | Path) -> Game:
    """By a bundled game's name, or a folder's or file's path. Raises every fault at once."""
    return Game(find_game(game))


def check(
    game: Game | str | Path, *, rulings: Mapping[str, str] | None = None, strict: bool = False
) -> CheckResult:
    """As `rulepress check`. Faults in the game are returned, not raised."""
    from rulepress.project.kits.check import check as check_games

    checked = check_games([_path(game)], rulings, strict=strict)
    return CheckResult(checked.passed, checked.failed, checked.problems, checked.ok)


def build(
    game: Game | str | Path,
    out: str | Path = "build",
    *,
    players: int | None = None,
    locales: Sequence[str] = (),
    paper: str = "a4",
    rulings: Mapping[str, str] | None = None,
) -> BuildResult:
    """As `rulepress build`. If it raises, nothing was written."""
    from rulepress.press.imposition.options import PrintOptions
    from rulepress.project.kits.build import BuildOptions
    from rulepress.project.kits.build import build as build_games

    wanted = (locales,) if isinstance(locales, str) else tuple(locales)
    options = BuildOptions(players, wanted, rulings or {}, PrintOptions(paper))
    built = build_games([_path(game)], Path(out), options)
    return BuildResult(tuple(kit.folder for kit in built.kits), built.problems)


def start(
    game: Game | str | Path,
    players: int | None = None,
    *,
    seed: int = 0,
    rulings: Mapping[str, str] | None = None,
    locale: str | None = None,
) -> Play:
    """A new game, waiting at its first question to a player."""
    definition = _definition(game)
    return Play(Match.at(Tabletop(definition, definition.setup(players, rulings))), seed, locale)


def resume(game: Game | str | Path, saved: str | Path, *, locale: str | None = None) -> Play:
    """A game that `Play.save` or `rulepress play --save` wrote."""
    return Play(*resume_game(_definition(game), Path(saved)), locale)


def simulate(
    game: Game | str | Path,
    players: int | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    rulings: Mapping[str, str] | None = None,
    strategy: str | None = None,
    executor: Executor | None = None,
) -> SimulationResult:
    """As `rulepress simulate`. The result is the same on any executor, or none."""
    from rulepress.project.statistics.simulate import simulate as simulate_runs

    (run,) = simulate_runs(
        _definition(game),
        players,
        games=games,
        seed=seed,
        rulings=rulings,
        strategy=strategy,
        executor=executor,
    ).runs
    tally, mean = run.tally, run.tally.mean_rounds
    mean_rounds = mean.value if mean else None
    return SimulationResult(games, tally.actions, run.endings, mean_rounds, tally.median_rounds)


def _path(game: Game | str | Path) -> str | Path:
    return game._path if isinstance(game, Game) else game


def _definition(game: Game | str | Path) -> Definition:
    return game._definition if isinstance(game, Game) else load_game(game)
