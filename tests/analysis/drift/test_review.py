import codecs
import re
from hashlib import sha256

import pytest
import yaml

from rulepress.analysis.drift.review import find_drift
from rulepress.project.authoring.review import record_review
from rulepress.rules.loader import bundled_games, load_game
from tests.analysis.small_games import MARKET, edited, saved


@pytest.fixture
def folder(tmp_path):
    record_review(saved(tmp_path))
    return tmp_path


def drift_after(folder, *pairs):
    return find_drift(saved(folder, edited(MARKET, *pairs)))


def failing(problems):
    errors = (it.message for it in problems if it.severity == "error")
    return dict(re.search(r"rule '(\w+)' changed \((.*)\)", it).groups() for it in errors)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("rolled > 3", "rolled >= 3", {"earn": "its steps"}),
        ("      - {deal: wares, to: buyers.stall}\n", "", {"buy": "its steps"}),
        ("price: 4", "price: 5", {"buy": "numbers.price"}),
        (">= price", "> price", {"buy": "terms.buyers"}),
        ("sides: 6", "sides: 8", {"earn": "dice.die"}),
        ("count: 5", "count: 6", {"buy": "decks.wares"}),
        ("worth: 3", "worth: 2", {"close": "facts.worth"}),
        ("coins + total", "coins - total", {"close": "terms.wealth"}),
        ("winners: richest", "winners: buyers", {"close": "endings.closed"}),
        ("seen_by: owner", "seen_by: nobody", {"buy": "zones.stall", "close": "zones.stall"}),
        ("start: allowance", "start: allowance + 1", {"purse": "stats.coins.start"}),
        ("2 * players", "3 * players", {"purse": "numbers.allowance"}),
        ("say: What luck.", "then: [{say: What luck., to: trader}]", {"earn": "its steps"}),
    ],
)
def test_logic_changed_under_the_same_words_fails_the_rules_that_draw_on_it(
    folder, old, new, expected
):
    assert failing(drift_after(folder, old, new)) == expected


def test_two_rules_that_change_places_fail(folder):
    earn = MARKET[MARKET.index("  - rule: earn") : MARKET.index("  - rule: buy")]
    problems = drift_after(folder, earn, "", "after_the_last", f"{earn}after_the_last")
    assert list(failing(problems).values()) == ["its place in the order of play"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("rolled > 3", '"( rolled>3 )"  # a comment'),
        ("{change: trader.coins, by: bonus}", "by: bonus\n                change: trader.coins"),
        ("price: 4\n  bonus: 2", "bonus: 2\n  price: {is: '04'}"),
        ("to: buyers.stall}", "to: buyers.stall, count: 1, quiet: yes}"),
        ("{name: die, sides: 6}", "{name: cube}"),
        ("text: Whoever can afford it", "text: >\n      Whoever can\n      afford it"),
        ("title: Buy", "title: Shop\n    icon: store"),
        ("{owner} pays.", "{owner} pays up."),
        ("rolled > 4", "rolled > 5"),
        ("      - end: closed", "      - say: Time.\n      - end: closed"),
        ("      - end: closed", "      - end: closed\n    examples: [{ending: closed}]"),
        ("bonus: 2", "bonus: 3"),
        ("rounds: 3", "rounds: 4"),
    ],
)
def test_layout_narration_examples_and_printed_numbers_trip_nothing(folder, old, new):
    assert drift_after(folder, old, new) == []


def test_a_file_written_out_again_by_another_program_trips_nothing(folder):
    rewritten = yaml.safe_dump(yaml.safe_load(MARKET), sort_keys=True, width=30, indent=4)
    assert find_drift(saved(folder, rewritten.replace("\n", "\r\n"))) == []


def test_new_words_do_not_hide_a_later_change_of_logic(folder):
    reworded = ("Draw and pay.", "Draw, then pay.")
    (note,) = drift_after(folder, *reworded)
    assert (note.severity, "'buy'" in note.message) == ("note", True)
    (both,) = drift_after(folder, *reworded, ">= price", "> price")
    assert both.severity == "warning"
    assert re.findall(r":\d+: (.*)", both.hint) == ["text", "summary (changed)"]
    record_review(saved(folder, edited(MARKET, *reworded)))
    assert failing(drift_after(folder, *reworded, ">= price", "> price")) == {"buy": "terms.buyers"}


def test_the_passages_and_their_translations_are_named(folder):
    (folder / "locales").mkdir()
    (folder / "locales/de.po").write_text(
        'msgctxt "rule.earn.title"\nmsgid "Earn"\nmsgstr "Verdienen"\n\n'
        'msgctxt "rule.buy.summary"\nmsgid "Draw and pay."\nmsgstr "Zieh und zahle."\n'
    )
    (problem,) = drift_after(folder, "price: 4", "price: 5")
    line = MARKET.splitlines().index("  - rule: buy") + 1
    assert problem.at.line == line
    assert [it.rpartition("/")[2] for it in problem.hint.splitlines()[1:]] == [
        f"game.yaml:{line + 2}: text",
        f"game.yaml:{line + 3}: summary",
        "de.po: summary on line 7",
    ]


def test_a_renamed_rule_is_not_passed_in_silence(folder):
    problems = drift_after(folder, "rule: buy", "rule: shop", ">= price", "> price")
    assert [(it.severity, it.message) for it in problems] == [
        ("warning", "the rule 'shop' is not in the lock file"),
        ("warning", "the game no longer has the rule 'buy'"),
    ]


def test_a_game_with_no_lock_is_told_how_to_start_one(tmp_path):
    (problem,) = find_drift(saved(tmp_path))
    assert (problem.severity, "check --accept" in problem.hint) == ("note", True)


def test_a_lock_saved_on_windows_still_reads(folder):
    lock = folder / "game.lock"
    lock.write_bytes(codecs.BOM_UTF8 + lock.read_bytes().replace(b"\n", b"\r\n"))
    assert drift_after(folder) == []
    assert failing(drift_after(folder, "price: 4", "price: 5")) == {"buy": "numbers.price"}


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00",
        b"format: 3\n",
        b"format: 1\n<<<<<<< HEAD\nrules:\n",
        b"format: 1\nrules: 7",
    ],
)
def test_a_damaged_lock_is_an_error_that_accepting_mends(folder, damage):
    (folder / "game.lock").write_bytes(damage)
    (problem,) = drift_after(folder)
    assert (problem.severity, problem.at.file.endswith("game.lock")) == ("error", True)
    record_review(saved(folder))
    assert drift_after(folder) == []


def test_hashes_are_of_the_meaning_as_typed_and_so_never_change(folder):
    """Changing any of these would fail every game's lock: it needs a new format."""
    typed = {
        "numbers.price": '{"is":4}',
        "terms.buyers": '{"who":["Compare",["price"],["Attribute","coins","player"],[["GtE"]]]}',
        "rules.buy": '[{"deal":"wares","to":["Attribute","stall","buyers"]},'
        '{"by":["UnaryOp",["USub"],"price"],"change":["Attribute","coins","buyers"]}]',
        "zones.stall": '{"holds":["wares"],"of":"player","seen_by":"owner"}',
        "summary": '"Draw and pay."',
    }
    lock = (folder / "game.lock").read_text()
    for key, text in typed.items():
        assert f" {key}: {sha256(text.encode()).hexdigest()[:12]}\n" in lock


@pytest.mark.parametrize("name", bundled_games())
def test_no_bundled_game_has_drifted(name):
    found = find_drift(load_game(name))
    assert [str(it) for it in found if it.code != "words-changed"] == []
