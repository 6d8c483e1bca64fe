"""People's own Markdown, pictures and names, from their files to the printed page."""

import json
import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from textwrap import indent

import pytest
from PIL import Image, ImageChops

from tests.cli.manual import run
from tests.press.flow.documents import page_texts
from tests.press.rendering import render

HEAD = "format: 1\ntitle: Ferry\nplayers: 2\n"
GREEN = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">'
    '<rect width="200" height="100" fill="#00ff00"/></svg>'
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8", newline="")


def built(game, files=None):
    """The place and the code of each problem."""
    save({"ferry/game.yaml": HEAD + game} | {f"ferry/{k}": v for k, v in (files or {}).items()})
    run("build", "ferry")
    problems = json.loads(run("check", "ferry", "--json").stdout)["problems"]
    return [(Path(it["file"]).name, it["line"], it["code"]) for it in problems]


def pdf(name):
    return Path(f"build/ferry/en/{name}.pdf").read_bytes()


def words(name):
    return " ".join(" ".join(page_texts(pdf(name))).split())


def green_size(document, page=0):
    """The width and height, in points, of all that is pure green."""
    red, green, _ = render(document, page, dpi=144).split()
    left, top, right, bottom = ImageChops.subtract(green, red, offset=-200).getbbox()
    return (right - left) / 2, (bottom - top) / 2


@pytest.mark.parametrize("style", ["|", ">", ""])
def test_a_fault_within_a_block_of_yaml_has_its_own_line(style):
    text = "One {game.title}.\n\n\nTwo lines <d6>.\n\n\nThree\nand\nfour \U0010fffd\n"
    assert built(f"chapters:\n  a:\n    title: A\n    text: {style}\n{indent(text, ' ' * 6)}") == [
        ("game.yaml", 11, "bad-markdown"),
        ("game.yaml", 16, "missing-glyph"),
    ]


def test_a_fault_in_the_text_of_a_card_has_its_own_line():
    card = "name: A\ntext: |\n  {game.title}\n  a<br>b\n  c<br>d\n  ![](none.png)\n"
    game = f"decks:\n  d:\n    name: D\n    cards:\n      a:\n{indent(card, ' ' * 8)}"
    assert [it[1:] for it in built(game)] == [
        (12, "bad-markdown"),
        (13, "bad-markdown"),
        (14, "missing-file"),
    ]


def test_chapter_files_keep_their_braces_and_find_their_pictures_and_each_other():
    first = "\ufeff# Goal\r\n\r\nPay {R} and {fare}.\r\n\r\n[On](../b.md) ![](x.svg)\r\n"
    files = {"text/a.md": first, "text/x.svg": GREEN, "b.md": "# End\n\n`{fare}`\n\n## Z\n\n<d6>"}
    game = "numbers: {fare: 3}\nchapters: {a: text/a.md, b: {file: b.md, place: after}}\n"
    assert built(game, files) == [("b.md", 7, "bad-markdown")]
    assert "Pay {R} and 3." in words("rulebook")
    assert "{fare}" in words("rulebook")
    page = Path("build/ferry/en/rulebook.html").read_text(encoding="utf-8")
    assert '<a href="#end">On</a> <img' in page


@pytest.mark.parametrize("locale", ["de", "en-XA"])
def test_a_translated_chapter_keeps_its_links_and_pictures(locale):
    text = "# Aim {#top}\n\n- [Go](#the-end) [up](#top) ![x](x.svg)\n\n## The end\n\nRow\\\nhome"
    catalog = (
        'msgctxt "chapters.a.sections.the-end"\n'
        'msgid "## The end\\n\\nRow\\\\\\nhome"\nmsgstr "## Schluss\\n\\nRudere\\\\\\nheim"\n'
    )
    built("chapters: {a: a.md}\n", {"a.md": text, "x.svg": GREEN, "locales/de.po": catalog})
    result = run("build", "ferry", "--locale", locale)
    page = Path(f"build/ferry/{locale}/rulebook.html").read_text(encoding="utf-8")
    item = re.search("<li><p>.*?<img", page)[0]
    assert re.findall('href="#(.*?)"', item) == [re.search('<h3 .*?id="(.*?)"', page)[1], "top"]
    assert "The end" not in page
    assert "<br>" in page
    assert "a.md" not in result.stderr


