"""Where a table's seats and piles go in a picture of a given width."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.compose.blocks import Origin
from rulepress.compose.figures import Group, Pile
from rulepress.compose.table_plan import TablePlan
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.galleries import SetPile, set_pile, wrapped
from rulepress.press.flow.pen import Area, SetText
from rulepress.press.flow.typesetter import Measure

ZOOMS = (0.3, 0.26, 0.225, 0.195, 0.17, 0.15, 0.13, 0.11, 0.09)
"""The scales of a poker card at a seat that are tried, until all fits."""
MIDDLE_ZOOM, MAT_ZOOM = 1.25, 1.9
"""There is more room in the middle, and what has piles lying on it needs more again."""
AMPLE_ZOOM, AMPLE_HEIGHT, USUAL_HEIGHT = 0.16, 90 * MM, 110 * MM
"""Piles that are large enough anyway are not worth a tall picture."""
TALLEST, TALLEST_CROWDED, TALLEST_BOARD = 0.58, 0.7, 0.23
"""As shares of the column."""
FLATTEST, NARRATORS_END = 0.4, 0.3
"""As shares of the width."""
NARROWEST_SEAT_EMS = 5


@dataclass(frozen=True, slots=True)
class PlacedPile:
    pile: Pile
    picture: SetPile
    x: float
    y: float

    def moved(self, x: float, y: float) -> "PlacedPile":
        return replace(self, x=self.x + x, y=self.y + y)


@dataclass(frozen=True, slots=True)
class PlacedSeat:
    name: SetText
    name_y: float
    """The middle of its name, which is centred on `area`."""
    area: Area
    piles: list[PlacedPile]


@dataclass(frozen=True, slots=True)
class Seating:
    height: float
    table: Area
    middle: list[PlacedPile]
    seats: list[PlacedSeat]

    @property
    def piles(self) -> list[PlacedPile]:
        return self.middle + [pile for seat in self.seats for pile in seat.piles]


def seating(plan: TablePlan, measure: Measure, origin: Origin | None) -> Seating | None:
    """None if there is too much for a picture of this size."""
    arranger, typesetter = _Arranger(plan, measure, origin), measure.typesetter
    if arranger.seat_width < NARROWEST_SEAT_EMS * typesetter.em:
        return None
    for zoom in ZOOMS:
        tallest = min(
            TALLEST * typesetter.room, AMPLE_HEIGHT if zoom > AMPLE_ZOOM else USUAL_HEIGHT
        )
        if (arranged := arranger.at(zoom)).height <= tallest:
            break
    return arranged if arranged.height <= TALLEST_CROWDED * typesetter.room else None


class _Arranger:
    """Half the seats are along the far edge, half along the near one, and a narrator at the end."""

    def __init__(self, plan: TablePlan, measure: Measure, origin: Origin | None) -> None:
        self.plan, self.typesetter, self.origin = plan, measure.typesetter, origin
        self.width, self.gap = measure.width, measure.typesetter.em * 0.75
        half = min(math.ceil(len(plan.seats) / 2), len(plan.seats) - 1)
        self.far, self.near = plan.seats[:half], plan.seats[half:][::-1]
        if self.typesetter.document.right_to_left:
            # The page is mirrored, and clockwise is not.
            self.far, self.near = self.far[::-1], self.near[::-1]
        self.margin = self.gap * 1.6
        self.inside = self.width - 2 * self.margin
        self.seat_width = self.inside / max(len(self.far), len(self.near))

    def at(self, zoom: float) -> Seating:
        gap = self.gap
        edge = max(self._name(it).height for it in self.plan.seats) / 2 + gap * 0.3
        seats = {it: self._seat(it, zoom, self.seat_width - gap) for it in self.plan.seats}
        far, near = (
            max([0, *(seats[it].area[3] for it in side)]) for side in (self.far, self.near)
        )
        middle, narrator = self._middle(zoom)
        between = max([_height(middle), *(it.area[3] + edge for it in narrator)])
        top = edge + gap * 1.45
        height = max(far + between + near + 2 * top + 1.8 * gap, self.width * FLATTEST)
        centre, placed = (height + far - near) / 2, []
        for seat, x in self._along(self.far):
            placed.append(replace(_moved(seats[seat], x, top), name_y=edge))
        for seat, x in self._along(self.near):
            lying = _moved(seats[seat], x, height - top - seats[seat].area[3])
            placed.append(replace(lying, name_y=height - edge))
        end = self.margin + gap / 2 + self.width * NARRATORS_END / 2
        placed += (_moved(it, end, centre + (edge - it.area[3]) / 2) for it in narrator)
        middle = [it.moved(0, centre - _height(middle) / 2) for it in middle]
        return Seating(height, (0, edge, self.width, height - 2 * edge), middle, placed)

    def _name(self, group: Group) -> SetText:
        style = self.typesetter.label(color=self.typesetter.paper, align="center")
        room = min(self.seat_width - 3 * self.gap, self.width / 5)
        return self.typesetter.set(group.title, style, room, self.origin, least=0.3)

    def _along(self, side: Sequence[Group]) -> Iterator[tuple[Group, float]]:
        for index, seat in enumerate(side):
            yield seat, self.margin + (index + 0.5) * self.inside / len(side)

    def _seat(self, group: Group, zoom: float, room: float, below: float = 0) -> PlacedSeat:
        """Centred on an x of 0. Its piles start that much further `below` its top."""
        name, gap = self._name(group), self.gap
        rows = self._in_rows(group.piles, zoom, room - 2 * gap, gap * 0.9)
        piles = [it.moved(0, gap * 1.2 + below) for it in rows]
        width = max([name.used + 4 * gap, *(2 * (gap - it.x) for it in piles)])
        height = _height(piles) + gap if piles else 0
        return PlacedSeat(name, 0, (-width / 2, 0, width, height), piles)

    def _middle(self, zoom: float) -> tuple[list[PlacedPile], list[PlacedSeat]]:
        plan = self.plan
        end = self.width * NARRATORS_END if plan.narrator else 0
        lying = {it.pile for it in plan.spots}
        free = [it for index, it in enumerate(plan.middle) if index not in lying]
        rows = self._in_rows(
            free, zoom * MIDDLE_ZOOM, self.inside - end - self.gap * 3, self.gap * 1.6
        )
        piles = [it.moved((self.width + end) / 2, 0) for it in rows]
        narrator = [self._seat(plan.narrator, zoom * 0.8, end, self.gap)] if plan.narrator else []
        return piles + list(self._on_spots(piles)), narrator

    def _on_spots(self, placed: Sequence[PlacedPile]) -> Iterator[PlacedPile]:
        """At the scale of what they lie on."""
        by_pile, sizes = {it.pile: it for it in placed}, self.typesetter.card_sizes
        for spot in self.plan.spots:
            pile, under = self.plan.middle[spot.pile], by_pile[self.plan.middle[spot.on]]
            scale = under.picture.width / sizes[under.pile.faces[0].id][0]
            widest = max((sizes[it.id][0] * scale for it in pile.faces), default=math.inf)
            picture = set_pile(pile, self.typesetter, scale, widest)
            x = under.x + spot.across * under.picture.width - picture.width / 2
            y = under.y + spot.down * under.picture.height - picture.height / 2
            yield PlacedPile(pile, picture, x, y)

    def _in_rows(
        self, piles: Sequence[Pile], zoom: float, room: float, gap: float
    ) -> list[PlacedPile]:
        """Centred on an x of 0."""
        mats = {self.plan.middle[it.on] for it in self.plan.spots} | {self.plan.board}
        zooms = (zoom * MAT_ZOOM / MIDDLE_ZOOM if it in mats else zoom for it in piles)
        tallest = {self.plan.board: TALLEST_BOARD * self.typesetter.room}
        pictures = (
            set_pile(it, self.typesetter, to, room, tallest.get(it, math.inf))
            for it, to in zip(piles, zooms, strict=True)
        )
        unplaced = [PlacedPile(*it, 0, 0) for it in zip(piles, pictures, strict=True)]
        placed, top = [], 0.0
        for row in wrapped(unplaced, lambda it: it.picture.width, room, gap):
            x, height = (gap - sum(it.picture.width + gap for it in row)) / 2, _height(row)
            for it in row:
                placed.append(it.moved(x, top + (height - it.picture.height) / 2))
                x += it.picture.width + gap
            top += height + gap
        return placed


def _height(piles: Sequence[PlacedPile]) -> float:
    return max((it.y + it.picture.height for it in piles), default=0)


def _moved(seat: PlacedSeat, x: float, y: float) -> PlacedSeat:
    left, top, width, height = seat.area
    piles = [it.moved(x, y) for it in seat.piles]
    return PlacedSeat(seat.name, seat.name_y + y, (left + x, top + y, width, height), piles)
