"""The two main games' kits, measured on the files that `build` writes."""

import json
import re
import shlex
from contextlib import closing
from io import BytesIO

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from rulepress.rules.loader import load_game
from tests.cli.manual import run
from tests.press.rendering import ink_box, rejoined, render

MM = 72 / 25.4
POKER = (63.5, 88.9)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


class Kit:
    def __init__(self, folder):
        self.folder = folder
        self.manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        self.files = {entry["name"]: entry for entry in self.manifest["files"]}
        self.pdf = self.bytes("kit.pdf")
        self.reader = PdfReader(BytesIO(self.pdf))

    def bytes(self, name):
        return (self.folder / name).read_bytes()

    def text(self, name, pages=slice(None)):
        with closing(pypdfium2.PdfDocument(self.bytes(name))) as document:
            texts = [page.get_textpage().get_text_range() for page in list(document)[pages]]
        return " ".join(rejoined(" ".join(texts)).split())

    def cards(self):
        """Each poker-sized copy with a back: its page in kit.pdf and its place, for both sides."""
        for piece in self.manifest["pieces"]:
            pages = self.files[piece["file"]]["kit_pages"]
            for front in piece["places"]:
                if (front["width"], front["height"]) == POKER and (back := front.get("back")):
                    yield pages[front["page"] - 1], front, pages[back["page"] - 1], back


@pytest.fixture(
    scope="module",
    params=[("closed-door", "a4", "designer"), ("lockd-up", "letter", "players")],
    ids="-".join,
)
def kit(request, tmp_path_factory):
    game, paper, edition = request.param
    out = tmp_path_factory.mktemp("kits")
    result = run("build", game, "--paper", paper, "--edition", edition, "--out", out)
    assert result.exit_code == 0, result.output
    assert "warning" not in result.output
    assert "no worked game" not in result.output
    return Kit(out / game / "en")


def test_the_folder_holds_what_the_manifest_lists(kit):
    fixed = {"kit", "rulebook", "reference", "examples", "cards", "sheets"}
    assert {f"{it}.pdf" for it in fixed} | {"rulebook.md", "rulebook.html"} <= kit.files.keys()
    for name, entry in kit.files.items():
        if name.endswith(".pdf"):
            assert len(PdfReader(kit.folder / name).pages) == entry["pages"]
    for piece in kit.manifest["pieces"]:
        assert len(piece["places"]) == piece["count"]


def test_every_page_is_of_the_paper_asked_for(kit):
    for page in kit.reader.pages:
        size = sorted(float(side) / MM for side in (page.mediabox.width, page.mediabox.height))
        assert size == pytest.approx(PAPERS[kit.manifest["paper"]], abs=0.1)


def test_the_kit_prints_as_one_duplex_job(kit):
    parts = [entry for entry in kit.files.values() if "kit_pages" in entry]
    printed = {1} | {page for entry in parts for page in entry["kit_pages"]}
    assert len(kit.reader.pages) % 2 == 0
    for entry in parts:
        assert entry["kit_pages"][0] % 2 == 1
        if not entry["duplex"]:
            assert all(page % 2 and page + 1 not in printed for page in entry["kit_pages"])
        # The merged page is the part's own.
        alone = render(kit.bytes(entry["name"]), 0, dpi=20)
        assert not ImageChops.difference(
            alone, render(kit.pdf, entry["kit_pages"][0] - 1, 20)
        ).getbbox()
    for page in set(range(1, len(kit.reader.pages) + 1)) - printed:
        assert ink_box(render(kit.pdf, page - 1, dpi=20)) is None
    assert kit.reader.root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"


def test_each_back_lies_behind_its_front_in_the_merged_file(kit):
    width, dpi = PAPERS[kit.manifest["paper"]][0], 127
    scale, pictures = dpi / 25.4, {}
    cards = list(kit.cards())
    assert cards
    for front_page, front, back_page, back in cards:
        assert (front_page % 2, back_page) == (1, front_page + 1)
        if back_page not in pictures:
            pictures[back_page] = render(kit.pdf, back_page - 1, dpi)
        # Seen through the paper, a long-edge flip mirrors the page from left to right.
        left, top = width - front["x"] - POKER[0], front["y"]
        assert (back["x"], back["y"]) == pytest.approx((left, top), abs=0.05)
        box = [round(scale * it) for it in (left, top, left + POKER[0], top + POKER[1])]
        ink = ink_box(pictures[back_page].crop(box))
        centre = ((ink[0] + ink[2]) / 2 / scale, (ink[1] + ink[3]) / 2 / scale)
        assert centre == pytest.approx((POKER[0] / 2, POKER[1] / 2), abs=0.4)


