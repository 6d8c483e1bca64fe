"""Which words on a piece are hyphenated, and how the PDF tells an added hyphen from a typed one."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.cli.manual import run
from tests.press.faces.proofs import proof


def extracted(pdf):
    return "".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)


@pytest.mark.parametrize(
    ("keys", "is_cut"),
    [
        ("align: justify", True),
        ("font: heading", False),
        ("align: center", False),
        ("hyphenate: no", False),
        ("font: heading, hyphenate: yes", True),
    ],
)
def test_running_text_is_hyphenated_and_titles_are_not(tmp_path, keys, is_cut):
    element = f'{{text: "{{it}}", width: 20mm, {keys}}}'
    text = extracted(proof(tmp_path, element, values={"it": "internationalization"}).pdf)
    assert ("\xad" in text, "-" in text) == (is_cut, False)


@pytest.mark.parametrize(("flags", "is_cut"), [((), False), (("--language", "en"), True)])
def test_a_table_is_hyphenated_only_in_a_language_that_is_named(tmp_path, flags, is_cut):
    table = tmp_path / "deck.csv"
    table.write_text("title,text\nKey,Your seventeen counterrevolutionaries win\n", "utf-8")
    run("cards", table, *flags, "--out", tmp_path / "deck.pdf")
    assert ("\xad" in extracted((tmp_path / "deck.pdf").read_bytes())) == is_cut
