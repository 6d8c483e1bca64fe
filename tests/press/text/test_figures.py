import re

import pytest

from rulepress.compose.inline import DieFigure
from rulepress.press.text.figures import figure_box, figure_ops
from rulepress.press.text.paragraphs import set_paragraph
from rulepress.press.web.dice import die_svg
from rulepress.typeset.text import TextStyle
from tests.press.rendering import copied_text, ink_box, one_page, render

BLACK = "#000000"


def printed(die):
    box = figure_box(die, TextStyle())
    return one_page(lambda surface: figure_ops(surface, box, 20, 30, 50), 300, 120)


@pytest.mark.parametrize(
    ("sides", "corners", "share"),
    # The share of its bounding box that a disc, a triangle, a square, a diamond, a regular pentagon
    # and a regular hexagon cover.
    [(2, 0, 0.785), (4, 3, 0.5), (6, 0, 0.97), (8, 4, 0.5), (12, 5, 0.691), (20, 6, 0.75)],
)
def test_a_die_has_its_own_shape_on_paper_and_on_the_web(sides, corners, share):
    die = DieFigure(1, sides, BLACK, mark="")
    image = render(printed(die))
    pixels = image.crop(ink_box(image)).convert("L").histogram()
    assert sum(pixels[:200]) / sum(pixels) == pytest.approx(share, abs=0.04)
    assert len(re.findall(r"[\d.]+,-?[\d.]+", die_svg(die))) == corners


def test_a_word_widens_its_die_and_stays_text():
    worded, plain = (printed(DieFigure(face)) for face in ("<b>thick fog", "1"))
    left, _, right, _ = ink_box(render(worded))
    assert right - left > 3 * (ink_box(render(plain))[2] - left)
    assert copied_text(worded) == "<b>thick fog"
    assert "<b>" not in die_svg(DieFigure("<b>thick fog"))


def test_a_face_that_no_font_has_is_reported():
    assert set_paragraph((DieFigure("\U0010fff0"),), TextStyle(), 100).missing == "\U0010fff0"


def test_a_symbol_is_drawn_in_place_of_the_face_and_read_out_by_its_name():
    die = DieFigure("rain", icon="cloud-rain")
    assert copied_text(printed(die)) == ""
    assert render(printed(die)) != render(printed(DieFigure("rain", mark="")))
    assert 'aria-label="rain"' in die_svg(die) and "<text" not in die_svg(die)
