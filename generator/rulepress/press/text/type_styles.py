"""A theme's font roles as styles that can be typeset."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from rulepress.compose.theme import FontRole, Theme
from rulepress.diagnostics import ContentError
from rulepress.press.text.paragraphs import InlineLook
from rulepress.typeset.catalogue import typeface
from rulepress.typeset.fonts import FontError, Typeface
from rulepress.typeset.own_fonts import own_family
from rulepress.typeset.text import TextStyle


def role_style(theme: Theme, role: str, size: float, **changes: Any) -> TextStyle:
    """The role in the theme's ink. `changes` are any fields of `TextStyle`."""
    font = theme.fonts[role]
    style = TextStyle(
        typeface=role_typeface(font),
        size=size,
        weight=font.weight,
        color=theme.colors["ink"],
        tracking=font.tracking,
        uppercase=font.case == "upper",
        features=("smcp",) if font.case == "small-caps" else (),
    )
    return replace(style, **changes)


def as_prose(style: TextStyle, theme: Theme) -> TextStyle:
    """For running text: broken as a whole, and justified and hyphenated as the theme says."""
    is_justified = theme.treatments.paragraphs == "justified" and style.align == "start"
    align = "justify" if is_justified else style.align
    return replace(style, align=align, hyphenate=theme.treatments.hyphenation == "auto", rag=0)


def inline_look(theme: Theme) -> InlineLook:
    return InlineLook(code=role_typeface(theme.fonts["mono"]), link_color=theme.colors["accent"])


@lru_cache(maxsize=64)
def role_typeface(font: FontRole) -> Typeface:
    """Raises `ContentError`, at the theme's line, for a font that is unknown or corrupt."""
    own = []
    if font.files:
        data = {(file.bold, file.italic): file.data for file in font.files}
        name, at = font.files[0].name, font.files[0].at
        try:
            styles = (data.get(key) for key in ((True, False), (False, True), (True, True)))
            own.append(own_family(name, data[False, False], *styles, named_at=at))
        except FontError as error:
            raise ContentError.at(at, error.message, error.hint, code="bad-font") from None
    try:
        return typeface(*own, *font.families)
    except FontError as error:
        raise ContentError.at(font.at, error.message, error.hint, code="bad-font") from None
