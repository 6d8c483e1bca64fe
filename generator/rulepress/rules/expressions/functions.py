"""The functions of the rule language. Each entry is its types, its meaning and its manual."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rulepress.rules.program.types import (
    ANY_LIST,
    GROUP,
    NUMBER,
    NUMBERS,
    PLAYER,
    TRUTH,
    Type,
    all_different,
    list_of,
)


@dataclass(frozen=True, slots=True)
class Function:
    name: str
    takes: dict[str, Type]
    gives: Type | Callable[..., Type]
    template: str
    manual: str
    by_seat: bool = False
    """Whether the order in which players sit can change its result, unless its lists are sorted."""


def _same(items: Type, *_: Type) -> Type:
    return items


def _sorted(items: Type) -> Type:
    return replace(items, is_sorted=True)


def _item(items: Type) -> Type:
    assert items.item
    return items.item


_ITEMS = {"items": ANY_LIST}
_NUMBERS = {"numbers": NUMBERS}
_TWO = {"one": NUMBER, "other": NUMBER}
_PLAYER = {"player": PLAYER}
_AMONG = {"player": PLAYER, "group": GROUP}
_TRUTHS = {"conditions": list_of(TRUTH)}

# fmt: off
FUNCTIONS = (
    Function("count", _ITEMS, NUMBER, "len(items)", "How many there are."),
    Function("total", _NUMBERS, NUMBER, "small(sum(numbers))", "Their sum."),
    Function("highest", _NUMBERS, _item, "max(some(numbers))", "The highest of them."),
    Function("highest", _TWO, NUMBER, "max(one, other)", "The higher of the two."),
    Function("lowest", _NUMBERS, _item, "min(some(numbers))", "The lowest of them."),
    Function("lowest", _TWO, NUMBER, "min(one, other)", "The lower of the two."),
    Function("difference", _TWO, NUMBER, "small(abs(one - other))", "How far apart they are."),
    Function("any", _TRUTHS, TRUTH, "any(conditions)", "Whether at least one holds."),
    Function("all", _TRUTHS, TRUTH, "all(conditions)", "Whether every one holds."),
    Function("between", {"low": NUMBER, "high": NUMBER}, all_different(_sorted(NUMBERS)),
             "spend(between(low, high))", "The whole numbers from low to high, both included."),
    Function("high_to_low", _NUMBERS, _sorted, "tuple(sorted(numbers, reverse=True))",
             "Sorted, highest first. Two lists compare at the first place where they differ."),
    Function("low_to_high", _NUMBERS, _sorted, "tuple(sorted(numbers))", "Sorted, lowest first."),
    Function("distinct", _ITEMS, _same, "distinct(items)", "Each item once."),
    Function("most_common", _ITEMS, _same, "most_common(items)",
             "The items that occur most often, each once."),
    Function("without", _ITEMS | {"others": ANY_LIST}, _same, "without(items, others)",
             "The items, less one for each of the others."),
    Function("common_start", _ITEMS | {"others": ANY_LIST}, _same, "common_start(items, others)",
             "The items with which both lists begin.", by_seat=True),
    Function("sets_of", {"size": NUMBER} | _ITEMS, lambda _, items: list_of(items),
             "spend_nested(sets_of(size, items))", "Every way to take that many of the items."),
    Function("first", _ITEMS, _item, "(items or some(()))[0]", "The first item.", by_seat=True),
    Function("last", _ITEMS, _item, "(items or some(()))[-1]", "The last item.", by_seat=True),
    Function("seat_of", _PLAYER, NUMBER, "player + 1",
             "The player's seat, counted clockwise from 1.", by_seat=True),
    Function("left_of", _PLAYER, PLAYER, "(player + 1) % seats",
             "The next player clockwise.", by_seat=True),
    Function("left_of", _AMONG, PLAYER, "neighbour(player, group, 1, seats)",
             "The next player clockwise who is in the group.", by_seat=True),
    Function("right_of", _PLAYER, PLAYER, "(player - 1) % seats",
             "The next player anticlockwise.", by_seat=True),
    Function("right_of", _AMONG, PLAYER, "neighbour(player, group, -1, seats)",
             "The next player anticlockwise who is in the group.", by_seat=True),
    Function("clockwise_from", _PLAYER, GROUP, "starting_with(player, everyone)",
             "Everyone, starting with that player.", by_seat=True),
)
# fmt: on

OTHER_NAMES = {
    "len": "count",
    "sum": "total",
    "max": "highest",
    "min": "lowest",
    "range": "between",
}
"""What a programmer would type."""
