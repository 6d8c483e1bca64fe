"""A game's parts as piles that a figure can show, and the pictures of the parts list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.compose.documents.lookups import BACK, Lookups
from rulepress.compose.documents.parts_list import PartText
from rulepress.compose.figures import Pile, ShownFace
from rulepress.compose.inline import Icon, RichText
from rulepress.compose.pieces.maker import KitPiece
from rulepress.compose.prose.phrasing import plain
from rulepress.definition.icons import icon_names

MOST_FANNED = 3
USUAL_ICON = "backpack"
_AS_IF_ROLLED = (4, 2, 5, 1, 3, 0)
"""Which face each die shows. No more dice than this are drawn."""


@dataclass(frozen=True, slots=True)
class PartPicture:
    pile: str
    """Its name in a `::: gallery`."""
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pictured:
    lookups: Lookups

    def front(self, it: KitPiece) -> ShownFace:
        return self.lookups.face(it.piece.id, self.lookups.edition.game.file.at)

    def back(self, it: KitPiece) -> ShownFace:
        """A card with no back is blank behind."""
        if it.piece.back:
            return self.lookups.face(it.piece.id + BACK, self.lookups.edition.game.file.at)
        front = it.piece.front
        blank = replace(front, layout=replace(front.layout, elements=()))
        edition = self.lookups.edition
        return self.lookups.show(
            blank, plain(edition.words.heading(edition.game.file.decks[it.part].name))
        )

    def symbol(self, id_: str, count: int) -> RichText:
        """Of something to bring: its icon, the dice in its name, or the icon that its id names."""
        edition = self.lookups.edition
        supply, dice = edition.game.file.bring[id_], edition.game.file.dice
        kind = next((it.path for it in supply.name.placeholders() if it.path in dice), None)
        if supply.icon or not kind:
            guessed = (it for it in (id_, id_.removesuffix("s")) if it in icon_names())
            return (Icon(icon),) if (icon := supply.icon or next(guessed, "")) else ()
        faces, shown = dice[kind].values, _AS_IF_ROLLED[: max(1, count)]
        return tuple(edition.words.die(kind, faces[it % len(faces)]) for it in shown)

    def parts(self, printed: Sequence[PartText], brought: Sequence[PartText]) -> list[PartPicture]:
        """Each pile is left with the lookups, for a template's gallery to name."""
        pictures = []
        for number, (pile, lines) in enumerate([*self._printed(printed), *self._brought(brought)]):
            self.lookups.piles[name := f"part.{number + 1}"] = pile
            pictures.append(PartPicture(name, tuple(filter(None, lines))))
        return pictures

    def _printed(self, parts: Sequence[PartText]) -> Iterator[tuple[Pile, list[str]]]:
        # With several decks there would be too many pictures to take in.
        shows_each_card = sum(it.is_deck for it in parts) == 1
        for part in parts:
            own = [it for it in self.lookups.pieces if it.part == part.id]
            if part.cards and shows_each_card and own[0].piece.back:
                depth = sum(it.piece.count for it in own)
                yield Pile((self.back(own[0]),), depth=depth), _label(part)
                for card, it in zip(part.cards, own, strict=True):
                    yield Pile((self.front(it),)), _label(card)
            else:
                kinds = (counted(it.name, it.count) for it in part.cards)
                yield self._fanned(own, is_deck=part.is_deck), _label(part, *kinds)

    def _brought(self, parts: Sequence[PartText]) -> Iterator[tuple[Pile, list[str]]]:
        edition = self.lookups.edition
        for part in parts:
            symbol = self.symbol(part.id, min([2, *part.needed.values()]))
            from_home = f"*{edition.words.tool('to-bring')}*"
            yield Pile(symbol=symbol or (Icon(USUAL_ICON),)), _label(part, from_home)

    def _fanned(self, own: Sequence[KitPiece], *, is_deck: bool) -> Pile:
        usual = self.lookups.edition.usual_count
        own = [it for it in own if usual in it.needed] or own
        back = own[0].piece.back
        is_two_sided = back and back.layout is own[0].piece.front.layout
        backs = [self.back(own[0])] if back and (is_deck or is_two_sided) else []
        faces = (*backs, *map(self.front, spread(own, MOST_FANNED - len(backs))))
        return Pile(faces, depth=own[0].piece.count if len(faces) == 1 else 1)


def _label(part: PartText, *remarks: str) -> list[str]:
    return [counted(f"**{part.name}**", part.count), *remarks, part.text]


def counted(name: str, count: object) -> str:
    """A line breaks before the sign, rather than within a name that has no spaces."""
    return f"{name} ×\N{NO-BREAK SPACE}{count}" if count else name


def spread(pieces: Sequence[KitPiece], most: int) -> list[KitPiece]:
    """A few from all along a deck, so that they differ."""
    if len(pieces) <= most:
        return list(pieces)
    return [pieces[(len(pieces) - 1) * n // max(1, most - 1)] for n in range(most)]
