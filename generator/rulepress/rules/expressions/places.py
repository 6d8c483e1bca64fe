"""What a board lets expressions speak of: its places, and what each has after a dot."""

import ast
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rulepress.definition.boards.graph import BoardGraph
from rulepress.definition.game.declarations import WHOLE_NUMBER
from rulepress.definition.game.printed_parts import Card
from rulepress.definition.messages import Message
from rulepress.diagnostics import Report
from rulepress.files.yaml.nodes import Scalar, place_of
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import (
    DIRECTION,
    NUMBER,
    PLACE,
    PLAYER,
    Type,
    Typed,
    Value,
    all_different,
    list_of,
)

BOARD_WORDS = ("board", "directions", "nowhere")
"""The names that mean something in a game with a board."""
_ON_CARDS = {"name", "text", "does", "do", "examples", "icon"}
"""Not its colour: that is a ground to print on, and too pale to print its name in."""


class PlaceFact(NamedTuple):
    type: Type
    of_place: tuple[Value, ...]

    def of(self, place: Typed) -> Typed:
        """A place that is named is looked up now, since Python warns of much that constants do."""
        template = "values[place]"
        if isinstance(place.code, ast.Constant):
            if isinstance(place.code.value, int):
                return Typed(constant(self.of_place[place.code.value]), self.type)
            template = "routes.everywhere[place]"
        return Typed(expression(template, values=constant(self.of_place), place=place), self.type)


def owner_of_place(place: Typed) -> Typed:
    return Typed(expression("owners[place]", place=place), PLAYER)


class BoardNames:
    def __init__(self, graph: BoardGraph) -> None:
        self.graph = graph
        self.place = replace(PLACE, options=frozenset(graph.index), places=graph.ids)
        self.places = replace(all_different(list_of(self.place)), is_sorted=True)
        self.direction = Type("word", options=frozenset(graph.directions))

    def named(self, id_: str) -> Typed | None:
        graph = self.graph
        if id_ == "board":
            return Typed(constant(tuple(range(len(graph.places)))), self.places)
        if id_ == "directions":
            return Typed(constant(graph.directions), replace(self.places, item=self.direction))
        if id_ == "nowhere":
            return Typed(constant(None), self.place)
        if id_ in graph.index:
            return Typed(constant(graph.index[id_]), self.place)
        if id_ in graph.directions or id_ in graph.declared.kinds:
            return Typed(constant(id_), Type("word", options=frozenset([id_])))
        return None

    def fitted(self, type_: Type) -> Type:
        """A function's type, with this board's places and directions."""
        if type_.item:
            return replace(type_, item=self.fitted(type_.item))
        return self.direction if type_ is DIRECTION else self.place if type_ is PLACE else type_

    @cached_property
    def facts(self) -> dict[str, PlaceFact]:
        """All that a place has after a dot and that play cannot change, but for its owner."""
        graph = self.graph
        names = dict.fromkeys(str(name) for place in graph.places for name in place.facts)
        facts = {it: self._fact([place.facts.get(it) for place in graph.places]) for it in names}
        if kinds := frozenset(map(str, graph.declared.kinds)):
            of_place = tuple(place.kind or None for place in graph.places)
            facts["kind"] = PlaceFact(Type("word", options=kinds), of_place)
        for name in graph.directions:
            exits = tuple(it[0] if it else None for it in graph.leads(name))
            facts[name] = PlaceFact(self.place, exits)
        return facts | {
            str(name): PlaceFact(self.places, graph.leads(name)) for name in graph.declared.links
        }

    def _fact(self, typed: list[str | None]) -> PlaceFact:
        """As on cards, a place that lacks a number has zero."""
        given, index = [str(it) for it in typed if it], self.graph.index
        if all(map(WHOLE_NUMBER.fullmatch, given)):
            return PlaceFact(NUMBER, tuple(int(it or 0) for it in typed))
        if all(it in index for it in given):
            return PlaceFact(self.place, tuple(index[it] if it else None for it in typed))
        words = Type("word", options=frozenset(given))
        return PlaceFact(words, tuple(str(it) if it else None for it in typed))

    @cached_property
    def own_ids(self) -> dict[str, Message | None]:
        """Those that the author chose, each with its name. `d6` gives way to a die of that name."""
        board = self.graph.declared
        chosen = (
            id_ for id_, it in board.places.items() if it.position or it.name or it.has_effect
        )
        return {id_: board.details[id_].name for id_ in (*board.kinds, *chosen)}

    def cards(self) -> dict[str, Card]:
        """What a place does is a card that lies under it for good, and is in no deck."""
        cards = {}
        for id_, it in self.graph.declared.details.items():
            if it.has_effect or it.examples:
                index = self.graph.index.get(id_)
                label = "" if index is None else self.graph.places[index].label
                name = Message(Scalar.made(label or id_, place_of(id_)), is_name=True)
                shared = {key: getattr(it, key) for key in it.typed_fields & _ON_CARDS}
                cards[str(id_)] = Card(name=name).replacing(**shared).placed_as(it)
        return cards

    def check_dots(self, changing: Mapping[str, object], report: Report) -> None:
        """No two things that a place has after a dot may share a name."""
        board = self.graph.declared
        generated: tuple[str, ...] = ("number",) if board.track or board.ring else ()
        generated += ("row", "column") if board.grid or board.hexes else ()
        taken = {"kind", "owner", *generated, *self.graph.directions} - board.directions.keys()
        facts = {name: name for it in board.details.values() for name in it.facts}
        for name in (*board.directions, *board.links, *facts.values(), *changing):
            if name in taken:
                message = f"a place has something called '{name}' already"
                report.error(place_of(name), message, "rename this", code="duplicate-name")
            taken.add(name)
