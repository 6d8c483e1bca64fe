import re
from base64 import b64decode
from html.parser import HTMLParser
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from rulepress.compose.blocks import Bar, Chart, Paragraph, Picture
from rulepress.compose.inline import CardFigure, DieFigure, Span
from rulepress.compose.markdown.tokens import embed, escape
from rulepress.compose.theme import load_theme
from rulepress.press.web.page import write_html
from tests.press.flow.documents import EVERYTHING, THEMES, document

MARKUP = '</title></style><script>x</script><img src="//x" onerror=y> R&D &amp;'


class Page(HTMLParser):
    def __init__(self, source, theme="default"):
        super().__init__()
        self.tags, self.text = [], ""
        self.html = write_html(source, load_theme(None, theme))
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.tags if attribute in attrs]


@pytest.mark.parametrize("theme", THEMES)
def test_the_page_needs_nothing_else_and_its_links_lead_somewhere(theme):
    page = Page(document(EVERYTHING), theme)
    assert {"#doors", "#keys"} <= set(page.values("href")) == {f"#{it}" for it in page.values("id")}
    assert set(re.findall(r"url\((\w+)", page.html)) == {"data"}
    assert not page.values("src")
    assert load_theme(None, theme).colors["accent"] in page.html


def test_text_stays_text_everywhere():
    value = escape(MARKUP)
    card = embed(CardFigure(MARKUP))
    table = f"|{value}|\n|-|\n|{value}|"
    source = document(f'::: contents\n# {value}\n{value} {card}\n\n{table}\n\n!!! note "{value}"')
    extra = (
        Chart((Bar(MARKUP, 1, MARKUP),), caption=MARKUP),
        Picture("a.svg", b"<svg onload='x'/>", MARKUP),
        Paragraph((Span("a", link="javascript:x"),)),
    )
    fields = dict.fromkeys(("title", "subtitle", "byline", "label", "language"), MARKUP)
    page = Page(document("", blocks=source.blocks + extra, **fields))
    assert page.text.count(MARKUP) == 7 + 4 + 5 + 1
    assert "script" not in [tag for tag, _ in page.tags]
    assert not page.values("onerror")
    assert [address.split(",")[0] for address in page.values("src")] == [
        "data:image/svg+xml;base64"
    ]
    assert all(address.startswith("#") for address in page.values("href"))


def test_the_page_declares_its_language_and_direction():
    page = Page(document("مرحبا", language="ar_EG", right_to_left=True))
    assert page.tags[0] == ("html", {"lang": "ar-EG", "dir": "rtl"})


def test_dice_show_their_pips_or_their_numeral():
    html = Page(document(embed(DieFigure(5, struck=True)) + embed(DieFigure(17, 20)))).html
    five, seventeen = re.findall('<svg class="die".*?</svg>', html)
    assert five.count("<circle") == 5
    assert f"<s>{five}</s>" in html
    assert 'aria-label="5 ❌"' in five
    assert ">17</text>" in seventeen


def test_the_embedded_fonts_hold_the_letters_of_the_page_and_few_others():
    data = re.search("base64,([^)]*)", Page(document("żółć")).html)[1]
    letters = set(map(chr, TTFont(BytesIO(b64decode(data))).getBestCmap()))
    assert letters >= set("żółćŻÓŁĆ")
    assert len(letters) < 120


@pytest.mark.parametrize("theme", THEMES)
def test_arabic_headings_have_a_bold_font_with_their_letters(theme):
    html = Page(document("## باب\n\nمفتاح", language="ar", right_to_left=True), theme).html
    stack = re.search(r"--heading:[^;]*? 1em/1.2 ([^;]*)", html)[1].split(",")
    faces = re.findall(r"font-family:([\w-]+);font-weight:\d+ 700;.*?base64,([^)]*)", html)
    fonts = [TTFont(BytesIO(b64decode(data))) for family, data in faces if family in stack]
    assert {it["OS/2"].usWeightClass for it in fonts if ord("ب") in it.getBestCmap()} == {700}
    assert re.search(r"h3.*:lang\(ar\).*\{\s*font-weight: 700", html)


def test_headings_skip_no_level_and_keep_their_look():
    page = Page(document("#### Contents\n\n# One\n\n### Deep\n\n## Two\n\n### Three"))
    headings = [(tag, attrs["class"]) for tag, attrs in page.tags if re.fullmatch(r"h\d", tag)]
    tags, looks = zip(*headings[1:], strict=True)
    assert tags == ("h2", "h2", "h3", "h3", "h4")
    assert looks == ("level-4", "level-1", "level-3", "level-2", "level-3")


def test_each_chapter_leads_back_to_the_contents_by_their_own_heading():
    html = Page(document("#### Inhalt\n\n::: contents\n\n# One\n\na\n\n# Two\n\nb")).html
    (anchor,) = re.findall('<nav id="([^"]+)" aria-label="Inhalt">', html)
    chapters = html.split("<section>")[2:]
    assert [len(re.findall(f'href="#{anchor}">.*?Inhalt</a>', it)) for it in chapters] == [1, 1]


def test_a_picture_with_no_caption_is_named_by_its_file():
    picture = Picture("art/old_well.svg", b"<svg/>")
    assert Page(document("", blocks=(picture,))).values("alt") == ["old well"]
