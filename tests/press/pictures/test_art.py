import io
import struct
import zlib
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from pypdf import PdfReader

from rulepress.diagnostics import ContentError, Location
from rulepress.press.pdf.operators import paint, rectangle
from rulepress.press.pictures.art import art_ops, load_art
from tests.press.rendering import ink_box, one_page, render

AT = Location("deck.csv", 4, 2)
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255,) * 3, (0,) * 3


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def quarters():
    image = Image.new("RGB", (64, 32), BLACK)
    image.paste(RED, (0, 0, 32, 16))
    image.paste(GREEN, (32, 0, 64, 16))
    image.paste(BLUE, (0, 16, 32, 32))
    return image


def printed(data, box=(0, 0, 100, 100), fit="fill", under=""):
    art = load_art(data, "art", AT)
    return render(one_page(lambda surface: under + art_ops(surface, art, *box, fit)), dpi=72)


def near(color, within=12):
    return pytest.approx(color, abs=within)


def svg(body, root='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {root}>\n{body}</svg>".encode()


def refusal(data):
    with pytest.raises(ContentError) as raised:
        load_art(data, "art", AT)
    assert {problem.at for problem in raised.value.problems} == {AT}
    return str(raised.value)


@pytest.mark.parametrize(("fit", "box"), [("fit", (20, 35, 80, 65)), ("fill", (20, 20, 80, 80))])
def test_art_fits_or_fills_its_box_and_never_leaves_it(fit, box):
    assert ink_box(printed(saved(quarters()), (20, 20, 60, 60), fit)) == pytest.approx(box, abs=1)


def test_resolution_is_that_of_the_art_as_placed():
    art = load_art(saved(Image.new("L", (600, 300))), "art", AT)
    assert art.dpi(144, 144, "fit") == pytest.approx(300)
    assert art.dpi(144, 144, "fill") == pytest.approx(150)
    assert load_art(svg(""), "art", AT).dpi(144, 144) == inf


@pytest.mark.parametrize(
    ("data", "color"),
    [
        (saved(Image.new("RGBA", (4, 4), (255, 0, 0, 128))), (128, 0, 127)),
        (saved(Image.new("LA", (4, 4), (255, 0))), BLUE),
        (saved(Image.new("P", (4, 4), 0), transparency=0), BLUE),
        (saved(Image.new("RGB", (4, 4), RED), transparency=RED), BLUE),
        (saved(Image.new("I;16", (4, 4), 0x8000)), (127, 127, 127)),
        (saved(Image.new("1", (4, 4), 1)), WHITE),
        (saved(Image.new("L", (8, 8), 90), "JPEG"), (90, 90, 90)),
        (saved(Image.new("CMYK", (8, 8), (0, 0, 0, 0)), "JPEG"), WHITE),
        (saved(Image.new("RGB", (8, 8), GREEN), "JPEG", progressive=True), GREEN),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value),
)
def test_each_kind_of_pixel_prints_in_its_colour_over_blue(data, color):
    blue = paint(rectangle(0, 0, 100, 100), "#0000ff")
    assert printed(data, under=blue).getpixel((50, 50)) == near(color)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_stands_as_its_camera_said(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(quarters(), "JPEG", exif=exif, quality=95)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    art = load_art(data, "art", AT)
    assert (art.width, art.height) == upright.size
    page, expected = printed(data), ImageOps.fit(upright, (100, 100))
    for corner in ((10, 10), (90, 10), (10, 90), (90, 90)):
        assert page.getpixel(corner) == near(expected.getpixel(corner), 30)


def test_art_is_stored_once_and_without_its_notes():
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    data = saved(quarters(), "JPEG", exif=exif)
    pdf = one_page(
        lambda surface: "".join(
            art_ops(surface, load_art(data, f"copy {n}", AT), n, n, 9, 9) for n in range(5)
        )
    )
    assert pdf.count(b"/DCTDecode") == len(PdfReader(io.BytesIO(pdf)).pages[0].images) == 1
    assert b"taken at home" in data
    assert b"taken at home" not in pdf


def test_too_many_pixels_are_refused_from_the_header_alone():
    png = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">LL", 60_000, 60_000) + png[24:29]
    claimed = png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]
    assert "60000 × 60000 pixels, over the limit" in refusal(claimed)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_cut_short_is_refused(kind):
    data = saved(Image.radial_gradient("L"), kind)
    assert "damaged" in refusal(data[: len(data) // 2])
    assert "damaged" in refusal(data[:9])


def test_another_format_is_refused():
    assert "not a PNG, JPEG or SVG" in refusal(saved(quarters(), "GIF"))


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


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (svg('<image href="other.png"/>'), "line 2: <image> refers to another file"),
        (svg('<defs><use xlink:href="../other.svg#a"/></defs>'), "refers to another file"),
        (svg(SQUARE.format("style=\"fill:url( 'other.svg#a')\"")), "refers to another file"),
        (svg('<style>@import "other.css";</style>'), "refers to another file"),
        (b'<?xml-stylesheet href="other.css"?>' + svg(""), "refers to another file"),
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + svg("&a;"), "declares an entity"),
        (svg('<image href="data:image/png;base64,AA=="/>'), "<image> is not supported"),
        (svg("<text>Hello</text>"), "convert the text to paths"),
        (svg(SQUARE.format('mask="url(#m)"')), "'mask' is not supported"),
        (svg("<style>g > rect {fill:red}</style>"), "selector 'g > rect'"),
        (svg(SQUARE.format('fill="url(#gone)"')), "no part called '#gone'"),
        (svg(SQUARE.format('fill="reddish"')), "colour 'reddish'"),
        (svg('<path d="M0 0L5"/>'), "malformed"),
        (svg('<path d="M0 0L1e999 5"/>'), "malformed"),
        (svg("<g>"), "not sound XML"),
        (svg("", root=""), "no size"),
        (svg("<g>" * 200 + "</g>" * 200), "over the limit"),
        (svg('<use id="a" href="#a"/>'), "over the limit"),
        (
            svg(
                '<g id="n0"/>'
                + "".join(
                    f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 9 + "</g>" for n in range(9)
                )
            ),
            "over the limit",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_an_svg_may_not_or_cannot_do_is_reported(data, message):
    assert message in refusal(data)


def test_every_fault_of_an_svg_is_reported_at_once():
    said = refusal(svg("<text/>\n<foreignObject/>"))
    assert "line 2: <text>" in said
    assert "line 3: <foreignObject>" in said


SAMPLES = [
    saved(quarters()),
    saved(quarters(), "JPEG"),
    svg(
        f'<linearGradient id="g" x2=".5">{STOPS}</linearGradient><g transform="scale(2) skewX(5)">'
        '<path d="M1 2a3 4 5 0 1 6 7c1 2 3 4 5 6z" fill="url(#g)" stroke="#123"/></g>'
    ),
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(SAMPLES), st.integers(0, 700), st.sampled_from(b"\0\xff 0-9e.z<"))
def test_any_damage_ends_in_a_picture_or_a_diagnostic(sample, place, byte):
    damaged = bytearray(sample)
    damaged[place % len(sample)] = byte
    try:
        assert printed(bytes(damaged)).size == (100, 100)
    except ContentError as error:
        assert error.problems[0].at == AT
