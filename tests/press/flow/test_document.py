import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from rulepress.compose.blocks import CALLOUT_ICONS, Bar, Chart, Picture
from rulepress.compose.theme import load_theme
from rulepress.diagnostics import ContentError, Report
from rulepress.press.flow.document import print_document
from rulepress.press.pdf.booklet import booklet_page
from rulepress.press.pdf.operators import paint, rectangle
from tests.press.flow.documents import (
    A4,
    EVERYTHING,
    LETTER,
    THEMES,
    box_of,
    document,
    link_targets,
    numbered_words,
    outline,
    page_texts,
    printed,
    reader,
)
from tests.press.rendering import ink_box, render

PRINTERS_MARGIN = 6.35 * 72 / 25.4


def words_in(text):
    return [int(number) for number in re.findall(r"w(\d+)", text)]


def extent(image, color):
    """The box around every pixel of one colour."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, color))
    return difference.convert("L").point(lambda level: 255 * (level == 0)).getbbox()


@pytest.mark.parametrize("front", ["cover", "masthead"])
@pytest.mark.parametrize("paper", [A4, LETTER, booklet_page(LETTER)])
@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_stays_printable_and_light_on_ink(theme, paper, front):
    made = printed(
        EVERYTHING, theme, paper, front=front, columns=2, subtitle="Knock", label="Rules"
    )
    for page in range(made.page_count):
        assert tuple(map(float, reader(made.pdf).pages[page].mediabox[2:])) == pytest.approx(paper)
        image = render(made.pdf, page, dpi=72)
        left, top, right, bottom = ink_box(image)
        assert min(left, top, paper[0] - right, paper[1] - bottom) >= PRINTERS_MARGIN
        assert image.convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) > 255 * 0.88


def test_the_same_document_gives_the_same_bytes():
    assert printed(EVERYTHING, front="cover").pdf == printed(EVERYTHING, front="cover").pdf


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("opening", ["", "!!! example\n    ", "- ", "> "])
def test_three_thousand_words_break_across_pages_and_none_is_lost(opening, columns):
    texts = page_texts(printed(opening + numbered_words(3000), columns=columns).pdf)
    assert len(texts) > 2
    assert words_in(" ".join(texts)) == list(range(3000))


def test_a_long_table_repeats_its_header_on_every_page():
    rows = "\n".join(f"| w{number} | x |" for number in range(80))
    texts = page_texts(printed(f"| Roll | Result |\n|-|-|\n{rows}").pdf)
    assert len(texts) > 1
    assert words_in(" ".join(texts)) == list(range(80))
    assert all(text.count("ROLL") == 1 and text.index("ROLL") < text.index("x") for text in texts)


def test_no_heading_or_line_is_left_alone_wherever_the_page_ends():
    breaks = set()
    for count in range(42, 50):
        filler = "  \n".join(["filler"] * count)
        tail = "## Tail\n\nw0  \nw1  \nw2  \nw3  \nw4"
        made = printed(f"{filler}\n\n{tail}\n\n## More\n\n{filler[:180]}", front="none")
        first = page_texts(made.pdf)[0]
        assert ("Tail" in first) == bool(words_in(first))
        breaks.add(len(words_in(first)))
    assert breaks == {0, 2, 3, 5}


@pytest.mark.parametrize("between", ["", "::: columns 2\n\n"])
def test_a_heading_with_one_line_goes_along_with_its_first_subsection(between):
    tail = f"## Tail\n\nOne line.\n\n{between}### Within\n\n" + "  \n".join(["more"] * 60)
    is_on_first = set()
    for count in range(38, 50, 2):
        filler = "  \n".join(["filler"] * count)
        first = page_texts(printed(f"{filler}\n\n{tail}", front="none").pdf)[0]
        assert ("Tail" in first) == ("Within" in first)
        is_on_first.add("Tail" in first)
    assert is_on_first == {True, False}


def test_type_shrinks_a_little_rather_than_leave_a_few_lines_on_a_last_page():
    def of_lines(count):
        return printed("  \n".join(["filler"] * count), front="none")

    usual, full = of_lines(30).body_size, len(page_texts(of_lines(80).pdf)[0].split("filler")) - 1
    assert (of_lines(full + 2).page_count, of_lines(full + 20).page_count) == (1, 2)
    assert usual - 1 <= of_lines(full + 2).body_size < usual == of_lines(full + 20).body_size


def test_a_lone_page_with_room_to_spare_has_larger_type():
    assert printed("Short.", max_pages=1).body_size > printed("Short.").body_size


def test_two_columns_end_level():
    pdf = printed("  \n".join(f"w{n}" for n in range(10, 30)), columns=2, front="none").pdf
    assert box_of(pdf, "w20")[0] > A4[0] / 2 > box_of(pdf, "w19")[0]
    assert box_of(pdf, "w29")[1] == pytest.approx(box_of(pdf, "w19")[1])


def test_contents_bookmarks_and_links_name_the_real_pages():
    made = printed(
        "::: contents\n::: page-break\n# One\n[web](https://example.org/)\n::: page-break\n"
        "::: page-break\n## Two\na\n::: page-break\n### Deep\n# Three {number=C}\n::: page-break",
        front="cover",
    )
    assert made.page_count == 5
    assert made.pages == {"one": 3, "two": 4, "deep": 5, "three": 5}
    assert re.search(r"One\s+3\s+Two\s+4\s+C\s+Three\s+5", page_texts(made.pdf)[1])
    assert link_targets(made.pdf, 1) == [3, 4, 5]
    assert link_targets(made.pdf, 2) == ["https://example.org/"]
    assert outline(made.pdf) == [(0, "One", 3), (1, "Two", 4), (2, "Deep", 5), (0, "C Three", 5)]


def test_the_running_head_names_the_chapter_that_the_page_starts_in():
    made = printed("# One\na\n::: page-break\nb\n# Two\nc\n::: page-break\n# Three\nd")
    heads = [re.findall("HALLWAY|ONE|TWO|THREE", text) for text in page_texts(made.pdf)]
    assert heads == [[], ["HALLWAY", "ONE"], ["HALLWAY", "THREE"]]


def test_type_shrinks_only_as_far_as_the_page_limit_needs():
    text = numbered_words(1200)
    assert printed(text, columns=2).page_count == 2
    made = printed(text, columns=2, max_pages=1)
    assert made.page_count == 1
    assert 7.5 < made.body_size < 10.5
    theme = load_theme()
    larger = made.body_size + 0.5
    theme = replace(theme, sizes=replace(theme.sizes, smallest=larger))
    with pytest.raises(ContentError, match=f"takes 2 pages even in {larger:.3g} pt"):
        print_document(document(text, columns=2, max_pages=1), theme, A4)


def test_a_document_that_cannot_fit_says_how_much_to_cut():
    def lines(count):
        return "  \n".join(["line"] * count)

    with pytest.raises(ContentError) as caught:
        printed(lines(100), max_pages=1)
    excess = int(re.search(r"cut about (\d+) lines", caught.value.problems[0].hint)[1])
    assert printed(lines(100 - excess), max_pages=1).page_count == 1
    with pytest.raises(ContentError):
        printed(lines(100 - excess + 2), max_pages=1)


def test_every_fault_is_reported_at_its_source():
    report = Report()
    wide = "|" + "abcdefghijklmnop|" * 12 + "\n|" + "-|" * 12
    tall = f"|a|b|\n|-|-|\n|c|{numbered_words(2000)}|"
    printed(f"fine\n\na \ue123\n\n{'M' * 200}\n\n{wide}\n\n{tall}", report=report)
    found = [(problem.at.line, problem.message) for problem in report.problems]
    assert [line for line, _ in found] == [3, 5, 7, 12]
    for (_, message), cause in zip(
        found, ["U+E123", "too wide", "too wide", "taller"], strict=True
    ):
        assert cause in message
        assert "the rulebook" in message


@pytest.mark.parametrize("theme", THEMES)
def test_a_cover_with_too_many_words_is_a_fault(theme):
    with pytest.raises(ContentError, match="too tall"):
        printed("a", theme, front="cover", title="word " * 300)


def test_a_right_to_left_page_is_the_mirror_of_a_left_to_right_one():
    text = "- H\n\n| H | H |\n|-|-|\n| H | H |\n\n!!! note\n    H\n\n# H\n\nH\n::: page-break\nH"
    plain, mirrored = (
        render(printed(text, columns=2, front="none", title="H", right_to_left=rtl).pdf, dpi=72)
        .convert("L")
        .resize((40, 56), Image.Resampling.BOX)
        for rtl in (False, True)
    )
    flipped = mirrored.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert ImageChops.difference(plain, flipped).getextrema()[1] < 12
    assert ImageChops.difference(plain, mirrored).getextrema()[1] > 24


def test_a_picture_is_never_mirrored_and_never_blown_up():
    art, file = Image.new("RGB", (300, 150), "#ff0000"), BytesIO()
    art.paste("#0000ff", (150, 0, 300, 150))
    art.save(file, "PNG")
    source = document("", blocks=(Picture("a.png", file.getvalue()),), right_to_left=True)
    image = render(print_document(source, load_theme(), A4).pdf, dpi=150)
    red, blue = extent(image, "#ff0000"), extent(image, "#0000ff")
    assert red[0] < blue[0]
    assert blue[2] - red[0] == pytest.approx(300, abs=3)


@pytest.mark.parametrize(("kind", "near", "far"), [("bars", 0, 2), ("histogram", 1, 3)])
def test_a_bar_is_as_long_as_its_value(kind, near, far):
    def length(value):
        bars = (Bar("a", value), Bar("b", 0, interval=(0, 8)))
        source = document("", blocks=(Chart(bars, kind),), front="none")
        box = extent(render(print_document(source, load_theme(), A4).pdf), "#edf3f6")
        return box[far] - box[near]

    assert length(8) / length(2) == pytest.approx(4, rel=0.06)


@pytest.mark.parametrize("theme", THEMES)
def test_callouts_differ_in_grey_by_their_frames_alone(theme):
    def frame(kind):
        pdf = printed(f"!!! {kind}\n    a  \n    a  \n    a", theme, front="none").pdf
        return render(pdf).convert("L").crop((150, 185, 400, 250))

    for one, other in combinations(map(frame, CALLOUT_ICONS), 2):
        assert ImageChops.difference(one, other).getextrema()[1] > 60


def test_a_word_with_a_dropped_capital_can_still_be_found():
    pdf = printed(f"# One\nEvery {numbered_words(60)}", "tome").pdf
    assert "Every w0" in page_texts(pdf)[0]
    assert words_in(page_texts(pdf)[0]) == list(range(60))
    _, bottom, _, top = box_of(pdf, "E")
    assert top - bottom > 20


def test_a_caller_can_draw_the_cover():
    def cover(surface, width, height):
        surface.add(paint(rectangle(0, 0, width, height), "#00ff00"))

    made = print_document(document("# One\na"), load_theme(), A4, cover=cover)
    assert render(made.pdf, dpi=20).getpixel((50, 50)) == (0, 255, 0)
    assert made.pages == {"one": 2}


@pytest.mark.parametrize("markdown", ["", "#", "::: contents", "- \n- a", "!!! note", "|a|\n|-|"])
@pytest.mark.parametrize("theme", THEMES)
def test_empty_things_print(theme, markdown):
    assert printed(markdown, theme).page_count == 1
