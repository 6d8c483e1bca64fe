"""`image`: a picture from the game's folder, cut to the element's shape."""

from math import ceil

from rulepress.definition.layouts.kinds import ImageElement
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.faces.drawing.outlines import outline_of
from rulepress.press.faces.drawing.pen import FacePen, FaceResources, piece_name
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import clipped
from rulepress.press.pictures.art import Art, Fit, art_ops, load_art
from rulepress.press.pictures.bitmaps import Bitmap

FRAME_MARGIN = 1.5 * MM
"""Between a drawing that `auto` shows whole and the line around it."""


@draw_content.register
def _draw(element: ImageElement, box: Box, pen: FacePen) -> None:
    name, surface = pen.scope.plain(element.image), pen.resources.surface
    art, bled = _loaded(name, pen.resources), pen.bled(box)
    if (bled if element.fit == "fill" else box).shorter_side <= 0:
        message = f"{piece_name(pen.face)} has no room left for '{name}'"
        raise ContentError.at(element.at, message, code="overflow")
    is_framed = element.fit == "auto" and element.stroke is not None
    margin = min(FRAME_MARGIN, box.shorter_side / 10) if is_framed else 0
    areas: dict[Fit, Box] = {"fit": box.inset(margin), "fill": bled}

    def placed(fit: Fit) -> str:
        return art_ops(surface, art, *areas[fit], fit)

    is_sharp = art.dpi(bled.width, bled.height, "fill") >= pen.resources.least_dpi
    bitmap = art.content if isinstance(art.content, Bitmap) else None
    if element.fit == "auto" and bitmap and bitmap.has_alpha and is_sharp:
        # It is sharp either way, so the choice can wait until its pixels are decoded anyway.
        ops = surface.if_clear(bitmap, placed("fit"), placed("fill"), bled.edges).ops
    else:
        fit = element.fit if element.fit != "auto" else "fit" if art.is_clear else "fill"
        _warn_if_soft(art, name, art.dpi(areas[fit].width, areas[fit].height, fit), pen)
        ops = placed(fit)
    pen.add(clipped(outline_of(element, box, pen).path(box, bled=bled), ops))


def _warn_if_soft(art: Art, name: Scalar, dpi: float, pen: FacePen) -> None:
    resources, least = pen.resources, pen.resources.least_dpi
    if dpi < least - 0.5 and (name, round(dpi)) not in resources.warned:
        resources.warned.add((name, round(dpi)))
        width, height = (ceil(side * least / dpi) for side in (art.width, art.height))
        message = f"'{name}' prints at {dpi:.0f} dpi on {piece_name(pen.face)}, and will look soft"
        hint = f"{least} dpi takes {width} × {height} pixels"
        resources.report.warning(name.at, message, hint, code="low-resolution")


def _loaded(name: Scalar, resources: FaceResources) -> Art:
    if resources.folder is None:
        message = f"there is no folder to find '{name}' in"
        raise ContentError.at(name.at, message, code="missing-file")
    if name not in resources.art:
        resources.art[name] = load_art(resources.folder, name, name.at)
        resources.report.extend(resources.art[name].warnings)
    return resources.art[name]
