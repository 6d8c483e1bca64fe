"""OpenSpiel as an outside judge of the engine."""

import copy
import subprocess
import sys

import pytest

from rulepress.diagnostics import UsageError
from rulepress.rules.loader import bundled_games, load_game
from tests.rules.effects import heist

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this platform")

from open_spiel.python.algorithms import cfr, expected_game_score  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402
from open_spiel.python.policy import UniformRandomPolicy  # noqa: E402

from rulepress.analysis.openspiel import OpenSpielGame  # noqa: E402


@pytest.mark.parametrize("end", [0, -1], ids=["fewest", "most"])
@pytest.mark.parametrize("name", bundled_games())
def test_every_bundled_game_passes_the_random_simulation_test(name, end):
    game = load_game(name)
    # Some games can go on for ever, so the longest are cut short. Hearts needs about 1,200 steps.
    most_steps = 2000 if end == 0 else 300
    presented = OpenSpielGame(game, game.setup(game.player_counts[end]), most_steps=most_steps)
    pyspiel.random_sim_test(presented, num_sims=2, serialize=False, verbose=False)


def decisions(state):
    """Each decision of the game's tree: its history, and the information state that it is in."""
    if not state.is_terminal():
        if not state.is_chance_node():
            yield tuple(state.history()), state.information_state_string()
        for action in state.legal_actions():
            yield from decisions(state.child(action))


def solved_value(game):
    solver = cfr.CFRPlusSolver(game)
    for _ in range(40):
        solver.evaluate_and_update_policy()
    policies = [solver.average_policy()] * 2
    return expected_game_score.policy_value(game.new_initial_state(), policies)


def test_kuhn_poker_has_openspiels_twelve_information_states():
    ours = OpenSpielGame(load_game("kuhn-poker")).new_initial_state()
    theirs = pyspiel.load_game("kuhn_poker").new_initial_state()
    cards, pairs = ["jack", "queen", "king"], set()
    their_states = dict(decisions(theirs))
    for history, known in decisions(ours):
        state, dealt = ours.clone(), []
        for action in history[:2]:
            dealt.append(cards.index(state.action_to_string(action)[len("{deck: ") : -1]))
            state.apply_action(action)
        pairs.add((known, their_states.pop((*dealt, *history[2:]))))
    assert not their_states
    assert len(pairs) == len({it for it, _ in pairs}) == len({it for _, it in pairs}) == 12


def test_kuhn_poker_is_worth_minus_one_eighteenth_to_the_opener():
    ours = solved_value(OpenSpielGame(load_game("kuhn-poker")))
    assert list(ours) == pytest.approx([-1 / 18, 1 / 18], abs=1e-3)
    assert list(ours) == pytest.approx(
        list(solved_value(pyspiel.load_game("kuhn_poker"))), abs=1e-5
    )


def answered(state, *answers):
    for answer in answers:
        state.apply_action(state.string_to_action(answer))
    return state


@pytest.mark.parametrize(
    ("whose", "public", "words"),
    [
        ("NONE", True, {"bet"}),
        ("NONE", False, set()),
        ("SINGLE_PLAYER", True, {"king", "bet"}),
        ("SINGLE_PLAYER", False, {"king"}),
        ("ALL_PLAYERS", True, {"king", "jack", "bet"}),
    ],
)
def test_an_observer_shows_only_what_it_was_asked_for(whose, public, words):
    game = OpenSpielGame(load_game("kuhn-poker"))
    state = answered(game.new_initial_state(), "{deck: king}", "{deck: jack}")
    state.apply_action(1)
    private = getattr(pyspiel.PrivateInfoType, whose)
    kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=True, private_info=private)
    seen = make_observation(game, kind).string_from(state, 0)
    assert {it for it in ("king", "jack", "bet") if f"'{it}'" in seen} == words


def test_a_deep_copy_of_a_state_goes_its_own_way():
    state = answered(OpenSpielGame(load_game("pig")).new_initial_state(), "{move: roll}")
    (twin,) = copy.deepcopy([state])
    assert (twin.history(), str(twin)) == (state.history(), str(state))
    answered(twin, "{die: 1}")
    assert (state.is_chance_node(), twin.current_player()) == (True, 1)


def test_cards_with_effects_are_worth_what_arithmetic_says(tmp_path):
    game = heist.game(tmp_path)
    presented = OpenSpielGame(game, game.setup(3))
    pyspiel.random_sim_test(presented, num_sims=3, serialize=False, verbose=False)
    at_random = [UniformRandomPolicy(presented)] * 3
    values = expected_game_score.policy_value(presented.new_initial_state(), at_random)
    chances = heist.CHANCES
    assert list(values) == pytest.approx([chances["foiled"], chances["ben"], chances["cleo"]])


def test_a_game_that_is_cut_short_pays_nothing():
    state = OpenSpielGame(load_game("pig"), most_steps=3).new_initial_state()
    assert not answered(state, "{move: hold}", "{move: hold}").is_terminal()
    assert answered(state, "{move: hold}").is_terminal()
    assert state.returns() == [0, 0]


def test_without_a_payoff_each_winner_gets_one():
    state = OpenSpielGame(load_game("pig")).new_initial_state()
    answered(state, "{move: hold}", *["{move: roll}", "{die: 5}"] * 20, "{move: hold}")
    assert state.returns() == [0, 1]


def test_chance_keeps_its_weights():
    game = load_game("werewolf")
    state = OpenSpielGame(game, game.setup(8)).new_initial_state()
    chances = {state.action_to_string(it): chance for it, chance in state.chance_outcomes()}
    assert chances == {
        "{roles: seer}": 1 / 8,
        "{roles: villager}": 5 / 8,
        "{roles: werewolf}": 2 / 8,
    }


def test_a_question_beyond_the_bound_and_an_illegal_action_are_refused():
    with pytest.raises(UsageError, match="has 52 answers; raise most_answers from 10"):
        OpenSpielGame(load_game("hearts"), most_answers=10).new_initial_state()
    with pytest.raises(UsageError, match="from 0 to 1"):
        OpenSpielGame(load_game("pig")).new_initial_state().apply_action(2)


def test_no_other_module_needs_openspiel():
    script = (
        "import importlib, pkgutil, sys, rulepress\n"
        "sys.modules['pyspiel'] = sys.modules['open_spiel'] = None\n"
        "for it in pkgutil.walk_packages(rulepress.__path__, 'rulepress.'):\n"
        "    if not it.name.endswith(('.openspiel', '.__main__')):\n"
        "        importlib.import_module(it.name)\n"
        "rulepress.load('pig').for_openspiel()\n"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.endswith("install Rulepress with the extra [openspiel]\n")
