import pytest

from tests.press.faces.proofs import proof

LINE = "{write_in: a, lines: 1, grow: 1}"
BOX = "{check_box: a, width: 5}"


def text(words, size="width: 12"):
    return f"{{text: {words}, {size}}}"


def row(*elements):
    return f"{{height: 8, gap: 1, row: [{', '.join(elements)}]}}"


@pytest.mark.parametrize("rtl", [False, True])
@pytest.mark.parametrize(
    ("rows", "labels"),
    [
        ([row(text("Name"), LINE, text("Age"), LINE)], ["Name", "Age"]),
        ([row(BOX, text("Won"), BOX, text("Lost"))], ["Won", "Lost"]),
        ([text("Notes", "height: 6"), "{write_in: a, lines: 2}"], ["Notes 1", "Notes 2"]),
        ([row(LINE), text("Date", "height: 6")], ["Date"]),
        (
            [
                row(text("Seat"), text("Bid", "grow: 1"), text("Took", "grow: 1")),
                row(text("Ann"), LINE, LINE),
                row(text("Bo"), LINE, LINE),
            ],
            ["Ann, Bid", "Ann, Took", "Bo, Bid", "Bo, Took"],
        ),
        ([row(text("Name"), "{write_in: a, lines: 1, grow: 1, spoken: Alias}")], ["Alias"]),
        (["{write_in: home-town, lines: 1}"], ["home town"]),
    ],
)
def test_a_field_is_called_by_the_words_beside_it_in_the_layouts_order(tmp_path, rows, labels, rtl):
    printed = proof(tmp_path, f"{{column: [{', '.join(rows)}]}}", rtl=rtl)
    assert printed.messages == []
    assert [field["/TU"] for field in printed.form().values()] == labels
