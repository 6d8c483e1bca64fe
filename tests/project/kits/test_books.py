import json
import re
from contextlib import chdir

import pytest

import rulepress
from rulepress.diagnostics import ContentError, Report, UsageError
from rulepress.project.kits.books import Bookbinder, BookOptions
from rulepress.project.kits.editions import edition_of
from rulepress.rules.loader import load_game
from tests.cli.manual import follow_with_gaps
from tests.press.flow.documents import A4, box_of, outline, page_texts, reader
from tests.press.rendering import render

MM = 72 / 25.4
NIGHT = (0x14, 0x21, 0x3D)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where the manual's page on books has been followed."""
    with chdir(made := tmp_path_factory.mktemp("books")):
        follow_with_gaps("books.md")
    return made


@pytest.fixture(scope="module")
def kit(folder):
    return {it.name: it.read_bytes() for it in (folder / "build/lantern/en").iterdir()}


def page_with(pdf, words):
    return max(n for n, text in enumerate(page_texts(pdf), 1) if words in " ".join(text.split()))


def test_every_page_says_where_to_cut_and_the_cover_s_art_runs_past_that(kit):
    for page in reader(kit["rulebook.pdf"]).pages:
        assert [it / MM for it in page.trimbox] == pytest.approx([3, 3, 151, 213], abs=0.01)
        assert [it / MM for it in page.bleedbox] == pytest.approx([0, 0, 154, 216], abs=0.01)
        assert page.mediabox == page.bleedbox
    cover = render(kit["rulebook.pdf"], dpi=72)
    assert cover.getpixel((1, 1)) == cover.getpixel((cover.width - 2, cover.height - 2)) == NIGHT
    assert "Lantern" in page_texts(kit["rulebook.pdf"])[0]


def test_the_kit_is_all_on_its_paper_and_the_manifest_tells_of_both(kit):
    sizes = {tuple(sorted(map(round, it.mediabox[2:]))) for it in reader(kit["kit.pdf"]).pages}
    assert sizes == {tuple(map(round, A4))}
    listed = {it["name"]: it for it in json.loads(kit["manifest.json"])["files"]}["rulebook.pdf"]
    assert listed["book_mm"] == [148, 210]
    assert listed["pages"] == len(reader(kit["rulebook.pdf"]).pages)
    assert page_with(kit["kit.pdf"], "Each hour costs") in listed["kit_pages"]


