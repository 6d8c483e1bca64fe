"""Counters on one copy of a card. They are a part of its value: `mill+crate=2`.

So two copies can differ, while zones stay flat tuples and equal positions stay equal states.
"""

from functools import lru_cache
from typing import Any

from rulepress.rules.program.runtime import PlayError, callable_in_play, small


@callable_in_play
@lru_cache(maxsize=4096)
def unmarked(cards: Any) -> Any:
    """A card, or any list of them, without its counters."""
    if isinstance(cards, tuple):
        return tuple(map(unmarked, cards))
    return cards.partition("+")[0] if isinstance(cards, str) else cards


@callable_in_play
def counters_on(card: str | None) -> dict[str, int]:
    if card is None:
        raise PlayError("this looks at a card where there is none", "test for it with an 'if'")
    marks = (mark.partition("=") for mark in card.split("+")[1:])
    return {counter: int(count) for counter, _, count in marks}


@callable_in_play
def marked(card: str, counter: str, more: int) -> str:
    """There are never fewer than none."""
    counts = counters_on(card)
    counts[counter] = small(counts.get(counter, 0) + more)
    marks = (f"{name}={count}" for name, count in sorted(counts.items()) if count > 0)
    return "+".join([unmarked(card), *marks])


@callable_in_play
def copies_in(zone: tuple[str, ...], cards: tuple[str, ...]) -> tuple[str, ...]:
    """The cards as they lie there: each as it is named, or else a copy with other counters."""
    left, found = list(zone), []
    for card in cards:
        alike = (other for other in left if unmarked(other) == unmarked(card))
        found.append(card if card in left else next(alike, card))
        if found[-1] in left:
            left.remove(found[-1])
    return tuple(found)


@callable_in_play
def exchanged(zone: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    if old not in zone:
        raise PlayError("the card to mark does not lie in this zone", "put it there first")
    at = zone.index(old)
    return (*zone[:at], new, *zone[at + 1 :])
