import re
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from rulepress.compose.board_picture import BoardPicture, PlacePicture
from rulepress.compose.pieces.faces import Face, Fold, Grid, Piece, Records, Track
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.layouts.sizes import CARD_SIZES, parse_size
from rulepress.diagnostics import Location
from tests.press.faces.proofs import MM, fields, layout_of, print_faces, proof
from tests.press.rendering import render

MANUAL = (Path(__file__).parents[3] / "docs" / "layouts.md").read_text(encoding="utf-8")
LIBRARY = LayoutLibrary()
TABLE = Grid(("Day", "Note"), (("1", ""),))
PLACE = PlacePicture((0.5, 0.5), (1, 1), "round", Location("game.yaml"), name="Lantern")
BOARD = BoardPicture((1, 1), (0, 0), (PLACE,), (), (), (), is_free=True)
SIZED_BOARD = {"board": BOARD, "board_width": 90, "board_height": 90}
BUNDLED = {
    "board": SIZED_BOARD | {"game": "Lantern", "legend_height": 0, "legend_rows": Records(())},
    "diagram": SIZED_BOARD,
    "disc": {"mark": "Lantern", "width": 30},
    "pawn": {"mark": "Lantern", "width": 30},
    "sticker": {"mark": "OIL", "title": "OIL", "width": 30},
    "card": {"title": "Lantern", "text": "Draw a card.", "cost": 0, "color": "yellow"},
    "game-card": {"title": "Lantern", "text": "Draw a card.", "icon": "crown"},
    "score-sheet": {"title": "LANTERN", "rows": Records((fields(label="Oil"),))},
    "card-back": {"back": "Lantern"},
    "playing-card": {"rank": "Q", "suit": "Clubs"},
    "token": {"title": "Lantern", "icon": "crown"},
    "square-token": {"title": "Lantern"},
    "sheet": {
        "title": "Lantern",
        "name_label": "Name",
        "table": TABLE,
        "tracks": Records((fields(label="Oil", track=Track(0, 20, 5)),)),
    },
    "screen": {"title": "Lantern", "left": "Draw a card."},
    "tuck-box": {"title": "Lantern", "cards": 20},
}
SAMPLES = {
    "spell": {"title": "Lantern", "school": "Fire", "cost": 1, "flavor": "It glows."},
    "log": {
        "title": "Lantern",
        "name_label": "Name",
        "name": "Zoë",
        "supplies": Track(0, 8, 4),
        "goals": Records((fields(goal="Find it"),)),
        "days": TABLE,
        "stamp": "Secret",
    },
    "night": {},
    "chart": {"board": BOARD},
}


def face(name, line=2, /, **values):
    return Face(LIBRARY.get(name), fields(line, **values))


def forms(printed):
    reader = PdfReader(BytesIO(printed.pdf))
    objects = (reader.get_object(number) for number in reader.xref[0])
    return [each for each in objects if isinstance(each, dict) and each.get("/Subtype") == "/Form"]


@pytest.mark.parametrize("name", LIBRARY.names())
@pytest.mark.parametrize("options", [{}, {"rtl": True, "low_ink": True, "bleed": 9}])
def test_every_bundled_layout_prints_its_words(name, options):
    printed = print_faces([face(name, **BUNDLED[name])], **options)
    assert printed.messages == []
    assert (
        BUNDLED[name].get("title", "Q" if "rank" in BUNDLED[name] else "Lantern") in printed.text()
    )


@pytest.mark.parametrize("size", [*CARD_SIZES, "poker landscape"])
@pytest.mark.parametrize("name", ["card", "card-back", "playing-card"])
def test_cards_keep_their_words_in_a_vendors_safe_area_at_every_size(name, size):
    resized = Face(LIBRARY.get(name).resized(parse_size(size)), fields(**BUNDLED[name]))
    assert print_faces([resized], safe_margin=3.175 * MM).messages == []


def test_the_manuals_samples_print(tmp_path):
    samples = dict(re.findall(r"```yaml\n# layouts/(\w+)\.yaml\n(.*?)```", MANUAL, re.DOTALL))
    assert len(samples) == MANUAL.count("```yaml") == len(SAMPLES)
    for name, text in samples.items():
        printed = print_faces([Face(layout_of(tmp_path, text, name), fields(**SAMPLES[name]))])
        assert printed.messages == []
        assert SAMPLES[name].get("title", "") in printed.text()


def test_the_manual_names_every_element_property_and_bundled_layout():
    keys = {key for kind in Element.kinds.values() for key in kind.known_keys}
    assert [name for name in sorted(keys) + LIBRARY.names() if f"`{name}`" not in MANUAL] == []


