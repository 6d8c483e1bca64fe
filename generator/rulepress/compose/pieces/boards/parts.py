"""The pieces that a game prints: those that it declares, and those that its board needs."""

from contextlib import suppress

from rulepress.compose.pieces.boards.tokens import token_sets
from rulepress.compose.prose.edition import Edition
from rulepress.definition.game.printed_parts import DeclaredPiece
from rulepress.definition.layouts.kinds import BoardElement
from rulepress.definition.layouts.layout import Layout, walk
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.models.model import Model
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import Scalar

BOARD = "board"


class TokenPiece(DeclaredPiece):
    """Stands for the tokens of the stat with its id."""


def layouts_of(edition: Edition) -> LayoutLibrary:
    return edition.memo.recall("layouts", lambda: LayoutLibrary(edition.game.folder))


def printed_pieces(edition: Edition) -> dict[str, DeclaredPiece]:
    """Whatever a game declares or brings under the id of one of the board's, stands in for that."""
    file, pieces = edition.game.file, dict[str, DeclaredPiece]()
    if not (board := file.board):
        return file.pieces
    if not any(_is_a_board(it, edition) for it in file.pieces.values()):
        name, layout = board.name or tool_words()[BOARD].text, _named(BOARD, board)
        pieces[BOARD] = DeclaredPiece(name=name, layout=layout, file=BOARD).placed_as(board)
    for id_, tokens in token_sets(edition).items():
        if tokens.is_printed:
            origin = tokens.declared if id_ in board.tokens else file.stats[id_]
            pieces[_named(id_, origin)] = TokenPiece(
                name=edition.game.names.labels[id_],
                text=tokens.declared.text,
                layout=_named("pawn" if tokens.shape == "pawn" else "disc", origin),
                file="tokens",
            ).placed_as(origin)
    taken = {*file.pieces, *file.bring, *file.decks}
    return {id_: it for id_, it in pieces.items() if id_ not in taken} | file.pieces


def _named(name: str, asked_by: Model) -> Scalar:
    return Scalar.made(name, asked_by.at)


def shows_board(layout: Layout) -> bool:
    return any(isinstance(it, BoardElement) for it in walk(layout.elements))


def _is_a_board(piece: DeclaredPiece, edition: Edition) -> bool:
    with suppress(ContentError):  # Making the piece reports it.
        return shows_board(layouts_of(edition).get(piece.layout))
    return False
