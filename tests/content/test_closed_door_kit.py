"""The Closed Door's printed pieces, measured on the PDFs for the smallest and the largest table."""

import json
import re
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from tests.cli.manual import run
from tests.press.rendering import copied_text, ink_box, rejoined, render

POINTS = 72 / 25.4
PIXELS = 5
"""To the millimetre."""
POKER = (63.5, 88.9)


@dataclass(frozen=True)
class Kit:
    players: int
    folder: Path

    def pdf(self, name):
        return (self.folder / f"{name}.pdf").read_bytes()

    def places(self, id_):
        """Every copy of a piece, or of all the pieces that one declaration repeats."""
        pieces = json.loads((self.folder / "manifest.json").read_bytes())["pieces"]
        return [
            at for it in pieces if re.fullmatch(rf"{id_}(-\d+)?", it["id"]) for at in it["places"]
        ]

    def words(self, name, place):
        with closing(pypdfium2.PdfDocument(self.pdf(name))) as document:
            page = document[place["page"] - 1]
            left, top = place["x"] * POINTS, page.get_height() - place["y"] * POINTS
            right, bottom = left + place["width"] * POINTS, top - place["height"] * POINTS
            text = page.get_textpage().get_text_bounded(left, bottom, right, top)
        return " ".join(rejoined(text).casefold().split())

    def pictures(self, name, places):
        numbers = {it["page"] for it in places}
        pages = {n: render(self.pdf(name), n - 1, 25.4 * PIXELS).convert("L") for n in numbers}
        for it in places:
            x, y, width, height = (round(it[k] * PIXELS) for k in ("x", "y", "width", "height"))
            yield pages[it["page"]].crop((x, y, x + width, y + height))

    def fields(self):
        """For each sheet, each form field's full name and its box, as a place."""
        for number, page in enumerate(PdfReader(self.folder / "sheets.pdf").pages, 1):
            found = {}
            for widget in (it.get_object() for it in page["/Annots"]):
                left, bottom, right, top = (float(it) / POINTS for it in widget["/Rect"])
                y = float(page.mediabox.height) / POINTS - top
                box = {"x": left, "y": y, "width": right - left, "height": top - bottom}
                found[widget["/T"]] = {"page": number, "type": widget["/FT"], **box}
            yield found


@pytest.fixture(scope="module", params=[(2, "a4"), (8, "letter")], ids=str)
def kit(request, tmp_path_factory):
    (players, paper), out = request.param, tmp_path_factory.mktemp("kit")
    result = run("build", "closed-door", "--players", players, "--paper", paper, "--out", out)
    assert result.exit_code == 0, result.output
    return Kit(players, out / "closed-door" / "en")


def numbers_in(text):
    return [int(it) for it in re.findall(r"\d+", text)]


def cells(kit, *tracks):
    """What the first sheet prints in each box that can be ticked, from left to right."""
    fields = next(kit.fields())
    boxes = [at for name, at in fields.items() if name.split("-")[2] in tracks]
    assert {it["type"] for it in boxes} == {"/Btn"}
    return [numbers_in(kit.words("sheets", it)) for it in sorted(boxes, key=lambda it: it["x"])]


def test_each_player_has_a_sheet_marked_with_the_count(kit):
    places = kit.places("sheet")
    assert len(places) == len(PdfReader(kit.folder / "sheets.pdf").pages) == kit.players
    for place in places:
        words = kit.words("sheets", place)
        for wanted in (f"for {kit.players} players", "threads", "roll here", "try the door"):
            assert wanted in words
        assert "what has been sealed away?" in words


def test_burden_runs_from_the_door_to_the_number_of_players(kit):
    assert cells(kit, "door", "burden") == [[level] for level in range(kit.players + 1)]


def test_hunger_reads_white_from_one_end_and_black_from_the_other(kit):
    total = 2 * kit.players
    assert cells(kit, "hunger") == [[white, total - white] for white in range(total + 1)]


def test_each_sheet_has_lines_of_its_own_to_type_on(kit):
    sheets = list(kit.fields())
    assert len({name for it in sheets for name in it}) == kit.players * len(sheets[0])
    for fields in sheets:
        lines = Counter(name.split("-")[2] for name, at in fields.items() if at["type"] == "/Tx")
        assert set(lines) == {"name", "threads", "answer"}
        assert lines["threads"] >= 6


def test_each_player_has_a_card_of_each_colour(kit):
    cards = [kit.words("cards", it) for it in kit.places("colour_cards")]
    said = Counter(tuple(re.findall("absolve|condemn|white|black", it)[:2]) for it in cards)
    assert said == {("absolve", "white"): kit.players, ("condemn", "black"): kit.players}


def test_the_black_card_is_plainly_darker_yet_mostly_paper(kit):
    places = kit.places("colour_cards")
    pictures = kit.pictures("cards", [places[0], places[-1]])
    white, black = (1 - ImageStat.Stat(it).mean[0] / 255 for it in pictures)
    assert 2 * white < black < 1 / 3


def test_no_two_lots_tie(kit):
    drawn = [numbers_in(kit.words("cards", it)) for it in kit.places("lots")]
    assert drawn == [[number] for number in range(1, kit.players + 1)]


@pytest.mark.parametrize("id_", ["colour_cards", "lots"])
def test_secret_cards_are_poker_size_with_one_back_in_a_plain_margin(kit, id_):
    places = kit.places(id_)
    assert {(it["width"], it["height"]) for it in places} == {POKER}
    first, *others = kit.pictures("cards", [it["back"] for it in places])
    left, top, right, bottom = ink_box(first)
    assert min(left, top, first.width - right, first.height - bottom) >= 4 * PIXELS
    for other in others:
        # Coarsely, since the pattern falls on the pixels a little differently each time.
        difference = ImageChops.difference(first.reduce(4 * PIXELS), other.reduce(4 * PIXELS))
        assert difference.getextrema()[1] < 32


def test_each_player_has_a_strip_that_a_card_hides_with_its_clip(kit):
    places = kit.places("strip")
    assert len(places) == kit.players
    for place in places:
        counts = sorted(numbers_in(kit.words("tokens", place)))
        assert counts == list(range(1, 2 * kit.players + 1))
        short, long = sorted((place["width"], place["height"]))
        assert short + 2 * 5 < POKER[0]
        assert long < POKER[1]


def test_there_is_one_token_on_the_same_page_as_the_strips(kit):
    (place,) = kit.places("token")
    assert "last confessor" in kit.words("tokens", place)
    assert len(PdfReader(kit.folder / "tokens.pdf").pages) == 1


def test_the_reference_has_the_table_of_faces(kit):
    assert "Which faces change colour" in copied_text(kit.pdf("reference"))


def test_the_rulebook_opens_with_a_cover_then_a_way_to_pause(kit):
    assert "Roger Carbol" in copied_text(kit.pdf("rulebook"))
    assert "pause" in copied_text(kit.pdf("rulebook"), 1)


def test_the_parts_list_gives_the_dice_to_start_and_never_to_run_short(kit):
    rows = {}
    for line in (kit.folder / "rulebook.md").read_text(encoding="utf-8").splitlines():
        if found := re.fullmatch(r"- \*\*(.+?)\*\*\s×\s(\d+) *", line):
            rows.setdefault(found[1], int(found[2]))
    assert rows["Black dice"] == rows["White dice"] == kit.players**2
    assert rows["Dice of each colour, with spares"] == 2 * kit.players**2
