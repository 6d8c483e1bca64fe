"""An SVG gradient as a PDF shading."""

from collections.abc import Callable
from itertools import pairwise

from fontTools.misc.transform import Identity, Transform

from rulepress.press.pdf.operators import numbers, rgb
from rulepress.press.svg import values
from rulepress.press.svg.paths import SvgOutline
from rulepress.press.svg.tree import MOST_DEPTH, SvgElement, SvgError

MOST_STOPS = 1000


def shading(
    gradient: SvgElement,
    find: Callable[[str], SvgElement],
    outline: SvgOutline,
    viewport: values.Size,
) -> tuple[Transform, str] | None:
    """The gradient's coordinates and its shading dictionary. None if it paints nothing."""
    attributes, stops = _inherited(gradient, find)
    if attributes.get("spreadMethod", "pad") != "pad":
        raise SvgError("a gradient that repeats is not supported")
    matrix = Identity
    if attributes.get("gradientUnits") != "userSpaceOnUse":
        left, top, right, bottom = outline.bounds()
        matrix, viewport = Transform(right - left, 0, 0, bottom - top, left, top), (1, 1)
    if not stops or not (matrix.xx and matrix.yy):
        return None

    def length(name: str, default: str) -> float:
        return values.length(name, attributes.get(name, default), viewport)

    if gradient.tag == "linearGradient":
        kind = 2
        places = [length("x1", "0"), length("y1", "0"), length("x2", "100%"), length("y2", "0")]
    else:
        kind = 3
        cx, cy = length("cx", "50%"), length("cy", "50%")
        focus = length("fx", str(cx)), length("fy", str(cy)), length("fr", "0")
        places = [*focus, cx, cy, length("r", "50%")]
    return (
        matrix.transform(values.transform(attributes.get("gradientTransform", ""))),
        f"<</ShadingType {kind}/ColorSpace/DeviceRGB/Extend[true true]"
        f"/Coords[{numbers(*places, places=6)}]/Function{_blend(stops)}>>",
    )


def _inherited(
    gradient: SvgElement, find: Callable[[str], SvgElement]
) -> tuple[dict[str, str], list[SvgElement]]:
    """A gradient takes what it lacks from the one that it refers to."""
    attributes: dict[str, str] = {}
    stops: list[SvgElement] = []
    for _ in range(MOST_DEPTH):
        attributes = gradient.attributes | attributes
        stops = stops or [child for child in gradient.children if child.tag == "stop"]
        if "href" not in gradient.attributes:
            return attributes, stops
        gradient = find(gradient.attributes["href"])
    raise SvgError("its gradients refer to each other in a circle")


def _blend(elements: list[SvgElement]) -> str:
    if len(elements) > MOST_STOPS:
        raise SvgError(f"a gradient is over the limit of {MOST_STOPS} stops")
    stops, offset = [], 0.0
    for stop in (element.attributes for element in elements):
        offset = max(offset, values.share("offset", stop.get("offset", "0")))
        color, alpha = values.color(stop.get("stop-color", "black"), stop.get("color", "black"))
        if alpha * values.share("stop-opacity", stop.get("stop-opacity", "1")) < 1:
            raise SvgError("a see-through gradient is not supported")
        stops.append((offset, numbers(*rgb(color))))
    stops = [(0, stops[0][1]), *stops, (1, stops[-1][1])]
    steps = [(end, one, other) for (start, one), (end, other) in pairwise(stops) if end > start]
    functions = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{one}]/C1[{other}]>>" for _, one, other in steps
    )
    bounds = numbers(*(end for end, _, _ in steps[:-1]), places=6)
    return (
        f"<</FunctionType 3/Domain[0 1]/Functions[{functions}]"
        f"/Bounds[{bounds}]/Encode[{'0 1 ' * len(steps)}]>>"
    )
