"""The public functions. `rulepress` itself offers them; everything else is private."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from rulepress.analysis.bots.training import train as train_policy
from rulepress.compose.prose.edition import as_edition
from rulepress.diagnostics import ContentError as ContentError
from rulepress.diagnostics import Location as Location
from rulepress.diagnostics import Problem as Problem
from rulepress.diagnostics import UsageError as UsageError
from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError as IllegalAnswerError
from rulepress.engine.table import Tabletop
from rulepress.press.imposition.options import Backs, PrintOptions
from rulepress.project.arguments import naming_wrong_types
from rulepress.project.export import ExportResult as ExportResult
from rulepress.project.export import export as export_pieces
from rulepress.project.games import GameReference, as_game
from rulepress.project.kits.books import BookOptions
from rulepress.project.kits.build import build as build_games
from rulepress.project.kits.check import check as check_games
from rulepress.project.kits.orders import BuildOptions
from rulepress.project.loaded_game import Example as Example
from rulepress.project.loaded_game import Game as Game
from rulepress.project.play.bots import Bot as Bot
from rulepress.project.play.playing import Play as Play
from rulepress.project.play.saved_games import resume_game
from rulepress.project.play.views import Question as Question
from rulepress.project.play.views import View as View
from rulepress.project.reprints.selection import Selection
from rulepress.project.results import BuildResult as BuildResult
from rulepress.project.results import CheckResult as CheckResult
from rulepress.project.results import SimulationResult as SimulationResult
from rulepress.project.statistics.odds import OddsResult as OddsResult
from rulepress.project.statistics.odds import odds as find_odds
from rulepress.project.statistics.records import as_json
from rulepress.project.statistics.simulate import simulate as simulate_runs
from rulepress.project.tables.cards import CardsResult as CardsResult
from rulepress.project.tables.cards import print_cards
from rulepress.project.tables.style import DeckStyle
from rulepress.rules.game import Game as Definition
from rulepress.rules.loader import find_game


class _Style(TypedDict, total=False):
    """How a spreadsheet's cards look."""

    layout: str | Path
    back_layout: str | Path
    size: str
    theme: str | Path
    font: str | Path
    bold_font: str | Path
    italic_font: str | Path
    bold_italic_font: str | Path
    columns: Mapping[str, str]
    language: str


@naming_wrong_types
def load(game: str | Path) -> Game:
    """By a bundled game's name, or a folder's or file's path. Raises every fault at once."""
    return Game(find_game(game))


@naming_wrong_types
def check(
    game: Game | str | Path,
    *,
    rulings: Mapping[str, str] | None = None,
    strict: bool = False,
    executor: Executor | None = None,
) -> CheckResult:
    """As `rulepress check`. Faults in the game are returned, not raised."""
    checked = check_games([_reference(game)], rulings, strict=strict, executor=executor)
    return CheckResult(checked.passed, checked.failed, checked.problems, checked.ok)


@naming_wrong_types
def build(
    game: Game | str | Path,
    out: str | Path = "build",
    *,
    players: int | None = None,
    locales: Sequence[str] = (),
    paper: str = "a4",
    rulings: Mapping[str, str] | None = None,
    edition: str = "players",
    book: str | None = None,
    booklet: bool = False,
    bleed: float = 0,
    executor: Executor | None = None,
) -> BuildResult:
    """As `rulepress build`, with `bleed` in millimetres. If it raises, nothing was written."""
    options = BuildOptions(
        players,
        _several(locales),
        rulings or {},
        PrintOptions(paper, bleed=bleed),
        book=BookOptions.of(book, paper, booklet=booklet),
        edition=as_edition(edition),
    )
    built = build_games([_reference(game)], Path(out), options, executor)
    return BuildResult(tuple(kit.folder for kit in built.kits), built.problems)


@naming_wrong_types
def cards(
    table: str | Path,
    out: str | Path,
    *,
    paper: str = "a4",
    backs: Backs = "long-edge",
    bleed: float = 0,
    back_offset: tuple[float, float] = (0, 0),
    low_ink: bool = False,
    only: Sequence[str] = (),
    changed: bool = False,
    locale: str | None = None,
    executor: Executor | None = None,
    **style: Unpack[_Style],
) -> CardsResult:
    """As `rulepress cards`. Lengths are in millimetres. If it raises, nothing was written."""
    options = PrintOptions(paper, backs, bleed, back_offset, low_ink)
    selection = Selection(_several(only), changed)
    return print_cards(
        Path(table),
        Path(out),
        _style(style) or DeckStyle(),
        options,
        selection,
        _locales(locale),
        executor,
    )


