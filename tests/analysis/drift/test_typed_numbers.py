import json

import pytest

from rulepress.analysis.drift.typed_numbers import find_typed_numbers
from rulepress.rules.loader import bundled_games, load_game
from tests.analysis.small_games import MARKET, edited, saved

TEXT = "Whoever can afford it draws a card, and pays."
BASE = edited(MARKET, "more than three", "more than half")


def found_in(folder, text, game=BASE):
    problems = find_typed_numbers(saved(folder, edited(game, TEXT, json.dumps(text))))
    return [
        (it.at.source_line[it.at.column - 1 :][: it.at.length], it.hint.split(";")[0])
        for it in problems
    ]


@pytest.mark.parametrize(
    ("text", "typed", "name"),
    [
        ("Pay 4.", "4", "price"),
        ("A card costs **four** {coins}.", "four", "price"),
        ("Buy in each of the 3 rounds.", "3", "rounds"),
        ("Three rounds are played.", "Three", "rounds"),
        ("{price, plural, =4 {Pay up.} other {Pay # or 2.}}", "2", "bonus"),
    ],
)
def test_a_typed_number_that_has_a_name_is_pointed_at(tmp_path, text, typed, name):
    ((found, hint),) = found_in(tmp_path, text)
    assert (found, f"{{{name}}}" in hint) == (typed, True)


@pytest.mark.parametrize(
    "text",
    [
        "1. Look.\n2. Draw.\n3. Pay.\n4) Rest.",
        "First printed on 4 February 2012, under licence 4.0, version 2.",
        "See [the notes](https://example.org/4) on page 3, or example.org/by/2",
        "It takes 3 minutes, with 4 mm to spare and a :dice-4: beside it.",
        "Pay 40, or 9, on the 4th day.",
        "There are two kinds of card, for three good reasons. Take one.",
    ],
)
def test_other_numbers_raise_no_alarm(tmp_path, text):
    assert found_in(tmp_path, text) == []


def test_one_counts_only_as_an_amount_in_a_rule_that_uses_it(tmp_path):
    game = edited(BASE, "price: 4", "price: 1")
    assert [it for it, _ in found_in(tmp_path, "Your purse falls by one.", game)] == ["one"]
    assert found_in(tmp_path, "No one may keep more than one of them.", game) == []


@pytest.mark.parametrize("name", bundled_games())
def test_no_bundled_game_types_a_named_number(name):
    assert list(map(str, find_typed_numbers(load_game(name)))) == []
