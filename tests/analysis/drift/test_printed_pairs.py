"""The lock file watches keywords, terms, events, cards and pieces."""

import re
from hashlib import sha256

import pytest

from rulepress.analysis.drift.review import find_drift
from rulepress.analysis.drift.typed_numbers import find_typed_numbers
from rulepress.project.authoring.review import record_review
from tests.analysis.small_games import FAIR, MARKET, edited, saved
from tests.cli.manual import run

GAME = edited(
    FAIR,
    "    name: Wares\n",
    "    name: Wares\n    table: wares.csv\n    layout: face.yaml\n",
    "    cards:\n",
    "    cards:\n      mask: {name: Mask, text: Lose all.}\n"
    "      rock: {name: Rock, facts: {weight: 2}}\n",
    "          - resolve: first(taken)\n",
    "          - resolve: first(taken)\n"
    "          - {if: mask in taken, then: [{set: you.coins, to: 0}]}\n"
    "          - {change: you.coins, by: total(taken.worth + taken.cost + taken.weight)}\n",
    "endings:",
    "pieces:\n"
    "  purse: {name: Purse, layout: sheet, text: One each., count: players}\n"
    "  mat: {name: Mat, layout: sheet, words: {label: To 9}, tracks: {track: {from: 0, to: 9}}}\n"
    "  log: {name: Log, layout: sheet, words: {label: Coins}, tracks: {track: {from: 1, to: 8}}}\n"
    "endings:",
)
TABLE = """\
name,cost,worth,text,does
Gem,1,3,Score three points.,
Ore,2,5,Score {worth} points.,
Tin,6,7,Pay 6 to keep this.,
Plum,8,9,,gain 4
"""
LAYOUT = 'format: 1\nsize: poker\nelements: [{text: "{title} {cost} {text}"}]\n'


def game_with(folder, old="", new=""):
    """The change is made in whichever file has that text."""
    assert not old or (GAME + TABLE).count(old) == 1
    (folder / "wares.csv").write_text(TABLE.replace(old, new), encoding="utf-8")
    (folder / "face.yaml").write_text(LAYOUT, encoding="utf-8")
    return saved(folder, GAME.replace(old, new))


@pytest.fixture
def folder(tmp_path):
    record_review(game_with(tmp_path))
    return tmp_path


def failing(problems):
    assert {it.severity for it in problems} == {"error"}
    return dict(re.search(r"'(\w+)' changed \((.*)\)", it.message).groups() for it in problems)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Gem,1,3", "Gem,1,4", {"gem": "its 'worth'"}),
        ("Gem,1,3", "Gem,1,", {"gem": "its 'worth'"}),
        ("Tin,6", "Tin,5", {"tin": "its 'cost'"}),
        ("at dawn: gain 1", "at dawn: gain 2", {"hive": "what it does"}),
        ("at dawn: gain 1", "rival dawn: gain 1", {"hive": "what it does"}),
        ("Lose all.}", "Lose all., facts: {weight: 1}}", {"mask": "its 'weight'"}),
        ("weight: 2", "weight: 3", {"turn": "facts.weight"}),
        ("coins, to: 0", "coins, to: 1", {"turn": "its steps", "mask": "the steps that name it"}),
        ("amount + you.bonus", "amount", {"gain": "what it does", "hive": "keywords.gain"}),
        ("you.coins >= amount", "you.coins > amount", {"pay": "what it does"}),
        (
            "    by: amount\n",
            "    by: -amount\n",
            {"boost": "what it does", "sign": "keywords.boost"},
        ),
        ("player.coins >= 2", "player.coins >= 3", {"rich": "what it means"}),
        (
            "- announce: dawn",
            "- {announce: dawn, by: left_of(you)}",
            {"turn": "its steps", "dawn": "where it is announced"},
        ),
        ("count: players", "count: 1", {"purse": "how many there are"}),
        ("from: 0, to: 9", "from: 0, to: 12", {"mat": "the values that it shows"}),
    ],
)
def test_logic_that_changes_under_typed_words_fails_there(folder, old, new, expected):
    assert failing(find_drift(game_with(folder, old, new))) == expected


