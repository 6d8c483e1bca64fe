from collections import Counter

import pytest

from rulepress.analysis.seating.lineup import Lineup
from rulepress.analysis.simulation.alarms import alarms_in
from rulepress.analysis.simulation.card_choices import card_choices
from rulepress.analysis.simulation.figures import Figures
from rulepress.analysis.simulation.tally import Tally
from rulepress.diagnostics import ContentError
from rulepress.project.statistics.records import as_json
from rulepress.project.statistics.simulate import simulate
from tests.analysis.dice_games import HEAD, bundled, table, well

DUEL = HEAD.replace("players: 3", "players: 2").replace(
    "out: Out", "out: {name: Out, winners: best}"
)
BEST = "terms: {best: {who: player.score == %s(everyone.score)}}\n"
ROLLS = (
    "- {for_each: one, in: everyone, do: [{roll: %s, as: pips}, {change: one.score, by: pips}]}\n"
)


def played(game, games=1500, **options):
    return as_json(simulate(game, games=games, watch=games, **options))


def holds(figure, truth):
    """With half as much again as its interval, which misses one time in twenty."""
    low, high = figure["interval"]
    return abs(figure["value"] - truth) <= 0.75 * (high - low) < 0.25 * max(1, abs(truth))


@pytest.mark.parametrize(
    ("best", "winning", "sign"), [("high", "highest", 1), ("low", "lowest", -1)]
)
def test_scores_margins_ties_and_measures_are_those_of_two_dice(tmp_path, best, winning, sign):
    more = BEST % winning + f"score: {{is: player.score, best: {best}}}\n"
    more += "measures: {sum: total(everyone.score), six: {of: player, is: player.score == 6}}\n"
    steps = "- {set: first(everyone).score, to: 1}\n" + ROLLS % "die" + "- end: out"
    found = played(well(tmp_path, steps, more=more, head=DUEL))
    first, second = found["seats"].values()
    assert found["scores"] == pytest.approx({"1": 4.5, "2": 3.5}, abs=0.15)
    assert holds(first["margin"], sign) and holds(second["margin"], -sign)
    assert holds(first["ties"], 5 / 36) and holds(found["contest"]["ties"], 5 / 36)
    assert found["ties"] == sum(found["wins"].values()) - found["games"]
    assert holds(found["contest"]["lead"], 76 / 36)
    assert holds(found["measures"]["sum"], 8) and holds(found["measures"]["six"], 1 / 6)


def test_the_leader_at_half_time_is_the_one_after_half_the_rounds(tmp_path):
    more = BEST % "highest" + "score: player.score\nrounds: 3\n"
    turn = ROLLS % "coin" + "- {if: round == 3, then: [end: out]}\n"
    more += "after_the_last_round: [{rule: last, title: T, text: T., do: [end: wet]}]\n"
    found = played(well(tmp_path, each_round=turn, more=more, head=DUEL))
    # One ahead after one round, a player loses only by falling back in both of the others.
    assert holds(found["contest"]["half_time"], 15 / 16)


def test_an_answer_is_counted_against_the_times_that_it_was_on_offer(tmp_path):
    steps = """
    - {roll: coin, as: side}
    - {choose: {size: "between(1, 2 * side)", rival: everyone}, by: first(everyone)}
    - {choose: pair, from: "sets_of(2, [1, 2, 3])", by: first(everyone)}
    - {choose: only, from: [left], by: first(everyone)}
    - end: out
    """
    choices = played(well(tmp_path, steps))["choices"]
    assert list(choices) == ["begin.size", "begin.rival", "begin.pair"]
    sizes = choices["begin.size"]
    assert holds(sizes["1"]["share"], 3 / 8) and holds(sizes["4"]["share"], 1 / 4)
    assert sizes["1"]["offered"] == sum(it["taken"] for it in sizes.values()) == 1500
    assert choices["begin.rival"].keys() == {"1", "2", "3"}
    assert holds(choices["begin.pair"]["3"]["share"], 2 / 3)


def test_a_cards_owners_are_held_against_those_who_could_have_taken_it(tmp_path):
    steps = """
    - {choose: card, from: bag, by: first(everyone)}
    - {move: card, from: bag, to: first(everyone).hand}
    - {set: first(everyone).score, to: card.worth - 1}
    - end: out
    """
    more = BEST % "highest" + "score: player.score\n"
    gold = played(well(tmp_path, steps, more=more, head=DUEL), 400)["cards"]["gold"]
    assert holds(gold["taken"], 1 / 2) and holds(gold["uptake"], 1 / 2)
    assert [gold[it]["value"] for it in ("owners", "passers", "edge", "points")] == [1, 0, 1, 5]
    assert gold["played"] is None


@pytest.mark.parametrize(
    ("game", "taking", "playing"),
    [
        ("market-day", {"bought", "gift"}, {"played"}),
        ("hearts", set(), {"card"}),
        ("crazy-eights", set(), {"card"}),
        ("pig", set(), set()),
    ],
)
def test_the_choices_that_take_and_play_cards_are_found(game, taking, playing):
    found = card_choices(bundled(game))
    assert [{it.names[0] for it in own} for own in (found.taking, found.playing)] == [
        taking,
        playing,
    ]


def test_a_role_wins_when_its_team_does_and_a_team_is_no_tie():
    found = played(bundled("lockd-up"), 200, players=5)
    assert list(found["roles"]) == ["role.blue", "role.red"]
    assert found["roles"]["role.red"]["wins"] == found["shares"]["treatment"]
    assert found["ties"] == 0


def test_watching_changes_no_game():
    some, none = (as_json(simulate(bundled("pig"), games=200, watch=it)) for it in (70, 0))
    assert (some["watched"], none["choices"]) == (70, {})
    assert (some["lengths"], some["seats"]) == (none["lengths"], none["seats"])


def test_a_measures_fault_is_at_its_line(tmp_path):
    with pytest.raises(ContentError, match="did you mean 'depth'"):
        well(tmp_path, "- end: out", more="measures: {deep: dept}\n")
    with pytest.raises(ContentError, match="divides by zero") as raised:
        simulate(well(tmp_path, "- end: out", more="measures: {deep: 1 // depth}\n"), games=1)
    assert "measures" in raised.value.problems[0].at.source_line


@pytest.mark.parametrize(
    ("games", "wins", "alarms"),
    [
        (1000, (700, 720, 760), ["strong-seat"]),
        (1000, (600, 700, 900), ["no-verdict"]),
        (1000, (520, 600, 640), []),
        (20, (8, 10, 13), []),
    ],
    ids=["agreed", "far apart", "one training dissents", "apart by chance"],
)
def test_a_verdict_needs_trainings_that_agree(games, wins, alarms):
    tallies = (
        Tally(games, 0, Counter({"goal-reached": games}), wins=Counter({0: it, 1: games - it}))
        for it in wins
    )
    figures = Figures(table("pig", 2), tuple(tallies), training_games=100)
    assert figures.seats[0].wins.spread == (wins[0] / games, wins[-1] / games)
    assert [it.kind for it in alarms_in(figures, Lineup(bots=(0, 1)))] == alarms
