"""The board and what stands on it, as far as the viewers can see it."""

from collections.abc import Iterator

from rulepress.compose.prose.phrasing import Shown, plain
from rulepress.engine.standing import Standing, on_places
from rulepress.press.pdf.operators import contrasting
from rulepress.press.web.inline import icon
from rulepress.project.playtest.asking import key_of
from rulepress.project.playtest.looks import Looks
from rulepress.project.playtest.sitting import Sitting
from rulepress.project.playtest.things import card
from rulepress.rules.program.types import CARD, PLACE, PLAYER


def board(sitting: Sitting, looks: Looks) -> dict[str, object] | None:
    words = looks.words
    if not words.game.names.board:
        return None
    graph = words.game.names.board.graph
    pieces: list[list[dict[str, object]]] = [[] for _ in graph.places]
    for it in _in_sight(sitting):
        pieces[it.place] += _pieces(it, looks)
    places = []
    for index, (place, standing) in enumerate(zip(graph.places, pieces, strict=True)):
        color = words.color(place.color or "paper")
        places.append(
            {
                "key": key_of(index, PLACE),
                "outline": place.outline,
                "centre": place.centre,
                "size": place.size,
                "label": place.label,
                "name": plain(words.heading(place.name)) if place.name else "",
                "icon": icon(place.icon) if place.icon else "",
                "color": color,
                "ink": contrasting(color),
                "pieces": standing,
            }
        )
    links = {tuple(sorted(it[:2])) for it in graph.links if it.is_declared}
    return {"size": graph.size, "places": places, "links": sorted(links)}


def _in_sight(sitting: Sitting) -> Iterator[Standing]:
    table, stats = sitting.table, sitting.match.state.stats
    views = [on_places(table, stats, seat) for seat in sitting.viewers]
    for it in on_places(table, stats):
        if all(it in view for view in views):
            yield it
        elif it.slot.is_zone and isinstance(it.value, tuple):
            yield it._replace(value=(None,) * len(it.value), is_hidden=True)


def _pieces(it: Standing, looks: Looks) -> Iterator[dict[str, object]]:
    words, slot, value = looks.words, it.slot, it.value
    name = plain(words.heading(words.game.names.labels[slot.name]))
    if slot.is_zone and isinstance(value, tuple):
        for each in value:
            if it.is_hidden:
                yield {"back": looks.back((slot.type.item or CARD).options) or {}}
            else:
                yield {"card": card(each, looks) | {"key": key_of(each, CARD)}}
    elif slot.per_place and (slot.type.item or slot.type).kind != "player":
        yield {"name": name, "html": looks.html(words.show(Shown(value, slot.type)))}
    else:
        for seat in value if isinstance(value, tuple) else (value,):
            owner = plain(words.show(Shown(seat, PLAYER)))
            whose = name if seat is None else words.plain_tool("owned", owner=owner, thing=name)
            yield {"name": whose, "color": looks.seat_color(seat)}
