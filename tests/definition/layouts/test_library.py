import pytest

from rulepress.compose.pieces.faces import Face
from rulepress.definition.layouts.layout import walk
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.layouts.sizes import parse_size
from rulepress.diagnostics import ContentError
from rulepress.files.folder import Folder
from tests.press.faces.proofs import MM, layout_of

BASE = """\
format: 1
size: poker
defaults: {color: red}
elements:
  - id: stack
    column:
      - {id: title, text: "{title}", size: 12, italic: yes}
      - {id: rule, line: horizontal}
"""


def faults(folder, text):
    with pytest.raises(ContentError) as caught:
        layout_of(folder, text)
    return [(p.at.line, p.message, p.hint) for p in caught.value.problems]


@pytest.mark.parametrize(
    ("typed", "millimetres"),
    [
        ("poker", (63.5, 88.9)),
        ("Metric poker", (63, 88)),
        ("bridge", (57.15, 88.9)),
        ("tarot landscape", (120.65, 69.85)),
        ("mini-american", (41, 63)),
        ("mini European", (44, 68)),
        ("square", (70, 70)),
        ("2.5 x 3.5in", (63.5, 88.9)),
        ("5cm × 72pt", (50, 25.4)),
        ("180x20", (180, 20)),
    ],
)
def test_a_size_is_a_name_or_two_lengths(typed, millimetres):
    layout = LayoutLibrary().get("card").resized(parse_size(typed))
    assert [side / MM for side in Face(layout, {}).size] == pytest.approx(millimetres)


def test_a_page_fits_both_papers_inside_the_printers_margin():
    layout = LayoutLibrary().get("sheet")
    width, height = (side / MM for side in Face(layout, {}).size)
    assert layout.outline == "page"
    assert width <= 210 - 2 * 6.35
    assert height <= 279.4 - 2 * 6.35


def test_extending_changes_adds_and_removes_by_id(tmp_path):
    layout_of(tmp_path, BASE, "base")
    layout = layout_of(
        tmp_path,
        """\
format: 1
extends: base
defaults: {note: ""}
change:
  title: {weight: 700, italic: }
remove: rule
elements:
  - {id: last, text: "{note}", into: stack}
  - {id: first, icon: "{icon}", before: title}
  - {id: second, shape: rect, after: first}
  - {id: over, shape: rect, fill: "{color}"}
""",
    )
    elements = {each.id: each for each in walk(layout.elements)}
    assert list(elements) == ["stack", "first", "second", "title", "last", "over"]
    assert (elements["title"].weight, elements["title"].italic) == (700, False)
    assert elements["title"].size.at.file.endswith("base.yaml")
    assert set(layout.defaults) == {"color", "note"}
    assert layout.fields == {"title", "note", "icon", "color"}


def test_a_games_card_may_extend_the_bundled_card(tmp_path):
    layout = layout_of(tmp_path, "format: 1\nextends: card\nremove: cost", "card")
    assert "title" in layout.fields
    assert "cost" not in layout.fields


def test_one_run_names_every_fault(tmp_path):
    found = faults(
        tmp_path,
        """\
format: 1
extends: card
size: pocker
change:
  titel: {size: 9}
  cost: {colour: red}
elements:
  - {txet: "{title}"}
  - {shape: rect, width: 3 furlongs}
  - {text: "{title", id: band}
  - {shape: rect, when: rare}
""",
    )
    assert [(line, message) for line, message, _ in found] == [
        (3, "no size called 'pocker'"),
        (5, "the layout that this one extends has no element called 'titel'"),
        (6, "unknown key 'colour'"),
        (8, "no layout element called 'txet'"),
        (9, "'3 furlongs' is not a length"),
        (10, "this '{' has no partner"),
        (11, "'rare' is not a condition"),
    ]
    for (_, _, hint), meant in zip(found, ["poker", "title", "color", "text"], strict=False):
        assert f"did you mean '{meant}'" in hint


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("size: poker", "'format' is missing"),
        ("format: 2\nsize: poker", "unknown format '2'"),
        ("format: 1\nextends: test", "the layout 'test' extends itself"),
        ("format: 1\nextends: cadr", "no layout called 'cadr'"),
        ("format: 1\nextends: ../x.yaml", "'../x.yaml' leads outside the game's folder"),
        ("format: 1\nsize: poker\nremove: x", "'remove' needs a layout to work on"),
        ("- text", "this is not a layout"),
        (
            "format: 1\nextends: card\nelements: [{shape: rect, id: band}]",
            "two elements have the id 'band'",
        ),
        (
            "format: 1\nextends: card\nelements: [{shape: rect, into: title}]",
            "'title' is not a group, row, column or grid",
        ),
    ],
)
def test_a_faulty_layout_is_refused(tmp_path, text, message):
    assert [found for _, found, _ in faults(tmp_path, text)] == [message]


def test_a_layout_can_be_named_by_its_file(tmp_path):
    (tmp_path / "mine.yaml").write_text(BASE)
    assert LayoutLibrary(Folder(tmp_path)).get("mine.yaml").fields == {"title"}


def test_typed_words_are_found_and_no_bundled_layout_has_any(tmp_path):
    layout = layout_of(tmp_path, BASE + '  - text: "Cost: {cost}"\n  - text: "{a} / {b}"')
    assert [each.at.line for each in layout.typed_words] == [9]
    library = LayoutLibrary()
    assert [name for name in library.names() if library.get(name).typed_words] == []
