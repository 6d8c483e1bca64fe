"""Real PDFs as a reader's program sees them: pixels and text."""

import re
from contextlib import closing

import pypdfium2

from rulepress.press.pdf.surface import Surface


def render(pdf, page=0, dpi=144):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        return document[page].render(scale=dpi / 72).to_pil().convert("RGB")


def copied_text(pdf, page=0):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return document[page].get_textpage().get_text_range()


def rejoined(text):
    """Without the hyphens that were added at the ends of lines, however a reader gives them."""
    return re.sub(r"[\xad\x02\ufffe]\s*", "", text)


def one_page(draw, width=100, height=100):
    """A PDF of the operators that `draw(surface)` gives."""
    surface = Surface()
    surface.begin_page(width, height)
    surface.add(draw(surface))
    surface.end_page()
    return surface.finish()


def ink_box(image):
    """Left, top, right and bottom of all that is not white, in pixels."""
    return image.convert("L").point(lambda level: 255 * (level < 200)).getbbox()
