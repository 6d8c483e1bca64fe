"""Colours and icons, as they are written into a page."""

import re

from rulepress.definition.icons import icon_svg
from rulepress.press.pdf.operators import rgb


def css_color(color: str) -> str:
    """Written anew from its numbers, so that nothing but a colour can reach the page."""
    return "#" + bytes(round(255 * share) for share in rgb(color)).hex()


def icon_shapes(name: str) -> str:
    """For an `<svg>` that is 24 square."""
    return re.sub(r"^<svg[^>]*> ?| ?</svg>$", "", icon_svg(name))
