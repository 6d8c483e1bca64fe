"""A theme as a style sheet, with as much of each font as the page uses."""

from base64 import b64encode
from collections import defaultdict
from itertools import product

import uharfbuzz as hb

from rulepress.compose.theme import Theme
from rulepress.files.bundled import TEMPLATES
from rulepress.press.text.type_styles import role_typeface
from rulepress.typeset.fallback import east_asian_region, family_runs
from rulepress.typeset.fonts import Family, Font, Typeface
from rulepress.typeset.segments import uppercased

COLORS = ("ink", "paper", "accent", "muted", "tint")
ROLES = ("body", "heading", "display", "label", "mono")
BOLD = 700


def style_sheet(theme: Theme, characters: str, language: str) -> str:
    """The fonts are those of the printed pages, for every script."""
    letters = "".join(sorted({*characters, *uppercased(characters, language), *"0123456789.-"}))
    variables = [f"--{name}:{theme.colors[name]}" for name in COLORS]
    names: dict[Family, str] = {}
    weights: defaultdict[tuple[str, Font], set[int]] = defaultdict(set)
    for role in ROLES:
        font = theme.fonts[role]
        families = _families(role_typeface(font), letters, language)
        stack = [names.setdefault(family, f"theme-{len(names)}") for family in families]
        wanted = [(font.weight, False)]
        wanted += [(BOLD, False)] if role in ("body", "heading", "display") else []
        wanted += [(font.weight, True), (BOLD, True)] if role == "body" else []
        for family, (weight, italic) in product(families, wanted):
            if (found := family.font(weight, italic)) and found.italic == italic:
                weights[names[family], found].add(weight)
        generic = "monospace" if role == "mono" else "serif" if families[0].serif else "sans-serif"
        variables += [
            f"--{role}:{'small-caps ' * (font.case == 'small-caps')}{font.weight} 1em/1.2 "
            f"{','.join(stack)},{generic}",
            f"--{role}-case:{'uppercase' if font.case == 'upper' else 'none'}",
            f"--{role}-tracking:{font.tracking:g}em",
        ]
    rules = [_font_face(name, font, used, letters) for (name, font), used in weights.items()]
    sheet = (TEMPLATES / "themes" / "page.css").read_text(encoding="utf-8")
    return "\n".join([*filter(None, rules), f":root{{{';'.join(variables)}}}", sheet])


def _families(typeface: Typeface, letters: str, language: str) -> list[Family]:
    """The first, then those that lend it letters."""
    region = east_asian_region(letters, language)
    used = dict.fromkeys(
        it for letter in letters for _, it, _ in family_runs(letter, typeface, region)
    )
    return list(dict.fromkeys([typeface[0], *(it for it in typeface if it in used), *used]))


def _font_face(name: str, font: Font, weights: set[int], letters: str) -> str:
    request = font.subset_request()
    request.unicode_set.update(map(ord, letters))
    request.flags = hb.SubsetFlags.NO_HINTING
    request.layout_feature_tag_set.update(map(int.from_bytes, (b"smcp", b"lnum", b"tnum")))
    try:
        data = hb.subset(font.face, request).blob.data
    except (RuntimeError, MemoryError):
        # A damaged table that print can do without; the page then shows the browser's font.
        return ""
    return (
        f"@font-face{{font-family:{name};font-weight:{min(weights)} {max(weights)};"
        f"font-style:{'italic' if font.italic else 'normal'};size-adjust:{font.scale:.0%};"
        f"src:url(data:font/ttf;base64,{b64encode(data).decode()})}}"
    )