cards = st.fixed_dictionaries(
    {},
    optional={
        "title": st.sampled_from(["", "Rope", "Lamp"]),
        "text": st.sampled_from(["", "Climb once."]),
        "cost": st.sampled_from(["", 0, "12"]),
        "color": st.sampled_from(["", "red", "yellow"]),
    },
)


@settings(derandomize=True, max_examples=6, deadline=None, database=None)
@given(st.lists(cards, min_size=6, max_size=6))
def test_a_card_in_a_deck_looks_as_it_does_alone(deck):
    faces = [face("card", **values) for values in deck]
    together = print_faces(faces + faces).pdf
    for page, each in enumerate(faces):
        alone = render(print_faces([each]).pdf, dpi=40).tobytes()
        assert render(together, page, 40).tobytes() == alone
        assert render(together, page + len(faces), 40).tobytes() == alone


def test_cards_share_their_artwork_and_copies_share_everything():
    deck = [
        face("card", title=f"Card {n}", cost=n, color=["red", "blue"][n % 2]) for n in range(40)
    ]
    assert len(forms(print_faces(deck))) == len(forms(print_faces(deck[:4]))) > 0
    copies = PdfReader(BytesIO(print_faces([deck[0]] * 9, repeated=True).pdf))
    assert len({page.get_contents().get_data() for page in copies.pages}) == 1


def test_the_same_fault_on_two_cards_is_reported_at_each():
    wrong = {"color": "rde", "title": "x" * 200}
    printed = print_faces([face("card", line, **wrong) for line in (2, 3)], repeated=True)
    assert [str(problem.at) for problem in printed.problems] == [
        "deck.csv:2:1", "deck.csv:2:2", "deck.csv:3:1", "deck.csv:3:2",
    ]  # fmt: skip


def test_faces_that_print_alike_are_equal():
    assert (
        len({face("card", 2, title="A"), face("card", 9, title="A"), face("card", title="B")}) == 2
    )


@pytest.mark.parametrize(
    ("angle", "edges"),
    [(0, (0, 0, 10, 5)), (90, (35, 0, 40, 10)), (180, (50, 35, 60, 40)), (270, (0, 50, 5, 60))],
)
def test_a_face_turns_clockwise_within_its_place(tmp_path, angle, edges):
    corner = "{shape: rect, fill: black, left: 0, top: 0, width: 10, height: 5}"
    assert proof(tmp_path, corner, angle=angle).ink() == pytest.approx(edges, abs=0.11)


def test_a_tuck_box_grows_with_its_deck():
    small, large = (face("tuck-box", cards=n, card_thickness="0.5mm").size for n in (20, 40))
    # Twenty more cards are 10 mm: a lid at each end; two sides and a flap of 0.7 sides.
    assert [(b - a) / MM for a, b in zip(small, large, strict=True)] == pytest.approx([27, 20])


def test_a_screen_tells_its_folds():
    assert Piece("s", "Screen", 1, face("screen")).folds == (
        Fold("vertical", pytest.approx(66 * MM)),
        Fold("vertical", pytest.approx(198 * MM)),
        Fold("horizontal", pytest.approx(98 * MM)),
    )


def test_a_back_of_words_keeps_clear_of_its_edge_and_a_picture_does_not():
    words = face("card-back", back="Gear")
    left, top, right, bottom = print_faces([words]).ink()
    assert min(left, top, 63.5 - right, 88.9 - bottom) > 4
    assert not words.reaches_edge
    assert face("card-back", back="back.png").reaches_edge


def test_a_numbered_playing_card_shows_that_many_pips():
    def red(rank):
        pdf = print_faces([face("playing-card", rank="", pips=rank, suit="diamonds")]).pdf
        return sum(render(pdf, dpi=150).getchannel("G").histogram()[:128])

    areas = [red(rank) for rank in range(2, 11)]
    pip = (areas[-1] - areas[0]) / 8
    assert [round(2 + (area - areas[0]) / pip) for area in areas] == list(range(2, 11))


@pytest.mark.parametrize(("rtl", "across"), [(False, 15), (True, 45)])
def test_a_fold_mirrors_with_the_panels_beside_it(tmp_path, rtl, across):
    head = "size: 60mm x 40mm\nfolds: {vertical: 25%}"
    printed = proof(tmp_path, "{shape: rect}", head=head, rtl=rtl)
    assert printed.ink()[0] == pytest.approx(across, abs=0.2)