def test_the_cut_marks_are_a_poker_card_apart(kit):
    page, front, _, _ = min(kit.cards(), key=lambda it: (it[0], it[1]["y"], it[1]["x"]))
    scale = 20  # pixels to the millimetre
    picture = render(kit.pdf, page - 1, dpi=scale * 25.4).convert("L")
    column = round((front["x"] + 3 * POKER[0] + 1.5) * scale)
    marks = [y / scale for y in range(picture.height) if picture.getpixel((column, y)) < 200]
    for edge in (front["y"] + row * POKER[1] for row in range(4)):
        near = [y for y in marks if abs(y - edge) < 1]
        assert sum(near) / len(near) == pytest.approx(edge, abs=0.1)


def test_page_one_says_where_everything_is_and_warns_of_thin_paper(kit):
    text = kit.text("kit.pdf", slice(1))
    assert "thin paper shows through" in text.lower()
    for entry in kit.files.values():
        if pages := entry.get("kit_pages"):
            shown = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])
            assert f" {shown} {2 if entry['duplex'] else 1} " in text


def test_the_kit_has_a_bookmark_for_each_part(kit):
    tops = [it for it in kit.reader.outline if not isinstance(it, list)]
    starts = [1] + [it["kit_pages"][0] for it in kit.files.values() if "kit_pages" in it]
    assert [kit.reader.get_destination_page_number(it) + 1 for it in tops] == starts


def test_all_printed_text_is_in_embedded_fonts(kit):
    for page in kit.reader.pages:
        for font in page.get("/Resources", {}).get("/Font", {}).values():
            (descendant,) = font.get_object()["/DescendantFonts"]
            assert {"/FontFile2", "/FontFile3"} & set(descendant.get_object()["/FontDescriptor"])


def test_no_two_form_fields_share_a_name(kit):
    widgets = [
        annotation
        for page in kit.reader.pages
        for annotation in page.get("/Annots", ())
        if annotation.get_object()["/Subtype"] == "/Widget"
    ]
    fields = [it for it in kit.reader.get_fields().values() if "/FT" in it and "/Kids" not in it]
    kids = sum(
        len(it["/Kids"]) for it in kit.reader.get_fields().values() if "/FT" in it and "/Kids" in it
    )
    assert widgets
    assert len(fields) + kids == len(widgets)


def test_the_reference_is_one_page_and_the_examples_at_most_eight(kit):
    assert kit.files["reference.pdf"]["pages"] == 1
    assert kit.files["examples.pdf"]["pages"] <= 8


def test_the_rulebook_has_every_rule_with_an_example_and_every_ruling(kit):
    file = load_game(kit.manifest["game"]).file
    markdown = kit.bytes("rulebook.md").decode()
    rules = re.findall(r"(?ms)^### (?:\d+ |Turn over the pile).*?(?=^###? |\Z)", markdown)
    assert len(rules) == len(list(file.rules()))
    assert all("**Example" in rule for rule in rules)
    assert markdown.count("*Why:*") == len(file.rulings)
    assert not re.search(r"[{}\ufdd0-\ufdd5]", markdown)


def test_only_a_designers_kit_prints_commands_and_each_replays_its_game(kit):
    if kit.manifest["edition"] == "players":
        assert not re.search(r"(?i)seed|rulepress play|--\w", kit.text("kit.pdf"))
        return
    game, text = load_game(kit.manifest["game"]), kit.text("examples.pdf")
    endings = set()
    for command in re.findall(r"rulepress (play \S+ --replay \S+)", text):
        told = run(*shlex.split(command)).output
        endings.add(told.split()[-1])
        # The last paragraph tells of the ending. Drawn figures copy differently, so skip them.
        last = " ".join(told.split("\n\n")[-2].split()).rpartition("]")[2][-60:]
        assert last in text
    assert endings == set(game.file.endings)
