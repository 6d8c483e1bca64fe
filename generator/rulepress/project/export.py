"""A game's or a spreadsheet's pieces, exported for a print shop or a virtual table."""

from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from rulepress.compose.pieces.maker import kit_pieces
from rulepress.diagnostics import Problem, Report, UsageError
from rulepress.files.file_names import on_disk
from rulepress.files.spreadsheets.reader import SUFFIXES
from rulepress.press.exports.job import Job
from rulepress.press.exports.listing import safe_name
from rulepress.press.exports.targets import target
from rulepress.project.games import GameReference, as_game
from rulepress.project.kits.check import check_rules
from rulepress.project.kits.editions import edition_of, face_context_of
from rulepress.project.output import write_folder
from rulepress.project.tables.deck import DeckStyle, PieceSet, load_table_deck
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class ExportResult:
    folder: Path
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


def export(
    source: GameReference,
    to: str,
    out: Path,
    *,
    locale: str = "",
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    style: DeckStyle | None = None,
    base_url: str = "",
    executor: Executor | None = None,
) -> ExportResult:
    """Write `out/TABLE/TARGET/`, or for a game `out/GAME/LOCALE/TARGET/`."""
    report, make_files = Report(), target(to)
    if not isinstance(source, Game) and _is_table(str(source)):
        if players is not None or rulings:
            raise UsageError("a table has no players or rulings: these options are for games")
        deck = load_table_deck(Path(source), style or DeckStyle(), report, locale or "en")
        folder = out / on_disk(safe_name(deck.name))
    else:
        if style:
            raise UsageError("a game names its own layouts and fonts: these options are for tables")
        deck = _game_deck(as_game(source), locale, players, rulings or {}, report)
        folder = out / on_disk(safe_name(deck.name)) / deck.context.language
    folder /= to
    pieces = [piece for piece in deck.pieces if piece.count]
    # Tabletop Simulator takes a local file by its plain path, with no percent-encoding.
    base_url = (base_url or unquote(folder.resolve().as_uri())).rstrip("/") + "/"
    files = make_files(Job(deck.name, pieces, deck.context, report, base_url, executor))
    listed = [{"id": piece.id, "name": piece.name, "count": piece.count} for piece in pieces]
    written = write_folder(folder, files, {"target": to, "pieces": listed})
    return ExportResult(folder, tuple(written), report.problems)


def _is_table(name: str) -> bool:
    """A workbook's name may be followed by `#` and a sheet's."""
    return any(Path(it).suffix.lower() in SUFFIXES for it in (name, name.rpartition("#")[0]))


def _game_deck(
    game: Game, locale: str, players: int | None, rulings: Mapping[str, str], report: Report
) -> PieceSet:
    chosen = dict(game.chosen(rulings))
    check_rules(game, chosen, report)
    report.raise_if_failed()
    edition = edition_of(game, locale or None, players, chosen, report)
    pieces = [it.piece for it in kit_pieces(edition, report)]
    report.raise_if_failed()
    if not pieces:
        raise UsageError(f"{game.id} has no decks or pieces to export")
    return PieceSet(game.id, pieces, face_context_of(edition))