@naming_wrong_types
def export(
    source: Game | str | Path,
    to: str,
    out: str | Path = "build",
    *,
    locale: str | None = None,
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    base_url: str = "",
    profile: str | Path | None = None,
    executor: Executor | None = None,
    **style: Unpack[_Style],
) -> ExportResult:
    """As `rulepress export`, of a game or a spreadsheet. If it raises, nothing was written."""
    return export_pieces(
        _reference(source),
        to,
        Path(out),
        locales=_locales(locale),
        players=players,
        rulings=rulings,
        style=_style(style),
        base_url=base_url,
        profile=None if profile is None else Path(profile),
        executor=executor,
    )


@naming_wrong_types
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


@naming_wrong_types
def resume(game: Game | str | Path, saved: str | Path, *, locale: str | None = None) -> Play:
    """A game that `Play.save` or `rulepress play --save` wrote."""
    return Play(*resume_game(_definition(game), Path(saved)), locale)


@naming_wrong_types
def train(
    game: Game | str | Path,
    players: int | None = None,
    *,
    games: int | None = None,
    seed: int = 0,
    rulings: Mapping[str, str] | None = None,
    executor: Executor | None = None,
) -> Bot:
    """A bot that has played so many games against itself. It is the same on any executor."""
    definition = _definition(game)
    table = Tabletop(definition, definition.setup(players, rulings))
    return Bot(table, train_policy(definition, table.setup, games, seed, executor), seed)


@naming_wrong_types
def simulate(
    game: Game | str | Path,
    players: int | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    rulings: Mapping[str, str] | None = None,
    changes: Mapping[str, int | str] | None = None,
    strategy: str | Mapping[int, str] | None = None,
    bots: Literal["all"] | Sequence[int] = (),
    train: int | None = None,
    trainings: int | None = None,
    watch: int | None = None,
    executor: Executor | None = None,
) -> SimulationResult:
    """As `rulepress simulate`. The result is the same on any executor, or none.

    `changes` gives numbers and cards' facts other values, as in `{"lantern.cost": 4}`.
    """
    simulation = simulate_runs(
        _definition(game),
        players,
        games=games,
        seed=seed,
        rulings=rulings,
        changes=changes,
        strategy=strategy,
        bots=bots,
        train=train,
        trainings=trainings,
        watch=watch,
        executor=executor,
    )
    run = as_json(simulation)
    wins, scores = ({int(seat): it for seat, it in run[key].items()} for key in ("wins", "scores"))
    played = (games, run["actions"], run["endings"], run["rounds"]["mean"], run["rounds"]["median"])
    return SimulationResult(*played, run["assumes"], wins, scores, run["ties"], run)


@naming_wrong_types
def odds(
    game: Game | str | Path,
    players: int | None = None,
    *,
    rulings: Mapping[str, str] | None = None,
    strategy: str | Mapping[int, str] | None = None,
    rule: str | None = None,
    that: str | None = None,
    given: Mapping[str, str | int] | None = None,
    rolled: Mapping[str, str | int] | None = None,
) -> OddsResult:
    """As `rulepress odds`: of each ending and each seat's win, or of `that` after one `rule`."""
    loaded = _definition(game)
    return find_odds(
        loaded,
        players,
        rulings,
        strategy=strategy,
        rule=rule,
        that=that,
        given=given,
        rolled=rolled,
    )


def _several(names: Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _locales(typed: str | None) -> list[str]:
    return typed.split(",") if typed else []


def _style(given: _Style) -> DeckStyle | None:
    typed: dict[str, Any] = {
        key: value if isinstance(value, Mapping) else str(value)
        for key, value in given.items()
        if value
    }
    return DeckStyle(**typed) if typed else None


def _reference(game: Game | str | Path) -> GameReference:
    return game._definition if isinstance(game, Game) else game


def _definition(game: Game | str | Path) -> Definition:
    return as_game(_reference(game))
