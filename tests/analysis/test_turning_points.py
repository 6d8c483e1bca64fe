import pytest

from rulepress.analysis.playthroughs import playthrough_of
from rulepress.analysis.turning_points import comeback, turning_point
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from tests.analysis.bots.games import RACE
from tests.analysis.small_games import edited, saved


def played(folder, text, *strides):
    game = saved(folder, text)
    match = Match.at(Tabletop(game, game.setup()))
    for stride in strides:
        match.take(stride)
    return playthrough_of(match, 0)


@pytest.mark.parametrize(
    ("strides", "round_", "from_behind"),
    [
        ((3, 1, 0, 3, 2, 2), 2, (2, 2)),
        ((1, 2, 3, 1, 0, 3), 3, (3, 1)),
        ((1, 0, 3, 0, 2, 1), 2, None),
    ],
)
def test_it_is_where_the_winner_takes_the_lead_for_good_or_else_gains_most(
    tmp_path, strides, round_, from_behind
):
    game = played(tmp_path, RACE, *strides)
    assert (turning_point(game).round, comeback(game)) == (round_, from_behind)


def test_where_low_is_best_the_lowest_leads(tmp_path):
    text = edited(
        RACE, "== highest", "== lowest", ": player.way\n", ": {is: player.way, best: low}\n"
    )
    assert comeback(played(tmp_path, text, 3, 1, 0, 3, 2, 2)) == (2, 2)


def test_with_no_score_it_is_where_random_play_swings_most(tmp_path):
    found = turning_point(
        played(tmp_path, edited(RACE, "score: player.way\n", ""), 1, 1, 0, 3, 2, 2)
    )
    # Of 256 ways to play two rounds, 44 are level. Three ahead, one of 16 fails to win outright.
    assert found == (2, pytest.approx(15 / 16 - (256 - 44) / 2 / 256, abs=0.1))
