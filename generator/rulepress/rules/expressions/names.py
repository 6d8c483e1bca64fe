"""Every name that a game declares, and what each stands for in an expression."""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulepress.definition.game.declarations import (
    Number,
    Owners,
)
from rulepress.definition.game.effects import Ability
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.keywords import Input
from rulepress.definition.game.printed_parts import Card, ComputedTable
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location
from rulepress.rules.expressions.board_functions import BOARD_FUNCTIONS
from rulepress.rules.expressions.functions import FUNCTIONS, Function
from rulepress.rules.expressions.places import BoardNames
from rulepress.rules.program.code import constant, expression, variable
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import (
    GROUP,
    NOTHING,
    NUMBER,
    NUMBERS,
    PLACE,
    PLAYER,
    TRUTH,
    Type,
    Typed,
    all_different,
    list_of,
)

_LITERALS = {
    "yes": (True, TRUTH),
    "no": (False, TRUTH),
    "nobody": (None, NOTHING),
    "nothing": (None, NOTHING),
    "narrator": ((), GROUP),
}
_FIXED_BY_SETUP = {"players": NUMBER, "seats": NUMBER, "everyone": all_different(GROUP)}
BUILT_IN = (*_LITERALS, *_FIXED_BY_SETUP)
PLAIN_HOLDS = {
    "number": NUMBER,
    "numbers": NUMBERS,
    "yes_no": TRUTH,
    "player": PLAYER,
    "players": GROUP,
}
CANCELLED = "event_is_cancelled"
"""A stat of every game that has events."""
TURNS_REVERSED, TURNS_TO_MISS = "turns_reversed", "turns_to_miss"
"""Stats of every game that has one of the steps for taking turns."""


def built_in(name: str) -> Typed | None:
    if name in _FIXED_BY_SETUP:
        return Typed(variable(name), _FIXED_BY_SETUP[name])
    if name in _LITERALS:
        value, value_type = _LITERALS[name]
        return Typed(constant(value), value_type)
    return None


@dataclass(frozen=True, slots=True)
class Fact:
    type: Type
    of_card: dict[str, int | str | None]


@dataclass(frozen=True, slots=True)
class StandingChange:
    """A change to a term, for as long as cards lie in a zone."""

    zone: Slot
    amounts: ast.expr
    """A table of how much each card adds."""


@dataclass(frozen=True, slots=True)
class Settled:
    """A term that is the same all game."""

    values: Typed
    """A table by owner, and the type of each value in it."""
    uses: set[str]
    by_seat: bool


@dataclass
class Names:
    file: GameFile
    numbers: dict[str, Number] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    """Those of the decks, and one for each place or kind of place that does something."""
    facts: dict[str, Fact] = field(default_factory=dict)
    board: BoardNames | None = None
    lookups: dict[str, ComputedTable] = field(default_factory=dict)
    """The tables that have `rows`, as expressions call them."""
    labels: dict[str, Message] = field(default_factory=dict)
    """What each thing with a name is called in print."""
    declared: dict[str, Location] = field(default_factory=dict)
    varying: set[str] = field(default_factory=set)
    """The numbers that differ with the number of players."""
    facts_read: set[str] = field(default_factory=set)
    """The facts that the expressions and placeholders translated so far have drawn on."""
    values_in: dict[Message, dict[str, Type]] = field(default_factory=dict)
    """For each message that has been checked, the type of each value in it."""
    impersonal_events: set[str] = field(default_factory=set)
    """Those that a step announces with nobody to whom they happen."""
    abilities: dict[str, tuple[Ability, ...]] = field(default_factory=dict)
    """Of each card that does anything."""
    lasting: dict[str, dict[str, Slot]] = field(default_factory=dict)
    """By term, and by the event that ends them: the sum of each player's lasting effects."""
    standing: dict[str, list[StandingChange]] = field(default_factory=dict)
    """By term."""
    settled: dict[str, Settled] = field(default_factory=dict)

    given_up: set[str] = field(default_factory=set)
    """The names that faulty steps would have given."""
    untyped: set[str] = field(default_factory=set)
    """The names whose declarations are at fault. No use of them is a further fault."""
    faulty_keywords: bool = False
    """The same for keywords and events, as a whole."""

    @property
    def functions(self) -> tuple[Function, ...]:
        return FUNCTIONS + BOARD_FUNCTIONS if self.board else FUNCTIONS

    def on_board(self, id_: str) -> Typed | None:
        """A place, a kind or a direction, unless something else was declared with that id."""
        is_other = id_ in self.declared and self.board and id_ not in self.board.own_ids
        return self.board.named(id_) if self.board and not is_other else None

    def owner_type(self, slot: Slot) -> Type:
        return self.held_type("place") if slot.per_place else PLAYER

    def owners_of(self, name: str) -> Owners | None:
        """Of a stat, a zone or a term."""
        if slot := self.slots.get(name):
            return "player" if slot.per_player else "place" if slot.per_place else "table"
        return self.file.terms[name].of if name in self.file.terms else None

    def number_variable(self, name: str) -> str:
        return f"number{list(self.numbers).index(name)}"

    def ruling_called(self, name: str) -> str | None:
        """In an expression, an id's hyphens are typed as underscores."""
        with_options = (key for key, ruling in self.file.rulings.items() if ruling.options)
        return next((str(k) for k in with_options if name in (k, k.replace("-", "_"))), None)

    def card_type(self, decks: Iterable[str]) -> Type:
        ids = (str(card) for deck in decks for card in self.file.decks[deck].cards)
        return Type("card", options=frozenset(ids))

    def pile_type(self, decks: Sequence[str]) -> Type:
        cards = (card for deck in decks for card in self.file.decks[deck].cards.values())
        has_no_copies = all(card.count.text == "1" for card in cards)
        return all_different(list_of(self.card_type(decks)), has_no_copies)

    @cached_property
    def any_card(self) -> Type:
        return self.card_type(self.file.decks)

    def held_type(self, holds: str, one_of: Iterable[str] = ()) -> Type:
        """Of a stat or an input."""
        if holds in PLAIN_HOLDS:
            return PLAIN_HOLDS[holds]
        words = Type("word", options=frozenset(map(str, one_of or self.file.words)))
        item = self.any_card if holds.startswith("card") else words
        if holds.startswith("place"):
            item = self.board.place if self.board else PLACE
        return list_of(item) if holds.endswith("s") else item

    def face_type(self, die: str) -> Type:
        kind = self.file.dice[die]
        words = frozenset(it for it in kind.values if isinstance(it, str))
        return Type("word" if kind.has_words else "number", options=words, die=str(die))

    def holdings_for(self, taken: Input) -> list[Slot]:
        """The zones or stats that an input can be."""
        if taken.holds == "zone":
            fitting = [slot for slot in self.slots.values() if slot.is_zone]
        else:
            stats = (self.slots[name] for name in self.file.stats)
            fitting = [slot for slot in stats if slot.type == NUMBER]
        return [slot for slot in fitting if not taken.one_of or slot.name in taken.one_of]

    def printed_type(self, taken: Input) -> Type:
        """A phrase prints a zone or a stat by its name."""
        if taken.is_holding:
            return Type("word", options=frozenset(slot.name for slot in self.holdings_for(taken)))
        return self.held_type(taken.holds, taken.one_of)

    def unmarked(self, cards: Typed) -> Typed:
        """Whatever counters it has, a card is equal to its other copies and has their facts."""
        item = cards.type
        while item.item:
            item = item.item
        if not self.file.counters or item.kind != "card" or isinstance(cards.code, ast.Constant):
            return cards
        return Typed(expression("unmarked(cards)", cards=cards), cards.type)
