"""What a page has outside its text: the running head, and the folio."""

from rulepress.compose.blocks import Heading, Origin, plain_text
from rulepress.press.flow.pages import FRONTS
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.typesetter import Typesetter

HEAD_RISE = 17
"""From the text up to the running head's rule, where the margin has room."""


def running_head(
    pen: PagePen, typesetter: Typesetter, number: int, chapter: Heading | None, *, facing: bool
) -> None:
    """Facing pages share the words, each at its outer edge: first the title, then the chapter."""
    area, document = typesetter.area.on_page(number), typesetter.document
    title: tuple[str, Origin | None] = (document.title, None)
    topic = (plain_text(chapter.text), chapter.origin) if chapter else (document.label, None)
    heads = [(*title, "start"), (*topic, "end")]
    heads = [heads[number % 2]] if facing else heads
    y, room = area.top - min(HEAD_RISE, area.top * 0.25), area.width * 0.96 / len(heads)
    for words, origin, align in heads:
        style = typesetter.label(color=typesetter.muted, align=align)
        # The words are printed whole elsewhere, so here they may be cut short.
        while words[1:] and typesetter.unwrapped_width(words, style) > room:
            words = words[: min(len(words) - 2, 120)].rstrip() + "…"
        text = typesetter.set(words, style, area.width, origin)
        pen.text(text, area.start, y - 3 - text.height)
    FRONTS[typesetter.theme.treatments.cover].head_rule(typesetter, pen, area.start, y, area.width)


def folio(pen: PagePen, typesetter: Typesetter, number: int) -> None:
    """At the outer edge: where lines end on odd pages, and where they start on even ones."""
    area = typesetter.area.on_page(number)
    align, edge, inward = ("end", area.width, -1) if number % 2 else ("start", 0, 1)
    style = typesetter.style("label", 9, align=align, tracking=0, features=("lnum",))
    digits = typesetter.set(str(number), style, area.width)
    y = area.bottom + (pen.height - area.bottom) * 0.42
    pen.text(digits, area.start, y - digits.height / 2)
    typesetter.emblem(pen, area.start + edge + inward * (digits.used + 11), y, 10, 1.7)
