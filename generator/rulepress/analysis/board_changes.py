"""What a stretch of play does to a board, for a diagram to show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from rulepress.definition.boards.graph import BoardGraph
from rulepress.engine.standing import Standing, on_places
from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import Value

MOST_ARROWS = 24
"""More would hide the board."""

_Step = tuple[int, int]


@dataclass(frozen=True, eq=False)
class BoardChange:
    table: Tabletop
    before: tuple[Standing, ...]
    after: tuple[Standing, ...]
    moves: tuple[_Step, ...] = ()
    """Of pieces and cards, each from a place to a place."""
    spread: tuple[_Step, ...] = ()
    """The steps by which a change ran on from a chosen place, as when a line is turned over."""
    chosen: tuple[int, ...] = ()

    @property
    def changed(self) -> tuple[int, ...]:
        return tuple(sorted({it.place for it in self._differing}))

    @property
    def arrows(self) -> tuple[_Step, ...]:
        arrows = tuple(dict.fromkeys(self.spread + self.moves))
        return arrows if len(arrows) <= MOST_ARROWS else ()

    @property
    def is_told_by_arrows(self) -> bool:
        """Pawns have moved and nothing else, so one picture says it all."""
        ends = {place for step in self.arrows for place in step}
        return all(it.place in ends and not it.slot.per_place for it in self._differing)

    @cached_property
    def _differing(self) -> list[Standing]:
        counts = Counter((it.slot.name, it.place, it.value) for it in self.after)
        counts.subtract((it.slot.name, it.place, it.value) for it in self.before)
        return [it for it in self.before + self.after if counts[it.slot.name, it.place, it.value]]


def board_change(
    table: Tabletop, before: Sequence[Value], after: Sequence[Value], events: Sequence[Event]
) -> BoardChange | None:
    """None without a board, or if the stats afterwards are not known."""
    if not (board := table.game.names.board) or not after:
        return None
    chosen = tuple(dict.fromkeys(_chosen(events)))
    unmoved = takewhile(lambda it: it.site.kind != "go", events)
    touched = {_place(it, "owner") for it in unmoved if it.site.kind == "set"}
    spread = (_spread(board.graph, it, touched) for it in chosen if it in touched)
    return BoardChange(
        table,
        tuple(on_places(table, before or after)),
        tuple(on_places(table, after)),
        tuple(_moves(events)),
        tuple(step for steps in spread for step in steps),
        chosen,
    )


def _place(event: Event, name: str) -> int | None:
    value = event.by_name.get(name)
    return value if isinstance(value, int) and event.site.types[name].kind == "place" else None


def _chosen(events: Sequence[Event]) -> Iterator[int]:
    for event in (it for it in events if it.site.kind == "choose"):
        places = (_place(event, name) for name in event.site.types)
        yield from (it for it in places if it is not None)


def _moves(events: Sequence[Event]) -> Iterator[_Step]:
    names = {"go": ("source", "target"), "move": ("giver", "owner")}
    for event in (it for it in events if it.site.kind in names):
        source, target = (_place(event, name) for name in names[event.site.kind])
        if source is not None and target is not None and source != target:
            yield source, target


def _spread(graph: BoardGraph, start: int, touched: set[int | None]) -> Iterator[_Step]:
    """In each direction, as far as places were touched. On a circuit, one may be passed over."""
    leads = defaultdict[str, dict[int | None, int]](dict)
    for link in graph.links:
        leads[link.name][link.source] = link.target
    for direction in graph.directions:
        lead, left = leads[direction], touched - {start}
        is_own, way = direction in graph.declared.directions, [start]
        while True:
            there = lead.get(way[-1])
            if is_own and there not in left:
                there = lead.get(there)
            if there is None or there not in left:
                break
            way.append(there)
            left.remove(there)
        is_straight = not (is_own or graph.declared.track or graph.declared.ring)
        yield from pairwise([start, way[-1]] if is_straight and way[1:] else way)
