"""A card's words print its own facts, in YAML and in cells."""

import pytest

from tests.cli.manual import run
from tests.press.rendering import copied_text
from tests.rules.games import HEAD, problems_of, saved

TABLE = """name,worth,text
Gem,3,Score {worth}.
Ore,1,"Score {worth, plural, one {a point} other {# points}}."
"""
KEYWORD = "keywords: {rest: {phrase: Rest., do: [{set: naps, to: 1}]}}\nstats: {naps: {}}\n"


def printed(folder, text):
    result = run("build", saved(folder, HEAD + text), "--out", folder / "out")
    (cards,) = (folder / "out").glob("*/*/cards.pdf")
    return result.output, " ".join(copied_text(cards.read_bytes()).split())


def test_cards_that_share_a_text_each_print_their_own_fact(tmp_path):
    _, text = printed(
        tmp_path,
        """
decks:
  gems:
    name: Gems
    each_card:
      name: "{Size} gem"
      text: "Score {worth, plural, one {a point} other {# points}}."
      words: {title: "Tier {worth}"}
    every:
      size: {small: {name: small, facts: {worth: 1}}, big: {name: big, facts: {worth: 4}}}
""",
    )
    assert all(it in text for it in ("Score a point.", "Score 4 points."))
    assert all(it in text.lower() for it in ("tier 1", "tier 4"))


@pytest.mark.parametrize(("key", "more"), [(", placeholders: yes", ""), ("", KEYWORD)])
def test_cells_print_facts_when_asked_to_or_in_a_game_with_keywords(tmp_path, key, more):
    (tmp_path / "gems.csv").write_text(TABLE, encoding="utf-8")
    said, text = printed(tmp_path, f"{more}decks: {{gems: {{name: Gems, table: gems.csv{key}}}}}")
    assert all(it in text for it in ("Score 3.", "Score a point."))
    assert "worth" not in said


@pytest.mark.parametrize(("key", "notes"), [("", 1), (", placeholders: no", 0)])
def test_cells_otherwise_print_their_braces(tmp_path, key, notes):
    (tmp_path / "gems.csv").write_text(TABLE, encoding="utf-8")
    _, text = printed(tmp_path, f"decks: {{gems: {{name: Gems, table: gems.csv{key}}}}}")
    assert "Score {worth}." in text
    found = [it for it in problems_of(tmp_path / "game.yaml") if "placeholders: yes" in it.hint]
    assert [(it.severity, it.at.line) for it in found] == [("note", 2)] * notes


def test_a_name_of_the_game_keeps_its_meaning_on_a_card(tmp_path):
    card = "{name: Gem, facts: {worth: 3}, text: 'From {worth} to {this.worth}.'}"
    game = f"numbers: {{worth: 7}}\ndecks: {{gems: {{name: Gems, cards: {{gem: {card}}}}}}}"
    assert "From 7 to 3." in printed(tmp_path, game)[1]
    (note,) = problems_of(tmp_path / "game.yaml")
    assert (note.severity, note.hint) == ("note", "for the fact, write {this.worth}")


def test_a_misspelt_fact_in_a_cell_is_an_error_at_its_row(tmp_path):
    (tmp_path / "gems.csv").write_text("name,worth,text\nGem,3,Score {wroth}.\n", encoding="utf-8")
    game = "decks: {gems: {name: Gems, table: gems.csv, placeholders: yes}}"
    (error,) = [it for it in problems_of(saved(tmp_path, HEAD + game)) if it.severity == "error"]
    assert (error.at.line, error.hint) == (2, "did you mean 'worth'?")
    assert error.at.file.endswith("gems.csv")
