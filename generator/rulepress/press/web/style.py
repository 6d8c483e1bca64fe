"""A theme as a style sheet, with as much of each font as the page uses."""

from base64 import b64encode

import uharfbuzz as hb

from rulepress.compose.theme import Theme
from rulepress.files.bundled import TEMPLATES
from rulepress.press.text.type_styles import role_typeface
from rulepress.typeset.fonts import Font

COLORS = ("ink", "paper", "accent", "muted", "tint")
ROLES = ("body", "heading", "display", "label", "mono")
BOLD = 700


def style_sheet(theme: Theme, characters: str) -> str:
    """Only a role's own family is embedded: the browser has fonts for other scripts."""
    codes = {ord(c) for c in characters + characters.upper() + "0123456789."}
    variables = [f"--{name}:{theme.colors[name]}" for name in COLORS]
    families: dict[object, str] = {}
    faces: dict[tuple[str, int, bool], Font] = {}
    for role in ROLES:
        font, family = theme.fonts[role], role_typeface(theme.fonts[role])[0]
        name = families.setdefault(family, f"theme-{len(families)}")
        wanted = [(font.weight, False)]
        wanted += [(font.weight, True), (BOLD, False), (BOLD, True)] if role == "body" else []
        for weight, italic in wanted:
            if (found := family.font(weight, italic)) and found.italic == italic:
                faces[name, weight, italic] = found
        generic = "monospace" if role == "mono" else "serif" if family.serif else "sans-serif"
        variables += [
            f"--{role}:{'small-caps ' * (font.case == 'small-caps')}{font.weight} 1em/1.2 "
            f"{name},{generic}",
            f"--{role}-case:{'uppercase' if font.case == 'upper' else 'none'}",
            f"--{role}-tracking:{font.tracking:g}em",
        ]
    rules = [_font_face(*key, font, codes) for key, font in faces.items()]
    sheet = (TEMPLATES / "themes" / "page.css").read_text(encoding="utf-8")
    return "\n".join([*filter(None, rules), f":root{{{';'.join(variables)}}}", sheet])


def _font_face(name: str, weight: int, italic: bool, font: Font, codes: set[int]) -> str:
    request = hb.SubsetInput()
    request.unicode_set.update(codes)
    request.flags = hb.SubsetFlags.NO_HINTING
    request.layout_feature_tag_set.update(map(int.from_bytes, (b"smcp", b"lnum", b"tnum")))
    if font.face.has_var_data:
        request.pin_all_axes_to_default(font.face)
        for axis, value in font.axes.items():
            request.pin_axis_location(font.face, axis, value)
    try:
        data = hb.subset(font.face, request).blob.data
    except (RuntimeError, MemoryError):
        # A damaged table that print can do without; the page then shows the browser's font.
        return ""
    return (
        f"@font-face{{font-family:{name};font-weight:{weight};"
        f"font-style:{'italic' if italic else 'normal'};"
        f"src:url(data:font/ttf;base64,{b64encode(data).decode()})}}"
    )
