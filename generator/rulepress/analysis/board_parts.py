"""A board's share in a game's logic. Where its places lie and how they look is no part of that."""

from collections.abc import Iterator

from rulepress.rules.expressions.board_functions import BOARD_FUNCTIONS
from rulepress.rules.expressions.names import Names
from rulepress.rules.expressions.places import BOARD_WORDS

BOARD = "board"


def board_parts(names: Names) -> Iterator[tuple[str, object, set[str]]]:
    """Each with its key, its meaning, and the names by which an expression draws on it."""
    if not (board := names.board):
        return
    graph = board.graph
    ways = sorted([graph.ids[it.source], graph.ids[it.target], it.name] for it in graph.links)
    spoken_of = {*BOARD_WORDS, *graph.index, *graph.directions}
    spoken_of = {it for it in spoken_of if names.on_board(it)}
    spoken_of |= {it.name for it in BOARD_FUNCTIONS}
    spoken_of |= {name for name, it in names.file.terms.items() if it.condition}
    yield BOARD, {"places": sorted(graph.ids), "ways": ways}, spoken_of
    yield f"{BOARD}.owner", {it.id: it.owner for it in graph.places}, {"owner"}
    yield f"{BOARD}.kind", {it.id: it.kind for it in graph.places}, {"kind"}
    for name in board.facts.keys() - {"kind"}:
        if name in graph.directions or name in graph.declared.links:
            yield f"{BOARD}.{name}", [it for it in ways if it[2] == name], {name}
        else:
            yield f"{BOARD}.{name}", {it.id: it.facts.get(name) for it in graph.places}, {name}
