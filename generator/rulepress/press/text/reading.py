"""Draws set text on a page so that it can be heard too: in reading order, with working links."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Tag
from rulepress.press.text.paragraphs import ALL_LINES, paragraph_ops
from rulepress.typeset.lines import Line, SetParagraph


def draw_paragraph(
    surface: Surface, paragraph: SetParagraph, x: float, top: float, only: slice = ALL_LINES
) -> None:
    """Adds `lines[only]` to the current page, with the top of the first at `top`."""
    with surface.tagger.words():
        for line in paragraph.lines[only]:
            for link, run in _runs(line):
                with surface.tagger.within(*[Tag("Link")] * bool(link)):
                    surface.add_words(
                        paragraph_ops(surface, paragraph._replace(lines=(run,)), x, top)
                    )
                    for it in run.fragments if link else ():
                        rect = (x + it.x, top - line.height, x + it.x + it.width, top)
                        surface.link(rect, link, link)
            top -= line.height


def _runs(line: Line) -> Iterator[tuple[str, Line]]:
    for link, fragments in groupby(line.fragments, key=attrgetter("link")):
        yield link, line._replace(fragments=tuple(fragments), boxes=())
    if line.boxes:
        yield "", line._replace(fragments=())