def test_the_booklet_has_the_book_at_its_true_size_on_each_side_of_the_fold(kit):
    book, folded = kit["rulebook.pdf"], kit["booklet.pdf"]
    number, side = page_with(book, "Each hour"), page_with(folded, "Each hour")
    left, bottom, right, top = box_of(book, "Each hour", number - 1)
    shift = A4[1] / 2 - (3 if number % 2 else 151) * MM
    moved = (left + shift, bottom - 3 * MM, right + shift, top - 3 * MM)
    assert box_of(folded, "Each hour", side - 1) == pytest.approx(moved, abs=0.05)
    outside = render(folded, dpi=72)
    assert outside.getpixel((outside.width // 2 + 3, 9)) == NIGHT
    assert outside.getpixel((outside.width // 2 - 3, 9)) == (255, 255, 255)


def test_references_and_the_index_name_the_pages_of_their_own_file(kit):
    book = kit["rulebook.pdf"]
    text = " ".join(" ".join(page_texts(book)).split())
    assert f"the dark (page {page_with(book, 'Each hour')})" in text
    bookmarks = {title: page for _, title, page in outline(book)}
    assert f"Your gear (page {bookmarks['Your gear']})" in text
    assert re.search(rf"Oil {page_with(book, 'Each hour')}\b", text)
    assert re.search(rf"Wick {page_with(book, 'Wicks burn')}\b", text)


def test_call_outs_stand_in_the_order_of_their_fields_on_the_card(kit):
    book = kit["rulebook.pdf"]
    page = page_with(book, "What you pay") - 1
    assert box_of(book, "Lamp", page)[1] > box_of(book, "Burn 1 oil", page)[1]
    assert re.search(r"1\.\s*What you pay.\s*2\.\s*Its name", page_texts(book)[page])


def test_the_web_page_and_the_markdown_have_links_in_place_of_pages(kit):
    html, markdown = kit["rulebook.html"].decode(), kit["rulebook.md"].decode()
    assert 'in <a href="#dark">the dark</a>.' in html
    assert 'alt="Lamp: Burn 1 oil."></div></div></div><ol><li>What you pay.</li>' in html
    assert '<dt>Oil</dt><dd><a href="#dark">The dark</a></dd>' in html
    assert 'class="figure at-end" style="--width:40%"' in html
    assert re.search('<header>\n<figure><img src="data:image/[^"]+" alt="Lantern"', html)
    assert "![Lantern][picture-1]" in markdown
    assert "go back to [Your gear](#your-gear)." in markdown
    assert "- Lamp: Burn 1 oil.\n\n1. What you pay.\n2. Its name." in markdown
    assert "> **Why so little oil?**" in markdown
    assert "- **Oil**: [The dark](#the-dark)" in markdown


def test_the_api_s_size_wins_over_the_game_s_and_a_theme_fills_in(folder, tmp_path):
    game = folder / "lantern"
    (game / "look.yaml").write_text("format: 1\nbook: {size: a6, bleed: 0.125in}\n")
    (game / "themed.yaml").write_text((game / "game.yaml").read_text() + "theme: look.yaml\n")
    (made,) = rulepress.build(game / "themed.yaml", tmp_path, book="6in x 9in").folders
    page = reader((made / "rulebook.pdf").read_bytes()).pages[0]
    assert list(page.trimbox) == [9, 9, 9 + 432, 9 + 648]


def binder(folder, book):
    path, report = folder / "lantern/other.yaml", Report()
    path.write_text(f"format: 1\ntitle: T\nbook: {book}\n")
    edition = edition_of(load_game(path), None, None, {}, report)
    return Bookbinder(edition, BookOptions(), 0, report), report


def test_a_game_s_own_size_gives_way_in_a_booklet_on_paper_that_cannot_hold_it(folder):
    made, report = binder(folder, "a5")
    assert made.booklet_page("letter") == (5.5 * 72, 8.5 * 72)
    assert [it.at.line for it in report.problems] == [3]


@pytest.mark.parametrize("margins", ["{inner: 60, outer: 60}", "{top: 2mm}"])
def test_margins_that_leave_no_room_are_refused(folder, margins):
    made, _ = binder(folder, f"{{size: a5, margins: {margins}}}")
    with pytest.raises(ContentError, match="margins"):
        made.book(made.size)


@pytest.mark.parametrize(
    ("typed", "millimetres"),
    [
        ("A5", (148, 210)),
        ("Half Letter", (139.7, 215.9)),
        ("a5 landscape", (210, 148)),
        ('6" × 9"', (152.4, 228.6)),
        ("6x9in", (152.4, 228.6)),
        ("17,5 X 24 cm", (175, 240)),
        ("170 x 240", (170, 240)),
    ],
)
def test_a_size_can_be_typed_as_people_do(typed, millimetres):
    assert [it / MM for it in BookOptions.of(typed, "a4").size] == pytest.approx(millimetres)


@pytest.mark.parametrize(
    ("typed", "paper", "said"),
    [
        ("half-leter", "a4", "did you mean 'half-letter'"),
        ("", "a4", "a size like 6in x 9in"),
        ("6 x 9", "a4", "give the unit"),
        ("a5", "letter", "use --paper a4"),
        ("6in x 9in", "a4", "print shop"),
    ],
)
def test_a_size_that_will_not_do_is_refused_with_a_way_out(typed, paper, said):
    with pytest.raises(UsageError, match=said):
        BookOptions.of(typed, paper, booklet=True)
