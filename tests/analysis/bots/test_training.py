from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from rulepress.analysis.bots import survey
from rulepress.analysis.bots.player import Bot, Seated
from rulepress.analysis.bots.training import train
from rulepress.diagnostics import UsageError
from rulepress.diagnostics.progress import UNDER_WAY
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.workers import workers
from rulepress.rules.loader import load_game
from tests.analysis.bots.games import TAKING
from tests.analysis.small_games import edited, saved

CORNERS = """\
format: 1
title: Corners
players: 2
board:
  grid: 3 x 3
  places: {well: {at: b1, facts: {water: 5}}}
stats:
  flag: {of: place, holds: player}
terms:
  drinkers: {who: well.flag == player}
endings:
  dry: {name: Dry, winners: drinkers}
setup:
  - rule: plant
    title: Plant
    text: Whoever plants a flag on the well wins.
    do:
      - for_each: you
        in: everyone
        do:
          - {choose: spot, from: board, where: not spot.flag, by: you}
          - {set: spot.flag, to: you}
      - end: dry
"""


@pytest.fixture(autouse=True)
def short_survey(monkeypatch):
    monkeypatch.setattr(survey, "ENOUGH_ANSWERS", 100)


def self_play(game, games):
    table = Tabletop(game, game.setup())
    match, random = Match.at(table), Random(0).random
    seated = Seated(Bot(table, train(game, table.setup, games)), match, range(table.seats))
    while seated.answer(random):
        pass
    return match


@pytest.mark.parametrize(("best", "heap"), [("high", 9), ("low", 3)])
def test_it_steers_by_the_score_in_the_declared_direction(tmp_path, best, heap):
    match = self_play(saved(tmp_path, edited(TAKING, "high", best)), 100)
    assert match.state.stats[-1] == pytest.approx((heap, heap), abs=1)


def test_with_no_score_it_learns_from_winning_even_on_a_board(tmp_path):
    assert self_play(saved(tmp_path, CORNERS), 300).state.outcome.winners == (0,)


def test_a_seed_gives_the_same_bytes_alone_on_threads_and_in_processes():
    game = load_game("pig")
    with ThreadPoolExecutor(3) as threads, workers(2) as processes:
        digests = {train(game, game.setup(), 4, 7, it).digest for it in (None, threads, processes)}
    assert len(digests) == 1
    assert train(game, game.setup(), 4, 8).digest not in digests


@pytest.mark.usefixtures("nothing_under_way")
def test_progress_is_counted_in_games(tmp_path):
    counts = []

    class Watching(ThreadPoolExecutor):
        def map(self, *work):
            counts.extend((it.label, it.done, it.total) for it in UNDER_WAY)
            return super().map(*work)

    game = saved(tmp_path, TAKING)
    with Watching(1) as executor:
        assert train(game, game.setup(), 32, executor=executor).games == 32
    assert counts == [("Training bots", done, 32) for done in range(0, 32, 2)]


def test_a_game_with_no_ending_is_refused_in_plain_words(tmp_path):
    text = TAKING.partition("after_the_last_round")[0]
    game = saved(tmp_path, edited(text, "endings:\n  over: Over\n", ""))
    with pytest.raises(UsageError, match="it has no ending, so nobody wins"):
        train(game, game.setup())


def test_so_is_one_whose_ending_never_comes(tmp_path, monkeypatch):
    monkeypatch.setattr(survey, "MOST_ANSWERS", 20)
    game = saved(tmp_path, edited(TAKING, "rounds: 3", "rounds: 1000"))
    with pytest.raises(UsageError, match="none of 6 games of random play came to an ending"):
        train(game, game.setup())


def test_a_game_with_nothing_to_choose_needs_no_training(tmp_path):
    game = saved(tmp_path, edited(TAKING, "[1, 2, 3]", "[1]"))
    assert train(game, game.setup()).games == 0
