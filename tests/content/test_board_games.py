"""Reversi and Kalah, against OpenSpiel's own and against the known counts of their openings."""

import re
from random import Random

import pytest

import rulepress
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game
from tests.press.rendering import copied_text

PASS = 64
"""OpenSpiel's action in Othello, after those for the squares."""
PITS = ("north", "s1", "s2", "s3", "s4", "s5", "s6", "south", "n1", "n2", "n3", "n4", "n5", "n6")
"""In the order of OpenSpiel's actions."""


@pytest.fixture(scope="module")
def tables():
    games = (load_game(name) for name in ("reversi", "kalah"))
    return {game.id: Tabletop(game, game.setup()) for game in games}


@pytest.fixture(scope="module")
def pyspiel():
    return pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this platform")


def stat(match, name):
    return match.state.stats[match.machine.table.game.names.slots[name].index]


def winners_of(theirs):
    return tuple(seat for seat, gain in enumerate(theirs.returns()) if gain >= 0)


@pytest.mark.parametrize(
    ("name", "expected"), [("reversi", [4, 12, 56, 244]), ("kalah", [6, 35, 185, 942])]
)
def test_the_sequences_of_one_to_four_moves_are_as_many_as_is_known(tables, name, expected):
    machine, counts = Machine(tables[name]), []
    states = [machine.start().state]
    for _ in expected:
        states = [turn.state for state in states for turn, _ in machine.follow(state)]
        counts.append(len(states))
    assert counts == expected


def test_reversi_has_openspiels_moves_discs_and_winner(tables, pyspiel):
    """Here a player who must pass is not asked."""
    their_game, passes, results = pyspiel.load_game("othello"), 0, set()
    ids = tables["reversi"].game.names.board.graph.ids
    for seed in range(24):
        random, theirs = Random(seed), their_game.new_initial_state()
        ours = Match(Machine(tables["reversi"]))
        while not theirs.is_terminal():
            action = random.choice(legal := theirs.legal_actions())
            if action != PASS:
                assert ours.question.seats == (theirs.current_player(),)
                offered = [ids[it] for it in ours.question.pool]
                assert offered == [theirs.action_to_string(it) for it in legal]
                ours.answer({"square": action})
            passes += action == PASS
            theirs.apply_action(action)
            rows = [line.split()[1:9] for line in str(theirs).splitlines()[2:10]]
            discs = [{0: "x", 1: "o", None: "-"}[it] for it in stat(ours, "disc")]
            assert discs == [it for row in rows for it in row]
        assert ours.state.outcome.winners == winners_of(theirs)
        results.add(winners_of(theirs))
    assert passes
    assert results >= {(0,), (1,)}


def test_kalah_has_openspiels_moves_seeds_and_winner(tables, pyspiel):
    """OpenSpiel counts the seeds that are left at the end, without moving them."""
    their_game, results = pyspiel.load_game("mancala"), set()
    index = [tables["kalah"].game.names.board.graph.index[it] for it in PITS]
    for seed in range(100):
        random, theirs = Random(seed), their_game.new_initial_state()
        ours = Match(Machine(tables["kalah"]))
        while not theirs.is_terminal():
            assert ours.question.seats == (theirs.current_player(),)
            assert set(ours.question.pool) == {index[it] for it in theirs.legal_actions()}
            theirs.apply_action(action := random.choice(theirs.legal_actions()))
            ours.answer({"start": index[action]})
            seeds = [round(it) for it in theirs.observation_tensor(0)[: len(PITS)]]
            if theirs.is_terminal():
                seeds = [seeds[0] + sum(seeds[8:]), *[0] * 6, sum(seeds[1:8]), *[0] * 6]
            assert [stat(ours, "seeds")[it] for it in index] == seeds
        assert ours.state.outcome.winners == winners_of(theirs)
        results.add(winners_of(theirs))
    assert results == {(0,), (1,), (0, 1)}


def test_no_example_of_kalah_captures_before_capturing_is_told(tmp_path):
    (folder,) = rulepress.build("kalah", out=tmp_path).folders
    rulebook = (folder / "rulebook.md").read_text("utf-8")
    assert rulebook.index("you **capture** them") < rulebook.index("South captures")


def test_reversi_sums_up_no_single_move(tmp_path):
    (folder,) = rulepress.build("reversi", out=tmp_path).folders
    text = " ".join(copied_text((folder / "examples.pdf").read_bytes()).split())
    assert re.search(r"Moves \d+ to \d+ Play goes on", text)
    assert not re.search(r"Move \d+ Play goes on", text)
