"""The small pictures that stand among words: icons, dice, cards and a game's own.

Each is drawn once, for text of `SIZE` points, and scaled to the text around it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TypeAlias

from rulepress.compose.inline import CardFigure, DieFigure, Icon, InlinePicture
from rulepress.definition.icons import has_icon
from rulepress.diagnostics import ContentError, Problem
from rulepress.press.pdf import operators
from rulepress.press.pdf.glyphs import glyph_ops
from rulepress.press.pdf.operators import contrasting, lightness, moved, paint, rgb
from rulepress.press.pdf.surface import Form, Surface
from rulepress.press.pictures.art import Art, art_ops, load_art
from rulepress.press.pictures.icons import icon_ops
from rulepress.press.text.die_shapes import DieShape, pips_of, shape_of
from rulepress.typeset.fitting import set_text
from rulepress.typeset.lines import SetParagraph
from rulepress.typeset.text import InlineBox, TextStyle

Figure: TypeAlias = Icon | InlinePicture | DieFigure | CardFigure

SIZE = 10
MARGIN = 0.9
ICON = 10.0
PICTURE = 11.0
MOST_PICTURE_SIDE = 120
DIE = 11.2
DIE_ICON = 8.0
DIE_WORDS = 7.4
CARD_HEIGHT = 11.8
CARD_PADDING = 2.4
CARD_ICON = 7.8
CARD_LABEL = 8.2
OUTLINE = 0.6
INK = "#1a1a1a"
WHITE = "#ffffff"


@dataclass(frozen=True, slots=True)
class _SizedFigure:
    figure: Figure
    style: TextStyle


@lru_cache(maxsize=1024)
def figure_box(figure: Figure, style: TextStyle) -> InlineBox:
    """The room that a figure takes in a line."""
    style = TextStyle(
        style.typeface,
        CARD_LABEL,
        weight=600,
        color=style.color,
        leading=1,
        features=("lnum",),
        language=style.language,
        direction=style.direction,
    )
    if isinstance(figure, Icon):
        width, height = ICON + MARGIN, ICON
    elif isinstance(figure, InlinePicture):
        width, height = _picture_size(figure)
        width += MARGIN
    elif isinstance(figure, DieFigure):
        width, height = DIE * _die_shape(figure, style).width + 2 * MARGIN, DIE
    else:
        width, height = _card_width(figure, style) + 2 * MARGIN, CARD_HEIGHT
    return InlineBox(width / SIZE, height / SIZE, _SizedFigure(figure, style))


def figure_in(box: InlineBox) -> Figure:
    assert isinstance(box.content, _SizedFigure)
    return box.content.figure


def figure_ops(surface: Surface, box: InlineBox, x: float, y: float, size: float) -> str:
    drawing = box.content
    assert isinstance(drawing, _SizedFigure)
    figure, style = drawing.figure, drawing.style
    if isinstance(figure, InlinePicture):
        # At its true size, since a drawing may be made into pixels for that.
        form = surface.once((figure, size), partial(_picture, surface, figure, size))
        return moved(form.ops, x + MARGIN / 2 * size / SIZE, y)

    def make() -> Form:
        if isinstance(figure, Icon):
            known = has_icon(figure.name)
            ops = icon_ops(surface, figure.name, MARGIN / 2, 0, ICON, style.color) if known else ""
        elif isinstance(figure, DieFigure):
            ops = moved(_die(surface, figure, style), MARGIN, 0)
        elif isinstance(figure, CardFigure):
            ops = moved(_card(surface, figure, style), MARGIN, 0)
        return surface.form(ops, (-SIZE, -SIZE, (box.width + 1) * SIZE, (box.height + 1) * SIZE))

    return moved(surface.once(drawing, make).ops, x, y, size / SIZE)


def picture_problems(picture: InlinePicture) -> Sequence[Problem]:
    art = _art(picture)
    return art.warnings if isinstance(art, Art) else art.problems


@lru_cache(maxsize=256)
def _art(picture: InlinePicture) -> Art | ContentError:
    try:
        return load_art(picture.data, picture.name, picture.at)
    except ContentError as error:
        return error


def _picture(surface: Surface, picture: InlinePicture, size: float) -> Form:
    width, height = (side * size / SIZE for side in _picture_size(picture))
    art = _art(picture)
    ops = art_ops(surface, art, 0, 0, width, height) if isinstance(art, Art) else ""
    return surface.form(ops, (0, 0, width, height))


def _picture_size(picture: InlinePicture) -> tuple[float, float]:
    art = _art(picture)
    aspect = art.width / art.height if isinstance(art, Art) else 1
    asked = [SIZE * side for side in (picture.height, picture.width / aspect) if side]
    height = min(*asked or [PICTURE], MOST_PICTURE_SIDE, MOST_PICTURE_SIDE / aspect)
    return height * aspect, height


def _die_shape(die: DieFigure, style: TextStyle) -> DieShape:
    if die.icon or not die.is_worded:
        return shape_of(die)
    return shape_of(die).holding(set_text(die.lettering, _die_type(die, style)).width / DIE + 0.15)


def _die_type(die: DieFigure, style: TextStyle) -> TextStyle:
    size = (DIE_WORDS if die.is_worded else style.size) * shape_of(die).scale
    direction = style.direction if die.is_worded else "ltr"
    return replace(style, size=size, weight=700, align="center", direction=direction)


def _die(surface: Surface, die: DieFigure, style: TextStyle) -> str:
    body, marks, edge = die.color, contrasting(die.color), INK
    if die.struck:
        # Faded, but a dark die must still look dark.
        body, marks, edge = _faded(body, 0.4), _faded(marks, 0.15), _faded(edge, 0.4)
    shape = _die_shape(die, style)
    width, inner = DIE * shape.width, DIE - OUTLINE
    corners = [(width / 2 + inner * x, DIE / 2 + inner * y) for x, y in shape.corners]
    outline = operators.polyline(corners, closed=True) or _outline(width, DIE, DIE * shape.radius)
    ops = paint(outline, body, edge, OUTLINE, rounded=bool(corners))
    # The stroke is shallow and passes behind the pips, so that they can still be counted.
    ops += _strike(width, DIE, 2.5) if die.struck else ""
    face = _face(surface, die, shape, replace(_die_type(die, style), color=marks))
    return ops + moved(face, width / 2, DIE * (0.5 - shape.drop))


def _face(surface: Surface, die: DieFigure, shape: DieShape, look: TextStyle) -> str:
    """Around the origin."""
    side = min(DIE_ICON, DIE * shape.room)
    if die.picture and isinstance(art := _art(die.picture), Art):
        scale = side / max(art.width, art.height)
        width, height = art.width * scale, art.height * scale
        # Ten times the size, as a drawing may be made into pixels.
        return moved(
            art_ops(surface, art, 0, 0, 10 * width, 10 * height), -width / 2, -height / 2, 0.1
        )
    if has_icon(die.icon):
        return icon_ops(surface, die.icon, -side / 2, -side / 2, side, look.color, stroke=2.4)
    if pips := pips_of(die):
        radius = 1.45 if len(pips) == 1 else 1.08
        return paint(
            "".join(operators.ellipse(2.75 * x, 2.75 * y, radius) for x, y in pips), look.color
        )
    room = DIE * shape.room
    return _centred(surface, set_text(die.lettering, look, room, min_size=1), -room / 2, 0)


def _card_width(card: CardFigure, style: TextStyle) -> float:
    icon = CARD_ICON + (CARD_PADDING * 0.7 if card.label else 0) if card.icon else 0
    return 2 * CARD_PADDING + icon + set_text(card.label, style).width


def _card(surface: Surface, card: CardFigure, style: TextStyle) -> str:
    color = card.color if lightness(card.color) < 0.7 else INK
    fill = _faded(card.color, 0.92 if color == card.color else 0.4)
    if card.struck:
        color, fill = _faded(color, 0.35), WHITE
    width = _card_width(card, style)
    label = set_text(card.label, replace(style, color=color))
    ops = paint(_outline(width, CARD_HEIGHT, 1.5), fill, color, OUTLINE)
    if has_icon(card.icon):
        left = width - CARD_PADDING - CARD_ICON if label.rtl else CARD_PADDING
        bottom = (CARD_HEIGHT - CARD_ICON) / 2
        ops += icon_ops(surface, card.icon, left, bottom, CARD_ICON, color, stroke=2.3)
    left = CARD_PADDING if label.rtl else width - CARD_PADDING - label.width
    ops += _centred(surface, label, left, CARD_HEIGHT)
    return ops + _strike(width, CARD_HEIGHT, 3.2) if card.struck else ops


def _outline(width: float, height: float, radius: float) -> str:
    return operators.rectangle(OUTLINE / 2, OUTLINE / 2, width - OUTLINE, height - OUTLINE, radius)


def _centred(surface: Surface, text: SetParagraph, left: float, height: float) -> str:
    return glyph_ops(surface, text.lines, text.size, left, (height + text.height) / 2)


def _strike(width: float, height: float, rise: float) -> str:
    """Darker than any faded colour, so that it shows in grey too."""
    line = operators.polyline([(-0.4, height / 2 - rise), (width + 0.4, height / 2 + rise)])
    return paint(line, stroke=INK, width=0.8, rounded=True)


def _faded(color: str, share: float) -> str:
    return "#" + bytes(round(255 * (part + (1 - part) * share)) for part in rgb(color)).hex()
