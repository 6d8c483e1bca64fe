from collections import Counter
from fractions import Fraction

import pytest

from rulepress.diagnostics import ContentError, UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError
from rulepress.engine.table import Tabletop
from tests.engine.twins import Twins
from tests.rules.games import HEAD, THINGS, loaded, with_steps

SECRETS = THINGS.replace(
    "  leader:", "  wish: {of: player, one_of: [plum, pear], seen_by: owner}\n  leader:"
)
WAIT = "- {choose: pause, from: [1, 2], by: last(everyone)}\n"
DEAL = "- {deal: fruit, to: everyone.hand}\n"


@pytest.fixture
def table_for(tmp_path):
    def lay(steps, players=3, things=SECRETS):
        game = loaded(tmp_path, with_steps(steps, things))
        return Tabletop(game, game.setup(players))

    return lay


def stat(match, name):
    return match.state.stats[match.machine.table.game.names.slots[name].index]


def chances(machine):
    """Of each last state under random play, and how many states there were at the widest."""
    waiting, ended, widest = {machine.start().state: Fraction(1)}, Counter(), 1
    while waiting:
        following = Counter()
        for state, chance in waiting.items():
            for answer in state.question.pool:
                after = machine.answer(state, answer).state
                (ended if after.outcome else following)[after] += chance / len(state.question.pool)
        waiting, widest = following, max(widest, len(following))
    return ended, widest


def test_states_merge_however_the_dice_fell(table_for):
    steps = "- {roll: die, count: 4, as: faces}\n- {set: total_picked, to: total(faces)}"
    ended, widest = chances(Machine(table_for(steps)))
    assert widest == 56, "the ways to choose three faces of six, with repeats"
    assert len(ended) == 21
    assert max(ended.values()) == Fraction(146, 1296)


def test_a_card_is_as_likely_as_it_has_copies(table_for):
    assert Match.at(table_for(DEAL)).question.weights == {"apple": 4, "fig": 2}


def test_under_random_play_a_vote_is_an_even_pick(table_for):
    table = table_for("- {choose: total_picked, from: [1, 2, 3], by: everyone}", players=4)
    voted, agreed = (chances(Machine(table, groups_agree=it))[0] for it in (False, True))
    assert voted == agreed
    assert list(voted.values()) == [Fraction(1, 3)] * 3


def test_most_votes_win_and_a_tie_goes_to_lot(table_for):
    steps = "- {choose: total_picked, from: [1, 2, 3], by: everyone}"
    won, tied = Match.at(table_for(steps, 4)), Match.at(table_for(steps, 4))
    for match, votes in ((won, (1, 3, 2, 3)), (tied, (1, 3, 1, 3))):
        for vote in votes:
            match.answer({"total_picked": vote})
    assert stat(won, "total_picked") == 3
    assert (tied.question.is_chance, tied.question.weights) == (True, {1: 1, 3: 1})


def test_choices_made_together_take_effect_only_when_all_are_in(table_for):
    match = Match.at(
        table_for("""
        - together: picker
          in: everyone
          choose: picked
          from: between(1, 2 + total_picked)
          do: [{change: total_picked, by: picked}]
        """)
    )
    for seat in range(3):
        assert (match.question.seats, match.question.pool) == ((seat,), (1, 2))
        assert [it for it in range(3) if match.view(it).question] == [seat]
        match.answer({"picked": 2})
    assert stat(match, "total_picked") == 6


@pytest.mark.parametrize(
    "parts", ["{wish: [plum, pear], score: [1, 2]}", "{score: [1, 2], wish: [plum, pear]}"]
)
def test_a_choice_of_a_secret_and_an_open_stat_gives_away_only_the_open_one(table_for, parts):
    table = table_for(f"- {{choose: {parts}, by: first(everyone)}}")

    def view(**answer):
        match = Match.at(table)
        match.answer(answer)
        return match.view(1)

    assert view(wish="plum", score=1) == view(wish="pear", score=1)
    assert view(wish="plum", score=1) != view(wish="plum", score=2)


def test_a_group_has_nobody_twice_and_no_empty_seat(table_for):
    match = Match.at(
        table_for("- {choose: it, from: [1, 2], by: '[leader] + everyone + everyone'}")
    )
    assert [it.seats for it in match.play_out(0).answers] == [(0,), (1,), (2,)]


def test_a_view_does_not_say_who_else_saw(table_for):
    match = Match.at(table_for("- {show: total_picked, to: everyone}\n" + WAIT))
    assert {event.audience for event in match.view(1).events} == {frozenset([1])}


def test_a_rule_resumes_in_the_branch_and_the_pass_where_it_asked(table_for):
    match = Match.at(
        table_for("""
        - for_each: picker
          in: everyone
          do:
          - until: picker.score > 1
            do:
            - if: picker.score == 0
              then: [{change: picker.score, by: 1}, {choose: low, from: [1, 2], by: picker}]
              else: [{choose: score, from: [1, 5, 6], by: picker}]
            - {change: total_picked, by: 1}
        """, players=2)
    )  # fmt: skip
    for answer in ({"low": 2}, {"score": 1}, {"score": 5}, {"low": 1}, {"score": 6}):
        match.answer(answer)
    assert (stat(match, "score"), stat(match, "total_picked")) == ((5, 6), 5)
    assert match.state.outcome == ("done", ())


def test_a_refusal_lists_the_legal_answers_or_says_that_the_game_is_over(table_for):
    match = Match.at(table_for(WAIT))
    with pytest.raises(IllegalAnswerError, match=r"legal answers are: pause=1; pause=2$"):
        match.answer({"pause": 3})
    match.answer({"pause": 1})
    with pytest.raises(IllegalAnswerError, match="the game is over"):
        match.answer({"pause": 1})


def test_an_invariant_is_checked_at_each_step_but_not_within_a_transfer(table_for):
    things = SECRETS + "invariants: {level: {always: total(everyone.score) == 0, text: Level.}}\n"
    give = "- {transfer: 1, from: first(everyone).score, to: last(everyone).score}\n"
    assert Match.at(table_for(give, things=things)).state.outcome
    there_and_back = "- {change: everyone.score, by: 1}\n- {change: everyone.score, by: -1}"
    with pytest.raises(ContentError, match=r"22:5: error: this step breaks an invariant"):
        Match.at(table_for(there_and_back, things=things))


def test_a_game_of_cards_and_prose_alone_cannot_be_played(tmp_path):
    game = loaded(tmp_path, HEAD)
    with pytest.raises(UsageError, match="none of its rules has steps"):
        Machine(Tabletop(game, game.setup()))


@pytest.mark.parametrize(
    ("step", "leaks"),
    [
        ("- {let: held, be: everyone.hand, say: 'They hold {held}.'}", True),
        ("- {if: fig in fruit, say: A fig is left.}", True),
        ("- {choose: left, from: distinct(everyone.hand), by: last(everyone)}", True),
        ("- {show: everyone.hand, say: 'They hold {everyone.hand}.'}", False),
    ],
)
def test_twin_games_find_a_leak_where_there_is_one(table_for, step, leaks):
    twins = Twins(table_for(f"{DEAL}{step}\n{WAIT}"))
    for seed in range(30):
        twins.play(seed)
    assert bool(twins.leaks) == leaks
