import io
import struct
import zlib
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from pypdf import PdfReader

from rulepress.diagnostics import ContentError
from rulepress.press.pdf.operators import paint, rectangle
from rulepress.press.pictures.art import art_ops, load_art
from tests.press.pictures.samples import (
    AT,
    BLACK,
    BLUE,
    GREEN,
    RED,
    WHITE,
    near,
    pdf_of,
    printed,
    quarters,
    refusal,
    saved,
    svg,
)
from tests.press.rendering import ink_box, one_page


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


def test_white_art_on_a_clear_background_has_no_dark_fringe():
    image = Image.new("RGBA", (400, 400), (0, 0, 0, 0))
    image.paste((255, 255, 255, 255), (102, 102, 298, 298))
    assert printed(saved(image)).convert("L").getextrema()[0] > 250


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
    assert "over the limit of 50 million pixels" in refusal(claimed)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_cut_short_is_refused(kind):
    data = saved(Image.radial_gradient("L"), kind)
    assert "damaged" in refusal(data[: len(data) // 2])
    assert "damaged" in refusal(data[:9])


def test_another_format_is_refused():
    assert "is not a PNG, JPEG, SVG" in refusal(saved(quarters(), "PPM"))


@pytest.mark.parametrize("kind", ["WEBP", "AVIF", "TIFF", "GIF", "BMP"])
def test_every_usual_format_prints(kind):
    page = printed(saved(quarters(), kind))
    corners = [page.getpixel((x, y)) for y in (10, 90) for x in (10, 90)]
    assert corners == [near(color) for color in (RED, GREEN, BLUE, BLACK)]


@pytest.mark.parametrize("mode", ["RGB", "L", "P", "1"])
def test_a_png_goes_into_the_pdf_as_it_is(mode):
    image = quarters().convert(mode, dither=Image.Dither.NONE)
    data = saved(image, compress_level=1)
    assert data[data.index(b"IDAT") + 4 : data.index(b"IEND") - 8] in pdf_of(data)
    assert printed(data).getpixel((90, 10)) == near(image.convert("RGB").getpixel((60, 4)))


STOPS = '<stop stop-color="red"/><stop offset="100%" stop-color="blue"/>'
SAMPLES = [
    saved(quarters()),
    saved(quarters(), "JPEG"),
    svg(
        f'<linearGradient id="g" x2=".5">{STOPS}</linearGradient><g transform="scale(2) skewX(5)">'
        '<path d="M1 2a3 4 5 0 1 6 7c1 2 3 4 5 6z" fill="url(#g)" stroke="#123"/></g>'
    ),
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(SAMPLES), st.integers(0, 700), st.sampled_from(b"\0\xff 0-9e.z<"))
def test_any_damage_ends_in_a_picture_or_a_diagnostic(sample, place, byte):
    damaged = bytearray(sample)
    damaged[place % len(sample)] = byte
    try:
        assert printed(bytes(damaged)).size == (100, 100)
    except ContentError as error:
        assert error.problems[0].at == AT
