"""A bot can reach its seat's view and nothing else: shown by games that differ only in secrets."""

import gc
from random import Random
from types import FunctionType, ModuleType

import pytest

from rulepress.analysis.bots.player import Bot, Seated
from rulepress.analysis.bots.policy import Policy
from rulepress.analysis.bots.training import train
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.state import Event, State
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game
from tests.analysis.bots.games import MATCHING, MATCHING_IN_THE_OPEN
from tests.analysis.small_games import saved


def table_of(name, players=None):
    game = load_game(name)
    return Tabletop(game, game.setup(players))


def mind(bot, match):
    """All that goes into the choice of the seat that is asked."""
    weighing = Seated(bot, match, match.question.seats).asked().weigh(match.question)
    return weighing.situation, weighing.traits, weighing.chances


def after(table, *answers):
    match = Match.at(table, checking=False)
    for answer in answers:
        match.take(answer)
    return match


def test_the_other_card_makes_no_difference_and_ones_own_does():
    table = table_of("kuhn-poker")
    bot = Bot(table, train(table.game, table.setup, 50))
    facing_jack, facing_king = (after(table, it, "queen", "bet") for it in ("jack", "king"))
    assert facing_jack.state != facing_king.state
    assert mind(bot, facing_jack) == mind(bot, facing_king)
    assert mind(bot, facing_jack)[2] != mind(bot, after(table, "jack", "king", "bet"))[2]


@pytest.mark.parametrize(("text", "is_seen"), [(MATCHING, False), (MATCHING_IN_THE_OPEN, True)])
def test_a_sealed_choice_is_out_of_reach_though_an_open_one_is_used(tmp_path, text, is_seen):
    game = saved(tmp_path, text)
    table = Tabletop(game, game.setup())
    bot = Bot(table, train(game, table.setup, 300))
    heads, tails = (mind(bot, after(table, side)) for side in ("heads", "tails"))
    if is_seen:
        assert heads[2][0] > 0.9 < tails[2][1]
    else:
        assert heads == tails


def test_neither_the_other_hands_nor_the_cards_already_passed_make_a_difference():
    table = table_of("hearts")
    pack, minds, states = list(table.start[table.game.names.slots["pack"].index]), [], set()
    for seed in range(2):
        others, random = pack[13:], Random(seed)
        random.shuffle(others)
        match = after(table, *others, *pack[:13])
        for _ in range(3):
            match.answer_at_random(random.random)
        assert match.question.seats == (3,)
        minds.append(mind(Bot(table, Policy()), match))
        states.add(match.state.locals)
    assert len(states) == 2
    assert minds[0] == minds[1]


@pytest.mark.parametrize(("name", "players"), [("werewolf", 7), ("lockd-up", 6), ("liars-dice", 2)])
def test_changing_any_one_answer_that_a_seat_cannot_see_leaves_its_mind_as_it_was(name, players):
    table = table_of(name, players)
    bot, machine, pairs = Bot(table, Policy()), Machine(table, narrating=True), 0
    answers = Match(machine).play_out(1).answers[:24]
    for changed in range(len(answers)):
        one, twin = (Match(machine).replay(answers[:changed]) for _ in range(2))
        twin.answer(
            next(
                (it for it in twin.question.legal() if it != answers[changed].values),
                answers[changed].values,
            )
        )
        one.answer(answers[changed].values)
        for answer in answers[changed + 1 :]:
            seat = answer.seats[0] if answer.seats else None
            if seat is not None and one.state != twin.state and one.view(seat) == twin.view(seat):
                assert mind(bot, one) == mind(bot, twin)
                pairs += 1
            if not twin.question or answer.values not in twin.question.legal():
                break
            for match in (one, twin):
                match.answer(answer.values)
    assert pairs >= 3


def test_nothing_that_a_player_holds_leads_to_the_match():
    table = table_of("kuhn-poker")
    match = after(table, "jack", "queen", "bet")
    player = Seated(Bot(table, Policy()), match, [1]).asked()
    player.choose(match.question, Random(0).random)
    reached, waiting = {}, [player]
    while waiting:
        it = waiting.pop()
        if id(it) not in reached and not isinstance(it, type | ModuleType):
            reached[id(it)] = it
            is_source = isinstance(it, FunctionType) and "__name__" in it.__globals__
            waiting += (it.__closure__ or ()) if is_source else gc.get_referents(it)
    assert id(table.game) in reached
    assert id(table) not in reached
    assert not [it for it in reached.values() if isinstance(it, Match | Machine | State | Event)]


def test_places_that_are_linked_alike_share_a_trait():
    table = table_of("reversi")
    board, describer = table.game.names.board, Bot(table, Policy()).senses.describer

    def alike(id_):
        own = set(describer.item("it", board.graph.index[id_], board.place, 0))
        places = board.graph.index.items()
        return {k for k, it in places if own & set(describer.item("it", it, board.place, 0))}

    assert alike("a1") == {"a1", "a8", "h1", "h8"}
    assert alike("b2") == {"b2", "b7", "g2", "g7"}
