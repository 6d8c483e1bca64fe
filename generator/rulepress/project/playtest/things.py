"""What lies on the table and before each seat, as far as the viewers can see it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from rulepress.compose.prose.phrasing import Shown, plain
from rulepress.project.play.seats import in_sight
from rulepress.project.playtest.asking import key_of, offered_cards
from rulepress.project.playtest.looks import Looks
from rulepress.project.playtest.sitting import Sitting
from rulepress.rules.program.counters import counters_on, unmarked
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import CARD, Value

MOST_SPREAD = 16
"""More cards than this lie in a pile, unless they are one's own or one is to be chosen."""


@dataclass(frozen=True, slots=True)
class Held:
    slot: Slot
    owner: int | None
    value: Any
    """Of a zone that is out of sight: None for each card."""
    is_seen: bool


def things(sitting: Sitting, looks: Looks) -> dict[int | None, list[dict[str, object]]]:
    """By their owner. Those of the table have none."""
    everything, question = list(_held(sitting)), sitting.match.question
    offered = offered_cards(question) if question and sitting.waits_for == "answer" else set()
    sources = _sources(everything, offered, question.seats if question else ())
    laid: dict[int | None, list[dict[str, object]]] = {}
    for it in everything:
        label = looks.words.game.names.labels.get(it.slot.name)
        thing: dict[str, object] = {"id": it.slot.name}
        thing["label"] = looks.html(looks.words.heading(label)) if label else ""
        if it.slot.is_zone:
            is_own = it.owner is not None and sitting.viewers == {it.owner}
            thing |= _zone(it, looks, is_own=is_own, is_source=it in sources)
        else:
            thing |= _stat(it, looks)
        # A stat with no name is never told, so its author may not have said that it is secret.
        is_rolled = thing["kind"] == "dice" and it.slot.type.item
        is_private = not (label or it.slot.is_zone or is_rolled)
        is_used_up = it.slot.name in looks.words.game.file.decks and not it.value
        if not (is_used_up or (is_private and sitting.viewers)):
            laid.setdefault(it.owner, []).append(thing)
    return laid


def _held(sitting: Sitting) -> Iterator[Held]:
    match, turned_up = sitting.shown, _turned_up(sitting)
    for slot, owner, value in in_sight(match, None):
        if slot.per_place:
            continue
        watchers = sitting.table.watchers(slot, owner, match.state.stats)
        if sitting.viewers.issubset(watchers) or (slot.is_zone and (slot.name, owner) in turned_up):
            yield Held(slot, owner, value, is_seen=True)
        elif slot.is_zone and isinstance(value, tuple):
            yield Held(slot, owner, (None,) * len(value), is_seen=False)
        else:
            yield Held(slot, owner, None, is_seen=False)


def _turned_up(sitting: Sitting) -> set[tuple[str, Value]]:
    """What the viewers were shown, with its owner, and has been left alone since."""
    shown = set[tuple[str, Value]]()
    for event in (it for it in sitting.shown.events if it.site.subjects):
        site, values = event.site, event.by_name
        owners = (values.get("owner"), values.get("giver"))
        if site.kind != "show":
            shown.difference_update(product(site.subjects, owners))
        elif sitting.viewers <= event.audience:
            shown.add((site.subjects[0], owners[0]))
    return shown


def card(value: Value, looks: Looks) -> dict[str, object]:
    words = looks.words
    names, counters = words.game.file.counters, counters_on(str(value))
    return {
        "name": plain(words.name(words.game.names.cards[unmarked(str(value))].name)),
        "face": looks.front(unmarked(str(value))),
        "counters": [[plain(words.name(names[it].name)), n] for it, n in counters.items()],
    }


def _sources(everything: list[Held], offered: set[Value], asked: tuple[int, ...]) -> list[Held]:
    """Equal cards may lie in several zones, of which the question means only one."""
    zones = [it for it in everything if it.slot.is_zone and offered.intersection(it.value)]
    whole = [it for it in zones if offered <= set(it.value)]

    def unlikeness(it: Held) -> tuple[bool, int]:
        return it.owner not in (None, *asked), len(set(it.value))

    return [min(whole, key=unlikeness)] if whole else zones


def _zone(it: Held, looks: Looks, *, is_own: bool, is_source: bool) -> dict[str, object]:
    zone: dict[str, object] = {"kind": "zone", "count": len(it.value), "single": it.slot.single}
    zone["back"] = looks.back((it.slot.type.item or CARD).options)
    if not it.is_seen:
        return zone
    runs = [(value, 1) for value in it.value]
    if not it.slot.ordered:
        order = {id_: place for place, id_ in enumerate(looks.words.game.names.cards)}
        runs = sorted(Counter(it.value).items(), key=lambda run: order[unmarked(run[0])])
    zone["cards"] = [
        {**card(value, looks), "copies": copies, "key": is_source and key_of(value, CARD)}
        for value, copies in runs
    ]
    zone["piled"] = not is_source and len(runs) > MOST_SPREAD * (1 + is_own)
    return zone


def _stat(it: Held, looks: Looks) -> dict[str, object]:
    type_ = it.slot.type
    item = type_.item or type_
    kind = "dice" if item.die else "number" if type_.kind == "number" else "words"
    if not it.is_seen:
        return {"kind": kind, "hidden": True}
    if it.value in (None, ()) or (item.die and it.value == 0 and not type_.item):
        return {"kind": kind, "items": []}
    values = it.value if item.die and type_.item else [it.value]
    shown = (Shown(value, item if item.die else type_) for value in values)
    items = [
        {"html": looks.html(looks.words.show(one)), "key": item.die and key_of(one.value, item)}
        for one in shown
    ]
    return {"kind": kind, "items": items}
