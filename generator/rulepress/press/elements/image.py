"""`image`: a picture from the game's folder, cut to the element's shape."""

from math import ceil

from rulepress.definition.layouts.kinds import Image
from rulepress.definition.nodes import Scalar
from rulepress.diagnostics import ContentError
from rulepress.press.art import LEAST_DPI, MOST_ART_BYTES, Art, art_ops, load_art
from rulepress.press.elements.outlines import outline_of
from rulepress.press.elements.pen import Pen, Studio, piece_name
from rulepress.press.elements.placing import draw_content
from rulepress.press.geometry import Box
from rulepress.press.operators import clipped


@draw_content.register
def _draw(element: Image, box: Box, pen: Pen) -> None:
    name, studio = pen.scope.plain(element.image), pen.studio
    art, bled = _loaded(name, studio), pen.bled(box)
    area = bled if element.fit == "fill" else box
    if area.shorter_side <= 0:
        raise ContentError.at(element.at, f"{piece_name(pen.face)} has no room left for '{name}'")
    dpi = art.dpi(area.width, area.height, element.fit)
    if dpi < LEAST_DPI - 0.5 and (name, round(dpi)) not in studio.warned:
        studio.warned.add((name, round(dpi)))
        width, height = (ceil(side * LEAST_DPI / dpi) for side in (art.width, art.height))
        message = f"'{name}' prints at {dpi:.0f} dpi on {piece_name(pen.face)}, and will look soft"
        hint = f"{LEAST_DPI} dpi takes {width} × {height} pixels"
        studio.report.warning(name.at, message, hint)
    path = outline_of(element, box, pen).path(box, bled=bled)
    pen.add(clipped(path, art_ops(studio.surface, art, *area, element.fit)))


def _loaded(name: Scalar, studio: Studio) -> Art:
    if studio.folder is None:
        raise ContentError.at(name.at, f"there is no folder to find '{name}' in")
    if name not in studio.art:
        data = studio.folder.read(name, name.at, most=MOST_ART_BYTES)
        studio.art[name] = load_art(data, name, name.at)
    return studio.art[name]