def test_a_card_of_a_table_fails_at_its_row(folder):
    (problem,) = find_drift(game_with(folder, "Gem,1,3", "Gem,1,4"))
    assert (problem.at.file.endswith("wares.csv"), problem.at.line) == (True, 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Gem,1", "Gem,2"),
        ("Ore,2,5", "Ore,3,6"),
        ("Plum,8,9,,gain 4", "Plum,7,1,,pay 1; at dawn: gain 2"),
        ("Plum,8,9,,gain 4\n", ""),
        ("Plum,", "Pear,1,1,,gain 2\nPlum,"),
        ("count: 6", "count: 7"),
        ("at dawn: gain 1", "At your dawn, gain one"),
        ("from: 1, to: 8", "from: 1, to: 12"),
    ],
)
def test_balancing_needs_no_review_and_changes_no_hash(folder, old, new):
    before, game = (folder / "game.lock").read_bytes(), game_with(folder, old, new)
    assert find_drift(game) == []
    record_review(game)
    assert (folder / "game.lock").read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "severity", "part"),
    [
        ("three points", "3 points", "note", "the card 'gem'"),
        ("Gem,1,3,Score three", "Gem,1,4,Score {worth}", "note", "the card 'gem'"),
        ("Pay {amount}.", "Spend {amount}.", "note", "the keyword 'pay'"),
        ("you are rich", "you are well off", "note", "the term 'rich'"),
        ("Until your dawn", "Till dawn", "note", "the event 'dawn'"),
        ("One each.", "Two each.", "note", "the piece 'purse'"),
        ("Plum,8,9,,", "Plum,8,9,Gain four.,", "warning", "the card 'plum' is not in the lock"),
        ("Gem,1,3,Score three", "Gem,1,4,Score four", "warning", "the card 'gem' changed"),
    ],
)
def test_changed_words_are_mentioned(folder, old, new, severity, part):
    (problem,) = find_drift(game_with(folder, old, new))
    assert (problem.severity, part in problem.message) == (severity, True)


def test_a_typed_number_that_equals_a_fact_warns(tmp_path):
    (problem,) = find_typed_numbers(game_with(tmp_path))
    assert (problem.at.line, problem.hint.startswith("write '{cost}';")) == (4, True)
    assert find_typed_numbers(game_with(tmp_path, "keep this.,", "keep this.,pay 6")) == []


def test_a_lock_of_the_first_format_passes_and_still_watches_facts(tmp_path):
    game = (
        "format: 1\ntitle: Stale\nzones: {hand: {holds: pack, single: yes}}\nstats: {score: {}}\n"
    )
    game += "decks: {pack: {name: Pack, cards: {gem: {name: Gem, text: Go., facts: {worth: 3}}}}}\n"
    game += "endings: {done: Done}\nsetup:\n- {rule: play, title: Play, text: Play., do:\n"
    game += "  [{deal: pack, to: hand}, {change: score, by: hand.worth}, end: done]}\n"
    fact, text = (sha256(it).hexdigest()[:12] for it in (b'{"gem":3}', b'"Play."'))
    rule = f"{{rule: play, logic: {{facts.worth: {fact}}}, words: {{text: {text}}}}}"
    (tmp_path / "game.lock").write_text(f"format: 1\nrules: [{rule}]", encoding="utf-8")
    (note,) = find_drift(saved(tmp_path, game), strict=True)
    assert (note.severity, "earlier format" in note.message) == ("note", True)
    error, _ = find_drift(saved(tmp_path, edited(game, "worth: 3", "worth: 4")))
    assert (error.severity, "the text of the card 'gem'" in error.hint) == ("error", True)


def test_a_game_that_has_lost_all_its_rules_fails_a_strict_check(tmp_path):
    record_review(saved(tmp_path))
    saved(tmp_path, MARKET[: MARKET.index("setup:")])
    codes = [run("check", tmp_path, *flags).exit_code for flags in ([], ["--strict"])]
    run("check", tmp_path, "--accept")
    assert [*codes, run("check", tmp_path, "--strict").exit_code] == [0, 1, 0]
