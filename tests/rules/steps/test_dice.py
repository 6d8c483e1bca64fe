from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulepress.analysis.mutation.scoring import score_examples
from rulepress.project.statistics.odds import odds
from tests.rules.games import shown, with_steps
from tests.rules.steps.table import game_of, match_of, told

THINGS = """\
dice:
  d6: {name: die}
  luck: {name: luck die, faces: [−1, -1, 0, 0, +1, 1]}
  sky: {name: sky die, faces: [sun, sun, sun, rain, rain, thick_fog]}
stats:
  cup: {holds: luck}
  outlook: {name: outlook, holds: sky, single: yes}
  secret: {name: secret, of: player, holds: d6, seen_by: owner}
endings: {done: Done}
"""
D6 = range(1, 7)


def chance(folder, step, that, **more):
    return odds(
        game_of(folder, f"- {{{step}}}", things=THINGS), rule="only", that=that, **more
    ).chances[that]


def share(rolls, holds):
    counts = Counter(map(holds, rolls))
    return Fraction(counts[True], counts.total())


@pytest.mark.parametrize(
    ("keys", "that", "expected"),
    [
        ("d6, count: 4, keep_highest: 3", "total(it) == 18", Fraction(21, 1296)),
        (
            "d6, count: 3, keep_lowest: 2",
            "total(it) >= 7",
            share(product(D6, repeat=3), lambda it: sum(it) - max(it) >= 7),
        ),
        ("d6, count: 1, keep_lowest: 2", "count(it) == 1", 1),
        ("d6, count: 2, keep_lowest: 0", "count(it) == 0", 1),
        ("d6, reroll: [1, 2]", "it == 1", Fraction(1, 3) / 6),
        ("d6, count: 2, reroll: 1", "total(it) == 12", Fraction(7, 36) ** 2),
        ("d6, explode: 6", "it >= 8", Fraction(5, 36)),
        ("d6, explode: 6", "it == 6", 0),
        ("d6, explode: 6", "it > 30", Fraction(1, 6**5)),
        ("d6, explode: [5, 6]", "it == 7", Fraction(2, 36)),
        ("d6, reroll: 1, explode: 6", "it == 7", Fraction(7, 36) / 6),
        ("d6, count: 2, explode: 6, keep_highest: 1", "total(it) >= 8", 1 - Fraction(31, 36) ** 2),
        ("luck, count: 4", "total(it) == 0", Fraction(19, 81)),
        ("sky", "it == rain", Fraction(1, 3)),
        ("sky, count: 2, reroll: thick_fog", "thick_fog in it", 1 - Fraction(35, 36) ** 2),
    ],
)
def test_a_roll_has_the_chances_that_arithmetic_gives(tmp_path, keys, that, expected):
    assert chance(tmp_path, f"roll: {keys}, as: it", that) == expected


def test_dice_that_are_rolled_beforehand_show_a_face_as_often_as_they_have_it(tmp_path):
    found = chance(tmp_path, "say: Look.", "total(cup) == 0", rolled={"cup": 4})
    assert found == Fraction(19, 81)


def test_every_die_that_was_rolled_is_told(tmp_path):
    step = "- {roll: d6, count: 3, reroll: 1, explode: 6, keep_highest: 2, as: it}"
    match = match_of(tmp_path, step, 1, 4, 6, 2, 3, things=THINGS)
    assert told(match) == (
        "[1] is rolled again. [6] is rolled again and added to. The roll is [8] [4] (3)."
    )


def test_a_face_is_told_by_its_name_or_its_numeral(tmp_path):
    steps = "- {roll: sky, into: outlook}\n- {roll: luck, count: 2, into: cup}"
    match = match_of(tmp_path, steps, "thick_fog", -1, 1, things=THINGS)
    assert told(match) == "The roll is [thick fog]. The roll is [1] [−1]."


def test_nobody_else_learns_that_a_secret_die_was_rolled_again(tmp_path):
    step = "- {roll: d6, count: 1, reroll: 1, into: first(everyone).secret}\n- say: Done."
    match = match_of(tmp_path, step, 1, 4, things=THINGS)
    assert told(match, 0) == "[1] is rolled again. Ann rolls [4]. Done."
    assert told(match, 1) == "Done."


def test_an_example_is_suggested_that_tells_how_often_a_die_has_a_face(tmp_path):
    game = game_of(
        tmp_path,
        "- {roll: sky, into: outlook}",
        "answers: [{sky: sun}], then: {outlook: sun}",
        THINGS,
    )
    verdicts = [
        it for it in score_examples(game, answers=200).verdicts if it.mutant.part == "dice.sky"
    ]
    assert [(it.mutant.after, it.fate) for it in verdicts] == [
        (f"{face}, {face}", "unnoticed") for face in ("sun", "rain", "thick_fog")
    ]
    assert all("chances: " in it.witness.yaml for it in verdicts)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("d6, keep_highest: 1", "only some of a handful can be kept"),
        ("d6, count: 3, keep_highest: 1, keep_lowest: 1", "either the highest or the lowest"),
        ("sky, count: 2, keep_highest: 1", "'sky' has words, which cannot be ranked or added"),
        ("sky, explode: sun", "'sky' has words"),
        ("d6, explode: d6", "every face explodes"),
        ("d6, reroll: 7", "'7' names a face that 'd6' does not have"),
        ("d6, explode: 7", "use 1 to 6"),
        ("d6, reroll: sun", "expected a number"),
    ],
)
def test_a_roll_that_cannot_be_is_one_error(tmp_path, keys, said):
    text = shown(tmp_path, with_steps(f"- {{roll: {keys}, as: it}}", THINGS))
    assert said in text and text.count("error:") == 1


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("faces: [1, 2, skull]", "all numbers or all words"),
        ("faces: [hit]", "at least two faces"),
        ("sides: 6, faces: [hit, miss]", "this die has 2 faces, not 6"),
        ("faces: [hit, miss], symbols: {hti: sword}", "this die has no face 'hti'"),
    ],
)
def test_a_die_that_cannot_be_is_one_error(tmp_path, keys, said):
    text = shown(tmp_path, f"format: 1\ntitle: A\ndice:\n  odd: {{name: die, {keys}}}\n")
    assert said in text and text.count("error:") == 1
