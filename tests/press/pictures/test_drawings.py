import gzip
from base64 import b64encode

import pytest
from PIL import Image

from rulepress.diagnostics import ContentError
from rulepress.files.folder import Folder
from rulepress.press.pictures.art import art_ops, load_art
from tests.press.pictures.samples import (
    AT,
    BLACK,
    BLUE,
    GREEN,
    RED,
    WHITE,
    image_sizes,
    near,
    pdf_of,
    printed,
    quarters,
    refusal,
    saved,
    svg,
)
from tests.press.rendering import ink_box, one_page, render

GREY = (127, 127, 127)
SQUARE = '<rect width="50" height="50" {}/>'
STOPS = '<stop stop-color="red"/><stop offset="100%" stop-color="blue"/>'


@pytest.mark.parametrize(
    ("body", "pixels"),
    [
        (SQUARE.format('fill="red"'), {(25, 25): RED, (25, 75): WHITE}),
        ('<circle cx="50%" cy="50" r="50"/>', {(50, 5): BLACK, (5, 5): WHITE, (50, 95): BLACK}),
        ('<rect width="100" height="100" rx="40"/>', {(3, 3): WHITE, (50, 3): BLACK}),
        ('<polygon points="0,0 100,0 0,100"/>', {(20, 20): BLACK, (80, 80): WHITE}),
        ('<path d="M0 0H99V99H0zM30 30h40v40H30z" fill-rule="evenodd"/>', {(50, 50): WHITE}),
        (
            '<line y1="50" x2="100" y2="50" stroke="blue" stroke-width="9" stroke-dasharray="20"/>',
            {(10, 50): BLUE, (30, 50): WHITE, (50, 50): BLUE},
        ),
        (SQUARE.format('transform="rotate(90 50 50)"'), {(75, 25): BLACK, (25, 25): WHITE}),
        (
            SQUARE.format('transform="translate(50,50) scale(.5)"'),
            {(60, 60): BLACK, (90, 90): WHITE},
        ),
        ('<g color="lime" fill="currentColor">' + SQUARE.format("") + "</g>", {(9, 9): GREEN}),
        (
            "<style>.a,.b{fill:red} .c{fill:blue} rect{fill:lime}</style>"
            + SQUARE.format('class="c b" fill="black"')
            + SQUARE.format('x="50" class="a" style="fill:#000"'),
            {(25, 25): BLUE, (75, 25): BLACK},
        ),
        (SQUARE.format('fill="rgba(0,0,0,.5)"'), {(25, 25): (127,) * 3}),
        ('<g opacity=".5">' + SQUARE.format("") * 2 + "</g>", {(25, 25): (127,) * 3}),
        (SQUARE.format('display="none" filter="url(#f)"'), {(25, 25): WHITE}),
        (
            '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
            '<use xlink:href="#s" x="50" y="50" width="20" height="20" fill="red"/>',
            {(60, 60): RED, (80, 80): WHITE, (0, 0): WHITE},
        ),
        (
            f'<clipPath id="c">{SQUARE.format("")}</clipPath>'
            '<rect width="100" height="100" clip-path="url(#c)"/>',
            {(25, 25): BLACK, (75, 75): WHITE},
        ),
        (
            f'<linearGradient id="g">{STOPS}</linearGradient>' + SQUARE.format('fill="url(#g)"'),
            {(0, 25): RED, (25, 25): (127, 0, 127), (48, 25): BLUE, (75, 25): WHITE},
        ),
        (
            f'<linearGradient id="g">{STOPS}</linearGradient><radialGradient id="r" href="#g"/>'
            '<rect width="100" height="100" fill="url(#r)"/>',
            {(50, 50): RED, (2, 2): BLUE},
        ),
        ('<e:view xmlns:e="urn:editor"><text/></e:view><title>A</title>', {(50, 50): WHITE}),
    ],
)
def test_svg_is_drawn_as_it_says(body, pixels):
    page = printed(svg(body))
    assert {at: page.getpixel(at) for at in pixels} == {at: near(c) for at, c in pixels.items()}


def test_an_svg_takes_its_shape_from_its_size_and_is_cut_at_its_edge():
    root = 'width="20mm" height="1cm" viewBox="10 10 4 2"'
    page = printed(svg('<rect width="99" height="99"/>', root), fit="fit")
    assert ink_box(page) == pytest.approx((0, 25, 100, 75), abs=1)


