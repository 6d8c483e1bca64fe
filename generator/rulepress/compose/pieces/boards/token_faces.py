"""A board's tokens as pieces to print."""

from collections.abc import Iterator

from rulepress.compose.board_picture import TokenLook
from rulepress.compose.pieces.boards.sizing import BoardSizer
from rulepress.compose.pieces.boards.tokens import TokenKind, TokenSet
from rulepress.compose.pieces.faces import Face, Field, Piece
from rulepress.compose.prose.phrasing import plain
from rulepress.definition.game.printed_parts import DeclaredPiece
from rulepress.definition.layouts.layout import Layout

_WIDTHS = {"disc": (0.82, 30), "pawn": (0.6, 20), "counter": (0.5, 18)}
"""As a share of a place's, and at most so many millimetres."""
NARROWEST = 10


def token_pieces(
    tokens: TokenSet, declared: DeclaredPiece, layout: Layout, board: BoardSizer
) -> Iterator[tuple[Piece, TokenKind]]:
    name, at = plain(tokens.edition.words.heading(declared.name)), declared.at

    def face(look: TokenLook, id_: str) -> Face:
        share, widest = _WIDTHS[look.shape]
        width: float = max(NARROWEST, min(widest, round(board.place_size * share)))
        if typed := tokens.declared.size:
            width = board.millimetres(typed)
        texts = {"color": look.color, "icon": look.icon, "mark": look.mark}
        fields = {key: Field(it, at) for key, it in texts.items()} | {"width": Field(width, at)}
        fields = {key: it for key, it in fields.items() if key in layout.fields}
        return Face(layout, fields, id_, at, "give it a larger 'size' under 'tokens'")

    kinds = tokens.kinds()
    for number, kind in enumerate(kinds, 1):
        id_ = tokens.slot.name + f"-{number}" * (len(kinds) > 1 or kind.seat is not None)
        front, back = face(kind.front, id_), face(kind.back, id_) if kind.back else None
        yield Piece(id_, name, max(kind.needed.values()), front, back), kind
