"""Saved games, odds, drift, mutants and translation, for games with a board."""

import json
from fractions import Fraction

import pytest

import rulepress
from rulepress.analysis.drift.review import find_drift
from rulepress.analysis.meaning import Meaning
from rulepress.analysis.mutation.mutants import mutants_of
from rulepress.analysis.odds import symmetry
from rulepress.analysis.odds.endings import exact_odds
from rulepress.engine.table import Tabletop
from rulepress.project.authoring.review import record_review
from tests.analysis.small_games import edited, saved
from tests.cli.manual import run
from tests.rules.games import with_steps
from tests.rules.test_boards_manual import sample

ISLANDS = """\
board:
  places:
    skerry: {name: Skerry, at: [0, 0], owner: 1, facts: {fish: 1}}
    holm: {name: Holm, at: [2, 0], facts: {fish: 2}, text: Rest., do: [{change: you.catch, by: 1}]}
    reef: {name: Reef, at: [4, 0]}
  links: [skerry - holm - reef]
dice: {coin: {name: coin, sides: 2}}
stats:
  boat: {name: boat, of: player, holds: place, start: holm}
  catch: {of: player}
  flag: {of: place, holds: player}
endings: {done: Done, other: Other}
"""
SAILING = """\
- {let: you, be: first(everyone)}
- {choose: harbour, from: neighbours(you.boat), by: you}
- {move: you.boat, to: harbour}
- {if: harbour.fish == 2, then: [{end: other}]}
- {choose: again, from: neighbours(you.boat), by: you}"""


def test_a_place_is_its_id_in_the_api_and_in_a_saved_game(tmp_path):
    saved(tmp_path, with_steps(SAILING, ISLANDS))
    play = rulepress.start(tmp_path)
    assert list(play.question.answers) == [{"harbour": "skerry"}, {"harbour": "reef"}]
    play.answer({"harbour": "reef"})
    play.save(tmp_path / "saved.json")
    moves = json.loads((tmp_path / "saved.json").read_text(encoding="utf-8"))["answers"]
    assert moves == [{"by": [1], "answer": {"harbour": "reef"}}]
    longer = edited(ISLANDS, "    skerry:", "    cape: {at: [0, 2]}\n    skerry:")
    saved(tmp_path, with_steps(SAILING, longer))
    values = rulepress.resume(tmp_path, tmp_path / "saved.json").view(2).values
    assert values["boat"] == {1: "reef", 2: "holm"}
    assert values["flag"] == dict.fromkeys(["cape", "skerry", "holm", "reef"])


def test_places_are_told_by_their_translated_names(tmp_path):
    saved(tmp_path, with_steps(SAILING, ISLANDS))
    run("translate", tmp_path, "--locale", "de")
    catalog = tmp_path / "locales" / "de.po"
    text = catalog.read_text(encoding="utf-8")
    catalog.write_text(edited(text, '"Reef"\nmsgstr ""', '"Reef"\nmsgstr "Riff"'), encoding="utf-8")
    play = rulepress.start(tmp_path, locale="de")
    play.answer({"harbour": "reef"})
    assert "Riff" in " ".join(play.view(1).narration)


def test_random_noughts_and_crosses_has_its_known_odds(tmp_path):
    """The first player wins 737 games in 1260, and 8 in 63 are drawn."""
    game = saved(tmp_path, sample("noughts"))
    odds = exact_odds(Tabletop(game, game.setup()))
    assert (odds.wins[0], odds.endings["full"]) == (Fraction(737, 1260), Fraction(8, 63))


def claiming(folder, test):
    steps = f"""\
- {{pick: {{one: everyone, two: everyone}}}}
- {{set: skerry.flag, to: one}}
- {{set: two.boat, to: skerry}}
- {{roll: coin, as: side}}
- {{if: {test}, then: [{{end: other}}]}}"""
    game = saved(folder, with_steps(steps, ISLANDS))
    return Tabletop(game, game.setup(3))


def test_exchanging_seats_exchanges_their_pieces_too(tmp_path):
    table = claiming(tmp_path, "skerry.flag.boat == skerry")
    reduced, in_full = exact_odds(table), exact_odds(table, reseat=False)
    assert reduced.endings["other"] == Fraction(1, 3)
    assert reduced.states < in_full.states


def test_seats_are_not_exchanged_where_a_place_has_an_owner(tmp_path, monkeypatch):
    table = claiming(tmp_path, "skerry.flag == skerry.owner")
    assert exact_odds(table).endings["other"] == Fraction(1, 3)
    monkeypatch.setattr(symmetry, "ignores_seats", lambda *_: True)
    assert exact_odds(table).endings["other"] != Fraction(1, 3)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("holm - reef]", "holm > reef]", ["the rule 'only' changed (board)"]),
        ("fish: 1", "fish: 3", ["the rule 'only' changed (board.fish)"]),
        ("by: 1", "by: 2", ["'holm' changed"]),
        ("owner: 1", "owner: 2", []),
        ("at: [4, 0]", 'at: [5, 1], color: "#0000ff"', []),
    ],
)
def test_a_change_to_the_board_drifts_from_just_the_words_that_rest_on_it(tmp_path, old, new, said):
    record_review(saved(tmp_path, with_steps(SAILING, ISLANDS)))
    found = find_drift(saved(tmp_path, with_steps(SAILING, edited(ISLANDS, old, new))))
    assert len(found) == len(said)
    assert all(part in it.message for part, it in zip(said, found, strict=True))


def test_places_directions_and_what_places_do_have_mutants(tmp_path):
    game = saved(tmp_path, sample("millrace"))
    changes = {(it.part, it.after) for it in mutants_of(game, Meaning(game))}
    assert changes >= {
        ("terms.home", "player.boat == weir"),
        ("keywords.drift", "ahead(you.boat, back, spaces)"),
        ("stats.boat.start", "mill"),
        ("cards.weir", "left out"),
    }


def test_a_person_is_shown_the_board_as_a_picture_without_its_secrets(tmp_path):
    things = """\
board: {grid: 2 x 2}
stats:
  mines: {name: mines, of: place, start: place.row, seen_by: everyone if place != b2 else narrator}
endings: {done: Done}
"""
    saved(tmp_path, with_steps("- {choose: step, from: board, by: first(everyone)}", things))
    shown = run("play", tmp_path, "--as", 1, typed="q\n").output
    assert "  |   1 1   a1–b1\n  |   2 ?   a2–b2\n" in shown


def test_what_stands_on_a_place_cannot_move_off_the_board(tmp_path):
    things = "board: {track: 2}\nstats: {seeds: {of: place, start: 1}}\nendings: {done: Done}\n"
    saved(tmp_path, with_steps("- {move: p2.seeds, to: p2.forward}", things))
    assert "'seeds' is on places, so it cannot move to nowhere" in run("check", tmp_path).output