def address(data, kind="png"):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


PICTURE = '<image width="100" height="100" preserveAspectRatio="none" xlink:href="{}"/>'
RED_SQUARE = SQUARE.format('fill="red"')


@pytest.mark.parametrize(
    ("body", "pixels"),
    [
        (PICTURE.format(address(saved(quarters()))), {(9, 9): RED, (90, 9): GREEN}),
        (PICTURE.format(address(saved(quarters(), "BMP"))), {(9, 9): RED, (9, 90): BLUE}),
        (PICTURE.format(address(svg(RED_SQUARE), "svg+xml")), {(9, 9): RED, (90, 9): WHITE}),
        (
            '<filter id="f" x="0" width="2"><feOffset dx="50"/></filter>'
            + SQUARE.format('filter="url(#f)"'),
            {(25, 25): WHITE, (75, 25): BLACK},
        ),
        (
            '<mask id="m"><rect width="25" height="50" fill="white"/></mask>'
            + SQUARE.format('mask="url(#m)"'),
            {(12, 25): BLACK, (37, 25): WHITE},
        ),
        (
            '<linearGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></linearGradient>'
            '<rect width="100" height="100" fill="url(#g)"/>',
            {(1, 50): BLACK, (50, 50): GREY, (98, 50): WHITE},
        ),
        (
            '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
            '<rect width="10" height="20"/></pattern>' + SQUARE.format('fill="url(#p)"'),
            {(25, 25): BLACK, (35, 25): WHITE},
        ),
        (
            '<switch><foreignObject requiredExtensions="urn:editor"/>'
            f'<g systemLanguage="xx">{SQUARE.format("")}</g>'
            f"{RED_SQUARE}{SQUARE.format('')}</switch>",
            {(25, 25): RED},
        ),
        (
            "<style>:root{--a:hsl(240 100% 50%)} g>rect:not(.b){fill:var(--a)!important}</style>"
            f"<g>{SQUARE.format('style=' + repr('fill:red'))}</g>",
            {(25, 25): BLUE},
        ),
        (SQUARE.format('style="transform: translateX(50px)"'), {(25, 25): WHITE, (75, 25): BLACK}),
        (SQUARE.format('fill="url(#gone) red"'), {(25, 25): RED}),
        (SQUARE.format('style="fill: light-dark(rgb(0, 0, 255), red)"'), {(25, 25): BLUE}),
        (SQUARE.format('fill="red" style="fill: color(display-p3 1 0 0)"'), {(25, 25): RED}),
        (SQUARE.format('filter="drop-shadow(4px 4px rgb(0 0 255 / 100%))"'), {(52, 52): BLUE}),
        (
            '<path d="M30 50h0M70 50z" stroke="red" stroke-width="20" stroke-linecap="round"/>',
            {(30, 50): RED, (50, 50): WHITE, (70, 50): RED},
        ),
        (SQUARE.format('fill="reddish"'), {(25, 25): BLACK}),
        ('<path d="M0 0H50V50H0z L5"/>', {(25, 25): BLACK}),
        ('<use id="a" href="#a"/>' + RED_SQUARE, {(25, 25): RED}),
    ],
)
def test_all_else_that_a_browser_shows_is_drawn_with_no_warning(body, pixels):
    page = printed(svg(body))
    assert {at: page.getpixel(at) for at in pixels} == {at: near(c) for at, c in pixels.items()}
    assert load_art(svg(body), "art", AT).warnings == []


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(svg(RED_SQUARE)),
        svg(RED_SQUARE).decode().encode("utf-16"),
        b'<!DOCTYPE svg [<!ENTITY st "fill:red">]>' + svg(SQUARE.format('style="&st;"')),
        b'<?xml version="1.0" encoding="Shift_JIS"?>'
        + svg(f"<title>赤</title>{RED_SQUARE}").decode().encode("shift-jis"),
    ],
    ids=["svgz", "utf-16", "illustrator", "shift-jis"],
)
def test_each_way_of_saving_gives_the_same_drawing(data):
    assert printed(data).tobytes() == printed(svg(RED_SQUARE)).tobytes()


