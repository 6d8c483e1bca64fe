"""Finds the cards that have their effect among events, and the chains that they form."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rulepress.engine.state import Event
from rulepress.rules.program.counters import unmarked


def is_link(event: Event) -> bool:
    """Whether a card begins its effect. What follows at a greater depth is that effect."""
    return event.site.kind in ("resolve", "trigger", "react")


def cards_in_effect(events: Iterable[Event]) -> list[str]:
    """Each once, in their order."""
    return list(dict.fromkeys(str(unmarked(it.by_name["card"])) for it in events if is_link(it)))


def is_chain(events: Iterable[Event]) -> bool:
    """Whether one card sets off another."""
    return any(it.depth and is_link(it) for it in events)


def cut_at_chains(events: Iterable[Event]) -> Iterator[Sequence[Event]]:
    """Each chain by itself, and what lies between them in one piece."""
    wholes: list[list[Event]] = []
    for event in events:
        if wholes and event.depth:
            wholes[-1].append(event)
        else:
            wholes.append([event])
    for are_chains, run in groupby(wholes, key=is_chain):
        alike = list(run)
        yield from alike if are_chains else [[event for whole in alike for event in whole]]
