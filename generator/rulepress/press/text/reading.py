"""Draws set text on a page so that it can be heard too: in reading order, with working links."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from rulepress.compose.inline import Icon
from rulepress.compose.spoken import LANGUAGE_OF_ICONS, description
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Tag
from rulepress.press.text.figures import figure_in
from rulepress.press.text.paragraphs import ALL_LINES, paragraph_ops
from rulepress.typeset.lines import Fragment, Line, PlacedBox, SetParagraph
from rulepress.typeset.segments import visual_order
from rulepress.typeset.shaping import Word


def draw_paragraph(
    surface: Surface, paragraph: SetParagraph, x: float, top: float, only: slice = ALL_LINES
) -> None:
    """Adds `lines[only]` to the current page, with the top of the first at `top`."""
    with surface.tagger.words():
        for line in paragraph.lines[only]:
            for run in _runs(line):
                with surface.tagger.within(*_tags(run)):
                    shown = _spaced(run) if surface.tagger.reads_words else run
                    surface.add_words(
                        paragraph_ops(surface, paragraph._replace(lines=(shown,)), x, top)
                    )
                    _link(surface, run, x, top)
            top -= line.height


def _runs(line: Line) -> Iterator[Line]:
    """In reading order, each as a line of its own: a figure, a link, or the words between."""
    parts: list[Fragment | PlacedBox] = [*line.fragments, *line.boxes]
    if len(parts) < 2 and not (parts and parts[0].level):
        yield line
        return
    parts.sort(key=attrgetter("x"))
    # Reversing the same stretches again undoes the bidi algorithm.
    parts = [parts[index] for index in visual_order([it.level for it in parts])]
    for _, alike in groupby(parts, key=lambda it: it.link if isinstance(it, Fragment) else id(it)):
        run = list(alike)
        fragments = [it for it in run if isinstance(it, Fragment)]
        yield line._replace(
            fragments=tuple(sorted(fragments, key=attrgetter("x"))),
            boxes=tuple(it for it in run if isinstance(it, PlacedBox)),
            text="".join(map(_typed, fragments)),
            spaced=line.spaced and run[-1] is parts[-1],
        )


def _typed(fragment: Fragment) -> str:
    texts = [text for word in fragment.words for *_, text in word.glyphs]
    return "".join(reversed(texts) if fragment.level % 2 else texts)


def _tags(run: Line) -> Sequence[Tag]:
    if run.boxes:
        figure = figure_in(run.boxes[0].box)
        language = LANGUAGE_OF_ICONS if isinstance(figure, Icon) else ""
        return [Tag("Figure", alt=description(figure), language=language)]
    tags = [Tag("Link")] if run.fragments and run.fragments[0].link else []
    if not _spells_itself(run):
        tags.append(Tag("Span", actual_text=run.text + " " * run.spaced))
    return tags


def _spells_itself(run: Line) -> bool:
    """Whether its glyphs are in the order of its letters, and each stands for at least one."""
    if any(fragment.level for fragment in run.fragments):
        return False
    words = (word for fragment in run.fragments for word in fragment.words)
    return run.text.isascii() or all(text for word in words for *_, text in word.glyphs)


def _spaced(run: Line) -> Line:
    """A reader joins lines as they come, so the space that a line was broken at is kept."""
    if not run.spaced or not run.fragments or not _spells_itself(run):
        return run
    *others, last = run.fragments
    if not last.words or not last.font.covers(" "):
        return run
    spaced = last._replace(words=[*last.words, _space_like(last.words[-1])])
    return run._replace(fragments=(*others, spaced))


@lru_cache(maxsize=1024)
def _space_like(word: Word) -> Word:
    space = word.font.harfbuzz.get_nominal_glyph(ord(" "))
    width = word.font.advance(space)
    return replace(word, glyphs=((space, width, 0, 0, " "),), width=width, tracking=0)


def _link(surface: Surface, run: Line, x: float, top: float) -> None:
    for it in run.fragments:
        if it.link:
            rect = (x + it.x, top - run.height, x + it.x + it.width, top)
            surface.link(rect, it.link, run.text.strip())
