"""What kinds of value the rule language has."""

import ast
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from rulepress.definition.game.effects import Effect

Value: TypeAlias = "int | bool | str | tuple[Value, ...] | None"
"""A player is a seat from 0, a place is its index, a card or word is its id, and nobody is None.

A card's counters follow its id: see `counters`.
"""


@dataclass(frozen=True, slots=True)
class Type:
    kind: Literal["number", "truth", "player", "card", "word", "place", "list", "nothing"]
    item: "Type | None" = None
    options: frozenset[str] = frozenset()
    """The cards, words or places that it can be."""
    places: tuple[str, ...] = field(default=(), compare=False)
    """For a place: the id of each, by its index."""
    die: str = ""
    """The kind of die that shows this number, so that it can be drawn."""
    fields: "tuple[Type, ...]" = ()
    """For the answer to a question with several parts: the type of each."""
    effects: tuple[Effect, ...] = field(default=(), compare=False)
    """For the number of an option on a card: what each does, from 1. Zero is to do nothing."""
    is_sorted: bool = field(default=False, compare=False)
    """For a list: its order cannot depend on the order in which players sit."""

    was_on_top: bool = field(default=False, compare=False)
    """For a card: it was looked at on a pile, so it stands for the highest of its copies there."""
    is_distinct: bool = field(default=False, compare=False)
    """For a list: no item can be in it twice."""

    @property
    def blank(self) -> Value:
        """Zero, no, empty or nothing."""
        return _BLANK.get(self.kind)

    def __str__(self) -> str:
        if self.item is None:
            return _SINGULAR[self.kind]
        return _PLURAL[self.item.kind]


_BLANK: dict[str, Value] = {"number": 0, "truth": False, "list": ()}
MAY_BE_NOTHING = ("player", "card", "word", "place")
_SINGULAR = {
    "number": "a number",
    "truth": "yes or no",
    "player": "a player",
    "card": "a card",
    "word": "a word",
    "place": "a place",
    "nothing": "nothing",
}
_PLURAL = {
    "number": "a list of numbers",
    "truth": "a list of yes or no",
    "player": "a group of players",
    "card": "a list of cards",
    "word": "a list of words",
    "place": "a list of places",
    "list": "a list of lists",
    "nothing": "a list",
}


def list_of(item: Type) -> Type:
    return Type("list", item)


def all_different(items: Type, holds: bool = True) -> Type:
    return replace(items, is_distinct=holds)


NUMBER = Type("number")
TRUTH = Type("truth")
PLAYER = Type("player")
CARD = Type("card")
PLACE = Type("place")
DIRECTION = Type("word")
"""These two stand for those of any board."""
NOTHING = Type("nothing")
ANY_LIST = list_of(NOTHING)
NUMBERS = list_of(NUMBER)
GROUP = list_of(PLAYER)
CARDS = list_of(CARD)


def either(one: Type, other: Type) -> Type | None:
    """The type of a value that is one or the other, if they go together."""
    if one.item and other.item:
        is_distinct = one.is_distinct and other.is_distinct
        if NOTHING in (one.item, other.item):
            return all_different(other if one.item == NOTHING else one, is_distinct)
        item = either(one.item, other.item)
        return all_different(list_of(item), is_distinct) if item else None
    if NOTHING in (one, other):
        something = other if one == NOTHING else one
        return something if something.kind in (*MAY_BE_NOTHING, "nothing") else None
    if one.kind != other.kind:
        return None
    die = one.die if one.die == other.die else ""
    return replace(one, options=one.options | other.options, die=die)


@dataclass(frozen=True, slots=True)
class Typed:
    """A checked expression, as a tree that this package built and the engine can compile."""

    code: ast.expr
    type: Type
