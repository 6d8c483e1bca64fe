import csv
import io
import json
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from rulepress.diagnostics import Report
from rulepress.press.exports import raster
from rulepress.press.exports.job import Job
from rulepress.press.exports.listing import safe_name
from rulepress.press.exports.targets import target
from rulepress.project.workers import workers
from tests.press.imposition.swatches import Swatches

RED, BLUE, WHITE = (200, 0, 0), (0, 0, 200), (255, 255, 255)
POKER, TAROT, BRIDGE = (63.5, 88.9), (69.85, 120.65), (57.15, 88.9)


@pytest.fixture(scope="module")
def swatches(tmp_path_factory):
    return Swatches(tmp_path_factory.mktemp("layouts"))


@pytest.fixture
def export(swatches):
    def export(to, pieces, report=None, executor=None):
        job = Job("Deck", pieces, swatches.context, report or Report(), "web/", executor)
        return dict(target(to)(job))

    return export


def image(data):
    return Image.open(io.BytesIO(data))


def counts(files):
    return list(csv.DictReader(io.StringIO(files["counts.csv"].decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("to", "margin", "sizes"),
    [
        ("png", 0, [(750, 1050), (825, 1425), (675, 1050)]),
        ("thegamecrafter", 37.5, [(825, 1125), (900, 1500), (750, 1125)]),
        ("makeplayingcards", 36, [(822, 1122), (897, 1497), (747, 1122)]),
    ],
)
def test_images_have_exact_sizes_and_art_to_their_edges(swatches, export, to, margin, sizes):
    report = Report()
    files = export(to, [swatches.piece(RED, size=size) for size in (POKER, TAROT, BRIDGE)], report)
    assert report.problems == ()
    for row, size in zip(counts(files), sizes, strict=True):
        face = image(files[row["front"]])
        assert (face.size, face.mode, round(face.info["dpi"][0])) == (size, "RGB", 300)
        assert face.getpixel((0, 0)) == face.getpixel((size[0] - 1, size[1] - 1)) == RED
        square_starts = face.getchannel("G").getbbox()[:2]
        assert square_starts == pytest.approx([margin + 4 / 25.4 * 300] * 2, abs=1)


def test_vendors_get_upright_cards_and_nothing_else(swatches, export):
    token = swatches.piece(BLUE, size=(25, 25), outline="ellipse")
    pieces = [swatches.piece(RED, size=POKER[::-1]), token, swatches.piece(RED, size=(44, 68))]
    report = Report()
    files = export("thegamecrafter", pieces, report)
    assert [image(files[row["front"]]).size for row in counts(files)] == [(825, 1125), (595, 878)]
    left_out, unknown = (problem.message for problem in report.problems)
    assert "left out" in left_out
    assert "44 × 68 mm is not known" in unknown


def test_each_face_is_exported_once_and_counted(swatches, export):
    files = export("png", [swatches.piece(RED, BLUE, count=3), swatches.piece(WHITE, BLUE)])
    assert len(files) == 4
    assert [(row["count"], row["back"]) for row in counts(files)] == [
        ("3", "back-001.png"),
        ("1", "back-001.png"),
    ]


def test_names_stay_text_in_a_spreadsheet(swatches, export):
    names = ["=1+1", "+2 Sword", "@home", "a;=b", "Half-elf"]
    pieces = [replace(swatches.piece(RED), name=name) for name in names]
    shown = [row["name"] for row in counts(export("pdf", pieces))]
    assert shown == ["'=1+1", "'+2 Sword", "'@home", "a;'=b", "Half-elf"]


@pytest.mark.parametrize(
    ("name", "safe"),
    [("..\\..\\a:b*", "a-b"), ("nul", "nul-1"), ("???", "untitled"), ("x" * 300, "x" * 40)],
)
def test_file_names_are_valid_on_windows(name, safe):
    assert safe_name(name) == safe


def test_the_print_shops_pdf_has_one_face_a_page_with_its_boxes(swatches, export):
    files = export("pdf", [swatches.piece(RED, BLUE, count=5)])
    pages = PdfReader(io.BytesIO(files["Deck.pdf"])).pages
    assert [list(page.trimbox) for page in pages] == [[9, 9, 189, 261]] * 2
    assert [list(page.bleedbox) for page in pages] == [[0, 0, 198, 270]] * 2
    assert [(row["front"], row["back"]) for row in counts(files)] == [("1", "2")]


def pictures(files, card):
    """The colours in the middle of a card's front and back, found as the game finds them."""
    number, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    row, column = divmod(slot, sheet["NumWidth"])
    middle = (column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]
    spots = {"FaceURL": middle, "BackURL": middle if sheet["UniqueBack"] else (0.5, 0.5)}
    found = ((files[sheet[key].removeprefix("web/")], spot) for key, spot in spots.items())
    return tuple(each.getpixel((x * each.width, y * each.height)) for each, (x, y) in found)


def test_each_virtual_card_leads_to_its_own_pictures(swatches, export):
    small = (20, 28)
    shared = [((n, 0, 0), BLUE) for n in range(72)]
    own = [((n, 1, 0), (n, 2, 0)) for n in range(3)]
    pieces = [swatches.piece(*sides, small, count=2) for sides in shared + own]
    files = export("tts", [*pieces, swatches.piece(RED)])
    *decks, lone = json.loads(files.pop("Deck.json"))["ObjectStates"]
    files = {name: image(data) for name, data in files.items()}
    for deck, sides in zip(decks, (shared, own), strict=True):
        inside = deck["ContainedObjects"]
        assert (deck["Name"], deck["DeckIDs"]) == ("DeckCustom", [c["CardID"] for c in inside])
        assert [pictures(files, card) for card in inside] == [s for s in sides for _ in range(2)]
    grids = [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in decks[0]["CustomDeck"].values()]
    assert grids == [(10, 7), (2, 2)]
    assert (lone["Name"], pictures(files, lone)) == ("Card", (RED, WHITE))


def test_a_virtual_tables_sheet_stays_within_4096_pixels(swatches, export):
    files = export("tts", [swatches.piece((n, 0, 0), size=(40, 200)) for n in range(4)])
    assert image(files["faces-01.png"]).size == (820, 4096)


def test_several_processes_give_the_same_images_as_one(swatches, export, monkeypatch):
    pieces = [swatches.piece((n, 0, 0), size=(20, 20)) for n in range(4)]
    alone = export("png", pieces)
    monkeypatch.setattr(raster, "PIXELS_A_BATCH", 1)
    # A spawned worker imports its own `_png`, so only work done here would trip on this.
    monkeypatch.setattr(raster, "_png", None)
    with workers(2) as executor:
        assert export("png", pieces, executor=executor) == alone


def test_a_wide_card_lies_sideways_on_the_virtual_table(swatches, export):
    files = export("tts", [swatches.piece(RED, BLUE, POKER[::-1], count=2), swatches.piece(RED)])
    wide, upright = json.loads(files["Deck.json"])["ObjectStates"]
    lying = [it["SidewaysCard"] for it in (wide, *wide["ContainedObjects"], upright)]
    assert lying == [True, True, True, False]
    back = image(files["back-01.png"])
    # Turned clockwise, the white square of the top left corner is at the top right.
    assert (back.size, back.getpixel((750 - 70, 70))) == ((750, 1050), WHITE)
