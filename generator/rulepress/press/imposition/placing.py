"""Plans the places of pieces, and reports what the plan leaves out."""

from collections import Counter
from collections.abc import Sequence

from rulepress.compose.pieces.faces import Face, Grid, Piece, Records, Track
from rulepress.compose.pieces.field_values import plain_of
from rulepress.definition.layouts.layout import Layout
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Report
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.press.imposition.geometry import (
    PieceFormat,
)
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.imposition.plan import PieceToPlace, SheetPlan, impose
from rulepress.press.imposition.tiling import MOST_TILES

_NAMING_FIELDS = frozenset({"deck", "title", "game", "tagline", "byline"})
LONGEST_BACK_NAME = 24


def plan_sheets(pieces: Sequence[Piece], options: PrintOptions, report: Report) -> SheetPlan:
    plan = impose(_entries(pieces), options)
    for index in plan.too_large:
        _report_too_large(pieces[index], options, report)
    if options.backs == "none":
        _report_lost_words(pieces, report)
    return plan


def _entries(pieces: Sequence[Piece]) -> list[PieceToPlace]:
    backs = Counter(piece.back for piece in pieces if piece.back)
    inked = {back: sharing for back, sharing in backs.items() if back.reaches_edge}
    decks = {back: number for number, back in enumerate(inked)}
    piece_formats: dict[PieceFormat, PieceFormat] = {}
    entries = []
    for piece in pieces:
        sharing = inked.get(piece.back, 0) if piece.back and inked else 0
        # Only a back that several fronts share can keep a secret.
        deck = decks[piece.back] if piece.back and sharing > 1 else None
        piece_format = PieceFormat(*piece.size, piece.outline, sharing > 0, deck)
        piece_format = piece_formats.setdefault(piece_format, piece_format)
        entries.append(PieceToPlace(piece.id, piece.count, piece_format, piece.back is not None))
    return entries


def _report_too_large(piece: Piece, options: PrintOptions, report: Report) -> None:
    size = " × ".join(f"{side / MM:.1f}" for side in piece.size)
    message = f"a piece of {size} mm would take over {MOST_TILES} sheets of {options.paper} paper"
    hint = "make it smaller, or export it for a print shop"
    report.error(piece.front.size_at, message, hint, code="overflow")


def _report_lost_words(pieces: Sequence[Piece], report: Report) -> None:
    """Once for each layout of a back that says more than what it is the back of."""
    lost: dict[Layout, Piece] = {}
    for piece in pieces:
        if piece.count and piece.back and _says_more(piece.back, piece.front):
            lost.setdefault(piece.back.layout, piece)
    for layout, piece in lost.items():
        message = f"the back of '{piece.name}' has words of its own, which are left out with it"
        if layout is piece.front.layout:
            message = f"'{piece.name}' has two sides, and one is left out"
        hint = "to have them without printing on both sides, use --backs fold"
        at = piece.front.at or layout.at
        report.warning(at, message, hint, code="back-left-out")


def _says_more(back: Face, front: Face) -> bool:
    if back.layout is front.layout and back != front:
        return True
    for name, it in back.fields.items():
        if not it.value or name in _NAMING_FIELDS or it == front.fields.get(name):
            continue
        if isinstance(it.value, Records | Grid | Track):
            return True
        words = plain_of(it)
        is_name = name.startswith("back") and len(words) <= LONGEST_BACK_NAME
        is_picture = words.lower().endswith(IMAGE_SUFFIXES)
        if name in back.layout.printed_fields and not is_name and not is_picture:
            return True
    return False
