"""SVG art as PDF vectors: shapes, groups, reuse, clips, opacity and gradients.

Whatever else would show in a browser is reported, so that no picture prints wrong in silence.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeAlias

from fontTools.misc.transform import Identity, Transform
from reportlab.pdfbase.pdfdoc import PDFObject

from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.press.pdf.operators import fill_color, number, numbers, rectangle, stroke_color
from rulepress.press.pdf.surface import Form, Surface
from rulepress.press.svg import values
from rulepress.press.svg.gradients import shading
from rulepress.press.svg.paths import SHAPES, SvgOutline
from rulepress.press.svg.tree import (
    MOST_DEPTH,
    MOST_ELEMENTS,
    SvgElement,
    SvgError,
    read_tree,
    too_intricate,
)

MOST_SVG_BYTES = 8 << 20
MOST_DRAWN_BYTES = 16 << 20
MOST_FAULTS = 10

Step: TypeAlias = str | Callable[[Surface], str]
"""Operators, or what gives them once there is a PDF to hold their resources."""
Style: TypeAlias = Mapping[str, str]

_INHERITED = {
    "color": "black",
    "fill": "black",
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
_NEVER_DRAWN = (
    *("", "defs", "desc", "metadata", "style", "title", "view", "symbol", "clipPath"),
    *("linearGradient", "radialGradient", "filter", "marker", "mask", "pattern"),
)
_UNSUPPORTED_PROPERTIES = (
    *("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"),
    *("mix-blend-mode", "vector-effect", "transform-origin"),
)
_EVERYWHERE = (-1e5, -1e5, 1e5, 1e5)


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    steps: tuple[Step, ...]

    def store(self, surface: Surface) -> Form:
        form = surface.form(_ops(self.steps, surface), (0, 0, self.width, self.height))
        to_unit_square = numbers(1 / self.width, 0, 0, -1 / self.height, 0, 1, places=10)
        return Form(f"{to_unit_square} cm {form.ops}", form.reference)


def read_svg(data: bytes, name: str, at: Location) -> Drawing:
    drawing, faults = _read(data)
    if drawing and not faults:
        return drawing
    firsts = {str(fault): fault for fault in reversed(faults)}.values()
    raise ContentError(
        Problem(
            "error",
            at,
            f"in '{name}'{f', line {fault.line}' if fault.line else ''}: {fault}",
            fault.hint or "simplify the picture, or export it as a PNG",
            code="bad-picture",
        )
        for fault in sorted(firsts, key=lambda fault: fault.line)[:MOST_FAULTS]
    )


@lru_cache(maxsize=32)
def _read(data: bytes) -> tuple[Drawing | None, list[SvgError]]:
    """Remembered, as a kit uses one picture in several of its PDFs, and in every language."""
    faults: list[SvgError] = []
    try:
        if len(data) > MOST_SVG_BYTES:
            raise SvgError(f"it is over the limit of {MOST_SVG_BYTES >> 20} MiB for an SVG")
        return _SvgReader(read_tree(data, faults), faults).drawing(), faults
    except ValueError as fault:
        return None, [*faults, fault if isinstance(fault, SvgError) else SvgError(str(fault))]


class _SvgReader:
    def __init__(self, root: SvgElement, faults: list[SvgError]) -> None:
        self._root = root
        self._faults = faults
        self._by_id = {f"#{e.attributes['id']}": e for e in root.walk() if "id" in e.attributes}
        self._viewport: values.Size = (1, 1)
        self._parts = self._bytes = self._depth = 0

    def drawing(self) -> Drawing:
        attributes = self._root.attributes
        given = [attributes.get(name, "%") for name in ("width", "height")]
        if not any(value.endswith(("%", "auto")) for value in given):
            width, height = self._length("width", given[0]), self._length("height", given[1])
        else:
            width, height = values.view_box(attributes)[2:] or (0, 0)
        if min(width, height) < 0.01:
            raise SvgError("it has no size", "give <svg> a viewBox", self._root.line)
        self._viewport = (width, height)
        attributes.update(x="0", y="0", width="100%", height="100%")
        return Drawing(width, height, ("0 g 0 G [] 0 d ", *self._steps(self._root, _INHERITED)))

    def _length(self, name: str, value: str) -> float:
        return values.length(name, value, self._viewport)

    def _find(self, reference: str) -> SvgElement:
        key = reference.removeprefix("url(").partition(")")[0].strip("'\" ")
        if key not in self._by_id:
            raise SvgError(f"it has no part called '{key[:40]}'")
        return self._by_id[key]

    def _spend(self, element: SvgElement) -> None:
        """Counts each reuse, by which a small file could ask for any amount of drawing."""
        self._parts += 1 + len(element.children) // 10
        self._bytes += sum(map(len, element.attributes.values()))
        if self._spent:
            raise too_intricate(element.line)

    @property
    def _spent(self) -> bool:
        too_deep = self._depth > MOST_DEPTH
        return too_deep or self._parts > MOST_ELEMENTS or self._bytes > MOST_DRAWN_BYTES

    def _steps(
        self, element: SvgElement, outer: Style, use: SvgElement | None = None
    ) -> list[Step]:
        self._depth += 1
        self._spend(element)
        attributes, steps = element.attributes, []
        drawn = element.tag not in _NEVER_DRAWN or (use and element.tag == "symbol")
        if drawn and attributes.get("display") != "none":
            own = {k: v for k, v in attributes.items() if k in outer and v != "inherit"}
            try:
                steps = self._composed(element, self._content(element, {**outer, **own}, use))
            except ValueError as fault:
                if self._spent:
                    raise
                self._faults.append(SvgError(str(fault), getattr(fault, "hint", ""), element.line))
        self._depth -= 1
        return steps

    def _composed(self, element: SvgElement, content: list[Step]) -> list[Step]:
        attributes = element.attributes
        for name in _UNSUPPORTED_PROPERTIES:
            if attributes.get(name, "none") not in ("none", "normal"):
                raise SvgError(f"'{name}' is not supported")
        if (opacity := values.share("opacity", attributes.get("opacity", "1"))) < 1:
            content = [partial(_see_through, tuple(content), opacity)]
        state = values.matrix_ops(values.transform(attributes.get("transform", "")))
        if attributes.get("clip-path", "none") != "none":
            state += self._clip(self._find(attributes["clip-path"]))
        return [f"q {state}", *content, "Q\n"] if state else content

    def _content(self, element: SvgElement, style: Style, use: SvgElement | None) -> list[Step]:
        if element.tag in SHAPES:
            return self._shape(element, style) if style["visibility"] == "visible" else []
        if element.tag == "use":
            target = self._find(element.attributes.get("href", ""))
            shift = values.matrix_ops(self._offset(element))
            return [f"q {shift}", *self._steps(target, style, element), "Q\n"]
        if element.tag in ("svg", "symbol"):
            return self._in_viewport(element, style, use)
        if element.tag in ("g", "a"):
            return self._children(element, style)
        hint = "convert the text to paths" if element.tag == "text" else ""
        raise SvgError(f"<{element.tag}> is not supported", hint)

    def _children(self, element: SvgElement, style: Style) -> list[Step]:
        return [step for child in element.children for step in self._steps(child, style)]

    def _offset(self, element: SvgElement) -> Transform:
        return Identity.translate(*(self._length(n, element.attributes.get(n, "0")) for n in "xy"))

    def _in_viewport(self, element: SvgElement, style: Style, use: SvgElement | None) -> list[Step]:
        sizes = element.attributes | (use.attributes if use else {})
        width, height = (self._length(n, sizes.get(n, "100%")) for n in ("width", "height"))
        state = values.matrix_ops(self._offset(element))
        if element.attributes.get("overflow") != "visible":
            state += f"{rectangle(0, 0, width, height)}W n "
        outer = self._viewport
        matrix, self._viewport = values.view(element.attributes, (width, height))
        content = self._children(element, style)
        self._viewport = outer
        return [f"q {state}{values.matrix_ops(matrix)}", *content, "Q\n"]

    def _clip(self, clip: SvgElement) -> str:
        by_box = clip.attributes.get("clipPathUnits") == "objectBoundingBox"
        if clip.tag != "clipPath" or by_box or "clip-path" in clip.attributes:
            raise SvgError("this kind of clip is not supported")
        path, rule = "", clip.attributes.get("clip-rule")
        for shape in (child for child in clip.children if child.tag not in _NEVER_DRAWN):
            matrix = _transform_of(clip).transform(_transform_of(shape))
            if shape.tag == "use":
                matrix = matrix.transform(self._offset(shape))
                shape = self._find(shape.attributes.get("href", ""))
                matrix = matrix.transform(_transform_of(shape))
            if shape.tag not in SHAPES:
                raise SvgError(f"<{shape.tag}> in a clip is not supported")
            self._spend(shape)
            path += SvgOutline(shape.tag, shape.attributes, self._length, matrix).ops
            rule = shape.attributes.get("clip-rule", rule)
        return f"{path or '0 0 0 0 re '}W{'*' * (rule == 'evenodd')} n "

    def _shape(self, element: SvgElement, style: Style) -> list[Step]:
        self._bytes += sum(map(len, style.values()))
        outline = SvgOutline(element.tag, element.attributes, self._length)
        if not outline.ops:
            return []
        # PDF readers show a filled line as a hairline.
        fill = self._fill(outline, style) if outline.has_area else []
        stroke = self._stroke(outline, style)
        stroke_first = "stroke" in style["paint-order"].partition("fill")[0]
        return stroke + fill if stroke_first else fill + stroke

    def _fill(self, outline: SvgOutline, style: Style) -> list[Step]:
        rule = "*" * (style["fill-rule"] == "evenodd")
        opacity = values.share("fill-opacity", style["fill-opacity"])
        if not style["fill"].startswith("url("):
            color, alpha = values.color(style["fill"], style["color"])
            return _painted(opacity * alpha, f"{fill_color(color)}{outline.ops}f{rule} ")
        gradient = self._find(style["fill"])
        if gradient.tag not in ("linearGradient", "radialGradient"):
            raise SvgError(f"a <{gradient.tag}> as a fill is not supported")
        if (found := shading(gradient, self._find, outline, self._viewport)) is None:
            return []
        matrix, dictionary = found
        self._bytes += len(dictionary)
        clip = f"{outline.ops}W{rule} n {values.matrix_ops(matrix)}"
        return _painted(opacity, clip, partial(_shaded, dictionary))

    def _stroke(self, outline: SvgOutline, style: Style) -> list[Step]:
        if style["stroke"].startswith("url("):
            raise SvgError("a gradient or pattern on a stroke is not supported")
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
        opacity = alpha * values.share("stroke-opacity", style["stroke-opacity"])
        return _painted(opacity, f"{state}{outline.ops}S ")


def _transform_of(element: SvgElement) -> Transform:
    return values.transform(element.attributes.get("transform", ""))


def _painted(opacity: float, *steps: Step) -> list[Step]:
    if opacity == 0:
        return []
    return ["q ", "" if opacity == 1 else lambda surface: surface.opacity(opacity), *steps, "Q\n"]


def _ops(steps: tuple[Step, ...], surface: Surface) -> str:
    return "".join(step if isinstance(step, str) else step(surface) for step in steps)


def _see_through(steps: tuple[Step, ...], opacity: float, surface: Surface) -> str:
    group = surface.form(_ops(steps, surface), _EVERYWHERE, group=True)
    return f"q {surface.opacity(opacity)}{group.ops}Q\n"


def _shaded(dictionary: str, surface: Surface) -> str:
    return surface.once(dictionary, lambda: surface.resource("Shading", _Written(dictionary))).ops


class _Written(PDFObject):
    """An object that is already in PDF's syntax."""

    def __init__(self, text: str) -> None:
        self._text = text

    def format(self, document: object) -> bytes:
        return self._text.encode()
