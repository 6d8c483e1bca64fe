"""`clock`: a circle of segments, filled clockwise from the top."""

from math import cos, pi, sin, sqrt, tau

from rulepress.compose.pieces.tracks import filled_numbers, track_of
from rulepress.definition.layouts.kinds import ClockElement
from rulepress.diagnostics import ContentError
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.faces.elements.track import FILLED_COLOR, add_cross
from rulepress.press.pdf.geometry import Box, Point
from rulepress.press.pdf.operators import clipped, ellipse, paint, polyline

FEWEST_SEGMENTS, MOST_SEGMENTS = 2, 24
RIM, SPOKE = 1.4, 0.7


@draw_content.register
def _draw(element: ClockElement, box: Box, pen: FacePen) -> None:
    source = pen.scope.value(element.clock)
    track = track_of(source, MOST_SEGMENTS)
    numbers = range(track.low or 1, track.high + 1)
    if not FEWEST_SEGMENTS <= (count := len(numbers)) <= MOST_SEGMENTS:
        message = f"a clock has {FEWEST_SEGMENTS} to {MOST_SEGMENTS} segments, not {count}"
        raise ContentError.at(source.at, message, "for more, use a track", code="bad-value")
    centre, radius = box.centre, max(0, box.shorter_side - RIM) / 2

    def point(segments: float, reach: float) -> Point:
        angle = tau * segments / count
        return centre[0] + reach * sin(angle), centre[1] + reach * cos(angle)

    face, ink = ellipse(*centre, radius), pen.ink(element.color, box)
    pen.add(paint(face, pen.resources.theme.colors["paper"]))
    if filled := len(filled_numbers(track, element.filled, pen.scope)):
        # A fan that reaches past the rim, and is cut to it.
        fan = [centre, *(point(half / 2, 2 * radius) for half in range(2 * filled + 1))]
        shade = pen.color(element.filled_color, FILLED_COLOR)
        pen.add(clipped(face, paint(polyline(fan, closed=True), shade)))
    spokes = "".join(polyline([centre, point(index, radius)]) for index in range(count))
    pen.add(paint(spokes, None, ink, SPOKE, rounded=True) + paint(face, None, ink, RIM))
    if element.fillable:
        # Each box lies in the largest circle that its segment holds, so that none overlap.
        reach = radius / (1 + sin(pi / count))
        side = (radius - reach) * sqrt(2)
        name = element.clock.lone.name if element.clock.lone else element.id or "clock"
        for index, number in enumerate(numbers):
            x, y = point(index + 0.5, reach)
            add_cross(f"{name}-{number}", Box(x - side / 2, y - side / 2, side, side), pen)
