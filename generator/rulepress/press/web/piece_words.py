"""All that a kit's cards and sheets say, for those who cannot read them in print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby

from rulepress.compose.pieces.faces import Face, Piece, Words
from rulepress.press.web.inline import words

_Side = tuple[Words, ...]


@dataclass(frozen=True, slots=True)
class PieceWords:
    """Of one file of pieces."""

    title: str
    pieces: tuple[tuple[str, _Side, _Side], ...]
    """Each one's name, front and back."""

    @classmethod
    def of(
        cls, title: str, pieces: Sequence[Piece], said: Mapping[Face, Sequence[Words]]
    ) -> "PieceWords":
        """A back that several share is given with the first. A piece with no words is left out."""
        unsaid = dict(said)

        def side(face: Face | None) -> _Side:
            return tuple(unsaid.pop(face, ())) if face else ()

        sides = ((it.name, side(it.front), side(it.back)) for it in pieces)
        return cls(title, tuple(it for it in sides if it[1] or it[2]))


def piece_list(file: PieceWords) -> str:
    """To stand under a chapter's heading."""
    return "".join(
        f'<div class="piece"><h3>{escape(name)}</h3>\n'
        f"{'<hr>'.join(_side(it) for it in (front, back) if it)}</div>\n"
        for name, front, back in file.pieces
    )


def _side(texts: _Side) -> str:
    """Numbers in a row, such as a track's, share a line."""
    lines: list[str] = []
    for are_numbers, alike in groupby(texts, key=lambda it: isinstance(it, str) and it.isdecimal()):
        html = list(map(words, alike))
        lines += [" · ".join(html)] if are_numbers else html
    return "".join(f"<p>{line}</p>\n" for line in lines)
