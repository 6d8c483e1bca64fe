"""Saved games, seats, views, odds and strategies, for cards that do things."""

from fractions import Fraction

import pytest
from click.testing import CliRunner

import rulepress
from rulepress.analysis.odds.endings import exact_odds
from rulepress.analysis.simulation.simulator import Simulator
from rulepress.cli.main import rulepress as command
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.play.playing import Play
from rulepress.project.play.saved_games import resume_game
from tests.rules.effects import heist
from tests.rules.games import loaded, with_steps

GAMES = 1000
TO_THE_REACTION = [*({"option": it} for it in (1, 0, 1, 1)), {"target": 2}]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    game = heist.game(tmp_path_factory.mktemp("heist"))
    return Tabletop(game, game.setup())


def near(chance):
    """Within three and a half standard errors."""
    return pytest.approx(GAMES * chance, abs=3.5 * (GAMES * chance * (1 - chance)) ** 0.5)


def played(table, bens_card, answers):
    match = Match.at(table)
    for card in (bens_card, "rag"):
        match.answer({"goods": card})
    play = Play(match, seed=0)
    for answer in answers:
        play.answer(answer)
    return play, match


def test_the_exact_odds(table):
    assert exact_odds(table).endings == heist.CHANCES


def test_a_simulation_agrees_with_them(table):
    endings = Simulator(table).play(range(GAMES)).endings
    assert endings == {id_: near(chance) for id_, chance in heist.CHANCES.items()}


def test_habits_for_options_targets_and_reactions(table):
    """The thief is always ready and goes for Cleo, who is saved whenever she has the dog."""
    endings = Simulator(table, dict.fromkeys(range(table.seats), "keen")).play(range(GAMES)).endings
    assert endings == {"cleo": near(3 / 4), "foiled": near(1 / 4)}


@pytest.mark.parametrize("answered", range(len(TO_THE_REACTION) + 1))
def test_a_game_saved_in_the_middle_of_an_effect_goes_on(table, tmp_path, answered):
    play, match = played(table, "dog", TO_THE_REACTION[:answered])
    play.save(tmp_path / "saved.json")
    resumed, seed = resume_game(table.game, tmp_path / "saved.json")
    assert resumed.state == match.state
    again = Play(resumed, seed)
    for answer in (*TO_THE_REACTION[answered:], {"reaction": None}):
        again.answer(answer)
    assert (again.ending, again.view(1).values["coins"]) == ("ben", {1: 5, 2: 3, 3: 5})


def test_a_view_has_the_counters_and_no_trace_of_a_reaction_held_back(table):
    with_dog, without = (played(table, it, TO_THE_REACTION)[0] for it in ("dog", "rag"))
    assert with_dog.view(2).question.answers == ({"reaction": "dog"}, {"reaction": None})
    assert "mill+crate=2" in with_dog.view(3).values["stall"][1]
    for _ in range(2):
        assert [with_dog.view(it) == without.view(it) for it in (1, 2, 3)] == [True, False, True]
        for play in (it for it in (with_dog, without) if it.question):
            play.answer({"reaction": None})


def test_a_person_plays_a_seat(table, tmp_path):
    saved = tmp_path / "saved.json"
    played(table, "dog", TO_THE_REACTION)[0].save(saved)
    arguments = ["play", str(table.game.folder.root), "--replay", str(saved), "--as", "2"]
    told = " ".join(CliRunner().invoke(command, arguments, "dog\n").output.split())
    assert "Ann [Rug] [Rug] [Mill (crate: 2)] [Veil] [Thief]" in told
    assert "When you would lose coins, do you reveal a card? 1) [Dog] 2) none" in told
    assert "Ben reveals [Dog]. That cancels it. The game is over: Foiled." in told


THINGS = """\
words: {plum: plum, pear: pear, lime: lime}
stats:
  wish: {name: wish, of: player, holds: word, seen_by: owner}
  named: {name: named, holds: words}
  found: {name: found, holds: card}
  tried: {name: tried, holds: cards}
decks:
  fruit: {name: fruit, cards: {apple: {name: Apple, count: 4}, fig: Fig}}
endings: {done: Done, lucky: Lucky}
strategies:
  heedful:
    name: Heedful
    habits: [{choosing: call, prefer: call == player.wish and found == last(tried)}]
"""
STEPS = """\
- {let: you, be: first(everyone)}
- {pick: secret, from: "[plum, pear, lime]", seen_by: nobody}
- {set: you.wish, to: secret}
- repeat: 2
  do:
    - {pick: found, from: "without(fruit, tried)"}
    - {set: tried, to: "tried + [found]"}
    - {choose: call, from: "without([plum, pear, lime], named)", by: you}
    - {set: named, to: "named + [call]"}
    - stop: found == fig
- {if: fig in tried and you.wish in named, then: [{end: lucky}]}
"""


def test_stats_of_words_and_cards_in_odds_and_strategies(tmp_path):
    """The fig comes first or second, each one time in five, and so allows one call or two."""
    game = loaded(tmp_path, with_steps(STEPS, THINGS))
    table = Tabletop(game, game.setup())
    assert exact_odds(table).endings["lucky"] == Fraction(1, 5) * (Fraction(1, 3) + Fraction(2, 3))
    assert Simulator(table, dict.fromkeys(range(table.seats), "heedful")).play(
        range(GAMES)
    ).endings["lucky"] == near(2 / 5)


def test_stats_of_words_and_cards_in_views_and_saved_games(tmp_path):
    game = loaded(tmp_path, with_steps(STEPS, THINGS))
    match = Match.at(Tabletop(game, game.setup()))
    for answer in ({"secret": "lime"}, {"found": "apple"}, {"call": "pear"}, {"found": "fig"}):
        match.answer(answer)
    Play(match, seed=0).save(tmp_path / "saved.json")
    play = rulepress.resume(tmp_path, tmp_path / "saved.json")
    public = {"named": ("pear",), "found": "fig", "tried": ("apple", "fig")}
    assert play.view(1).values == public | {"wish": {1: "lime"}}
    assert play.view(2).values == public | {"wish": {2: None}}
    assert "Named: now pear. Chance picks [Fig]." in play.view(2).narration[1]
    assert "lime" not in play.view(2).narration[1]
