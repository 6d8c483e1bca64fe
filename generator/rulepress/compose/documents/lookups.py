"""What a kit's documents can take from their game: its faces, and its terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rulepress.compose.documents.terms import index_entries
from rulepress.compose.figures import Gallery, Pile, ShownFace
from rulepress.compose.index import IndexEntry
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.pieces.drawn import DrawnFace
from rulepress.compose.pieces.faces import Face, Piece
from rulepress.compose.pieces.maker import KitPiece
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import plain
from rulepress.compose.spoken import spoken
from rulepress.diagnostics import ContentError, Location, Report, unknown_name

BACK = ".back"


@dataclass(eq=False)
class Lookups:
    edition: Edition
    pieces: Sequence[KitPiece]

    def __post_init__(self) -> None:
        self.galleries: dict[str, Gallery] = {}
        """Those that `::: figure` can name."""
        self.piles: dict[str, Pile] = {}
        """Those that a line of `::: gallery` can name."""
        self.drawings: dict[str, DrawnFace] = {}
        """Of each face that has been looked up, by its id."""

    @cached_property
    def index(self) -> tuple[IndexEntry, ...]:
        return index_entries(self.edition)

    def face(self, id_: str, at: Location) -> ShownFace:
        """Of a card or a piece, or the first of a deck. It has no drawing if the kit lacks it."""
        edition, name = self.edition, id_.removesuffix(BACK)
        file, cards = edition.game.file, edition.game.names.cards
        if (piece := self._pieces.get(name)) is None:
            names = {key: it.name for part in (file.pieces, file.decks) for key, it in part.items()}
            for held in file.decks.values():
                names |= {key: it.name for key, it in held.cards.items()}
            if name not in names:
                known = [*names, *(it.part for it in self.pieces)]
                raise unknown_name(at, "card or piece", name, known)
            # A kit for few players may leave it out.
            return ShownFace(id_, plain(edition.words.name(names[name])), "")
        if name == id_:
            self.drawings[id_] = DrawnFace(piece.front)
            text = EffectWording(edition.words).card_text(piece.id) if piece.id in cards else ""
            return ShownFace(id_, piece.name, spoken(parse_inline(text, pictures=self._pictures)))
        if piece.back is None:
            message, hint = f"'{name}' has no back", f"write '{name}', or give it a 'back'"
            raise ContentError.at(at, message, hint, code="unknown-name")
        self.drawings[id_] = DrawnFace(piece.back)
        deck = file.decks.get(next(it.part for it in self.pieces if it.piece is piece))
        return ShownFace(id_, plain(edition.words.heading(deck.name)) if deck else piece.name, "")

    def show(self, face: Face, name: str, text: str = "") -> ShownFace:
        """Any face, whether or not the kit prints it."""
        id_ = f"#{len(self.drawings)}"
        self.drawings[id_] = DrawnFace(face)
        return ShownFace(id_, name, text)

    def marked(self, face: ShownFace, fields: Sequence[tuple[str, Location]]) -> ShownFace:
        """With a number that leads to each of these fields."""
        if (drawing := self.drawings.get(face.id)) is None:
            return face
        for name, at in fields:
            if name.lower() not in (known := drawing.face.layout.fields):
                raise unknown_name(at, "field", name, sorted(known))
        marks = tuple((name.lower(), at) for name, at in fields)
        id_ = f"{face.id}#{len(self.drawings)}"
        self.drawings[id_] = replace(drawing, marks=marks)
        return replace(face, id=id_)

    @cached_property
    def _pictures(self) -> OwnPictures:
        # Their faults are reported where the card is printed.
        return OwnPictures(self.edition.folder, Report())

    @cached_property
    def _pieces(self) -> Mapping[str, Piece]:
        usual = (it for it in self.pieces if it.needed.get(self.edition.usual_count))
        firsts = {it.part: it.piece for it in reversed([*usual, *self.pieces])}
        return firsts | {it.piece.id: it.piece for it in self.pieces}
