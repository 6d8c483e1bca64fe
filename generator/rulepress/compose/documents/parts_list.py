"""What a game is played with: what the kit prints, and what players bring."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulepress.compose.markdown.tokens import escape_name
from rulepress.compose.pieces.boards.parts import printed_pieces
from rulepress.compose.pieces.maker import KitPiece
from rulepress.compose.prose.edition import Edition
from rulepress.definition.game.printed_parts import PrintedPart, Supply
from rulepress.definition.messages import Message
from rulepress.rules.program.types import NUMBER

MOST_CARDS_LISTED = 6


@dataclass(frozen=True, slots=True)
class PartText:
    id: str
    name: str
    text: str
    count: str
    """In the kit, or to bring: one number, or a range."""
    needed: dict[int, int]
    """For each number of players. Empty if the game does not say."""
    cards: "tuple[PartText, ...]" = ()
    """For a deck of a few kinds of card, each kind."""
    is_deck: bool = False

    @property
    def varies(self) -> bool:
        return len(set(self.needed.values())) > 1


def printed_parts(edition: Edition, pieces: Sequence[KitPiece]) -> list[PartText]:
    file = edition.game.file
    declared: dict[str, PrintedPart] = {**file.decks, **printed_pieces(edition)}
    parts = []
    for id_, printed in declared.items():
        own = [it for it in pieces if it.part == id_]
        needed = {n: sum(it.needed.get(n, 0) for it in own) for n in edition.counts}
        cards: tuple[PartText, ...] = ()
        if id_ in file.decks and 1 < len(own) <= MOST_CARDS_LISTED:
            names = (_name(file.decks[id_].cards[it.piece.id].name, edition) for it in own)
            cards = tuple(
                PartText(it.piece.id, name, "", str(it.piece.count), it.needed)
                for it, name in zip(own, names, strict=True)
            )
        if own:
            is_copied = any(it.is_marked for it in own)
            count = _range(edition, needed) if is_copied else str(sum(it.piece.count for it in own))
            text = edition.passage(printed.text, f"the description of '{id_}'")
            name = _name(printed.name, edition)
            parts.append(PartText(str(id_), name, text, count, needed, cards, id_ in file.decks))
    return parts


def brought_parts(edition: Edition) -> list[PartText]:
    return [_supply(str(id_), it, edition) for id_, it in edition.game.file.bring.items()]


def _supply(id_: str, supply: Supply, edition: Edition) -> PartText:
    needed = {}
    if count := supply.count:
        typed = edition.words.scope.value(count, NUMBER)
        needed = {n: edition.for_count(n).table.evaluate(typed, count.at) for n in edition.counts}
    text = edition.passage(supply.text, f"the description of '{id_}'")
    return PartText(id_, _name(supply.name, edition), text, _range(edition, needed), needed)


def _name(name: Message, edition: Edition) -> str:
    return escape_name(edition.words.heading(name))


def _range(edition: Edition, needed: dict[int, int]) -> str:
    if len(set(needed.values())) < 2:
        return "".join(map(str, set(needed.values())))
    return edition.words.tool("range", low=min(needed.values()), high=max(needed.values()))
