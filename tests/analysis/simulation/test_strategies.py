from fractions import Fraction

import pytest

from rulepress.analysis.simulation.simulator import Simulator
from rulepress.diagnostics import ContentError
from tests.analysis.dice_games import table, well

GAMES = 600
GUESS = """
- {deal: bag, to: everyone.hand}
- {roll: wheel, into: everyone.secret}
- {pick: leader, from: everyone}
- STEP
- {choose: guess, from: everyone, by: leader}
- {if: TEST, then: [{end: out}], else: [{end: wet}]}
"""
HAS_GOLD = "gold in guess.hand"
IS_HIGHEST = "guess.secret == highest(everyone.secret)"


def guessing(folder, prefer, step="say: Hush.", test=HAS_GOLD, choosing="guess"):
    habit = f"{{choosing: {choosing}, prefer: '{prefer}'}}"
    steps = GUESS.replace("STEP", step).replace("TEST", test)
    return well(folder, steps, more=f"strategies: {{peek: {{name: Peek, habits: [{habit}]}}}}\n")


def success(game):
    return (
        Simulator(table(game), dict.fromkeys(range(3), "peek")).play(range(GAMES)).endings["out"]
        / GAMES
    )


def near(chance):
    """Within three and a half standard errors."""
    return pytest.approx(float(chance), abs=3.5 * (chance * (1 - chance) / GAMES) ** 0.5)


def test_a_strategy_sees_its_own_cards_and_no_others(tmp_path):
    # The gold is the leader's one time in four. Otherwise a blind guess finds it one time in three,
    # if another holds it, which is half of all games.
    assert success(guessing(tmp_path, HAS_GOLD)) == near(Fraction(1, 4) + Fraction(1, 6))


def test_a_strategy_remembers_what_its_seat_was_shown(tmp_path):
    shown = "{show: everyone.hand, to: leader}"
    assert success(guessing(tmp_path, "total(guess.hand.worth)", shown)) == near(Fraction(3, 4))


def test_what_others_were_shown_is_no_help(tmp_path):
    shown = '{show: everyone.hand, to: "without(everyone, [leader])"}'
    assert success(guessing(tmp_path, HAS_GOLD, shown)) == near(Fraction(5, 12))


def test_a_secret_stat_reads_as_its_first_value_until_it_is_shown(tmp_path):
    others = "guess.secret if guess != player else -1"
    assert success(guessing(tmp_path, others, test=IS_HIGHEST)) == near(Fraction(1, 3))
    shown = "{show: everyone.secret, to: leader}"
    assert success(guessing(tmp_path, "guess.secret", shown, IS_HIGHEST)) == 1


def test_hidden_cards_can_be_counted(tmp_path):
    more, has_two = "{deal: bag, to: first(everyone).hand}", "count(guess.hand) == 2"
    assert success(guessing(tmp_path, has_two, more, has_two)) == 1


def test_a_card_that_may_have_left_unseen_is_no_longer_known(tmp_path):
    step = "show: everyone.hand\n- {move: everyone.hand, to: bag}\n- {deal: bag, to: everyone.hand}"
    assert success(guessing(tmp_path, HAS_GOLD, step)) == near(Fraction(5, 12))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"prefer": "guess == spy", "step": "{pick: spy, from: everyone}"}, "nothing is called"),
        ({"prefer": "yes", "choosing": "gues"}, "did you mean 'guess'"),
        ({"prefer": "yes", "choosing": "leader"}, "no player ever chooses 'leader'"),
    ],
)
def test_a_strategy_that_names_what_no_seat_has_does_not_load(tmp_path, changes, message):
    with pytest.raises(ContentError, match=message):
        guessing(tmp_path, **changes)


def test_blues_who_free_a_blue_escape_as_often_as_arithmetic_says():
    # With one Blue jailed, a Blue and a Red vote, so each has their way half the time: 3/8 to
    # escape, 1/8 to jail both Blues. With both jailed, any swap frees one.
    one, both, escaped = Fraction(4, 5), Fraction(1, 5), 0
    for _ in range(5):
        one, both, escaped = one / 2 + both, one / 8, escaped + one * Fraction(3, 8)
    tally = Simulator(table("lockd-up", 5), dict.fromkeys(range(4), "free-a-blue")).play(
        range(GAMES)
    )
    assert tally.endings["escape"] / GAMES == near(escaped)
