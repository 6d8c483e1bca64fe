from io import BytesIO

import pytest
from pypdf import PdfReader

from rulepress.compose.pieces.faces import Face
from tests.press.faces.proofs import fields, layout_of, print_faces, proof

NAME = "{write_in: name, value: '{name}', lines: 1, rule_color: white, height: 10, top: 0}"


@pytest.mark.parametrize("name", ["Zoë Łąka", "Ключ (1) \\", "مفتاح"])
@pytest.mark.parametrize("angle", [0, 90, 180])
def test_a_prefill_in_any_script_shows_just_as_printed_words_would(tmp_path, name, angle):
    filled = proof(tmp_path, NAME, values={"name": name}, angle=angle)
    flat = proof(tmp_path, NAME[:-1] + ", fillable: no}", values={"name": name}, angle=angle)
    assert filled.form()["copy1-name"]["/V"] == name
    assert flat.form() == {}
    assert flat.ink() is not None
    assert filled.ink() == pytest.approx(flat.ink(), abs=0.25)


def test_a_field_takes_long_text(tmp_path):
    story = "A long story. " * 20
    printed = proof(tmp_path, "{write_in: story, lines: 0, value: '{s}'}", values={"s": story})
    (widget,) = PdfReader(BytesIO(printed.pdf)).pages[0]["/Annots"]
    assert printed.messages == []
    assert widget["/V"] == story.strip()
    assert "/MaxLen" not in widget.get_object()


def test_every_copy_and_every_line_has_a_field_of_its_own(tmp_path):
    text = "format: 1\nsize: poker\nelements: [{write_in: a.b, lines: 2}]"
    face = Face(layout_of(tmp_path, text), fields())
    assert list(print_faces([face, face], repeated=True).form()) == [
        "copy1-a-b", "copy1-a-b-2", "copy2-a-b", "copy2-a-b-2",
    ]  # fmt: skip


@pytest.mark.parametrize(("checked", "state"), [(True, "/Yes"), (False, "/Off")])
def test_a_check_box_shows_its_state(tmp_path, checked, state):
    element = "{check_box: done, checked: '{done}', stroke: white}"
    printed = proof(tmp_path, element, values={"done": checked})
    assert printed.form()["copy1-done"]["/V"] == state
    assert bool(printed.ink()) == checked
