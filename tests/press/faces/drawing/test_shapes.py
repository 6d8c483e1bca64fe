"""Red words on a black shape: any red that has white paper beside it has left the shape."""

import pytest
from PIL import ImageChops

from tests.press.faces.proofs import proof

WORDS = "text: '{words}', color: '#ff0000', size: 30, min_size: 4, align: center, valign: middle"
SIZE = "width: 30, height: 30"


def spilled(folder, elements, **options):
    """The pixels that the words change outside the shape, and how many they change in all."""
    blank = [it.replace("#ff0000", "#ff0000', opacity: '0") for it in elements]
    printed, bare = (
        proof(folder, *it, values={"words": "Ten gold and two more gems"}, **options)
        for it in (elements, blank)
    )
    assert printed.messages == []
    changed = ImageChops.difference(printed.image, bare.image).convert("L").point(bool)
    paper = bare.image.convert("L").point(lambda grey: grey == 255)
    return ImageChops.darker(changed, paper).histogram()[1], changed.histogram()[1]


@pytest.mark.parametrize(
    "outline",
    [
        *(f"shape: {it}" for it in ("circle", "diamond", "triangle", "hexagon", "star", "arch")),
        "radius: 14",
        "shape: ellipse, rotate: 30",
        "path: M 50 100 C -40 30 20 -30 50 25 C 80 -30 140 30 50 100 Z",
    ],
)
def test_words_stay_inside_the_shape_around_them(tmp_path, outline):
    outside, inked = spilled(
        tmp_path, [f"{{{SIZE}, {outline}, fill: black, group: [{{{WORDS}}}]}}"]
    )
    assert (outside, inked > 1000) == (0, True)


def test_words_stay_inside_a_shape_drawn_before_them_unless_they_are_freed(tmp_path):
    diamond = f"{{{SIZE}, shape: diamond, fill: black}}"
    assert spilled(tmp_path, [diamond, f"{{{SIZE}, {WORDS}}}"])[0] == 0
    free = f"{{{SIZE}, shape: rect, group: [{{{WORDS}}}]}}"
    assert spilled(tmp_path, [diamond, free])[0] > 0


def test_words_that_fit_the_box_and_not_the_shape_are_an_overflow(tmp_path):
    words = "text: '{words}', width: 22, height: 22, size: 12, min_size: 12, fill: black"
    values = {"words": "Ten gold and two more gems"}
    assert proof(tmp_path, f"{{{words}}}", values=values).problems == ()
    (problem,) = proof(tmp_path, f"{{{words}, shape: diamond}}", values=values).problems
    assert (problem.code, problem.at.file) == ("overflow", "deck.csv")
    assert "outside its shape" in problem.message
