"""Names for exported files, and the list that says how many of each to order."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from rulepress.compose.pieces.faces import Face, Piece

LONGEST_NAME = 40


def safe_name(name: str) -> str:
    """Letters and digits, with hyphens for all else."""
    composed = unicodedata.normalize("NFC", name)
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in composed)
    stem = re.sub("-+", "-", kept).strip("-")[:LONGEST_NAME].rstrip("-") or "untitled"
    is_device = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\w", stem)
    return f"{stem}-1" if is_device else stem


def face_names(pieces: Sequence[Piece]) -> dict[Face, str]:
    """A name for each distinct face. Numbers keep the order, and keep like names apart."""
    digits = max(3, len(str(len(pieces))))
    names: dict[Face, str] = {}
    for number, piece in enumerate(pieces, 1):
        names.setdefault(piece.front, f"{number:0{digits}}-{safe_name(piece.name)}")
    backs = dict.fromkeys(piece.back for piece in pieces if piece.back)
    for number, back in enumerate(backs, 1):
        names.setdefault(back, f"back-{number:0{digits}}")
    return names


def counts_list(pieces: Iterable[Piece], places: Mapping[Face, str]) -> tuple[str, bytes]:
    """`counts.csv`: each piece, its count, and where its front and back are."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", "count", "front", "back"])
    for piece in pieces:
        back = places[piece.back] if piece.back else ""
        writer.writerow([_as_text(piece.name), piece.count, places[piece.front], back])
    # Excel reads UTF-8 only after a byte-order mark.
    return "counts.csv", text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    """Spreadsheets run a cell that starts like a formula, also where they split at semicolons."""
    return re.sub(r"(^|[;\t\r\n])(?=[ \"]*[=+\-@＝＋－＠])", r"\1'", cell)
