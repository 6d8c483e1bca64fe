"""The lines on a board: a track's route, links, and the arrows of a move."""

from collections import Counter
from collections.abc import Sequence
from math import atan2, cos, dist, sin

from rulepress.compose.board_picture import PlacePicture
from rulepress.compose.palette import WHITE, mix
from rulepress.press.faces.boards.canvas import BoardCanvas
from rulepress.press.pdf.geometry import Point
from rulepress.press.pdf.operators import paint, polyline

# In widths of a place.
ROUTE, LINK, ARROW, HEAD, HALO = 0.34, 0.055, 0.075, 0.2, 0.025
BEND = 0.16
"""How far a curve swings out, as a share of its length."""
POINTS_ON_A_WAY = 48
THINNEST_ARROW = 1.7
"""In points."""


def draw_route(canvas: BoardCanvas, color: str) -> None:
    steps = (polyline(map(canvas.centre, it[:2])) for it in canvas.picture.route)
    canvas.pen.add(paint("".join(steps), None, mix(color, WHITE, 0.45), ROUTE * canvas.unit))


def draw_route_heads(canvas: BoardCanvas, color: str) -> None:
    for step in canvas.picture.route:
        start, end = canvas.centre(step.source), canvas.centre(step.target)
        size = 0.13 * canvas.unit
        tip = _along(start, end, 0.5 + size / 2 / dist(start, end))
        canvas.pen.add(paint(_head(start, tip, size), color))


def draw_links(canvas: BoardCanvas, color: str) -> None:
    picture, earlier = canvas.picture, Counter[frozenset[int]]()
    for link in picture.links:
        ends, pair = [picture.places[it] for it in link[:2]], frozenset(link[:2])
        bends = (0, 1, -1, 2, -2) if picture.is_free else (1, -1, 2, -2)
        ways = [_curve(ends[0].centre, ends[1].centre, it * BEND) for it in bends]
        if picture.is_free:
            ways.sort(key=lambda way: _strays(way, ends, canvas))
        way = ways[earlier[pair] % len(ways)]
        earlier[pair] += 1
        # Over a grid or a track, a link reaches into its places, to show which they are.
        way = _between(way, ends, 1 if picture.is_free else 0.6)
        _draw(canvas, way, color, LINK, link.dash, has_head=link.is_one_way)


def draw_arrows(canvas: BoardCanvas, color: str) -> None:
    picture = canvas.picture
    for pair in picture.position.arrows:
        start, end = ends = [picture.places[it] for it in pair]
        if picture.is_free or picture.route:
            # It swings clear of the places between, and leaves the tokens at its ends to be read.
            bend, scale = BEND * (dist(start.centre, end.centre) > 1.5), 0.55
        else:
            bend, scale = 0, 0.2
        way = _between(_curve(start.centre, end.centre, bend), ends, scale)
        _draw(canvas, way, color, max(ARROW, THINNEST_ARROW / canvas.unit), (), has_head=True)


def _draw(
    canvas: BoardCanvas,
    way: Sequence[Point],
    color: str,
    width: float,
    dash: Sequence[float],
    *,
    has_head: bool,
) -> None:
    if len(way) < 2:
        return  # Its places touch.
    unit, points = canvas.unit, [canvas.point(it) for it in way]
    size = min(HEAD * unit * width / LINK, dist(points[0], points[-1]) * 0.75)
    shaft = [it for it in points if not has_head or dist(it, points[-1]) >= size * 0.7]
    head = _head(shaft[-1], points[-1], size) if has_head else ""
    line, dashes = polyline(shaft), [it * unit for it in dash]
    halo = paint(line, None, WHITE, (width + 2 * HALO) * unit, dashes, rounded=True)
    halo += paint(head, WHITE, WHITE, 2 * HALO * unit, rounded=True)
    own = paint(line, None, color, width * unit, dashes, rounded=True) + paint(head, color)
    canvas.pen.add(halo + own)


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _head(behind: Point, tip: Point, size: float) -> str:
    angle = atan2(behind[1] - tip[1], behind[0] - tip[0])
    wings = (
        (tip[0] + size * cos(angle + it), tip[1] + size * sin(angle + it)) for it in (-0.5, 0.5)
    )
    return polyline([tip, *wings], closed=True)


def _curve(start: Point, end: Point, bend: float) -> list[Point]:
    x, y = _along(start, end, 0.5)
    pull = x + 2 * bend * (end[1] - start[1]), y - 2 * bend * (end[0] - start[0])
    count = POINTS_ON_A_WAY * min(4, round(dist(start, end) / 2) or 1)
    shares = (step / count for step in range(count + 1))
    return [_along(_along(start, pull, it), _along(pull, end, it), it) for it in shares]


def _covers(place: PlacePicture, point: Point, scale: float = 1) -> bool:
    """As if it were round, and shrunk by that scale."""
    radius = min(place.size) / 2
    gaps = (max(0, abs(point[n] - place.centre[n]) - place.size[n] / 2 + radius) for n in (0, 1))
    return dist(tuple(gaps), (0, 0)) < radius * scale


def _between(way: Sequence[Point], ends: Sequence[PlacePicture], scale: float) -> list[Point]:
    return [it for it in way if not any(_covers(end, it, scale) for end in ends)]


def _strays(way: Sequence[Point], ends: Sequence[PlacePicture], canvas: BoardCanvas) -> bool:
    """Whether it leaves the board, or runs through a place that it does not serve."""
    picture, reach = canvas.picture, dist(way[0], way[-1])
    near = [it for it in picture.places if dist(it.centre, way[0]) < reach + 1 and it not in ends]
    return any(
        not all(0 < point[n] + picture.corner[n] < picture.size[n] for n in (0, 1))
        or any(_covers(place, point, 1.2) for place in near)
        for point in way[::4]
    )
