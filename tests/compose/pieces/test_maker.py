"""What a game's pieces give to their layouts, measured on the files that `build` writes."""

import json

import pytest
from pypdf import PdfReader

from tests.cli.manual import run
from tests.press.rendering import copied_text
from tests.rules.effects.bazaar import text_of
from tests.rules.games import HEAD, saved


def built(folder, text):
    """What `build` said, and the kit's folder."""
    result = run("build", saved(folder, HEAD + text), "--out", folder / "out")
    return result.output, folder / "out" / folder.name / "en"


@pytest.mark.parametrize("each", [1, 25])
def test_a_tuck_box_is_as_deep_as_the_cards_of_the_largest_game(tmp_path, each):
    _, kit = built(
        tmp_path,
        f"decks: {{figs: {{name: Figs, cards: {{fig: {{name: Fig, count: {each} * players}}}}}}}}\n"
        "pieces: {box: {name: Box, layout: tuck-box, file: box}}",
    )
    pieces = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["pieces"]
    (place,) = next(piece["places"] for piece in pieces if piece["id"] == "box")
    deep = 4 * each * 0.32 + 2
    sides = sorted([2 * 65 + 2.7 * deep, 90.4 + 2 * deep + 2 * 14])
    assert sorted([place["width"], place["height"]]) == pytest.approx(sides, abs=0.05)


def test_a_sheet_prints_one_track_without_a_list(tmp_path):
    _, kit = built(
        tmp_path,
        "pieces: {log: {name: Log, layout: sheet, words: {label: Gold},"
        " tracks: {track: {from: 71, to: 73}}}}",
    )
    text = copied_text((kit / "cards.pdf").read_bytes()).lower()
    assert all(word in text for word in ("gold", "71", "72", "73"))


def test_a_field_of_a_record_that_is_not_printed_is_warned_of(tmp_path):
    record = "{words: {label: Gold, lable: Gold}, tracks: {track: {from: 1, to: 3}}}"
    said, _ = built(
        tmp_path, f"pieces: {{log: {{name: Log, layout: sheet, lists: {{tracks: {record}}}}}}}"
    )
    assert "the layout 'sheet' does not print the field 'lable'" in said


def test_a_picture_given_as_a_back_is_shown_its_place(tmp_path):
    said, _ = built(tmp_path, "decks: {fruit: {name: Fruit, back: a.png, cards: {fig: Fig}}}")
    assert "back: card-back and art: {back: a.png}" in said


def test_a_back_takes_a_size_that_its_front_works_out(tmp_path):
    said, kit = built(
        tmp_path,
        "pieces: {box: {name: Box, layout: tuck-box, back: card-back, values: {cards: 10}}}",
    )
    assert "error" not in said
    assert len(PdfReader(kit / "cards.pdf").pages) == 2


def test_a_template_sorts_by_the_kit_s_language(tmp_path):
    (tmp_path / "templates").mkdir()
    template = '{{ brought | sort(attribute="name") | map(attribute="name") | join(" ") }}'
    (tmp_path / "templates/rulebook.md.j2").write_text(template, encoding="utf-8")
    _, kit = built(tmp_path, "bring: {a: Zèbre, b: Écu, c: Duc, d: Dé}")
    assert "Dé Duc Écu Zèbre" in (kit / "rulebook.md").read_text(encoding="utf-8")


def test_a_tuck_box_is_as_wide_and_high_as_the_largest_card(tmp_path):
    _, kit = built(
        tmp_path,
        "decks:\n"
        "  fruit: {name: Fruit, size: tarot landscape, cards: {fig: Fig}}\n"
        "  nuts: {name: Nuts, cards: {pecan: Pecan}}\n"
        "pieces: {box: {name: Box, layout: tuck-box, file: box, values: {cards: 25}}}",
    )
    pieces = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["pieces"]
    (place,) = next(piece["places"] for piece in pieces if piece["id"] == "box")
    deep = 25 * 0.32 + 2
    sides = sorted([2 * (69.85 + 1.5) + 2.7 * deep, 120.65 + 1.5 + 2 * deep + 2 * 14])
    assert sorted([place["width"], place["height"]]) == pytest.approx(sides, abs=0.05)


@pytest.mark.parametrize(
    ("second", "total"),
    [
        ("  oaks: {name: Oaks, cards: {oak: {name: Oak, count: 1000 * players}}}", "13,000"),
        ("pieces: {oaks: {name: Oaks, layout: card, count: 1001}}", "10,001"),
    ],
)
def test_too_many_pieces_are_refused_at_the_part_that_passes_the_limit(tmp_path, second, total):
    figs = "decks:\n  figs: {name: Figs, cards: {fig: {name: Fig, count: 9000}}}\n"
    said, kit = built(tmp_path, figs + second)
    line = (HEAD + figs).count("\n") + 1
    assert f"game.yaml:{line}:" in said
    assert f"with 'oaks', the kit has {total} pieces" in said
    assert (said.count("error"), kit.exists()) == (1, False)


def test_what_a_layout_never_prints_of_a_card_is_warned_of_once(tmp_path):
    cards = "{a: {name: A, text: Look., words: {quote: Hush.}}, b: {name: B, text: Go.}}"
    said, _ = built(tmp_path, f"decks: {{d: {{name: D, layout: token, cards: {cards}}}}}")
    assert "the layout 'token' never prints the text of 'a', nor of 1 more" in said
    assert "the layout 'token' never prints the quote of 'a'\n" in said
    assert said.count("warning") == 2


@pytest.mark.parametrize("words", ["{}", "{name_label: Name}"])
def test_a_score_sheet_has_room_for_its_labels_and_each_name_over_its_column(tmp_path, words):
    rows = "[{words: {label: Large straight, note: Forty}}]"
    _, kit = built(
        tmp_path,
        f"pieces: {{s: {{name: S, layout: score-sheet, words: {words}, art: {{label_width: 60mm}},"
        f" lists: {{rows: {rows}}}}}}}",
    )
    pdf = kit / "cards.pdf"
    assert "Large straight" in copied_text(pdf.read_bytes())
    centres = [(it["/Rect"][0] + it["/Rect"][2]) / 2 for it in PdfReader(pdf).pages[0]["/Annots"]]
    assert centres[:4] == pytest.approx(centres[4:], abs=1)


def test_a_card_reminds_of_each_keyword_that_it_uses_once(tmp_path):
    keyword = "rest: {phrase: Rest., reminder: Take a nap., do: [{change: you.fame, by: 1}]}"
    text = text_of({"cot": "rest; draw 1; rest", "lamp": "draw 1"}, keyword)
    text = text.replace("count: 30", "count: 9").replace("count: 3,", "count: 1,")
    run("build", saved(tmp_path, text), "--only", "cot,lamp", "--out", tmp_path / "out")
    printed = copied_text((tmp_path / "out" / tmp_path.name / "en/reprint.pdf").read_bytes())
    assert " ".join(printed.split()).count("Rest. Draw a card. Rest. Take a nap.") == 1
    assert printed.count("nap") == 1
