import pytest

from rulepress.press.pdf.booklet import booklet, booklet_page, sides
from tests.press.flow.documents import A4, box_of, page_texts, printed, reader

SIX_PAGES = "\n::: page-break\n".join(f"Leaf{letter}" for letter in "ABCDEF")


@pytest.mark.parametrize("count", range(1, 18))
def test_the_folded_sheets_read_in_order(count):
    faces = sides(count)
    sheets = list(zip(faces[::2], faces[1::2], strict=True))
    to_the_middle = [page for front, back in sheets for page in (front[1], back[0])]
    and_out = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert to_the_middle + and_out == list(range(1, 4 * len(sheets) + 1))
    assert 0 <= 4 * len(sheets) - count < 4


@pytest.mark.parametrize("right_to_left", [False, True])
@pytest.mark.parametrize("size", [A4, booklet_page(A4)])
def test_each_page_lies_on_its_half_of_a_landscape_sheet(size, right_to_left):
    pdf = booklet(printed(SIX_PAGES, paper=size).pdf, A4, right_to_left=right_to_left)
    assert [text.count("Leaf") for text in page_texts(pdf)] == [1, 1, 2, 2]
    for number, side in {1: 0, 2: 1, 3: 2, 6: 2, 4: 3, 5: 3}.items():
        is_on_the_right = box_of(pdf, "Leaf" + "ABCDEF"[number - 1], side)[0] > A4[1] / 2
        assert is_on_the_right == ((number % 2 == 1) != right_to_left)
    opened = reader(pdf)
    assert tuple(map(float, opened.pages[0].mediabox[2:])) == pytest.approx(A4[::-1])
    assert opened.viewer_preferences.duplex == "/DuplexFlipShortEdge"
