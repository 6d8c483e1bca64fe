from io import BytesIO

import pytest
from PIL import Image

from rulepress.project.preview.pages import pages_of
from tests.cli.manual import run
from tests.files.spreadsheets.workbooks import xlsx, xlsx_row
from tests.project.browsing import get, serving
from tests.project.preview.previewed import Previewed, replace_in


@pytest.fixture
def deck(tmp_path):
    """Nine cards fill a sheet, so these take three."""
    rows = "".join(f"Card {n},Text {n}.,Back\n" for n in range(1, 21))
    (tmp_path / "deck.csv").write_text(f"title,text,back\n{rows}")
    return tmp_path / "deck.csv"


def looks(pages):
    return [page.picture(400).tobytes() for page in pages]


def test_an_edit_of_a_cell_draws_one_sheet_again_just_as_cards_would(deck):
    preview = Previewed.table(deck)
    before = preview.current().proof.parts[0].pages
    replace_in(deck, "Text 12.", "Other words.")
    after = preview.current().proof.parts[0].pages
    assert [a is b for a, b in zip(before, after, strict=True)] == [1, 1, 0, 0, 1, 1]
    assert len(pages_of(after[2].pdf)) == 2
    run("cards", deck, "--out", deck.with_suffix(".pdf"))
    assert looks(after) == looks(pages_of(deck.with_suffix(".pdf").read_bytes()))
    marks = preview.ask("/changes")["marks"]
    assert [(it["card"]["name"], it["page"]) for it in marks] == [("Card 12", 3), ("Card 12", 4)]


def test_cards_that_only_move_or_are_renamed_are_not_called_changed_or_removed(deck):
    preview = Previewed.table(deck)
    assert preview.marks("/changes") == []
    replace_in(deck, "Card 2,Text 2.,Back\n", "")
    assert (preview.marks("/changes"), preview.ask("/changes")["removed"]) == ([], ["Card 2"])
    replace_in(deck, "Card 5,", "Lamp,")
    assert (set(preview.marks("/changes")), preview.ask("/changes")["removed"]) == ({"Lamp"}, [])


def test_a_fault_keeps_the_last_good_pages_until_it_is_mended(deck):
    preview = Previewed.table(deck)
    good = preview.current().proof
    replace_in(deck, "Text 3.", "Far too long. " * 200)
    for old, new in [("", ""), ("Text 20.", "The last.")]:
        replace_in(deck, old, new)
        attempt = preview.current()
        assert attempt.proof is good
        assert [(it.code, it.at.line) for it in attempt.problems] == [("overflow", 4)]
    replace_in(deck, "Far too long. " * 200, "Short.")
    assert set(preview.marks("/changes")) == {"Card 3", "Card 20"}


def test_a_warning_lasts_through_edits_of_other_sheets_and_passes_to_the_next_card(tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "coarse.png")
    rows = "".join(f"Card {n},{'coarse.png' * (n in (1, 19))}\n" for n in range(1, 21))
    (deck := tmp_path / "deck.csv").write_text(f"title,image\n{rows}")
    preview = Previewed.table(deck)
    preview.current()
    for old, new in [("Card 12", "Lamp"), ("title", "\ntitle"), ("Card 1,coarse.png", "Card 1,")]:
        replace_in(deck, old, new)
        assert preview.current().problems == Previewed.table(deck).current().problems != ()


def test_it_watches_the_table_its_art_and_its_layout_and_nothing_else(deck, tmp_path_factory):
    layout = tmp_path_factory.mktemp("elsewhere") / "mine.yaml"
    layout.write_text("format: 1\nextends: card\n")
    preview = Previewed.table(deck, layout=str(layout))
    for file, matters in [
        (deck.with_name("other.csv"), False),
        (deck.with_name("lamp.PNG"), True),
        (layout, True),
        (deck, True),
    ]:
        save = preview.current().save
        with file.open("a") as opened:
            opened.write("\n")
        assert preview.proofs.is_saved_since(save, 0) == matters
    deck.unlink()
    assert "no file is called" in preview.current().problems[0].message


def test_it_serves_pictures_of_pages_and_faces_and_nothing_of_the_folder(deck):
    preview = Previewed.table(deck)
    (part,) = preview.ask("/proof")["proof"]["parts"]
    page, (front, back) = part["pages"][0]["id"], part["cards"][0]["sides"]
    with serving("preview", preview.site) as server:

        def size(id_, width):
            return Image.open(BytesIO(get(server, f"/pictures/{id_}/{width}.jpg")[1])).size

        assert (size(page, 210), size(page, 99999)[1]) == ((210, 297), 4000)
        assert size(front["id"], 250) == size(back["id"], 250) == (250, 350)
        for path in (
            "/deck.csv",
            "/files/deck.csv",
            "/pictures/0/9.jpg",
            f"/pictures/{page}/0.jpg",
        ):
            assert get(server, path)[0] == 404
        assert get(server, "/proof", Host="games.example")[0] == 403


def test_what_fills_a_field_to_type_in_shows_on_the_sheet_and_on_the_card(tmp_path):
    layout = "format: 1\nsize: poker\nelements: [{write_in: name, value: '{title}', lines: 1}]"
    (tmp_path / "form.yaml").write_text(layout)
    (deck := tmp_path / "deck.csv").write_text("title\nMara\n")
    preview, pictures = Previewed.table(deck, layout="form.yaml"), set()
    for name in ("Mara", "Oz"):
        replace_in(deck, "Mara", name)
        proof = preview.current().proof
        for id_ in (*proof.pages, *proof.faces):
            pictures.add(preview.get(f"/pictures/{id_}/400.jpg").body)
    assert len(pictures) == 4
    assert preview.marks("/search?words=oz") == ["Oz"]


def test_it_follows_one_sheet_of_a_workbook(tmp_path):
    (book := tmp_path / "deck.xlsx").write_bytes(xlsx(xlsx_row("title") + xlsx_row("Lamp")))
    preview = Previewed.table(tmp_path / "deck.xlsx#Cards")
    preview.current()
    book.write_bytes(xlsx(xlsx_row("title") + xlsx_row("Lamp") + xlsx_row("Rope")))
    assert preview.marks("/changes") == ["Rope"]
