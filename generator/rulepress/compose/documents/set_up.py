"""The table as a game's set-up leaves it, showing only what everyone at it can see."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from rulepress.analysis.set_up import after_set_up
from rulepress.compose.documents.diagrams import Diagrams
from rulepress.compose.documents.pictured import MOST_FANNED, Pictured, counted, spread
from rulepress.compose.figures import Group, Pile
from rulepress.compose.inline import RichText, Span
from rulepress.compose.markdown.tokens import escape, escape_name
from rulepress.compose.pieces.boards.parts import BOARD, TokenPiece, printed_pieces, shows_board
from rulepress.compose.pieces.boards.tokens import token_sets
from rulepress.compose.pieces.maker import KitPiece
from rulepress.compose.prose.phrasing import Shown
from rulepress.compose.table_plan import Spot, TablePlan
from rulepress.definition.game.printed_parts import DeclaredPiece, Supply
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.engine.standing import Standing, on_places
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import GROUP, NUMBER

MOST_CARDS_FANNED = 5
TABLE, NARRATOR = "table", "narrator"

_Where: TypeAlias = int | str
"""A seat, the table or the narrator."""


def table_plan(
    pictured: Pictured, read: Callable[[str], RichText], diagrams: Diagrams | None
) -> TablePlan | None:
    """None if nothing would lie on the table. `read` takes a line of Markdown."""
    return _Laying(pictured, read, diagrams).plan()


@dataclass(eq=False)
class _Laying:
    pictured: Pictured
    read: Callable[[str], RichText]
    diagrams: Diagrams | None
    laid: dict[_Where, dict[str, Pile]] = field(default_factory=lambda: defaultdict(dict))
    """Each pile by the id of its piece, zone or supply."""

    def __post_init__(self) -> None:
        edition = self.pictured.lookups.edition
        self.file, self.players = edition.game.file, edition.usual_count
        self.words = edition.for_count(self.players)
        self.table, self.seats = self.words.table, range(self.words.table.seats)
        kit = self.pictured.lookups.pieces
        self.cards = {it.piece.id: it for it in kit if it.part in self.file.decks}

    def plan(self) -> TablePlan | None:
        stats = after_set_up(self.table)
        views = [on_places(self.table, stats, seat) for seat in self.seats]
        standing = [it for it in views[0] if all(it in view for view in views)]
        for id_, piece in printed_pieces(self.pictured.lookups.edition).items():
            if isinstance(piece, TokenPiece):
                self._lay_tokens(id_, piece, standing)
            else:
                self._lay_piece(str(id_), piece)
        board = self._lay_board(self.diagrams, standing) if self.diagrams else None
        for slot in self.table.game.program.slots:
            if slot.is_zone and not slot.per_place:
                self._lay_zone(slot, stats[slot.index])
        for id_, supply in self.file.bring.items():
            self._lay_supply(str(id_), supply, standing)
        if not any(self.laid.values()):
            return None
        middle, narrator = self._group(TABLE, ""), None
        if self.file.narrator:
            narrator = self._group(NARRATOR, self._name(self.file.narrator.name))
        alike = defaultdict[tuple[Pile, ...], list[int]](list)
        for seat in self.seats:
            alike[tuple(self.laid[seat].values())].append(seat)
        groups = (middle, narrator, *map(self._seats, alike.values()))
        return TablePlan(
            tuple(it for it in groups if it and it.piles),
            middle.piles,
            tuple(self._seats([seat]) for seat in self._clockwise()),
            narrator,
            tuple(self._spots()),
            board,
        )

    def _clockwise(self) -> list[int]:
        """The last seat is drawn at the near edge, so that is for whoever owns the near places."""
        places = self.diagrams.graph.places if self.diagrams else ()
        owned = [(it.centre[1], it.owner) for it in places if it.owner in self.seats]
        nearest = (max(owned)[1] or 0) if owned else self.seats[-1]
        return [*self.seats[nearest + 1 :], *self.seats[: nearest + 1]]

    def _group(self, where: _Where, title: str) -> Group:
        return Group(tuple(self.laid[where].values()), self._lines(title))

    def _seats(self, seats: Sequence[int]) -> Group:
        return self._group(seats[0], self.words.show(Shown(tuple(seats), GROUP)))

    def _spots(self) -> Iterator[Spot]:
        order = {id_: index for index, id_ in enumerate(self.laid[TABLE])}
        zones = (id_ for id_, zone in self.file.zones.items() if zone.of == TABLE)
        loose = (id_ for id_, piece in self.file.pieces.items() if not piece.spots)
        known = [*self.file.decks, *zones, *loose]
        for under, piece in self.file.pieces.items():
            for id_, (across, down) in piece.spots.items():
                if id_ not in known:
                    raise unknown_name(place_of(id_), "deck, zone or loose piece", id_, known)
                if under in order and id_ in order:
                    yield Spot(order[id_], order[under], across / 100, down / 100)

    def _owners(self, part: DeclaredPiece | Supply, counts: Iterable[int]) -> Sequence[_Where]:
        """Unless the game says, a part is each player's if its count follows theirs."""
        if part.starts == NARRATOR and not self.file.narrator:
            message, hint = "this game has no narrator", "declare a 'narrator', or use 'table'"
            raise ContentError.at(part.where("starts"), message, hint, code="bad-value")
        is_fixed = part.count is None or part.count.text.isdigit()
        is_shared_out = not is_fixed and all(it % len(self.seats) == 0 for it in counts)
        starts = part.starts or ("player" if is_shared_out else TABLE)
        return {"player": self.seats, "box": ()}.get(starts, (starts,))

    def _lay_piece(self, id_: str, piece: DeclaredPiece) -> None:
        if piece.faces_of and not piece.starts:
            return
        own = [it for it in self.pictured.lookups.pieces if it.part == id_]
        needed = [it.needed.get(self.players, 0) for it in own]
        copies = [it for it, count in zip(own, needed, strict=True) for _ in range(count)]
        owners = self._owners(piece, needed)
        for turn, where in enumerate(owners[: len(copies)]):
            share = copies[turn :: len(owners)]
            faces = tuple(map(self.pictured.front, spread(_distinct(share), MOST_FANNED)))
            label = self._label(piece.name, len(share))
            self.laid[where][id_] = Pile(faces, label, len(share) if len(faces) == 1 else 1)

    def _lay_board(self, diagrams: Diagrams, standing: Sequence[Standing]) -> Pile:
        """With its first position, in place of the bare piece."""
        kit = self.pictured.lookups.pieces
        printed = next((it for it in kit if shows_board(it.piece.front.layout)), None)
        face = diagrams.laid_out(printed.piece.front if printed else None, self.table, standing)
        label = self._lines(f"**{escape(face.name)}**")
        self.laid[TABLE][printed.part if printed else BOARD] = pile = Pile((face,), label)
        return pile

    def _lay_tokens(self, id_: str, piece: DeclaredPiece, standing: Sequence[Standing]) -> None:
        """Those that are not on the board."""
        lookups = self.pictured.lookups
        tokens = token_sets(lookups.edition)[id_]
        own = [it for it in lookups.pieces if it.part == id_]
        kinds = (it for it in tokens.kinds() if any(it.needed.values())) if own else ()
        for it, kind in zip(own, kinds, strict=False):
            if (left := it.needed[self.players] - tokens.used(standing, kind.values)) > 0:
                pile = Pile((self.pictured.front(it),), self._label(piece.name, left), left)
                self.laid[TABLE if kind.seat is None else kind.seat][it.piece.id] = pile

    def _lay_supply(self, id_: str, supply: Supply, standing: Sequence[Standing]) -> None:
        count = 1
        if supply.count:
            typed = self.words.scope.value(supply.count, NUMBER)
            count = self.table.evaluate(typed, supply.count.at)
        if tokens := token_sets(self.pictured.lookups.edition).get(id_):
            count -= tokens.used(standing)
        for where in (owners := self._owners(supply, [count])):
            share = count // len(owners)
            if share > 0 and (symbol := self.pictured.symbol(id_, share)):
                self.laid[where][id_] = Pile(label=self._label(supply.name, share), symbol=symbol)

    def _lay_zone(self, slot: Slot, value: Any) -> None:
        is_deck, zone = slot.name in self.file.decks, self.file.zones.get(slot.name)
        name = zone.name if zone else self.file.decks[slot.name].name
        held: dict[_Where, Sequence[str]] = (
            dict(enumerate(value)) if slot.per_player else {TABLE: value}
        )
        for where, ids in held.items():
            cards = [self.cards[it] for it in map(unmarked, ids) if it in self.cards]
            if cards:
                # One card is known by its deck's name; its zone may be named for what it means.
                deck = self.file.decks[cards[0].part].name
                self.laid[where][slot.name] = self._pile(
                    slot, cards, deck if slot.single else name or deck
                )
            elif name and not is_deck and not any(held.values()):
                self.laid[where][slot.name] = Pile(label=self._label(name, 0, "empty-at-first"))

    def _pile(self, slot: Slot, cards: Sequence[KitPiece], name: Message) -> Pile:
        seen_by = slot.seen_by.text.strip()
        # A deck of one kind of card has nothing to hide.
        is_supply = slot.name in self.file.decks and len(self.file.decks[slot.name].cards) == 1
        if seen_by == "everyone" or is_supply:
            shown = cards[-1:] if slot.ordered or is_supply else spread(cards, MOST_CARDS_FANNED)
            label = self._label(name, len(cards), "face-up")
            return Pile(tuple(map(self.pictured.front, shown)), label, len(cards) - len(shown) + 1)
        # Always the same card's back, so that not even the face's id tells what lies here.
        decks = {it.part for it in cards}
        back = self.pictured.back(next(it for it in self.cards.values() if it.part in decks))
        if seen_by == "owner":
            label = self._label(name, len(cards), "face-down", "owner-looks")
            return Pile((back,) * min(len(cards), MOST_CARDS_FANNED), label)
        return Pile((back,), self._label(name, len(cards), "face-down"), len(cards))

    def _name(self, name: Message) -> str:
        return escape_name(self.words.heading(name))

    def _label(self, name: Message, count: int, *remarks: str) -> RichText:
        title = counted(f"**{self._name(name)}**", count if count > 1 else "")
        return self._lines(title, *map(self.words.tool, remarks))

    def _lines(self, *markdown: str) -> RichText:
        lines = (self.read(it) for it in markdown if it.strip())
        return tuple(part for line in lines for part in (Span("\n"), *line))[1:]


def _distinct(pieces: Iterable[KitPiece]) -> list[KitPiece]:
    return list({it.piece.id: it for it in pieces}.values())
