"""A game's or a spreadsheet's pieces, exported for a print shop or a virtual table."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from rulepress.compose.pieces.maker import kit_pieces
from rulepress.diagnostics import Location, Problem, Report, UsageError
from rulepress.files.file_names import on_disk
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.press.exports.drive_thru_cards import NO_PROFILE
from rulepress.press.exports.job import Job, Profile
from rulepress.press.exports.listing import safe_name
from rulepress.press.exports.targets import target
from rulepress.project.games import GameReference, as_game
from rulepress.project.kits.editions import edition_of, face_context_of
from rulepress.project.kits.soundness import check_rules
from rulepress.project.languages import asked_locales
from rulepress.project.output import write_folders
from rulepress.project.tables.card_table import is_table
from rulepress.project.tables.deck import PieceSet, load_table_decks
from rulepress.project.tables.style import DeckStyle
from rulepress.rules.game import Game

LARGEST_PROFILE = 32 * MEBIBYTE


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
    locales: Sequence[str] = (),
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    style: DeckStyle | None = None,
    base_url: str = "",
    profile: Path | None = None,
    executor: Executor | None = None,
) -> ExportResult:
    """Write `out/NAME/LOCALE/TARGET/`. A table in its own language alone has no `LOCALE`."""
    report, make_files = Report(), target(to)
    icc = _profile(profile, to)
    if from_table := not isinstance(source, Game) and is_table(str(source)):
        if players is not None or rulings:
            raise UsageError("a table has no players or rulings: these options are for games")
        decks = load_table_decks(Path(str(source)), style or DeckStyle(), locales, report)
    else:
        if style:
            raise UsageError("a game names its own layouts and fonts: these options are for tables")
        decks = _game_decks(as_game(source), locales, players, rulings or {}, report)
    root, several = out / on_disk(safe_name(decks[0].name)), len(decks) > 1
    folders = {}
    for deck in decks:
        tag = deck.context.language
        folder = root / (tag if several or deck.is_translated or not from_table else "") / to
        # Tabletop Simulator takes a local file by its plain path, with no percent-encoding.
        address = base_url.rstrip("/") + f"/{tag}" * several
        address = address if base_url else unquote(folder.resolve().as_uri())
        pieces = [piece for piece in deck.pieces if piece.count]
        files = make_files(
            Job(deck.name, pieces, deck.context, report, f"{address}/", executor, icc)
        )
        listed = [{"id": piece.id, "name": piece.name, "count": piece.count} for piece in pieces]
        folders[folder] = files, {"target": to, "pieces": listed}
    written = tuple(file for files in write_folders(folders).values() for file in files)
    return ExportResult(root if several else folder, written, report.problems)


def _profile(path: Path | None, to: str) -> Profile | None:
    if (path is not None) != (to == "drivethrucards"):
        raise UsageError(NO_PROFILE if path is None else f"'{to}' is in RGB, and takes no profile")
    if path is None:
        return None
    path = Path(os.path.realpath(path))
    folder = Folder(path.parent)
    return Profile(folder.read(path.name, most=LARGEST_PROFILE), Location(folder.label(path.name)))


def _game_decks(
    game: Game,
    locales: Sequence[str],
    players: int | None,
    rulings: Mapping[str, str],
    report: Report,
) -> list[PieceSet]:
    chosen, decks = dict(game.chosen(rulings)), []
    check_rules(game, chosen, report)
    report.raise_if_failed()
    for locale in asked_locales(game, locales):
        edition = edition_of(game, locale, players, chosen, report)
        pieces = [it.piece for it in kit_pieces(edition, report)]
        report.raise_if_failed()
        if not pieces:
            raise UsageError(f"{game.id} has no decks or pieces to export")
        decks.append(PieceSet(game.id, pieces, face_context_of(edition)))
    return decks
