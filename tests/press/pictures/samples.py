"""Small pictures, and how they print."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader

from rulepress.diagnostics import ContentError, Location
from rulepress.press.pictures.art import art_ops, load_art
from tests.press.rendering import one_page, render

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


def pdf_of(data, box=(0, 0, 100, 100), fit="fill", under=""):
    art = load_art(data, "art", AT)
    return one_page(lambda surface: under + art_ops(surface, art, *box, fit))


def printed(*arguments, **options):
    return render(pdf_of(*arguments, **options), dpi=72)


def image_sizes(pdf):
    return [it.image.size for page in PdfReader(io.BytesIO(pdf)).pages for it in page.images]


def near(color, within=12):
    return pytest.approx(color, abs=within)


def svg(body, root='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {root}>\n{body}</svg>".encode()


def refusal(data):
    with pytest.raises(ContentError) as raised:
        printed(data)
    assert {problem.at for problem in raised.value.problems} == {AT}
    return str(raised.value)
