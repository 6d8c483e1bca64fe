"""What an example can expect besides the values of stats."""

import pytest

from rulepress.analysis.examples.playing import play_examples
from tests.analysis.small_games import SECRETS, edited, saved

OVER = "answers: [{spy: Ben}, {code: 2}], ending: over"


@pytest.mark.parametrize(
    ("scene", "right", "wrong", "message"),
    [
        ("answers: [{spy: Ben}]", "chances: [2, 1, 1]", "chances: [1, 2]", "it is [1, 1, 2]"),
        (OVER, "questions: 2", "questions: 0", "to be 0, but it is 2"),
        (OVER, "seen_by: {code: Ben}", "seen_by: {code: nobody}", "but it is [Ben]"),
        (OVER, "shown: [{value: 20, to: Cleo}]", "shown: [{value: 2, to: Cleo}]", "it is 20"),
        (OVER, "shown: [{value: 20, to: Cleo}]", "shown: [{value: 20, to: Ann}]", "is [Cleo]"),
        (OVER, "shown: [{value: 20, to: Cleo}]", "shown: []", "to be 0, but it is 1"),
        (OVER, "heard_by: [Ben]", "heard_by: [everyone]", "but it is [Ben]"),
        (OVER, "payoffs: [0, 1, 0]", "payoffs: [1, 0, 0]", "but it is [0, 1, 0]"),
    ],
)
def test_the_right_value_passes_and_a_wrong_one_shows_both(tmp_path, scene, right, wrong, message):
    examples = f"    examples:\n      - {{{scene}, {right}}}\n      - {{{scene}, {wrong}}}\n"
    good, bad = play_examples(saved(tmp_path, SECRETS + examples))
    assert good.problems == ()
    assert [message in problem.message for problem in bad.problems] == [True]


def test_each_of_several_sealed_answers_has_its_own_audience(tmp_path):
    step = "      - {together: it, in: everyone, choose: {sign: [1]}, seen_by: nobody}\n"
    examples = "".join(
        f"      - {{{OVER}, seen_by: {{{it}}}}}\n"
        for it in ("Ann.sign: Ann", "sign: everyone", "Ann.sign: everyone")
    )
    text = edited(
        SECRETS, "      - end: over\n", f"{step}      - end: over\n    examples:\n{examples}"
    )
    assert [it.passed for it in play_examples(saved(tmp_path, text))] == [True, True, False]
