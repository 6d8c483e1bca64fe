"""The tokens that a board's stats need: how they look, and how many there are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulepress.analysis.set_up import after_set_up
from rulepress.compose.board_picture import TokenLook
from rulepress.compose.pieces.boards.colors import color_of, seat_color
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.phrasing import Phrasing, Shown, plain
from rulepress.definition.game.board import Token, TokenShape
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.engine.standing import Standing, on_places
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import NUMBER, Type, Value

USUAL_COLORS = ("brown", "purple", "grey", "pink", "red", "black")
"""Of what is nobody's."""


class TokenKind(NamedTuple):
    """Tokens that are all alike."""

    front: TokenLook
    back: TokenLook | None
    needed: dict[int, int]
    seat: int | None = None
    values: tuple[Value, ...] | None = None
    """Those that it stands for, if not all."""


def token_sets(edition: Edition) -> dict[str, "TokenSet"]:
    """For each stat and zone that has a name and is seen on the board."""
    game = edition.game
    if not (board := game.file.board):
        return {}
    slots = [
        it
        for it in game.program.slots
        if it.name in game.names.labels and (it.per_place or it.holds_places)
    ]
    names = [it.name for it in slots]
    for id_ in (it for it in board.tokens if it not in names):
        hint = "a token is a stat with a 'name' that is 'of: place' or 'holds: place'"
        raise unknown_name(place_of(id_), "stat on the board", id_, names, hint)
    neutral = [it for it in slots if not is_by_seat(it)]
    colors = {it.name: USUAL_COLORS[n % len(USUAL_COLORS)] for n, it in enumerate(neutral)}
    return {
        it.name: TokenSet(edition, it, board.tokens.get(it.name, Token()), colors.get(it.name, ""))
        for it in slots
    }


def is_by_seat(slot: Slot) -> bool:
    return _held(slot).kind == "player" if slot.per_place else slot.per_player


def _held(slot: Slot) -> Type:
    return slot.type.item or slot.type


@dataclass(frozen=True, eq=False)
class TokenSet:
    edition: Edition
    slot: Slot
    declared: Token
    usual_color: str

    @property
    def shape(self) -> TokenShape:
        is_for_two = is_by_seat(self.slot) and self._most_seats == 2
        if self.declared.shape == "two-sided" and not is_for_two:
            message = "a token has a side for each seat only if it is a player's, in a game for two"
            at = self.declared.where("shape")
            raise ContentError.at(at, message, "use 'disc'", code="bad-value")
        if not self.slot.per_place:
            return self.declared.shape or "pawn"
        by_seat: TokenShape = "two-sided" if is_for_two else "disc"
        return self.declared.shape or (by_seat if is_by_seat(self.slot) else "counter")

    @property
    def is_printed(self) -> bool:
        """Cards and dice are things of their own, and a free word can only be written down."""
        held = _held(self.slot)
        return not (self.slot.is_zone or held.die or held.kind == "card") and (
            held.kind != "word" or bool(self._words)
        )

    def looks(self, it: Standing, words: Phrasing) -> Iterator[TokenLook]:
        """Of what stands on one place, in a diagram."""
        for value in it.value if isinstance(it.value, tuple) else (it.value,):
            if self.slot.is_zone:
                yield TokenLook("card", self._color(None), mark=self._short(value, words))
            elif self._is_amount or (self.slot.per_place and not self.is_printed):
                yield self._look(None)._replace(icon="", mark=self._short(value, words))
            else:
                yield self._look(value)

    def kinds(self) -> list[TokenKind]:
        counts = self.edition.counts
        if self.shape == "two-sided":
            needed = {n: self._count(n, None) for n in counts}
            return [TokenKind(self._look(0), self._look(1), needed)]
        if is_by_seat(self.slot):
            seats = {n: self.edition.for_count(n).table.seats for n in counts}
            return [
                TokenKind(
                    self._look(seat),
                    None,
                    {n: self._count(n, seat) if seat < seats[n] else 0 for n in counts},
                    seat,
                    (seat,),
                )
                for seat in range(max(seats.values()))
            ]
        return [
            TokenKind(
                self._look(word),
                None,
                {n: self._count(n, word) for n in counts},
                values=(word,) if word else None,
            )
            for word in self._words or (None,)
        ]

    def used(self, standing: Sequence[Standing], values: Sequence[Value] | None = None) -> int:
        """How many of its tokens stand there, of those that stand for these values."""
        held: list[Any] = []
        for it in (it for it in standing if it.slot is self.slot):
            held += it.value if isinstance(it.value, tuple) else (it.value,)
        if self._is_amount:
            return sum(map(abs, held))
        return sum(values is None or it in values for it in held)

    @property
    def _most_seats(self) -> int:
        """In any kit of the game, so that all have the same tokens."""
        return self.edition.for_count(self.edition.game.player_counts[-1]).table.seats

    @property
    def _is_amount(self) -> bool:
        return self.slot.per_place and _held(self.slot).kind == "number"

    @property
    def _words(self) -> Sequence[str]:
        stat = self.edition.game.file.stats.get(self.slot.name)
        return stat.one_of if stat else ()

    def _count(self, players: int, value: Value) -> int:
        words = self.edition.for_count(players)
        if count := self.declared.count:
            return max(0, words.table.evaluate(words.scope.value(count, NUMBER), count.at))
        if not self.slot.per_place and not self.slot.type.item:
            return 1
        stats = self.edition.memo.recall(("set-up", players), lambda: after_set_up(words.table))
        used = self.used(on_places(words.table, stats), None if value is None else (value,))
        if not self.slot.per_place:
            return used or 1
        places = len(self.slot.by_owner(stats[self.slot.index]))
        return (used or places) if self._is_amount else max(used, places)

    def _look(self, value: Value) -> TokenLook:
        seat = value if is_by_seat(self.slot) and isinstance(value, int) else None
        shape, icon, mark = self.shape, str(self.declared.icon or ""), ""
        if seat is not None and self._most_seats > 2:
            mark = str(seat + 1)  # Colour alone will not do for everyone, or on every printer.
        elif isinstance(value, str):
            mark = self._short(value, self.edition.words)
        return TokenLook("disc" if shape == "two-sided" else shape, self._color(seat), icon, mark)

    def _color(self, seat: int | None) -> str:
        if seat is not None:
            return seat_color(seat, self.edition)
        return color_of(self.declared.color or self.usual_color, self.edition)

    def _short(self, value: Value, words: Phrasing) -> str:
        return "" if value is None else plain(words.show(Shown(value, _held(self.slot)), "short"))
