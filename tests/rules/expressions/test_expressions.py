import pytest

from rulepress.definition.formulas import as_formula
from rulepress.diagnostics import ContentError
from rulepress.engine.table import Tabletop
from rulepress.rules.expressions.functions import FUNCTIONS
from tests.rules.games import HEAD, THINGS, loaded

MORE = """
terms:
  doubled: {takes: value, is: 2 * value}
  odd_seats: {who: seat_of(player) % 2 == 1}
  worth: {of: player, is: player.score + seat_of(player)}
"""
VALUES = {
    "7 // 2 + 7 % 2 * -3": 0,
    "-7 // 2": -4,
    "1 < 2 <= 2 != 3": True,
    "not leader and everyone": True,
    "1 if fruit else 2": 1,
    "[6, 5, 5] > [6, 5, 4, 2] > [6, 5] > []": True,
    "[1, 2] + [3]": (1, 2, 3),
    "fig in fruit and plum not in [pear, plum]": False,
    "[a * b for a in [1, 2] for b in die if b > 5]": (6, 12),
    "count(fruit)": 6,
    "total(die)": 21,
    "[highest(die), highest(2, 9), lowest(die), lowest(2, 9)]": (6, 9, 1, 2),
    "difference(2, 9)": 7,
    "[any(n > 5 for n in die), all(n > 5 for n in die)]": (True, False),
    "between(2, 4) + between(4, 2)": (2, 3, 4),
    "high_to_low([1, 3, 2]) + low_to_high([1, 3, 2])": (3, 2, 1, 1, 2, 3),
    "distinct(fruit)": ("apple", "fig"),
    "most_common([1, 2, 2, 3, 3])": (2, 3),
    "without([1, 2, 1, 1], [1, 1, 5])": (2, 1),
    "without(between(1, 41) + [1], between(1, 40))": (41, 1),
    "common_start([6, 5, 4, 2], [6, 5, 5, 2])": (6, 5),
    "sets_of(2, [1, 2, 3])": ((1, 2), (1, 3), (2, 3)),
    "[first(die), last(die)]": (1, 6),
    "[seat_of(it) for it in odd_seats]": (1, 3),
    "[left_of(last(everyone)), right_of(first(everyone))]": (0, 3),
    "[left_of(first(everyone), odd_seats), right_of(first(everyone), [])]": (2, None),
    "clockwise_from(last(odd_seats))": (2, 3, 0, 1),
    "doubled(doubled(players))": 16,
    "everyone.worth": (1, 2, 3, 4),
}


@pytest.fixture(scope="module")
def evaluate(tmp_path_factory):
    game = loaded(tmp_path_factory.mktemp("game"), HEAD + THINGS + MORE)
    table = Tabletop(game, game.setup(4))
    return lambda text: table.evaluate(
        game.scope().value(as_formula(text)), game.file.at, table.start
    )


@pytest.mark.parametrize("text", VALUES)
def test_an_expression_has_its_value(evaluate, text):
    assert evaluate(text) == VALUES[text]


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "open('game.yaml')",
        "eval('1')",
        "everyone.__class__",
        "leader.__class__.__mro__",
        "'text'.format",
        "'text'.upper()",
        "(lambda: 1)()",
        "f'{players}'",
        "(players := 1)",
        "everyone[0]",
        "count(*everyone)",
        "count(items=everyone)",
        "{1: 2}",
        "{1}",
        "9 ** 9",
        "1 << 99",
        "[0] * 99",
        "'a' * 99",
        "b'bytes'",
        "...",
        "(yield)",
        "await leader",
        "[it async for it in die]",
        "[1 for leader.score in die]",
        "1); import os; (1",
        # What the compiled code itself is given.
        "spend(die)",
        "budget",
        "slot0",
        "__builtins__",
    ],
)
def test_an_expression_cannot_reach_python(evaluate, text):
    with pytest.raises(ContentError):
        evaluate(text)


def test_a_name_of_the_user_never_stands_for_one_of_the_engine(evaluate):
    assert evaluate("[count([len, spend, seats]) for len in [1] for spend in [2]]") == (3,)


def test_text_in_quotation_marks_stays_text(evaluate):
    assert evaluate("""'"); fail("'""") == '"); fail("'


def test_each_function_has_its_manual():
    assert [function.name for function in FUNCTIONS if not function.manual] == []
