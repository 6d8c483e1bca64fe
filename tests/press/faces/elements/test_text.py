import pytest

from rulepress.compose.pieces.faces import Face
from tests.press.faces.proofs import fields, layout_of, print_faces, proof

ASIDE = '{text: "{text}", aside: "{hint}", size: 10, inset: 2mm%s}'


def with_aside(folder, text, hint, more=""):
    return proof(folder, ASIDE % more, values={"text": text, "hint": hint})


def test_an_aside_follows_its_text_line_by_line(tmp_path):
    printed = with_aside(tmp_path, "Draw.", "Quick hint.\nWise hint.")
    downs = [printed.place_of(word)[1] for word in ("Draw", "Quick", "Wise")]
    assert (printed.problems, downs) == ((), sorted(set(downs)))


def test_a_line_with_no_room_is_left_out_and_the_text_is_not_touched(tmp_path):
    text, long = "Draw a card and gain a coin. " * 6, "Far too long a hint. " * 30
    assert with_aside(tmp_path, text, long).image == with_aside(tmp_path, text, "").image
    both = with_aside(tmp_path, text, f"{long}\nShort.")
    assert (both.problems, both.text()) == ((), f"{text}Short.")


def test_a_centred_text_and_its_aside_are_centred_together(tmp_path):
    _, top, _, bottom = with_aside(tmp_path, "Hold", "Hold\nHold", ", valign: middle").ink()
    assert (top + bottom) / 2 == pytest.approx(20, abs=0.5)


def test_faces_with_one_text_keep_their_own_asides(tmp_path):
    layout = layout_of(tmp_path, f"format: 1\nsize: poker\nelements: [{ASIDE % ''}]")
    printed = print_faces(
        [Face(layout, fields(text="Go.", hint=it)) for it in ("", "A.", "B.", "")]
    )
    assert [printed.text(page) for page in range(4)] == ["Go.", "Go. A.", "Go. B.", "Go."]
