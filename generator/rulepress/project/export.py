"""A game's or a spreadsheet's pieces, exported for a print shop or a virtual table."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rulepress.diagnostics import Problem, Report, UsageError
from rulepress.files.file_names import on_disk
from rulepress.files.spreadsheets.reader import SUFFIXES
from rulepress.press.exports.job import Job
from rulepress.press.exports.listing import safe_name
from rulepress.press.exports.targets import target
from rulepress.project.output import write_folder
from rulepress.project.tables.deck import DeckStyle, PieceSet, load_table_deck


@dataclass(frozen=True, slots=True)
class Exported:
    folder: Path
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


def export(
    source: str,
    to: str,
    out: Path,
    *,
    locale: str = "",
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    style: DeckStyle | None = None,
    base_url: str = "",
) -> Exported:
    """Write `out/TABLE/TARGET/`, or for a game `out/GAME/LOCALE/TARGET/`."""
    report = Report()
    if any(Path(name).suffix.lower() in SUFFIXES for name in (source, source.rpartition("#")[0])):
        if players is not None or rulings:
            raise UsageError("a table has no players or rulings: these options are for games")
        deck = load_table_deck(Path(source), style or DeckStyle(), report, locale or "en")
        folder = out / on_disk(safe_name(deck.name))
    else:
        if style:
            raise UsageError("a game names its own layouts and fonts: these options are for tables")
        deck = _game_deck(source, locale, players, rulings or {}, report)
        folder = out / on_disk(safe_name(deck.name)) / deck.context.language
    return export_deck(deck, to, folder / to, report, base_url)


def export_deck(
    deck: PieceSet, to: str, folder: Path, report: Report, base_url: str = ""
) -> Exported:
    pieces = [piece for piece in deck.pieces if piece.count]
    base_url = (base_url or folder.resolve().as_uri()).rstrip("/") + "/"
    files = target(to)(Job(deck.name, pieces, deck.context, report, base_url))
    listed = [{"id": piece.id, "name": piece.name, "count": piece.count} for piece in pieces]
    written = write_folder(folder, files, {"target": to, "pieces": listed})
    return Exported(folder, tuple(written), report.problems)


def _game_deck(
    game: str, locale: str, players: int | None, rulings: Mapping[str, str], report: Report
) -> PieceSet:
    from rulepress.compose.pieces.maker import kit_pieces
    from rulepress.project.kits.check import check_rules
    from rulepress.project.kits.editions import edition_of
    from rulepress.project.kits.maker import face_context_of
    from rulepress.rules.loader import load_game

    loaded = load_game(game)
    chosen = dict(loaded.chosen(rulings))
    check_rules(loaded, chosen, report)
    report.raise_if_failed()
    edition = edition_of(loaded, locale or None, players, chosen, report)
    pieces = [it.piece for it in kit_pieces(edition, report)]
    report.raise_if_failed()
    if not pieces:
        raise UsageError(f"{loaded.id} has no decks or pieces to export")
    return PieceSet(loaded.id, pieces, face_context_of(edition))
