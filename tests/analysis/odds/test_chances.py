from fractions import Fraction

import pytest

from rulepress.analysis.odds.chances import chance_of
from rulepress.diagnostics import UsageError
from rulepress.project.statistics.odds import odds
from rulepress.rules.prose_checks import repeating
from tests.analysis.dice_games import bundled, well


def chance_after_rule(game, rule, that, **position):
    return odds(game, rule=rule, that=that, **position).chances[that]


@pytest.mark.parametrize(
    ("whites", "blacks", "option", "expected"),
    [
        (1, 1, "wins", "5/12"),
        (2, 1, "wins", "161/216"),
        (2, 1, "ties", "125/216"),
        (1, 2, "wins", "55/216"),
        (2, 2, "wins", "205/432"),
        (3, 4, "wins", "106453/279936"),
    ],
)
def test_the_table_of_absolution_has_the_known_chances(whites, blacks, option, expected):
    game = bundled("closed-door")
    table = game.file.tables["absolution"]
    column = next(column for column in table.columns if column.chance)
    scope, _ = repeating(column, repeating(table, game.scope(in_play=False))[0])
    cell = {"each0": whites, "each1": blacks}
    assert chance_of(game, column.chance, {"spare-die": option}, scope, cell) == Fraction(expected)


def test_rolls_that_ask_and_rolls_that_do_not_are_weighed_together(tmp_path):
    steps = """
    - if: total(Ann_rolled) == 3
      then:
        - {roll: die, as: face}
        - {if: face > 4, then: [{set: depth, to: 1}, {end: out}]}
      else: [{set: depth, to: total(Ann_rolled) - 3}]
    - end: wet
    """.replace("Ann_rolled", "everyone.rolled")
    chance = chance_after_rule(
        well(tmp_path, steps), "begin", "depth == 1", rolled={"Ann.rolled": "2"}
    )
    assert chance == Fraction(1, 2) * Fraction(1, 3) + Fraction(1, 4)


def test_a_rule_that_repeats_until_it_succeeds_has_a_chance():
    roles = {"Ava.role": "red", "Bo.role": "blue", "Cruz.role": "red", "Dee.role": "blue"}
    given = roles | {"every_other_seat.lock": "locked_up"}
    that = "count(jailed_blues) == 2"
    chance = chance_after_rule(bundled("lockd-up"), "redeal", that, players=5, given=given)
    assert chance == Fraction(1, 5)


@pytest.mark.parametrize(
    ("that", "rolled", "message"),
    [
        ("dept == 1", {}, "did you mean 'depth'"),
        ("depth == 1", {"depth": "2"}, "does not hold dice"),
        ("depth == 1", {"Ann.rolled": "5000"}, "every roll of 5000 dice"),
        ("face == 1", {}, "can end the game before its own end"),
    ],
)
def test_a_question_that_has_no_answer_is_refused(tmp_path, that, rolled, message):
    game = well(tmp_path, "- {roll: die, as: face}\n- end: out")
    with pytest.raises(UsageError, match=message):
        chance_after_rule(game, "begin", that, rolled=rolled)
