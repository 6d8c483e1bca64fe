"""Facing pages, references, the index, and figures among text."""

import re
from dataclasses import replace

import pytest

from rulepress.compose.blocks import Figure, Index, Picture
from rulepress.compose.book import Book
from rulepress.compose.figures import Placing
from rulepress.compose.index import IndexEntry
from rulepress.compose.inline import Span
from rulepress.compose.theme import load_theme
from rulepress.press.flow.document import print_document
from tests.press.flow.documents import box_of, document, numbered_words, page_texts, read
from tests.press.flow.test_document import extent, words_in
from tests.press.rendering import render

MM = 72 / 25.4
A5 = (148 * MM, 210 * MM)
BOOK = Book(inner=24 * MM, outer=12 * MM)
RED = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">
<path d="M0 0h4v4H0z" fill="red"/></svg>"""


def as_book(*blocks, book=BOOK, **fields):
    source = document("", blocks=blocks, front="none", **fields)
    return print_document(source, load_theme(), A5, book=book).pdf


def figure(**placing):
    return Figure(Picture("red.svg", RED), placing=Placing(**placing))


@pytest.mark.parametrize("right_to_left", [False, True])
def test_the_wider_margin_is_at_the_spine_and_each_head_at_its_outer_edge(right_to_left):
    page = "# Doors\n\n!!! example\n    a\n\n::: page-break\n"
    pdf = as_book(*read(page * 2), right_to_left=right_to_left)
    for number, head in ((1, "DOORS"), (2, "HALLWAY")):
        left, _, right, _ = extent(render(pdf, number - 1, dpi=254), "#edf3f6")
        spine_is_left = (number == 1) != right_to_left
        assert (left, right) == pytest.approx((240, 1360) if spine_is_left else (120, 1240), abs=2)
        assert re.findall("DOORS|HALLWAY", page_texts(pdf)[number - 1]) == [head]
        assert (box_of(pdf, head, number - 1)[0] > A5[0] / 2) == spine_is_left


def test_references_lead_both_ways_and_stay_true_though_their_numbers_take_room():
    sections = (
        f'## S{n}x\n\n{numbered_words(70)} [to{29 - n}](#s{29 - n}x "page")' for n in range(30)
    )
    texts = page_texts(as_book(*read("\n\n".join(sections)), page_reference="(p. {page})"))
    pages = {n: page for page, text in enumerate(texts, 1) for n in re.findall(r"S(\d+)x", text)}
    printed = re.findall(r"to(\d+)\s+\(p\.\s(\d+)\)", " ".join(texts))
    assert len(printed) == 30
    assert len(set(pages.values())) > 5
    assert {n: int(page) for n, page in printed} == pages


def test_the_index_names_the_page_of_the_line_and_not_of_its_paragraph():
    text = f"# Keys\n\n{numbered_words(1500)}\n\n| a |\n|-|\n| key |\n\nmonkey"
    terms = [f"w{n}" for n in range(0, 1500, 7)]
    entries = (*(IndexEntry(f"T{it}", (it,)) for it in terms), IndexEntry("Key", ("key", "keys")))
    unused = IndexEntry("Unused", ("unused",))
    texts = page_texts(as_book(*read(text), Index((*entries, unused))))
    found = {it: page for page, text in enumerate(texts, 1) for it in re.findall(r"\bw\d+", text)}
    whole = " ".join(texts)
    listed = {it: int(page) for it, page in re.findall(r"T(w\d+)\s+(\d+)", whole)}
    assert listed == {it: found[it] for it in terms}
    table = next(page for page, text in enumerate(texts, 1) if re.search(r"\bkey\b", text))
    assert re.search(rf"Key\s+1, {table}\s", whole)
    assert "Unused" not in whole


@pytest.mark.parametrize("right_to_left", [False, True])
@pytest.mark.parametrize("place", ["start", "end"])
def test_text_runs_beside_a_picture_and_then_under_it(place, right_to_left):
    blocks = figure(place=place, points=40 * MM), *read(numbered_words(200))
    pdf = as_book(*blocks, right_to_left=right_to_left)
    image = render(pdf, dpi=254)
    left, top, right, bottom = extent(image, "#ff0000")
    assert (right - left, bottom - top) == pytest.approx((400, 400), abs=2)
    assert (left < 300) == ((place == "start") != right_to_left)
    assert len(image.crop((left + 2, top + 2, right - 2, bottom - 2)).getcolors()) == 1
    beside = (right + 30, top, 1240, bottom) if left < 300 else (240, top, left - 30, bottom)
    for area in (beside, (left, bottom + 30, right, bottom + 200)):
        assert image.crop(area).convert("L").getextrema()[0] < 80
    assert sorted(map(int, re.findall(r"\d+", page_texts(pdf)[0]))) == list(range(200))


@pytest.mark.parametrize(("placing", "page"), [({}, 0), ({"share": 1}, 1)])
def test_a_picture_shrinks_to_fit_its_page_unless_it_was_given_a_width(placing, page):
    line_by_line = "<br>".join(["Line"] * 17)
    pdf = as_book(*read(line_by_line), figure(**placing), *read(numbered_words(280)))
    left, top, right, bottom = extent(render(pdf, page, dpi=254), "#ff0000")
    assert right - left == pytest.approx(bottom - top, abs=2)
    assert (left + right) / 2 == pytest.approx((680, 800)[not page], abs=2)
    # Its usual height is 55% of a page's 173 mm, and the measure is 112 mm.
    if page:
        assert right - left == pytest.approx(1120, abs=2)
    else:
        assert 0.8 * 951 < bottom - top < 945
        assert bottom == pytest.approx(1925, abs=2)


def test_steps_are_divided_only_to_fill_much_of_a_page():
    def first_page(lines):
        steps = "".join(f"{n}. **S{n}x**<br>a<br>b<br>c\n" for n in range(1, 10))
        text = "<br>".join(["Line"] * lines) + f"\n\n::: steps\n\n{steps}\n" + numbered_words(300)
        return re.findall(r"S(\d)x", page_texts(as_book(*read(text)))[0])

    assert first_page(28) == []
    assert first_page(23) == list("123456")


def test_a_justified_line_reaches_both_edges_though_its_words_end_in_raised_marks():
    text = "الغروب القرية " * 6 + "س" * 20
    pdf = as_book(*read(text), right_to_left=True, language="ar")
    ink = render(pdf, dpi=254).convert("L").point(lambda it: 255 * (it < 128))
    top = ink.getbbox()[1]
    left, _, right, _ = ink.crop((0, top, ink.width, top + 35)).getbbox()
    assert (left, right) == pytest.approx((120, 1240), abs=4)


def test_an_example_names_its_rule_only_when_it_starts_a_column():
    example = '!!! example "Example"\n    Ann knocks.\n'
    text = f"## Knocking\n\nKnock.\n\n{example}\n::: page-break\n\n## Knocking\n#### Odds\n"
    # The picture can neither shrink nor move, and leaves no room for a box of many lines.
    long = example + "    <br>Again." * 12
    first, _, last = page_texts(as_book(*read(text), figure(share=1), *read(long)))
    assert "EXAMPLE" in first
    assert "EXAMPLE ·" not in first
    assert "EXAMPLE · KNOCKING" in last


def test_a_page_of_its_own_follows_a_full_page_and_a_bleeding_one_has_nothing_else():
    plate = replace(figure(place="page"), caption=(Span("Plate"),))
    blocks = *read("Before."), plate, figure(place="bleed"), *read(numbered_words(800))
    pdf = as_book(*blocks, book=Book(bleed=3 * MM))
    first, own, bare, *rest = page_texts(pdf)
    assert len(words_in(first)) > 300
    assert ("Plate" in own, words_in(own), bare) == (True, [], "")
    assert words_in(" ".join([first, *rest])) == list(range(800))
    assert render(pdf, 2, dpi=30).crop((0, 0, 181, 255)).getcolors() == [(181 * 255, (255, 0, 0))]
