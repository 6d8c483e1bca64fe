"""Plays the traditional games side by side with OpenSpiel's own, move for move."""

from random import Random

import pytest

from rulepress.analysis.examples.disclosures import payoffs
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this platform")

RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
SUITS = ("clubs", "diamonds", "hearts", "spades")
PACK = [f"{rank}_of_{suit}" for rank in RANKS for suit in SUITS]
DRAW, PASS, FIRST_SUIT = 52, 53, 54
"""OpenSpiel's actions in crazy eights, after those for the cards."""


@pytest.fixture(scope="module")
def games():
    return {name: load_game(name) for name in ("pig", "liars-dice", "hearts", "crazy-eights")}


def started(game, players=None, rulings=None):
    return Match.at(Tabletop(game, game.setup(players, rulings)))


def stat(match, name):
    return match.state.stats[match.machine.table.game.names.slots[name].index]


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 2), (3, 3), (4, 6)])
def test_pig_asks_and_ends_as_openspiels_does(games, seed, players):
    random, ours = Random(seed), started(games["pig"], players)
    theirs = pyspiel.load_game("pig", {"players": players, "horizon": 10**6}).new_initial_state()
    while not theirs.is_terminal():
        action = random.choice(theirs.legal_actions())
        if theirs.is_chance_node():
            assert ours.question.pool == (1, 2, 3, 4, 5, 6)
            ours.answer({"die": action + 1})
        else:
            assert ours.question.seats == (theirs.current_player(),)
            assert list(ours.question.pool) == [("roll", "hold")[a] for a in theirs.legal_actions()]
            ours.answer({"move": ("roll", "hold")[action]})
        theirs.apply_action(action)
    assert ours.state.outcome.winners == (theirs.returns().index(1),)
    assert f"Scores: {' '.join(map(str, stat(ours, 'score')))}," in str(theirs)


