"""What one seat knows of the stats and zones, pieced together from its events and nothing else."""

from typing import Any

from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.rules.program.counters import copies_in, exchanged
from rulepress.rules.program.instructions import EventSite, Slot


class Memory:
    """A stat is as the seat last saw it. A card that the seat cannot name is None."""

    def __init__(self, table: Tabletop) -> None:
        self._table, self._slots = table, table.game.names.slots
        self.stats: list[Any] = [self._first(slot) for slot in self._slots.values()]

    def see(self, event: Event) -> None:
        site, values = event.site, event.by_name
        match site.kind:
            case "round":
                self._begin_round()
            case "set" | "roll" | "show" if site.subjects:
                self._put(site.subjects[0], values["owner"], values["value"])
            case "choose" | "pick" if site.fills_stats:
                self._answered(values)
            case "move":
                self._moved(site, values)
            case "shuffle":
                self._put(site.subjects[0], values["owner"], _cards(values))
            case "look" | "reorder" if not site.veiled or site.kind == "reorder":
                held, top = self._get(site.subjects[0], values["owner"]), _cards(values)
                self._put(
                    site.subjects[0],
                    values["owner"],
                    held[: max(0, len(held) - len(top))] + top[::-1],
                )
            case "mark":
                held = self._get(site.subjects[0], values["owner"])
                if values["before"] in held:
                    held = exchanged(held, values["before"], values["card"])
                self._put(site.subjects[0], values["owner"], held)

    def _first(self, slot: Slot) -> Any:
        first: Any = self._table.start[slot.index]
        return list(first) if slot.has_owners else first

    def _get(self, name: str, owner: Any) -> Any:
        stored = self.stats[self._slots[name].index]
        return stored if owner is None else stored[owner]

    def _put(self, name: str, owner: Any, value: Any) -> None:
        if owner is None:
            self.stats[self._slots[name].index] = value
        else:
            self.stats[self._slots[name].index][owner] = value

    def _begin_round(self) -> None:
        file = self._table.game.file
        for name in (name for name, stat in file.stats.items() if stat.lasts == "round"):
            self.stats[self._slots[name].index] = self._first(self._slots[name])
        if file.rounds:
            self.stats[self._slots["round"].index] += 1

    def _answered(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            if (slot := self._slots.get(name)) and not slot.is_zone:
                self._put(name, values[""][0] if slot.per_player else None, value)

    def _moved(self, site: EventSite, values: dict[str, Any]) -> None:
        source, target = site.subjects
        held, cards = self._get(source, values["giver"]), _cards(values)
        if site.off_the_top:
            kept = len(held) - len(cards)
            left, cards = held[:kept], held[kept:][::-1] if site.veiled else cards
        else:
            left = _less(held, cards)
        self._put(source, values["giver"], left)
        self._put(target, values["owner"], self._get(target, values["owner"]) + cards)


def _cards(values: dict[str, Any]) -> Any:
    return values["cards"] if "cards" in values else (None,) * values["count"]


def _less(held: tuple[Any, ...], cards: tuple[Any, ...]) -> tuple[Any, ...]:
    left = list(held)
    for card in copies_in(held, cards):
        if card is None or not (card in left or None in left):
            # Any of the cards that were known to be there may be the one that went.
            left = [None] * (len(left) - 1)
        else:
            left.remove(card if card in left else None)
    return tuple(left)
