"""What a seat can see, as the lines that a terminal shows before a question."""

from collections import defaultdict

from rulepress.analysis.examples.pictures import mark_for
from rulepress.compose.prose.phrasing import Phrasing, Shown
from rulepress.definition.boards.graph import BoardGraph
from rulepress.definition.boards.text_pictures import drawn
from rulepress.engine.match import Match
from rulepress.project.play.narration import as_text
from rulepress.project.play.seats import in_sight
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import Value

UNSEEN = "?"


def sight_of(words: Phrasing, match: Match, seat: int) -> list[str]:
    """A line for each stat and zone that has a name. A stat of places gets a picture too."""
    names, seen = words.game.names, defaultdict[str, dict[int | None, Value]](dict)
    for slot, owner, value in in_sight(match, seat):
        seen[slot.name][owner] = value
    lines = []
    for name, values in seen.items():
        slot, label = names.slots[name], names.labels.get(name)
        if not (label and (listed := _listed(words, slot, values))):
            continue
        lines.append(f"{as_text(words.heading(label))}: {' · '.join(listed)}")
        if names.board and slot.per_place and not slot.is_zone:
            marks = [
                mark_for(values[place], slot.type, names) if place in values else UNSEEN
                for place in range(len(names.board.graph.places))
            ]
            lines += (f"  {line}" for line in _picture(names.board.graph, marks))
    return lines


def _listed(words: Phrasing, slot: Slot, values: dict[int | None, Value]) -> list[str]:
    listed, owners = [], words.game.names.owner_type(slot)
    for owner, value in values.items():
        if value not in (None, ()) and not (slot.per_place and value == slot.type.blank):
            whose = "" if owner is None else f"{words.show(Shown(owner, owners))} "
            listed.append(as_text(whose + words.show(Shown(value, slot.type))))
    return listed


def _picture(graph: BoardGraph, marks: list[str]) -> list[str]:
    """Squares and hexes are chosen by name, so each row ends with its first and its last."""
    lines = drawn(graph, marks)
    if not (graph.declared.grid or graph.declared.hexes):
        return lines
    width, places = max(map(len, lines)), graph.places
    return [
        f"{line:<{width}}   {places[row[0]].label}–{places[row[-1]].label}"
        for line, row in zip(lines, graph.rows, strict=True)
    ]
