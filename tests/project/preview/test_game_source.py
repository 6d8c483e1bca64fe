from tests.project.preview.previewed import Previewed, replace_in
from tests.project.starter import edit, starter
from tests.project.tabled import lamp_game


def remade(before, after):
    pairs = zip(before.parts, after.parts, strict=True)
    return {
        b.title for a, b in pairs if any(x is not y for x, y in zip(a.pages, b.pages, strict=True))
    }


def looks(proof):
    return [page.picture(200).tobytes() for page in proof.pages.values()]


def test_a_save_makes_again_only_what_it_changed_and_marks_that(tmp_path):
    game = starter(tmp_path)
    preview = Previewed.game(game)
    for old, new, parts, marked in [
        ("Players who tie share", "Divers who tie share", {"Rulebook"}, {"Divers"}),
        ("comes up safely", "surfaces", {"Rulebook", "Examples of play"}, {"surfaces,"}),
    ]:
        before = preview.current().proof
        edit(game, old, new)
        assert remade(before, preview.current().proof) == parts
        assert set(preview.marks("/changes")) == marked
    edit(game, "Your whole catch is lost.", "Swim for it.")
    assert set(preview.marks("/changes")) == {"Shark", "Swim for it."}
    assert looks(preview.current().proof) == looks(Previewed.game(game).current().proof)

    edit(game, "# A small game", "# A tiny game")
    assert set(preview.marks("/changes")) == {"Shark", "Swim for it."}


def test_a_change_of_logic_of_a_layout_or_of_art_is_never_missed(tmp_path):
    game = starter(tmp_path)
    preview = Previewed.game(game)
    preview.current()
    edit(game, "rounds: 4", "rounds: 5")
    replace_in(game / "layouts/sea-card.yaml", "format: 1", "format: 1\nsize: bridge")
    assert looks(preview.current().proof) == looks(Previewed.game(game).current().proof)
    (game / "art/shark.svg").write_bytes((game / "art/pearl.svg").read_bytes())
    # The rulebook shows the card too, where it is a drawing with no new word.
    assert set(preview.marks("/changes")) == {"Shark", ""}


def test_the_pages_follow_an_edit_of_a_cell_that_says_what_a_card_does(tmp_path):
    preview = Previewed.game(lamp_game(tmp_path))
    preview.current()
    lamp_game(tmp_path, "draw 11")
    _, rulebook, *_, cards = preview.current().proof.parts
    for part in (rulebook, cards):
        text = "".join(page.text for page in part.pages)
        assert ("Draw 11 cards." in text, "Draw 2 cards." in text) == (True, False)


def test_a_fault_leaves_the_menus_filled_and_only_pages_that_were_once_good(tmp_path):
    game = starter(tmp_path, ("rounds: 4", "rounds: [4"))
    (game / "locales").mkdir(exist_ok=True)
    (game / "locales/de.po").write_text('msgid ""\nmsgstr "Language: de\\n"\n')
    preview = Previewed.game(game)
    shown = preview.ask("/proof")
    assert (shown["proof"], shown["locales"]) == (None, [["", "Original"], ["de", "Deutsch"]])

    edit(game, "rounds: [4", "rounds: 4")
    good = preview.ask("/proof")
    edit(game, "rounds: 4", "rouns: 4")
    shown = preview.ask("/proof")
    assert shown["proof"] == good["proof"] is not None
    assert (shown["locales"], shown["counts"]) == (
        [["en", "English"], ["de", "Deutsch"]],
        [2, 3, 4],
    )
    problem = shown["problems"][0]
    assert (problem["excerpt"], "'rounds'" in problem["hint"]) == (["", "rouns", ": 4"], True)

    edit(game, "rouns: 4", "rounds: 4")
    shown = preview.ask("/proof?players=9")
    assert (shown["proof"], shown["counts"]) == (None, [2, 3, 4, 9])
    assert any("2 to 4 players" in it["message"] for it in shown["problems"])
