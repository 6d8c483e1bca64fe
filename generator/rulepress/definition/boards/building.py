"""From a board's declaration to its places and links, with every fault at its place."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from math import hypot, inf, isfinite

from rulepress.definition.boards.graph import BoardGraph, BoardPlace, Link, Point, rows_of
from rulepress.definition.boards.shapes import generated
from rulepress.definition.boards.text_pictures import BLANK, marks_in, meant_by
from rulepress.definition.game.board import MOST_PLACES, Board, DeclaredPlace, PlaceDetails
from rulepress.diagnostics import ContentError, Location, Report, one_of, unknown_name
from rulepress.files.yaml.nodes import Scalar, place_of

NO_PLACE = "#"
_SHAPES = ("grid", "hexes", "track", "ring")
_GOES_WITH = {
    "diagonals": ("grid",),
    "first_row": ("grid", "hexes"),
    "per_row": ("track",),
    "map": _SHAPES,
}
_FARTHEST = 1000
_TOUCHING, _FAR_APART = 0.95, 8


def graph_of(board: Board, report: Report) -> BoardGraph:
    """What is at fault is left out. If that is a place, the map or the shape, checking stops here:
    each mention of a lost place or fact would be told as a fault too."""
    _check_keys(board, report)
    if board.lost_keys & {*_SHAPES}:
        report.raise_if_failed()
    places, exits = generated(board)
    is_free = not places
    try:
        places = places if is_free else _mapped(board, places)
    except ContentError as error:
        report.extend(error.problems)
        report.raise_if_failed()
    index = {place.id: number for number, place in enumerate(places)}
    for id_, kind in board.kinds.items():
        if "position" in kind.typed_fields and not kind.position:
            message, hint = f"this gives no place the kind '{id_}'", "list some, or delete 'at'"
            report.error(kind.where("at"), message, hint, code="bad-board")
        for typed in kind.position:
            with report.catching():
                _give_kind(str(id_), typed, index, places, board)
    for id_, declared in board.places.items():
        with report.catching():
            if is_free:
                places.append(_free_place(id_, declared, places))
            number = len(places) - 1 if is_free else _named(id_, declared, index, places)
            index[str(id_)] = number
            places[number] = replace(places[number], id=str(id_))
            places[number] = _with_own_details(places[number], declared, board)
    if board.places.keys() - index.keys():
        report.raise_if_failed()
    links = [
        Link(index[source], index[target], name)
        for name, leads in exits.items()
        for source, target in leads.items()
        if source in index and target in index
    ]
    if is_free:
        _check_spacing(places, board, report)
    if not (places or board.places or board.lost_keys):
        hint = f"give it {one_of([*_SHAPES, 'places'])}"
        report.error(board.at, "this board has no places", hint, code="bad-board")
    links += _declared_links(board, index, list(exits), report)
    directions = tuple(dict.fromkeys([*exits, *map(str, board.directions)]))
    return BoardGraph(board, _from_the_corner(places), tuple(links), directions, index)


def _check_keys(board: Board, report: Report) -> None:
    shapes = [key for key in _SHAPES if key in board.typed_fields | board.lost_keys]
    for key in shapes[1:]:
        message = f"a board has '{shapes[0]}' or '{key}', not both"
        report.error(board.where(key), message, "delete one", code="conflicting-keys")
    for id_ in (id_ for id_ in board.places if id_ in board.kinds):
        message = f"'{id_}' is both a place and a kind of place"
        report.error(place_of(id_), message, "rename one of them", code="duplicate-name")
    for key, fitting in _GOES_WITH.items():
        if key in board.typed_fields and not set(shapes) & set(fitting):
            message = f"'{key}' goes with {one_of(fitting)}"
            report.error(board.where(key), message, "delete it", code="conflicting-keys")


def _mapped(board: Board, places: list[BoardPlace]) -> list[BoardPlace]:
    if board.map is None:
        return places
    marks, kept = marks_in(board.map, rows_of(places)), []
    kinds = {str(id_): str(id_) for id_ in board.kinds}
    for id_, kind in board.kinds.items():
        if kind.mark in (BLANK, NO_PLACE) or (kind.mark and kinds.get(kind.mark, id_) != id_):
            message = f"the mark '{kind.mark}' already means something"
            raise ContentError.at(kind.where("mark"), message, "choose another", code="bad-board")
        kinds[str(kind.mark or id_)] = str(id_)
    for number, place in enumerate(places):
        if marks[number] == BLANK:
            kept.append(place)
        elif marks[number] != NO_PLACE:
            meant = meant_by(marks[number], "kind of place", kinds)
            kept.append(_of_kind(place, meant, board, marks[number].at))
    return kept


def _give_kind(
    kind: str, typed: Scalar, index: dict[str, int], places: list[BoardPlace], board: Board
) -> None:
    if not places:
        message, hint = "a free map has no squares or numbers", f"give each place 'kind: {kind}'"
        raise ContentError.at(typed.at, message, hint, code="bad-board")
    number = _found(typed, index, _extent(places))
    places[number] = _of_kind(places[number], kind, board, typed.at)


def _named(
    id_: str, declared: DeclaredPlace, index: dict[str, int], places: list[BoardPlace]
) -> int:
    """Which of the generated places it is."""
    if declared.size:
        message = "only a place of a free map has a 'size'"
        raise ContentError.at(declared.where("size"), message, code="conflicting-keys")
    is_placed = "position" in declared.typed_fields
    if len(declared.position) != 1 if is_placed else id_ not in index:
        hint = f"say which it is, as in at: {places[0].label}" if places else ""
        message = f"it is unclear which place '{id_}' is"
        raise ContentError.at(declared.where("at"), message, hint, code="bad-board")
    position = declared.position
    number = _found(position[0], index, _extent(places)) if position else index[id_]
    is_taken = index.get(id_, number) != number
    if is_taken or list(index.values()).count(number) > 1:
        other = id_ if is_taken else places[number].id
        message = f"there is a place called '{other}' already"
        hint = "rename this one" if is_taken else "give each place once"
        raise ContentError.at(place_of(id_), message, hint, code="duplicate-name")
    return number


def _extent(places: list[BoardPlace]) -> str:
    return f"name places one by one, from {places[0].label} to {places[-1].label}"


def _found(typed: Scalar, index: dict[str, int], hint: str = "") -> int:
    """A place of a track also goes by its number."""
    for id_ in (typed, typed.lower(), f"p{typed}"):
        if id_ in index:
            return index[id_]
    raise unknown_name(typed.at, "place", typed, index, hint)


def _free_place(id_: str, declared: DeclaredPlace, others: list[BoardPlace]) -> BoardPlace:
    at = declared.where("at")
    try:
        right, down = map(float, declared.position)
    except ValueError:
        right = down = float("nan")
    if not all(isfinite(it) and abs(it) <= _FARTHEST for it in (right, down)):
        hint = "give how far right and how far down it is, in widths of a place: at: [2, 1.5]"
        raise ContentError.at(at, f"it is unclear where '{id_}' is", hint, code="bad-board")
    if other := next((it for it in others if it.centre == (right, down)), None):
        message = f"'{id_}' is just where '{other.id}' is"
        raise ContentError.at(at, message, "move one of them", code="bad-board")
    if len(others) == MOST_PLACES:
        raise ContentError.at(at, f"a board has at most {MOST_PLACES:,} places", code="over-limit")
    return BoardPlace(str(id_), (right, down), "round", declared.size or (1, 1))


def _check_spacing(places: list[BoardPlace], board: Board, report: Report) -> None:
    """Tells of the first overlap, or of a map that seems to be measured in millimetres."""
    hint = "'at' counts in widths of a place, so neighbours are about 2 apart"
    nearest = inf
    for one, other in combinations(places, 2):
        reach = ((a + b) / 2 for a, b in zip(one.size, other.size, strict=True))
        apart = hypot(
            *((a - b) / r for a, b, r in zip(one.centre, other.centre, reach, strict=True))
        )
        nearest = min(nearest, apart)
        if apart < _TOUCHING:
            at, message = board.places[other.id].where("at"), f"'{other.id}' overlaps '{one.id}'"
            report.warning(at, message, hint, code="bad-board")
            return
    if _FAR_APART < nearest < inf:
        message = f"even the nearest places are {nearest:.0f} widths apart, so the board is huge"
        report.warning(board.where("places"), message, hint, code="bad-board")


def _with_own_details(place: BoardPlace, declared: DeclaredPlace, board: Board) -> BoardPlace:
    if declared.kind and declared.kind not in board.kinds:
        hint = "declare it under 'kinds'"
        raise unknown_name(declared.kind.at, "kind of place", declared.kind, board.kinds, hint)
    if declared.kind:
        place = _of_kind(place, str(declared.kind), board, declared.kind.at)
    owner = declared.owner - 1 if declared.owner else None
    return replace(_with_details(place, place.id, declared), name=declared.name, owner=owner)


def _of_kind(place: BoardPlace, kind: str, board: Board, at: Location) -> BoardPlace:
    if place.kind not in ("", kind):
        message = f"'{place.id}' is of the kind '{place.kind}' already"
        raise ContentError.at(at, message, "a place has one kind", code="bad-board")
    return replace(_with_details(place, kind, board.kinds[kind]), kind=kind)


def _with_details(place: BoardPlace, id_: str, details: PlaceDetails) -> BoardPlace:
    return replace(
        place,
        icon=details.icon or place.icon,
        color=details.color or place.color,
        facts={**place.facts, **details.facts},
        card=id_ if details.has_effect else place.card,
    )


def _declared_links(
    board: Board, index: dict[str, int], built_in: list[str], report: Report
) -> list[Link]:
    links: dict[Link, None] = {}
    taken: dict[tuple[str, int], int] = {}
    for name, chains in (*board.directions.items(), *board.links.items()):
        if name in built_in or (name in board.links and name in board.directions):
            message = f"there is a direction called '{name}' already"
            report.error(place_of(name), message, "rename this", code="duplicate-name")
            continue
        for chain in chains:
            with report.catching():
                for source, target, typed in _steps_in(chain, index):
                    if (
                        name in board.directions
                        and taken.setdefault((name, source), target) != target
                    ):
                        message = f"'{name}' leads two ways from '{typed}'"
                        hint = "write a direction with '>'; ways that branch go under 'links'"
                        raise ContentError.at(typed.at, message, hint, code="bad-board")
                    links[Link(source, target, str(name), is_declared=True)] = None
    return list(links)


def _steps_in(chain: Scalar, index: dict[str, int]) -> Iterator[tuple[int, int, Scalar]]:
    """Each from where, to where, and the first of those as it was typed."""
    if not re.fullmatch(r"\s*\w+(\s*(->|[-–>→])\s*\w+)+\s*", chain):
        hint = "join places with '-' for both ways or '>' for one, as in a - b - c"
        message = f"'{chain[:40]}' is not a chain of places"
        raise ContentError.at(chain.at, message, hint, code="bad-board")
    words = list(re.finditer(r"\w+", chain))
    for first, second in pairwise(words):
        one, other = (
            Scalar.made(it[0], chain.locate(it.start(), len(it[0]))) for it in (first, second)
        )
        source, target = _found(one, index), _found(other, index)
        if source == target:
            raise ContentError.at(other.at, f"'{other}' cannot lead to itself", code="bad-board")
        yield source, target, one
        if chain[first.end() : second.start()].strip() in ("-", "–"):
            yield target, source, other


def _from_the_corner(places: list[BoardPlace]) -> tuple[BoardPlace, ...]:
    left, top = (
        min((it.centre[axis] - it.size[axis] / 2 for it in places), default=0) for axis in (0, 1)
    )

    def moved(centre: Point) -> Point:
        return centre[0] - left, centre[1] - top

    return tuple(replace(place, centre=moved(place.centre)) for place in places)
