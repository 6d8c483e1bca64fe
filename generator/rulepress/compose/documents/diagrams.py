"""The board with a position on it, as faces that a document shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rulepress.analysis.board_changes import BoardChange
from rulepress.compose.board_picture import BoardPicture, Position
from rulepress.compose.diagram import Diagram
from rulepress.compose.documents.lookups import Lookups
from rulepress.compose.figures import Group, Pile, ShownFace
from rulepress.compose.inline import Span
from rulepress.compose.pieces.boards.parts import BOARD, layouts_of
from rulepress.compose.pieces.boards.picturing import BoardPicturer
from rulepress.compose.pieces.boards.positions import PositionTeller
from rulepress.compose.pieces.boards.tokens import token_sets
from rulepress.compose.pieces.faces import Face, Field
from rulepress.compose.pieces.field_maker import FieldMaker
from rulepress.compose.prose.phrasing import plain
from rulepress.definition.boards.graph import BoardGraph
from rulepress.diagnostics import Report
from rulepress.engine.standing import Standing
from rulepress.engine.table import Tabletop

# In millimetres.
BARE_PLACE, NAMED_PLACE = 5.5, 11
"""A place with only tokens to show, and one with words or symbols."""
NARROWEST, WIDEST = 28, 84


@dataclass(frozen=True, eq=False)
class Diagrams:
    graph: BoardGraph
    lookups: Lookups

    def of_change(self, change: BoardChange, *, shows_before: bool) -> Diagram:
        teller, words = self._teller(change.table), self.lookups.edition.words
        tokens, arrows = teller.tokens(change.after), change.arrows
        ringed = tuple(it for it in change.chosen if not any(it == end for _, end in arrows))
        position = Position(tokens, arrows, change.changed, ringed)
        after = self._shown(position, teller.in_words(change.after, change))
        text = teller.in_text(change.after, change.changed)
        if not (shows_before and change.before) or change.is_told_by_arrows:
            return Diagram((Group((Pile((after,)),)),), (text,))
        position = Position(teller.tokens(change.before), chosen=change.chosen)
        before = self._shown(position, teller.in_words(change.before))
        piles = (
            Pile((face,), (Span(words.plain_tool(label)),))
            for face, label in ((before, "before"), (after, "after"))
        )
        return Diagram((Group(tuple(piles)),), (teller.in_text(change.before), text))

    def laid_out(
        self, face: Face | None, table: Tabletop, standing: Sequence[Standing]
    ) -> ShownFace:
        """On that face of the printed board, or else as a diagram."""
        teller = self._teller(table)
        position, words = Position(teller.tokens(standing)), teller.in_words(standing)
        given = face.fields.get(BOARD) if face else None
        if not (face and given and isinstance(picture := given.value, BoardPicture)):
            return self._shown(position, words)
        field = replace(given, value=replace(picture, position=position))
        return self.lookups.show(
            replace(face, fields={**face.fields, BOARD: field}), self._name, words
        )

    @cached_property
    def picture(self) -> BoardPicture:
        # The printed board reports the faults of its words.
        return BoardPicturer(self.graph, FieldMaker(self.lookups.edition, Report())).diagram

    @cached_property
    def _name(self) -> str:
        words, name = self.lookups.edition.words, self.graph.declared.name
        return plain(words.heading(name) if name else words.tool(BOARD))

    def _teller(self, table: Tabletop) -> PositionTeller:
        edition = self.lookups.edition
        return PositionTeller(self.graph, token_sets(edition), edition.at_table(table))

    def _shown(self, position: Position, words: str) -> ShownFace:
        return self.lookups.show(self.face(position), self._name, words)

    def face(self, position: Position) -> Face:
        picture, at = replace(self.picture, position=position), self.graph.declared.at
        is_bare = not any(it.name or it.icon or it.label for it in picture.places)
        longest = max(picture.size)
        place = min(WIDEST, max(NARROWEST, longest * (BARE_PLACE if is_bare else NAMED_PLACE)))
        width, height = (max(BARE_PLACE, round(it * place / longest, 2)) for it in picture.size)
        sides = {"board_width": Field(width, at), "board_height": Field(height, at)}
        fields = {BOARD: Field(picture, at), **sides}
        layout = layouts_of(self.lookups.edition).get("diagram", at)
        return Face(layout, fields, "diagram", at)
