"""The Lock'd Up! kit, as printed: its pieces, their counts, their backs and the log's fields."""

import json
from contextlib import closing
from io import BytesIO
from itertools import combinations

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from tests.cli.manual import run
from tests.press.rendering import copied_text, render

DPI = 144
PIXELS = DPI / 25.4
TRIMMED = 0.5
ROUNDING = 4
"""Levels out of 255 by which the renderer may shade one edge differently in two places."""
PLAYERS = ("5", "6", "7", "8", "9")
DECKS = {"roles": ("blue", "red"), "supplies": ("contraband", "treatment"), "locks": ("locked_up",)}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    result = run("build", "lockd-up", "--out", out)
    assert result.exit_code == 0, result.output
    return out / "lockd-up" / "en"


@pytest.fixture(scope="module")
def pieces(kit):
    manifest = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))
    return {piece["id"]: piece for piece in manifest["pieces"]}


@pytest.fixture(scope="module")
def cut_out(kit):
    """Cuts a card from cards.pdf, just inside its guides."""
    whole_points = BytesIO()
    with closing(pypdfium2.PdfDocument(kit / "cards.pdf")) as document:
        # A page of a fractional size is stretched to whole pixels, and each card blurs differently.
        for page in document:
            width, height = page.get_size()
            page.set_cropbox(0, height % 1, int(width), height)
        document.save(whole_points)
        pages = [render(whole_points.getvalue(), it, DPI) for it in range(len(document))]

    def cut(place):
        left, top = (round((place[side] + TRIMMED) * PIXELS) for side in "xy")
        width, height = (round((place[it] - 2 * TRIMMED) * PIXELS) for it in ("width", "height"))
        return pages[place["page"] - 1].crop((left, top, left + width, top + height))

    return cut


@pytest.fixture(scope="module")
def backs(pieces, cut_out):
    return {
        deck: [cut_out(place["back"]) for card in cards for place in pieces[card]["places"]]
        for deck, cards in DECKS.items()
    }


def difference(one, other):
    """In grey, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


@pytest.mark.parametrize(
    ("piece", "needed"),
    [
        ("blue", (2, 2, 3, 3, 4)),
        ("red", (2, 3, 3, 4, 4)),
        ("locked_up", (2, 3, 3, 4, 4)),
        ("contraband", (5,) * 5),
        ("treatment", (5,) * 5),
        ("aid", (4, 5, 6, 7, 8)),
        *((it, (1,) * 5) for it in ("setup_card", "marker", "screen-1", "screen-2", "log", "mat")),
    ],
)
def test_enough_of_each_piece_is_printed(pieces, piece, needed):
    assert pieces[piece]["needed"] == dict(zip(PLAYERS, needed, strict=True))
    assert len(pieces[piece]["places"]) == max(needed)


def test_the_narrator_has_a_script(kit):
    assert "Welcome to prison." in copied_text(kit / "script.pdf")


def test_cards_are_poker_size(pieces):
    places = [it for cards in DECKS.values() for card in cards for it in pieces[card]["places"]]
    assert {(it["width"], it["height"]) for it in places} == {(63.5, 88.9)}


@pytest.mark.parametrize("deck", DECKS)
def test_backs_are_identical_within_a_deck(backs, deck):
    first, *others = backs[deck]
    assert others
    for other in others:
        assert max(ImageChops.difference(first, other).tobytes()) <= ROUNDING


def test_backs_differ_between_decks_even_in_grey(backs):
    for one, other in combinations(backs.values(), 2):
        assert difference(one[0], other[0]) > 30


@pytest.mark.parametrize("deck", DECKS)
def test_backs_have_a_plain_margin_of_four_millimetres(backs, deck):
    back = backs[deck][0]
    left, top, right, bottom = ImageChops.invert(back).getbbox()
    pixels = min(left, top, back.width - right, back.height - bottom)
    assert pixels / PIXELS + TRIMMED >= 4


@pytest.mark.parametrize("deck", ["roles", "supplies"])
def test_secret_faces_differ_in_grey_but_carry_about_the_same_ink(pieces, cut_out, deck):
    faces = [cut_out(pieces[card]["places"][0]) for card in DECKS[deck]]
    inks = [1 - ImageStat.Stat(face.convert("L")).mean[0] / 255 for face in faces]
    assert difference(*faces) > 5
    assert max(inks) < 0.15
    assert max(inks) - min(inks) < 0.02


@pytest.mark.parametrize(("file", "page"), [("screen.pdf", 0), ("cards.pdf", 4)])
def test_the_set_up_table_has_every_number_of_players(kit, file, page):
    text = " ".join(copied_text(kit / file, page).split())
    for row in ("5 6 7 8 9", "Blue roles 2 2 3 3 4", "In Jail 2 3 3 4 4", "Guards 2 2 3 3 4"):
        assert row in text


def test_the_log_has_a_field_for_each_seat_in_each_round(kit):
    seats, rounds, teams, endings = 8, 5, 2, 3
    kinds = [field["/FT"] for field in PdfReader(kit / "sheets.pdf").get_fields().values()]
    assert kinds.count("/Btn") == seats * (teams + 1 + rounds) + endings
    assert kinds.count("/Tx") == seats + rounds + 1