def test_a_round_of_liars_dice_has_openspiels_bids_and_loser(games):
    """OpenSpiel's wild face is the six, so faces are compared by what they count as."""
    liar, losers = 2 * 5 * 6, set()
    for seed in range(60):
        random, ours = Random(seed), started(games["liars-dice"], 2)
        theirs = pyspiel.load_game("liars_dice", {"numdice": 5}).new_initial_state()
        ours.answer({"speaker": 0})
        while theirs.is_chance_node():
            face = random.randint(1, 6)
            theirs.apply_action(face - 1)
            ours.answer({"die": {1: 6, 6: 1}.get(face, face)})
        # A bid on either game's wild face would be counted differently by the other.
        while bids := [it for it in theirs.legal_actions() if it != liar]:
            plain = [it for it in bids[:12] if it % 6 not in (0, 5)]
            assert ours.question.seats == (theirs.current_player(),)
            assert ("challenge" in ours.question.pool) == (liar in theirs.legal_actions())
            if not plain or (liar in theirs.legal_actions() and random.random() < 0.3):
                break
            ours.answer({"move": "bid"})
            assert list(ours.question.pool) == [(it // 6 + 1, it % 6 + 1) for it in bids]
            bid = random.choice(plain)
            ours.answer({"number": bid // 6 + 1, "face": bid % 6 + 1})
            theirs.apply_action(bid)
        challenger = theirs.current_player()
        ours.answer({"move": "challenge"})
        theirs.apply_action(liar)
        assert stat(ours, "dice_left") == tuple(4 if it < 0 else 5 for it in theirs.returns())
        losers.add(theirs.returns()[challenger] < 0)
    assert losers == {True, False}


def play_a_deal(ours, theirs, direction, choose):
    theirs.apply_action(direction)
    hands = [[], [], [], []]
    for index in range(52):
        card = choose(theirs.legal_actions())
        theirs.apply_action(card)
        hands[index % 4].append(PACK[card])
    for card in (card for hand in hands for card in hand):
        ours.answer({"pack": card})
    for seat in range(4 if direction else 0):
        assert ours.question.seats == (seat,) == (theirs.current_player(),)
        gift = []
        for _ in range(3):
            theirs.apply_action(card := choose(theirs.legal_actions()))
            gift.append(PACK[card])
        ours.answer({"gift": tuple(sorted(gift))})
    while not theirs.is_terminal():
        assert ours.question.seats == (theirs.current_player(),)
        assert set(ours.question.pool) == {PACK[it] for it in theirs.legal_actions()}
        theirs.apply_action(card := choose(theirs.legal_actions()))
        ours.answer({"card": PACK[card]})
    return [26 - round(it) for it in theirs.returns()]


@pytest.mark.parametrize("queen", ["breaks", "does-not"])
def test_hearts_has_openspiels_legal_cards_and_points(games, queen):
    their_game = pyspiel.load_game("hearts", {"qs_breaks_hearts": queen == "breaks"})
    moons = 0
    for seed in range(12):
        ours, totals = started(games["hearts"], rulings={"queen": queen}), [0, 0, 0, 0]
        choose = Random(seed).choice
        # OpenSpiel numbers the passes: none, left, across, right.
        for direction in (1, 3, 2, 0) * 10:
            points = play_a_deal(ours, their_game.new_initial_state(), direction, choose)
            totals = [total + more for total, more in zip(totals, points, strict=True)]
            moons += sum(points) == 3 * 26
            assert list(stat(ours, "score")) == totals
            assert (ours.question is None) == (max(totals) >= 100)
            if ours.question is None:
                break
        assert ours.state.outcome.winners == tuple(i for i in range(4) if totals[i] == min(totals))
    assert moons, "no deal of these seeds shot the moon"


def deal_crazy_eights(ours, theirs, random):
    """OpenSpiel deals one card at a time, from the dealer's left."""
    players = theirs.num_players()
    dealer, hands = random.randrange(players), [[] for _ in range(players)]
    theirs.apply_action(52 + dealer)
    ours.answer({"you": dealer})
    for index in range(14 if players == 2 else 5 * players):
        theirs.apply_action(card := random.choice(theirs.legal_actions()))
        hands[(dealer + 1 + index) % players].append(PACK[card])
    for card in (card for hand in hands for card in hand):
        ours.answer({"stock": card})


def as_our_answer(action, theirs):
    if theirs.is_chance_node():
        return {"stock": PACK[action]}
    if action >= FIRST_SUIT:
        return {"called": SUITS[action - FIRST_SUIT]}
    return {"card": None if action in (DRAW, PASS) else PACK[action]}


def play_crazy_eights(ours, theirs, random, reluctance):
    """Gives whether a debt took the very last card, which OpenSpiel counts as a pass."""
    paid_with_last_card = False
    while not theirs.is_terminal():
        legal, debt, left = theirs.legal_actions(), stat(ours, "owed"), len(stat(ours, "stock"))
        assert ours.question.seats == (
            () if theirs.is_chance_node() else (theirs.current_player(),)
        )
        assert sorted(ours.question.legal(), key=str) == sorted(
            (as_our_answer(it, theirs) for it in legal), key=str
        )
        action = (
            legal[-1] if PASS in legal and random.random() < reluctance else random.choice(legal)
        )
        if not theirs.is_chance_node() and action != PASS:
            paid_with_last_card = action == DRAW and debt == left
        ours.answer(as_our_answer(action, theirs))
        theirs.apply_action(action)
    return paid_with_last_card


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_crazy_eights_asks_and_ends_as_openspiels_does(games, players):
    their_game = pyspiel.load_game("crazy_eights", {"players": players, "use_special_cards": True})
    game, endings = games["crazy-eights"], set()
    table = Tabletop(game, game.setup(players))
    for seed in range(14):
        random, ours, theirs = Random(seed), Match.at(table), their_game.new_initial_state()
        deal_crazy_eights(ours, theirs, random)
        if play_crazy_eights(ours, theirs, random, reluctance=seed % 2 / 2):
            ours.answer({"card": None})
        endings.add(ours.state.outcome.ending)
        hands = [[PACK.index(card) for card in hand] for hand in stat(ours, "hand")]
        # For a two to a ten, OpenSpiel charges its place in the pack plus two, not its face value.
        slips = [sum(it - it // 4 for it in hand if it // 4 in (*range(6), 7, 8)) for hand in hands]
        mended = [gain + slip for gain, slip in zip(theirs.returns(), slips, strict=True)]
        assert list(payoffs(table, ours.state)) == mended
    assert endings == {"out", "blocked"}
