"""Pictures, and the captions of whatever is shown."""

from rulepress.compose.blocks import Chart, Origin, Picture
from rulepress.compose.inline import RichText
from rulepress.compose.spoken import file_in_words
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.prose import lines
from rulepress.press.flow.shrinking import shrinkable
from rulepress.press.flow.slices import Slice, spaced, tagged
from rulepress.press.flow.typesetter import Measure, Typesetter
from rulepress.press.pdf.tags import Tag
from rulepress.press.pictures.art import LEAST_DPI, Art, load_art

TALLEST_PICTURE = 0.55
"""As a share of the column."""


def picture(block: Picture, measure: Measure) -> list[Slice]:
    return captioned(sized_picture(block, measure, block.origin, 0), block, measure)


def sized_picture(block: Picture, measure: Measure, _: Origin | None, fill: float) -> list[Slice]:
    """With `fill`, it is as large as the measure and that height allow, however coarse it is."""
    typesetter, art = measure.typesetter, _art_of(block, measure.typesetter)
    height = min(measure.width * art.height / art.width, fill or typesetter.room * TALLEST_PICTURE)
    asked = (block.height, block.width * art.height / art.width)
    height = min([height, *(side * typesetter.em for side in asked if side)])
    if fill:
        _check_sharpness(art, art.dpi(measure.width, height), typesetter)
    else:
        # A small image is printed small rather than blurred.
        height *= min(1, art.dpi(measure.width, height) / LEAST_DPI)

    def draw(pen: PagePen, x: float, y: float) -> None:
        pen.art(art, (x + measure.inset, y, measure.width, height))

    whole = Slice(
        height, draw, tags=(Tag("Figure", alt=block.caption or file_in_words(block.name)),)
    )
    return [whole if any(asked) else shrinkable(whole, measure)]


def bleeding(block: Picture, typesetter: Typesetter, pen: PagePen) -> None:
    """Over all of the sheet, and cropped to its shape."""
    art = _art_of(block, typesetter)
    _check_sharpness(art, art.dpi(*pen.sheet[2:], "fill"), typesetter)
    pen.art(art, pen.sheet, "fill")


def _art_of(block: Picture, typesetter: Typesetter) -> Art:
    art = load_art(block.data, block.name, (block.origin or typesetter.document.origin).at)
    typesetter.report.extend(art.warnings)
    return art


def _check_sharpness(art: Art, dpi: float, typesetter: Typesetter) -> None:
    if dpi < LEAST_DPI - 0.5:
        message = f"'{art.file.name}' prints at only {dpi:.0f} dpi here, and will look blurred"
        hint = f"use a picture of {art.width * 300 / dpi:.0f} pixels across, or print it smaller"
        typesetter.report.warning(art.file.at, message, hint, code="low-resolution")


def caption(text: str | RichText, measure: Measure, origin: Origin | None) -> list[Slice]:
    typesetter = measure.typesetter
    size, color = typesetter.em * 0.88, typesetter.muted
    style = typesetter.style("body", size, italic=True, color=color, align="center")
    below = lines(typesetter.set(text, style, measure.width, origin), measure.inset)
    for line in below[:-1]:
        line.keeps = True
    return tagged(below, Tag("Caption"))


def captioned(slices: list[Slice], block: Picture | Chart, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    if block.caption:
        slices[-1].keeps, slices[-1].after = True, typesetter.em * 0.4
        slices = tagged(slices + caption(block.caption, measure, block.origin), Tag("Div"))
    return spaced(slices, typesetter.line * 0.7, typesetter.line * 0.7)
