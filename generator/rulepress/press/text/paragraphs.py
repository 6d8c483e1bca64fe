"""Sets rich text, reports what does not fit, and draws it."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import chain
from math import inf

from rulepress.compose.blocks import Origin
from rulepress.compose.inline import CardFigure, DieFigure, Icon, InlinePicture, RichText, Span
from rulepress.definition.icons import has_icon, icon_names
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Location, Report, did_you_mean
from rulepress.press.pdf.glyphs import glyph_ops
from rulepress.press.pdf.operators import paint, rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.figures import figure_box, figure_ops, picture_problems
from rulepress.typeset.catalogue import typeface
from rulepress.typeset.fallback import remedy
from rulepress.typeset.fitting import content_widths, set_text
from rulepress.typeset.fonts import Typeface
from rulepress.typeset.lines import Overflow, SetParagraph
from rulepress.typeset.text import InlineBox, Text, TextRun, TextStyle

MOST_CHARACTERS_NAMED = 5
MOST_WORD_SHOWN = 40
STRIKE_RISE, STRIKE_THICKNESS = 0.24, 0.06
ALL_LINES = slice(None)
_MONOSPACE = typeface("IBM Plex Mono")


@dataclass(frozen=True, slots=True)
class InlineLook:
    """How marked words differ from those around them."""

    bold_weight: int = 700
    code: Typeface = _MONOSPACE
    link_color: str = ""


DEFAULT_LOOK = InlineLook()


def set_paragraph(
    text: str | RichText,
    style: TextStyle,
    width: float = inf,
    height: float = inf,
    *,
    min_size: float | None = None,
    max_lines: int | None = None,
    look: InlineLook = DEFAULT_LOOK,
) -> SetParagraph:
    """Sets the text at the largest size that fits. `report_faults` tells what went wrong."""
    parts = _parts(text, style, look)
    paragraph = set_text(parts, style, width, height, min_size=min_size, max_lines=max_lines)
    if isinstance(text, str) or isinstance(parts, str):
        return paragraph
    missing, faults = paragraph.missing, []
    drawn = (it.picture if isinstance(it, DieFigure) else it for it in text)
    pictures = (it for it in drawn if isinstance(it, InlinePicture))
    paragraph = paragraph._replace(problems=tuple(chain(*map(picture_problems, pictures))))
    for inline in text:
        if isinstance(inline, CardFigure):
            missing += set_text(inline.label, style).missing
        if isinstance(inline, DieFigure) and not inline.icon:
            missing += set_text(inline.lettering, style).missing
        if isinstance(inline, Icon | CardFigure):
            name = inline.name if isinstance(inline, Icon) else inline.icon
            if (name or isinstance(inline, Icon)) and not has_icon(name):
                faults.append((f"no icon called '{name}'", did_you_mean(name, icon_names())))
    return paragraph._replace(missing="".join(dict.fromkeys(missing)), faults=tuple(faults))


def paragraph_widths(
    text: str | RichText, style: TextStyle, look: InlineLook = DEFAULT_LOOK
) -> tuple[float, float]:
    """The least width that holds every word, and the least at which no line wraps."""
    return content_widths(_parts(text, style, look), style)


def unstyled(text: str | RichText) -> str | RichText:
    """A string, if it is no more than that."""
    match text:
        case [Span(words, bold=False, italic=False, code=False, link="", struck=False)]:
            return words
    return text


def _parts(text: str | RichText, style: TextStyle, look: InlineLook) -> Text:
    if isinstance(text := unstyled(text), str):
        return text
    parts: list[TextRun | InlineBox] = []
    for inline in text:
        if isinstance(inline, Span):
            weight = max(look.bold_weight, style.weight) if inline.bold else None
            code = look.code if inline.code else None
            color = look.link_color if inline.link else ""
            run = TextRun(
                inline.text, weight, inline.italic, code, color, inline.link, inline.struck
            )
            parts.append(run)
        else:
            parts.append(figure_box(inline, style))
    return parts


def report_faults(
    paragraph: SetParagraph,
    report: Report,
    at: Location,
    what: str,
    lines: tuple[Location, ...] = (),
) -> None:
    """`what` names the piece and the field: "the text of card 'Key'". It may take several lines."""
    origin = Origin(at, what, lines)
    if paragraph.overflow:
        excess, hint = _described(paragraph.overflow)
        message = f"{what} does not fit at {paragraph.size:.3g} pt: {excess}"
        report.error(origin.find(paragraph.overflow.word), message, hint, code="overflow")
    by_remedy: dict[str, list[str]] = {}
    for character in paragraph.missing:
        by_remedy.setdefault(remedy(character), []).append(character)
    for hint, characters in by_remedy.items():
        named = ", ".join(map(_named, characters[:MOST_CHARACTERS_NAMED]))
        if (more := len(characters) - MOST_CHARACTERS_NAMED) > 0:
            named += f" and {more} more"
        message = f"no font has {named}, in {what}"
        report.error(origin.find(characters[0]), message, hint, code="missing-glyph")
    for message, hint in paragraph.faults:
        report.error(at, f"{message}, in {what}", hint, code="unknown-name")
    report.extend(replace(it, at=at) for it in paragraph.problems)
    for family, lacking, instead in paragraph.stand_ins:
        message = f"'{family.name}' has no {lacking}, so {lacking} words are printed {instead}"
        option, key = (lacking.replace(" ", between) for between in "-_")
        hint = f"give its file: with --{option}-font, or in a theme as '{key}' under 'files'"
        report.warning(family.named_at or at, message, hint, code="missing-font-style")


def _described(overflow: Overflow) -> tuple[str, str]:
    excesses = []
    if overflow.width:
        word = overflow.word[:MOST_WORD_SHOWN] + "…" * (len(overflow.word) > MOST_WORD_SHOWN)
        excesses.append(f"'{word}' is {_millimetres(overflow.width)} too wide")
    if overflow.height:
        excesses.append(f"it is {_millimetres(overflow.height)} too tall")
    if overflow.lines:
        excesses.append(f"it has {overflow.lines} line{'s' * (overflow.lines > 1)} too many")
    if overflow.width and len(excesses) == 1:
        return excesses[0], "shorten the word, let it break at a soft hyphen, or widen its box"
    return " and ".join(excesses), "shorten the text, or give it a larger box"


def _millimetres(points: float) -> str:
    return f"{max(0.1, points / MM):.1f} mm"


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    name = unicodedata.name(character, "")
    label = f"{code} {name.lower()}" if name and not name.startswith("CJK") else code
    return f"'{character}' ({label})" if character.isprintable() else label


def paragraph_ops(
    surface: Surface, paragraph: SetParagraph, x: float, top: float, only: slice = ALL_LINES
) -> str:
    """Draws `lines[only]`, with the top of the first at `top`."""
    lines, size = paragraph.lines[only], paragraph.size
    ops = glyph_ops(surface, lines, size, x, top)
    for line in lines:
        for left, rise, box, _ in line.boxes:
            ops += figure_ops(surface, box, x + left, top - line.baseline + rise, size)
        for struck in (fragment for fragment in line.fragments if fragment.struck):
            y, thickness = top - line.baseline + STRIKE_RISE * size, STRIKE_THICKNESS * size
            ops += paint(rectangle(x + struck.x, y, struck.width, thickness), struck.color)
        top -= line.height
    return ops