@pytest.mark.parametrize("name", ["missing.md", "../outside.md", "empty.md"])
def test_a_chapter_file_that_gives_no_words_is_reported_where_it_is_named(name):
    save({"outside.md": "Secret", "ferry/empty.md": "\n"})
    assert [it[:2] for it in built(f"chapters:\n  a: {name}\n")] == [("game.yaml", 5)]


@pytest.mark.parametrize("markup", ["![loaf](icons/Rye%20Loaf.svg)", "X:rye-loaf:"])
def test_an_own_picture_is_as_tall_as_the_line_in_a_table_on_a_card_and_in_prose(markup):
    text = f"Take 1 {markup}."
    game = (
        f"decks: {{d: {{name: Cards, cards: {{a: {{name: A, text: '{text}'}}}}}}}}\n"
        f"chapters: {{a: {{title: A, text: '{text}'}}}}\n"
    )
    assert built(game, {"icons/Rye Loaf.svg": GREEN, "deck.csv": f"title,text\nA,{text}\n"}) == []
    assert run("cards", "ferry/deck.csv", "--out", "deck.pdf").stderr == ""
    # This edition has no picture of the card beside the prose.
    run("build", "ferry", "--edition", "designer")
    in_prose = next(n for n, it in enumerate(page_texts(pdf("rulebook"))) if "Take 1" in it)
    printed = [(Path("deck.pdf").read_bytes(), 0), (pdf("cards"), 0), (pdf("rulebook"), in_prose)]
    for document, page in printed:
        width, height = green_size(document, page)
        assert 8 < height < 16
        assert width == pytest.approx(2 * height, abs=1.5)


def test_a_large_picture_among_words_is_small_in_the_pages_that_repeat_it():
    Path("ferry/icons").mkdir(parents=True)
    Image.new("RGBA", (1200, 600), "#00ff0080").save("ferry/icons/gem.png")
    assert built("chapters: {a: {title: A, text: 'Take a :gem:.'}}\n") == []
    for name in ("rulebook.html", "rulebook.md"):
        page = Path("build/ferry/en", name).read_text(encoding="utf-8")
        shown = Image.open(BytesIO(b64decode(re.search('image/png;base64,(.*?)"', page)[1])))
        assert (shown.size, shown.getpixel((9, 9))) == ((128, 64), (0, 255, 0, 128))


@pytest.mark.parametrize("name", ["missing.svg", "broken.png", "../outside.svg"])
def test_a_picture_in_a_cell_that_cannot_be_printed_is_an_error_at_its_row(name):
    table = f"title,text\nA,a\nB,Take ![]({name}).\n"
    save({"outside.svg": GREEN, "deck/broken.png": "no picture", "deck/deck.csv": table})
    result = run("cards", "deck/deck.csv", "--out", "deck.pdf")
    assert result.exit_code == 1
    assert "deck.csv:3:" in result.stderr


def test_a_name_put_into_a_passage_is_never_markup():
    table = "id,name\na,Plank 2*4\nb,* Star|s\nc,_Oar\nd,Net_ [old]\n"
    game = (
        "decks: {deck: {name: Cards, table: t.csv}}\n"
        "chapters: {play: {title: Play, text: '{b} for {c}, {d}(new), or *{a}*.'}}\n"
    )
    assert built(game, {"t.csv": table}) == []
    assert "* Star|s × 1" in words("rulebook")
    assert "* Star|s" in words("cards")
    assert "* Star|s for _Oar, Net_ [old](new), or Plank 2*4." in words("rulebook")


def test_each_empty_name_is_reported():
    game = (
        "words: {coin: ''}\n"
        "decks: {d: {name: Cards, cards: {a: {name: ' ', text: x}}}}\n"
        "chapters: {play: {title: '', text: 'Pay a {coin} for the {a}.'}}\n"
    )
    assert built(game) == [("game.yaml", line, "empty-name") for line in (4, 5, 6)]


def test_a_reference_too_long_for_a_page_runs_on():
    rules = "".join(
        f"  - {{rule: r{n}, title: Step {n}, text: Row., summary: {'Row on. ' * 30}End{n}.}}\n"
        for n in range(70)
    )
    assert built(f"setup:\n{rules}") == []
    assert len(page_texts(pdf("reference"))) > 1
    assert all(f"End{n}." in words("reference") for n in range(70))
