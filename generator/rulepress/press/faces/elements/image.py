"""`image`: a picture from the game's folder, cut to the element's shape."""

from math import ceil

from rulepress.definition.layouts.kinds import ImageElement
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.faces.drawing.outlines import outline_of
from rulepress.press.faces.drawing.pen import FacePen, FaceResources, piece_name
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import clipped
from rulepress.press.pictures.art import LEAST_DPI, MOST_ART_BYTES, Art, art_ops, load_art


@draw_content.register
def _draw(element: ImageElement, box: Box, pen: FacePen) -> None:
    name, resources = pen.scope.plain(element.image), pen.resources
    art, bled = _loaded(name, resources), pen.bled(box)
    area = bled if element.fit == "fill" else box
    if area.shorter_side <= 0:
        message = f"{piece_name(pen.face)} has no room left for '{name}'"
        raise ContentError.at(element.at, message, code="overflow")
    dpi = art.dpi(area.width, area.height, element.fit)
    if dpi < LEAST_DPI - 0.5 and (name, round(dpi)) not in resources.warned:
        resources.warned.add((name, round(dpi)))
        width, height = (ceil(side * LEAST_DPI / dpi) for side in (art.width, art.height))
        message = f"'{name}' prints at {dpi:.0f} dpi on {piece_name(pen.face)}, and will look soft"
        hint = f"{LEAST_DPI} dpi takes {width} × {height} pixels"
        resources.report.warning(name.at, message, hint, code="low-resolution")
    path = outline_of(element, box, pen).path(box, bled=bled)
    pen.add(clipped(path, art_ops(resources.surface, art, *area, element.fit)))


def _loaded(name: Scalar, resources: FaceResources) -> Art:
    if resources.folder is None:
        message = f"there is no folder to find '{name}' in"
        raise ContentError.at(name.at, message, code="missing-file")
    if name not in resources.art:
        data = resources.folder.read(name, name.at, most=MOST_ART_BYTES)
        resources.art[name] = load_art(data, name, name.at)
    return resources.art[name]