@pytest.mark.parametrize("words", ["Hello", "Иван", "سلام"])
def test_text_is_drawn_at_its_place(words):
    text = f'<text x="50" y="60" font-size="30" font-family="Arial" text-anchor="middle">{words}'
    left, top, right, bottom = ink_box(printed(svg(text + "</text>")))
    assert (left + right) / 2 == pytest.approx(50, abs=3)
    assert right - left > 30
    assert 30 < top < 50 < bottom < 75


def test_a_label_in_html_keeps_its_words_and_its_place():
    label = '<div xmlns="http://www.w3.org/1999/xhtml">HH<br/>HH</div>'
    page = printed(svg(f'<foreignObject x="50" width="40" height="60">{label}</foreignObject>'))
    left, top, right, bottom = ink_box(page)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((70, 30), abs=2)
    assert bottom - top > 16 * 1.2


def test_line_art_stays_vectors_and_the_rest_has_600_dpi_as_printed():
    assert image_sizes(pdf_of(svg(RED_SQUARE))) == []
    ((width, height),) = image_sizes(pdf_of(svg("<text y='50'>A</text>"), (0, 0, 72, 72)))
    assert 600 <= width == height < 640


@pytest.mark.parametrize(
    ("body", "left_out"),
    [
        ('<style>@import "other.css";</style>', "a style sheet in another file"),
        (SQUARE.format("style=\"fill:url( 'other.svg#a')\""), "a fill in another file"),
        ('<use href="other.svg#a"/>', "a part of another file, 'other.svg#a'"),
        (
            PICTURE.format("sketch.png") + RED_SQUARE,
            "'sketch.png', which is not a picture in the game's folder",
        ),
        ("<foreignObject><p>Words</p></foreignObject>", "the layout of its HTML"),
        (
            SQUARE.format('fill="color-mix(in srgb, red, blue)"'),
            "the colour color-mix(in srgb, red, blue)",
        ),
        ('<rect width="calc(1px + 2%)"/>', "width: calc(1px + 2%)"),
        ("<style>@keyframes a {to {opacity: 0}}</style>", "animation"),
    ],
)
def test_what_is_left_out_is_named(body, left_out):
    (warning,) = load_art(svg(body), "art", AT).warnings
    assert (warning.at, warning.message) == (AT, f"'art' is drawn without {left_out}")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (svg('<image href="other.png"/>'), "links to 'other.png'"),
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + svg("&a;"), "declares an entity"),
        (svg(PICTURE.format(address(saved(quarters())[:60]))), "holds a picture that is damaged"),
        (svg("<text>\U00013000</text>"), "U+13000"),
        (svg("<g>"), "not sound XML: mismatched tag on its line 2"),
        (svg("<g>" * 200 + "</g>" * 200), "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_an_svg_may_not_or_cannot_do_is_reported(data, message):
    assert message in refusal(data)


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game/art").mkdir(parents=True)
    Image.new("RGB", (4, 4), GREEN).save(tmp_path / "game/my photo.png")
    Image.new("RGB", (4, 4), RED).save(tmp_path / "outside.png")
    return tmp_path / "game"


def printed_from(game, body):
    (game / "art/a.svg").write_bytes(svg(body))
    art = load_art(Folder(game), "art/a.svg", AT)
    return render(
        one_page(lambda surface: art_ops(surface, art, 0, 0, 100, 100)), dpi=72
    ), art.warnings


def test_a_linked_picture_in_the_folder_is_drawn(game):
    page, warnings = printed_from(game, PICTURE.format("../my%20photo.png"))
    assert (page.getpixel((50, 50)), warnings) == (GREEN, [])


@pytest.mark.parametrize("link", ["../../outside.png", "{}", "file://{}"])
@pytest.mark.parametrize("way", ["image", "filter", "nested"])
def test_a_picture_outside_the_folder_is_never_drawn(game, link, way):
    link = link.format((game.parent / "outside.png").as_posix())
    bodies = {
        "image": PICTURE.format(link),
        "filter": f'<filter id="f"><feImage href="{link}"/></filter>'
        + SQUARE.format('filter="url(#f)"'),
        "nested": PICTURE.format(address(svg(PICTURE.format(link)), "svg+xml")),
    }
    try:
        page, warnings = printed_from(game, bodies[way])
    except ContentError as error:
        said = str(error)
    else:
        said = str(*warnings)
        assert page.getpixel((25, 25)) != near(RED)
    assert "not a picture in the game's folder" in said
