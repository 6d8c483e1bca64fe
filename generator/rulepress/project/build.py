"""Checks games, makes their kits, and only then writes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.analysis.examples import PlayedExample
from rulepress.analysis.playthroughs import Playthrough, choose_playthroughs
from rulepress.compose.edition import Edition
from rulepress.compose.phrasing import plain
from rulepress.compose.theme import load_theme
from rulepress.definition.game import Game
from rulepress.diagnostics import Problem, Report, UsageError
from rulepress.press.imposition.options import PrintOptions
from rulepress.project.check import check_rules
from rulepress.project.fingerprints import fingerprints
from rulepress.project.games import load_games, rulings_for
from rulepress.project.kit import KitFiles, KitMaker
from rulepress.project.languages import load_language
from rulepress.project.output import write_folder
from rulepress.project.selection import Selection, choose, read_record

RECORD = "printed.json"


@dataclass(frozen=True, slots=True)
class BuildOptions:
    players: int | None = None
    """Without it, one kit serves every number."""
    locales: tuple[str, ...] = ()
    rulings: Mapping[str, str] = field(default_factory=dict)
    printing: PrintOptions = field(default_factory=PrintOptions)
    selection: Selection = field(default_factory=Selection)
    """The pieces to put in `reprint.pdf` as well."""
    booklet: bool = False


@dataclass(frozen=True, slots=True)
class Kit:
    folder: Path
    files: tuple[Path, ...]
    pages: int


@dataclass(frozen=True, slots=True)
class Built:
    kits: tuple[Kit, ...]
    problems: tuple[Problem, ...]
    """Warnings and notes. Errors are raised."""


@dataclass(frozen=True, slots=True)
class Rehearsed:
    """A checked game, with all that the engine has played for its kits in any language."""

    game: Game
    rulings: dict[str, str]
    examples: Sequence[PlayedExample]
    playthroughs: Sequence[Playthrough]


def build(references: Sequence[str | Path], out: Path, options: BuildOptions) -> Built:
    report = Report()
    games = load_games(references, report)
    if len({game.id for game in games}) < len(games):
        raise UsageError("two of these games have one name, and would share a folder")
    for game in games:
        game.setup(options.players)
    rehearsed = [rehearse(it, rulings_for(it, games, options.rulings), report) for it in games]
    report.raise_if_failed()
    made: list[tuple[Path, KitFiles]] = []
    for it in rehearsed:
        for locale in options.locales or (None,):
            with report.catching():
                made.append(make_kit(it, locale, out, options, report))
    report.raise_if_failed()
    kits = tuple(
        Kit(folder, tuple(write_folder(folder, kit.files, kit.manifest)), kit.pages)
        for folder, kit in made
    )
    return Built(kits, report.problems)


def rehearse(game: Game, rulings: dict[str, str], report: Report) -> Rehearsed:
    own = Report()
    examples = check_rules(game, rulings, own)
    played: list[Playthrough] = []
    if game.has_logic and not own.failed:
        with own.catching():
            played = choose_playthroughs(game, rulings, own)
    report.extend(own.problems)
    return Rehearsed(game, rulings, examples, played)


def edition_of(
    game: Game, locale: str | None, players: int | None, rulings: dict[str, str], report: Report
) -> Edition:
    language = load_language(game, locale, report)
    theme = load_theme(game.folder, game.file.theme, game.file.theme.at)
    counts = (game.setup(players).players,) if players is not None else tuple(game.player_counts)
    return Edition(game, language, theme, rulings, counts)


def make_kit(
    rehearsed: Rehearsed, locale: str | None, out: Path, options: BuildOptions, report: Report
) -> tuple[Path, KitFiles]:
    game = rehearsed.game
    edition = edition_of(game, locale, options.players, rehearsed.rulings, report)
    folder = out / game.id / edition.language.code
    maker = KitMaker(edition, rehearsed.examples, options.printing, report)
    kit = maker.make(rehearsed.playthroughs, with_booklet=options.booklet)
    pieces = [it.piece for it in maker.pieces]
    marks = fingerprints(pieces, edition.theme, game.folder)
    chosen = choose(pieces, marks, options.selection, read_record(folder / RECORD))
    kit.files[RECORD] = chosen.record
    if options.selection != Selection() and chosen.pieces:
        title = plain(edition.words.tool("reprint"))
        kit.files["reprint.pdf"] = maker.print_pieces(chosen.pieces, title).pdf
    return folder, kit
