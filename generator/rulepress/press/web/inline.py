"""Words and figures as HTML."""

from html import escape
from itertools import compress

from rulepress.compose.blocks import Picture
from rulepress.compose.inline import (
    CardFigure,
    DieFigure,
    Icon,
    Inline,
    InlinePicture,
    RichText,
    Span,
)
from rulepress.compose.markdown.inline_reader import is_allowed_link
from rulepress.compose.spoken import LANGUAGE_OF_ICONS, description
from rulepress.definition.icons import has_icon
from rulepress.files.pictures.reading import data_address, small_data_address
from rulepress.press.web.dice import die_svg
from rulepress.press.web.svg_parts import css_color, icon_shapes
from rulepress.typeset.numbers import signed_numbers

_STYLE_TAGS = ("code", "em", "strong", "del")


def words(text: str | RichText) -> str:
    return _unstyled(text) if isinstance(text, str) else "".join(map(_inline, text))


def icon(name: str, label: str = "") -> str:
    """With no label it is decoration, which screen readers skip."""
    if not has_icon(name):
        return ""
    named = f'role="img" lang="{LANGUAGE_OF_ICONS}" aria-label="{escape(label)}"'
    role = named if label else 'aria-hidden="true"'
    return f'<svg class="icon" viewBox="0 0 24 24" {role}>{icon_shapes(name)}</svg>'


def image(picture: Picture | InlinePicture, alt: str) -> str:
    if isinstance(picture, InlinePicture):
        address = small_data_address(picture.data, max(picture.width, picture.height))
        look = ' class="inline"'
    else:
        address, look = data_address(picture.data), ""
    if picture.width:
        look += f' style="width:{picture.width:g}em;height:auto"'
    elif picture.height:
        look += f' style="height:{picture.height:g}em"'
    return f'<img src="{address}" alt="{escape(alt)}"{look}>'


def _inline(part: Inline) -> str:
    if isinstance(part, Span):
        return _span(part)
    if isinstance(part, Icon):
        return icon(part.name, description(part))
    if isinstance(part, InlinePicture):
        return image(part, description(part))
    drawn = die_svg(part) if isinstance(part, DieFigure) else _card(part)
    return f"<s>{drawn}</s>" if part.struck else drawn


def _span(span: Span) -> str:
    text = _unstyled(span.text)
    for tag in compress(_STYLE_TAGS, (span.code, span.italic, span.bold, span.struck)):
        text = f"<{tag}>{text}</{tag}>"
    return f'<a href="{escape(span.link)}">{text}</a>' if is_allowed_link(span.link) else text


def _unstyled(text: str) -> str:
    """Escaped, with each signed number and range kept in its order and on one line."""
    html, done = "", 0
    for found in signed_numbers(text):
        html += f"{escape(text[done : found.start()])}<bdi>{escape(found[0])}</bdi>"
        done = found.end()
    return (html + escape(text[done:])).replace("\n", "<br>")


def _card(card: CardFigure) -> str:
    style = f"--card:{css_color(card.color)}"
    said = f' role="img" aria-label="{escape(description(card))}"' * card.struck
    return f'<span class="card" style="{style}"{said}>{icon(card.icon)}{escape(card.label)}</span>'
