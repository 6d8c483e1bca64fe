"""A game's board as a picture and a legend."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from rulepress.compose.board_picture import (
    DASHES,
    BoardPicture,
    EdgeLabel,
    LinkPicture,
    PlacePicture,
)
from rulepress.compose.pieces.boards.colors import color_of, seat_color
from rulepress.compose.pieces.field_maker import FieldMaker, Fields
from rulepress.compose.pieces.field_values import plain_of, words_of
from rulepress.compose.pieces.fields import Field
from rulepress.compose.prose.effects import EffectWording
from rulepress.definition.boards.graph import BoardGraph, BoardPlace
from rulepress.definition.game.board import PlaceDetails
from rulepress.definition.messages import Message

MOST_LETTERS_IN_A_PLACE = 48
"""A longer text goes into the legend."""
RIM, LABELLED_RIM, NAMED_RIM = 0.15, 0.36, 0.5
DIAGRAM_LABELS = 0.62
"""A diagram's places are small, so its labels need more of their width."""


@dataclass(frozen=True, eq=False)
class BoardPicturer:
    graph: BoardGraph
    fields: FieldMaker

    @cached_property
    def printed(self) -> BoardPicture:
        rim = LABELLED_RIM if self.graph.declared.grid else RIM
        return self._picture((rim, rim, rim, rim), is_diagram=False)

    @cached_property
    def diagram(self) -> BoardPicture:
        if self.graph.declared.grid:
            return self._picture((DIAGRAM_LABELS, DIAGRAM_LABELS, RIM, RIM), is_diagram=True)
        beyond = NAMED_RIM if self._is_free else RIM
        sides = 2 * RIM if self._is_free else RIM
        return self._picture((sides, beyond, sides, beyond), is_diagram=True)

    @cached_property
    def legend(self) -> list[Fields]:
        """What the places cannot say for themselves: their symbols, long texts, and the links."""
        board, entries = self.graph.declared, []
        for id_, kind in board.kinds.items():
            is_used = any(it.kind == id_ for it in self.graph.places)
            text = self._text(id_, kind)
            if is_used and (not _is_short(text) or (kind.name and (kind.icon or kind.color))):
                entries.append(self._entry(self._name(kind.name), text, kind.icon, kind.color))
        for place in (it for it in self.graph.places if it.id in board.places):
            if not _is_short(text := self._text(place.id, board.places[place.id])):
                name = self._name(place.name) if place.name else Field(place.label, text.at)
                entries.append(self._entry(name, text, place.icon, place.color))
        for id_, dash in self._dashes.items():
            if label := self.fields.game.names.labels.get(id_):
                entry = self._entry(self._name(label), Field("", label.at), "", "")
                line = Field(DASHES.index(dash) + 1, label.at)
                entries.append(entry | {"line": line, "swatch": Field("", label.at)})
        return entries

    @property
    def _is_free(self) -> bool:
        board = self.graph.declared
        return not (board.grid or board.hexes or board.track or board.ring)

    def _picture(self, rims: tuple[float, float, float, float], is_diagram: bool) -> BoardPicture:
        (left, top, right, bottom), (width, height) = rims, self.graph.size
        board = self.graph.declared
        forward = (it for it in self.graph.links if it.name == "forward" and not it.is_declared)
        return BoardPicture(
            size=(left + width + right, top + height + bottom),
            corner=(left, top),
            places=tuple(self._place(*it, is_diagram) for it in enumerate(self.graph.places)),
            links=tuple(self._links()),
            route=tuple(LinkPicture(it.source, it.target, is_one_way=True) for it in forward),
            edge_labels=tuple(self._edge_labels(top, is_diagram)) if board.grid else (),
            is_free=self._is_free,
            is_diagram=is_diagram,
        )

    def _place(self, index: int, place: BoardPlace, is_diagram: bool) -> PlacePicture:
        board, edition = self.graph.declared, self.fields.edition
        kind, own = board.kinds.get(place.kind), board.places.get(place.id)
        # A kind with a symbol or a colour is in the legend.
        plain_kind = kind.name if kind and not (kind.icon or kind.color) else None
        name = self._name(place.name or plain_kind)
        described = ((place.id, own), (place.kind, kind))
        texts = (self._text(id_, it) for id_, it in described if it and not is_diagram)
        text = next((it for it in texts if it.value), Field("", board.at))
        turn = int(place.facts["row"]) + int(place.facts["column"]) if board.grid else index
        color = place.color or (board.color[turn % len(board.color)] if board.color else "")
        return PlacePicture(
            place.centre,
            place.size,
            place.shape,
            at=(own or kind or board).at,
            label="" if board.grid else place.label,
            name=words_of(name) or (place.id if self._is_free and not place.icon else ""),
            text=words_of(text) if _is_short(text) else "",
            icon=str(place.icon),
            color=color_of(color, edition),
            owner_color="" if place.owner is None else seat_color(place.owner, edition),
        )

    @cached_property
    def _dashes(self) -> dict[str, tuple[float, ...]]:
        names = [*self.graph.declared.links, *self.graph.declared.directions]
        return {str(it): DASHES[index % len(DASHES)] for index, it in enumerate(names)}

    def _links(self) -> Iterator[LinkPicture]:
        declared = {it[:3]: None for it in self.graph.links if it.is_declared}
        for source, target, name in declared:
            is_one_way = (target, source, name) not in declared
            if is_one_way or source < target:
                yield LinkPicture(source, target, is_one_way, self._dashes[name])

    def _edge_labels(self, rim: float, is_diagram: bool) -> Iterator[EdgeLabel]:
        (width, height), sides = self.graph.size, 1 if is_diagram else 2
        columns = {it.centre[0]: int(it.facts["column"]) for it in self.graph.places}
        rows = {it.centre[1]: it.facts["row"] for it in self.graph.places}
        for x, column in columns.items():
            for y in (-rim / 2, height + rim / 2)[:sides]:
                yield EdgeLabel((x, y), ascii_lowercase[column - 1])
        for y, row in rows.items():
            for x in (-rim / 2, width + rim / 2)[:sides]:
                yield EdgeLabel((x, y), row)

    def _name(self, name: Message | None) -> Field:
        return self.fields.text(self.fields.edition.words.heading(name) if name else "", name)

    def _text(self, id_: str, details: PlaceDetails) -> Field:
        words = self.fields.edition.words
        text = (
            EffectWording(words).card_text(id_) if details.has_effect else words.prose(details.text)
        )
        return self.fields.text(text, details.text, details.where("does"))

    def _entry(self, name: Field, text: Field, icon: str | None, color: str | None) -> Fields:
        return {
            "name": name,
            "text": text,
            "icon": Field(str(icon or ""), name.at),
            "swatch": Field(color_of(color or "paper", self.fields.edition), name.at),
            "line": Field("", name.at),
        }


def _is_short(text: Field) -> bool:
    return len(plain_of(text)) <= MOST_LETTERS_IN_A_PLACE
