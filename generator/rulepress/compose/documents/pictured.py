"""A game's parts as piles that a figure can show, and the pictures of the parts list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.compose.documents.lookups import BACK, Lookups
from rulepress.compose.documents.parts_list import PartText
from rulepress.compose.figures import Gallery, Pile, ShownFace
from rulepress.compose.inline import Icon, RichText, Span
from rulepress.compose.pieces.maker import KitPiece
from rulepress.definition.game.printed_parts import Supply

MOST_FANNED = 3
USUAL_ICON = "backpack"
_AS_IF_ROLLED = (4, 2, 5, 1, 3, 0)
"""Which face each die shows. No more dice than this are drawn."""


@dataclass(frozen=True, slots=True)
class Pictured:
    lookups: Lookups
    read: Callable[[str], RichText]
    """From Markdown."""

    def lines(self, *markdown: str) -> RichText:
        read = (self.read(it) for it in markdown if it.strip())
        return tuple(part for line in read for part in (Span("\n"), *line))[1:]

    def front(self, it: KitPiece) -> ShownFace:
        return self.lookups.face(it.piece.id, self.lookups.edition.game.file.at)

    def back(self, it: KitPiece) -> ShownFace:
        """A card with no back is blank behind."""
        if it.piece.back:
            return self.lookups.face(it.piece.id + BACK, self.lookups.edition.game.file.at)
        front = it.piece.front
        return self.lookups.show(replace(front, layout=replace(front.layout, elements=())), "")

    def symbol(self, supply: Supply, count: int) -> RichText:
        """Dice, if its name is that of a kind of die, or else its icon, if it has one."""
        edition = self.lookups.edition
        dice, named = edition.game.file.dice, (it.path for it in supply.name.placeholders())
        if supply.icon or not (kind := next((it for it in named if it in dice), None)):
            return (Icon(supply.icon),) if supply.icon else ()
        faces, shown = dice[kind].values, _AS_IF_ROLLED[: max(1, count)]
        return tuple(edition.words.die(kind, faces[it % len(faces)]) for it in shown)

    def parts(self, printed: Sequence[PartText], brought: Sequence[PartText]) -> Gallery:
        return Gallery.of(*self._printed(printed), *map(self._brought, brought))

    def _printed(self, parts: Sequence[PartText]) -> Iterator[Pile]:
        # With several decks there would be too many pictures to take in.
        shows_each_card = sum(it.is_deck for it in parts) == 1
        for part in parts:
            own = [it for it in self.lookups.pieces if it.part == part.id]
            if part.cards and shows_each_card:
                depth = sum(it.piece.count for it in own)
                yield Pile((self.back(own[0]),), self._label(part), depth)
                for card, it in zip(part.cards, own, strict=True):
                    yield Pile((self.front(it),), self._label(card))
            else:
                kinds = (counted(it.name, it.count) for it in part.cards)
                yield self._fanned(own, self._label(part, *kinds), is_deck=part.is_deck)

    def _brought(self, part: PartText) -> Pile:
        edition = self.lookups.edition
        symbol = self.symbol(edition.game.file.bring[part.id], min([2, *part.needed.values()]))
        label = self._label(part, f"*{edition.words.tool('to-bring')}*")
        return Pile(label=label, symbol=symbol or (Icon(USUAL_ICON),))

    def _fanned(self, own: Sequence[KitPiece], label: RichText, *, is_deck: bool) -> Pile:
        if own[0].is_marked:
            own = [it for it in own if it.needed.keys() == own[len(own) // 2].needed.keys()]
        backs = [self.back(own[0])] if is_deck and own[0].piece.back else []
        faces = (*backs, *map(self.front, spread(own, MOST_FANNED - len(backs))))
        return Pile(faces, label, own[0].piece.count if len(faces) == 1 else 1)

    def _label(self, part: PartText, *remarks: str) -> RichText:
        return self.lines(counted(f"**{part.name}**", part.count), *remarks, part.text)


def counted(name: str, count: object) -> str:
    return f"{name}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{count}" if count else name


def spread(pieces: Sequence[KitPiece], most: int) -> list[KitPiece]:
    """A few from all along a deck, so that they differ."""
    if len(pieces) <= most:
        return list(pieces)
    return [pieces[(len(pieces) - 1) * n // max(1, most - 1)] for n in range(most)]
