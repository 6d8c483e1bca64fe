"""Line art as PDF vectors: shapes in plain colours, groups, reuse, simple clips and opacity.

The reader is strict. At anything else it raises ValueError, and the drawing is left to resvg.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from rulepress.files.pictures.svg import MOST_DEPTH, MOST_ELEMENTS
from rulepress.press.pdf.operators import fill_color, number, numbers, rectangle, stroke_color
from rulepress.press.pdf.surface import Form, Surface
from rulepress.press.svg import values
from rulepress.press.svg.document import SvgDocument
from rulepress.press.svg.paths import SHAPES, SvgOutline

MOST_DRAWN_BYTES = 16 << 20

Step: TypeAlias = str | Callable[[Surface], str]
"""Operators, or what gives them once there is a PDF to hold their resources."""
Style: TypeAlias = Mapping[str, str]

_INHERITED = {
    "color": "#000000ff",
    "fill": "#000000ff",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_ONLY_WHEN_NAMED = (
    *("defs", "symbol", "clipPath", "linearGradient", "radialGradient"),
    *("filter", "marker", "mask", "pattern"),
)
_NOT_PLAIN = (
    *("filter", "mask", "marker-start", "marker-mid", "marker-end"),
    *("mix-blend-mode", "transform-origin"),
)
# The path parser skips what it does not know, where a browser stops.
_PATH_DATA = re.compile(r"([Mm][-+.,\d\seEMmLlHhVvCcSsQqTtAaZz]*)?")
_EVERYWHERE = (-1e5, -1e5, 1e5, 1e5)


@dataclass(frozen=True, slots=True)
class LineArt:
    width: float
    height: float
    steps: tuple[Step, ...]

    def store(self, surface: Surface) -> Form:
        form = surface.form(_ops(self.steps, surface), (0, 0, self.width, self.height))
        to_unit_square = numbers(1 / self.width, 0, 0, -1 / self.height, 0, 1, places=10)
        return Form(f"{to_unit_square} cm {form.ops}", form.reference)


def line_art(drawing: SvgDocument) -> LineArt | None:
    """None unless all of the drawing is plain."""
    if drawing.size is None:
        return None
    try:
        steps = _LineArtReader(drawing.root, drawing.size).steps(drawing.root, _INHERITED)
    except ValueError:
        return None
    return LineArt(*drawing.size, ("0 g 0 G [] 0 d ", *steps))


class _LineArtReader:
    def __init__(self, root: Element, size: values.Size) -> None:
        self._by_id = {f"#{it.get('id')}": it for it in reversed(list(root.iter()))}
        self._viewport = size
        self._parts = self._bytes = self._depth = 0

    def steps(self, element: Element, outer: Style, use: Element | None = None) -> list[Step]:
        self._spend(element)
        is_drawn = element.tag not in _ONLY_WHEN_NAMED or (
            use is not None and element.tag == "symbol"
        )
        if not is_drawn or element.get("display") == "none":
            return []
        own = {key: it for key, it in element.items() if key in outer and it != "inherit"}
        self._depth += 1
        content = self._content(element, {**outer, **own}, use)
        self._depth -= 1
        if (opacity := values.opacity(element.get("opacity", "1"))) < 1:
            content = [partial(_see_through, tuple(content), opacity)]
        state = values.matrix_ops(_transform_of(element))
        if (clip := element.get("clip-path", "none")) != "none":
            state += self._clip(self._find(values.reference(clip)[0]))
        return [f"q {state}", *content, "Q\n"] if state else content

    def _length(self, name: str, value: str) -> float:
        return values.length(name, value, self._viewport)

    def _find(self, name: str) -> Element:
        if name not in self._by_id:
            raise ValueError(name)
        return self._by_id[name]

    def _spend(self, element: Element) -> None:
        """Counts each reuse, by which a small file could ask for any amount of drawing."""
        self._parts += 1
        self._bytes += sum(map(len, element.attrib.values()))
        is_too_much = self._parts > MOST_ELEMENTS or self._bytes > MOST_DRAWN_BYTES
        if is_too_much or self._depth > MOST_DEPTH:
            raise ValueError(element.tag)

    def _content(self, element: Element, style: Style, use: Element | None) -> list[Step]:
        if any(element.get(name, "none") not in ("none", "normal") for name in _NOT_PLAIN):
            raise ValueError(element.tag)
        if element.tag in SHAPES:
            return self._shape(element, style) if style["visibility"] == "visible" else []
        if element.tag == "use":
            target, shift = self._find(element.get("href", "")), self._offset(element)
            return [f"q {values.matrix_ops(shift)}", *self.steps(target, style, element), "Q\n"]
        if element.tag in ("svg", "symbol"):
            return self._in_viewport(element, style, use)
        if element.tag in ("g", "a"):
            return self._children(element, style)
        raise ValueError(element.tag)

    def _children(self, element: Element, style: Style) -> list[Step]:
        return [step for child in element for step in self.steps(child, style)]

    def _offset(self, element: Element) -> Transform:
        return Identity.translate(*(self._length(n, element.get(n, "0")) for n in "xy"))

    def _in_viewport(self, element: Element, style: Style, use: Element | None) -> list[Step]:
        sizes = element.attrib | ({} if use is None else use.attrib)
        width, height = (self._length(n, sizes.get(n, "100%")) for n in ("width", "height"))
        state = values.matrix_ops(self._offset(element))
        if element.get("overflow") not in ("visible", "auto"):
            state += f"{rectangle(0, 0, width, height)}W n "
        outer = self._viewport
        matrix, self._viewport = values.view(element.attrib, (width, height))
        content = self._children(element, style)
        self._viewport = outer
        return [f"q {state}{values.matrix_ops(matrix)}", *content, "Q\n"]

    def _clip(self, clip: Element) -> str:
        """Of one shape: the union of several is more than a PDF's clip can say."""
        (shape,) = parts = list(clip)
        matrix = _transform_of(clip).transform(_transform_of(shape))
        if shape.tag == "use":
            matrix = matrix.transform(self._offset(shape))
            parts.append(shape := self._find(shape.get("href", "")))
            matrix = matrix.transform(_transform_of(shape))
        said = {key: it for part in (clip, *parts) for key, it in part.items()}
        is_odd = said.get("display") == "none" or said.get("visibility", "visible") != "visible"
        by_box = said.get("clipPathUnits") == "objectBoundingBox"
        if clip.tag != "clipPath" or is_odd or by_box or "clip-path" in said:
            raise ValueError(clip.tag)
        self._spend(shape)
        path = self._outline(shape, matrix).ops or "0 0 0 0 re "
        return f"{path}W{'*' * (said.get('clip-rule') == 'evenodd')} n "

    def _outline(self, shape: Element, matrix: Transform = Identity) -> SvgOutline:
        if shape.tag not in SHAPES or not _PATH_DATA.fullmatch(shape.get("d", "")):
            raise ValueError(shape.tag)
        return SvgOutline(shape.tag, shape.attrib, self._length, matrix)

    def _shape(self, element: Element, style: Style) -> list[Step]:
        self._bytes += sum(map(len, style.values()))
        if not (outline := self._outline(element)).ops:
            return []
        # PDF readers show a filled line as a hairline.
        fill = self._fill(outline, style) if outline.has_area else []
        stroke = self._stroke(outline, style)
        stroke_first = "stroke" in style["paint-order"].partition("fill")[0]
        return stroke + fill if stroke_first else fill + stroke

    def _fill(self, outline: SvgOutline, style: Style) -> list[Step]:
        rule = "*" * (style["fill-rule"] == "evenodd")
        color, alpha = values.color(style["fill"], style["color"])
        opacity = alpha * values.opacity(style["fill-opacity"])
        return _painted(opacity, f"{fill_color(color)}{outline.ops}f{rule} ")

    def _stroke(self, outline: SvgOutline, style: Style) -> list[Step]:
        color, alpha = values.color(style["stroke"], style["color"])
        if not alpha or (width := self._length("stroke-width", style["stroke-width"])) <= 0:
            return []
        cap = {"round": 1, "square": 2}.get(style["stroke-linecap"], 0)
        join = {"round": 1, "bevel": 2}.get(style["stroke-linejoin"], 0)
        miter = max(1, self._length("stroke-miterlimit", style["stroke-miterlimit"]))
        state = f"{stroke_color(color)}{number(width, 5)} w {cap} J {join} j {number(miter)} M "
        pattern = style["stroke-dasharray"].replace(",", " ").replace("none", "").split()
        dashes = [self._length("stroke-dasharray", dash) for dash in pattern]
        if sum(dashes) > 0.001 and min(dashes) >= 0:
            phase = self._length("stroke-dashoffset", style["stroke-dashoffset"])
            state += f"[{numbers(*dashes, places=5)}] {number(phase % (2 * sum(dashes)))} d "
        opacity = alpha * values.opacity(style["stroke-opacity"])
        return _painted(opacity, f"{state}{outline.ops}S ")


def _transform_of(element: Element) -> Transform:
    return values.transform(element.get("transform", ""))


def _painted(opacity: float, *steps: Step) -> list[Step]:
    if opacity == 0:
        return []
    return ["q ", "" if opacity == 1 else lambda surface: surface.opacity(opacity), *steps, "Q\n"]


def _ops(steps: tuple[Step, ...], surface: Surface) -> str:
    return "".join(step if isinstance(step, str) else step(surface) for step in steps)


def _see_through(steps: tuple[Step, ...], opacity: float, surface: Surface) -> str:
    group = surface.form(_ops(steps, surface), _EVERYWHERE, group=True)
    return f"q {surface.opacity(opacity)}{group.ops}Q\n"
