"""The board and what stands on it, as far as the viewers can see it."""

from collections.abc import Iterator

from rulepress.compose.board_picture import TokenLook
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
    if not (looks.diagrams and looks.board):
        return None
    words, graph, picture = looks.words, looks.diagrams.graph, looks.diagrams.picture
    pieces: list[list[dict[str, object]]] = [[] for _ in graph.places]
    for it in _in_sight(sitting):
        pieces[it.place] += _pieces(it, looks)
    places = [
        {
            "key": key_of(index, PLACE),
            "outline": place.outline,
            "centre": place.centre,
            "size": place.size,
            "name": plain(words.show(Shown(index, PLACE))),
            "pieces": pieces[index],
        }
        for index, place in enumerate(graph.places)
    ]
    source = looks.picture(looks.board)["src"]
    return {"src": source, "size": picture.size, "corner": picture.corner, "places": places}


def _in_sight(sitting: Sitting) -> Iterator[Standing]:
    table, stats = sitting.table, sitting.shown.state.stats
    views = [on_places(table, stats, seat) for seat in sitting.viewers]
    for it in on_places(table, stats):
        if all(it in view for view in views):
            yield it
        elif it.slot.is_zone and isinstance(it.value, tuple):
            yield it._replace(value=(None,) * len(it.value), is_hidden=True)


def _pieces(it: Standing, looks: Looks) -> Iterator[dict[str, object]]:
    words, slot, value = looks.words, it.slot, it.value
    name = plain(words.heading(words.game.names.labels[slot.name]))
    tokens = looks.tokens[slot.name].looks(it, words)
    if slot.is_zone and isinstance(value, tuple):
        for each in value:
            if it.is_hidden:
                yield {"back": looks.back((slot.type.item or CARD).options) or {}}
            else:
                yield {"card": card(each, looks) | {"key": key_of(each, CARD)}}
    elif slot.per_place and (slot.type.item or slot.type).kind != "player":
        html = looks.html(words.show(Shown(value, slot.type)))
        yield {"name": name, "html": html} | _colors(next(tokens))
    else:
        for seat, look in zip(value if isinstance(value, tuple) else (value,), tokens, strict=True):
            owner = plain(words.show(Shown(seat, PLAYER)))
            whose = name if seat is None else words.plain_tool("owned", owner=owner, thing=name)
            yield {
                "name": whose,
                "mark": look.mark,
                "icon": icon(look.icon) if look.icon else "",
            } | _colors(look)


def _colors(look: TokenLook) -> dict[str, object]:
    return {"color": look.color, "ink": contrasting(look.color)}
