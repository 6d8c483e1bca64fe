"""A font program that agrees with its PDF on every glyph's width, as the ISO standards ask."""

from collections.abc import Sequence
from io import BytesIO

import uharfbuzz as hb

from rulepress.typeset.fonts import EM

TOLERANCE = 0.9
"""In thousandths of the size. The standards allow 1."""


def with_widths(program: bytes, wanted: Sequence[tuple[int, float]]) -> tuple[bytes, list[int]]:
    """Each glyph at a width that is not its own gets a copy that has it. Also gives the new ids."""
    font = hb.Font(hb.Face(hb.Blob(program)))
    units = font.face.upem / EM
    odd = dict.fromkeys(
        (glyph, width)
        for glyph, width in wanted
        if glyph and abs(font.get_glyph_h_advance(glyph) / units - width) > TOLERANCE
    )
    copies = {it: id_ for id_, it in enumerate(odd, font.face.glyph_count)}
    if copies:
        program = _with_copies(program, [(glyph, round(width * units)) for glyph, width in copies])
    return program, [copies.get(it, it[0]) for it in wanted]


def _with_copies(program: bytes, copies: Sequence[tuple[int, int]]) -> bytes:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(program), recalcBBoxes=False, recalcTimestamp=False)
    font.setGlyphOrder([f"g{glyph}" for glyph in range(font["maxp"].numGlyphs)])
    outlines, metrics = font["glyf"], font["hmtx"]
    for number, (glyph, advance) in enumerate(copies):
        outlines[f"copy{number}"] = outlines.glyphs[f"g{glyph}"]
        metrics[f"copy{number}"] = max(0, advance), metrics[f"g{glyph}"][1]
    font.save(saved := BytesIO())
    return saved.getvalue()
