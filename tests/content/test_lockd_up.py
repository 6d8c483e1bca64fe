"""Lock'd Up! against its post and its rulings, written out a second time without the engine."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game

GAME = load_game("lockd-up")
EVERY_RULING = [dict(zip(GAME.options, it, strict=True)) for it in product(*GAME.options.values())]
# Blues and Reds, then the larger half, by the number in the circle.
SET_UP = {4: (2, 2, 2), 5: (2, 3, 3), 6: (3, 3, 3), 7: (3, 4, 4), 8: (4, 4, 4), 9: (4, 5, 5)}
CARDS = {"blue", "red", "contraband", "treatment"}


class Referee:
    """Says what must be asked of whom, answers at random, and notes who may know what."""

    def __init__(self, players, rulings, seed):
        table = Tabletop(GAME, GAME.setup(players, rulings))
        self.match = Match(Machine(table, narrating=True, checking=True, groups_agree=True))
        self.rulings, self.random = rulings, Random(seed)
        self.seats = range(players - (rulings["narrator"] == "counted"))
        self.may_know = {seat: set() for seat in self.seats}
        """For each seat: (round, whose, what)."""

    def ask(self, seats, legal):
        question = self.match.question
        assert (question.seats, Counter(question.pool)) == (tuple(seats), Counter(legal))
        answer = self.random.choice(legal)
        self.match.answer(question.by_name(answer))
        return answer

    def deal(self, deck, seats):
        left, dealt = list(deck), {}
        for seat in seats:
            dealt[seat] = self.ask((), left)
            left.remove(dealt[seat])
        return dealt

    def tell(self, seats, *fact):
        for seat in seats:
            self.may_know[seat].add(fact)

    def lock_up(self, jail):
        self.deal(["locked_up"] * len(jail), jail)
        return list(jail)

    def set_up(self):
        blues, reds, larger = SET_UP[len(self.seats)]
        size = larger if self.rulings["jail"] == "larger" else len(self.seats) - larger
        self.roles = self.deal(["blue"] * blues + ["red"] * reds, self.seats)
        self.blues = [seat for seat in self.seats if self.roles[seat] == "blue"]
        for seat, role in self.roles.items():
            self.tell(self.blues if role == "blue" else [seat], 0, seat, role)
        jails = list(combinations(self.seats, size))
        if self.rulings["deal"] == "drawn":
            return self.lock_up(self.ask((), [it for it in jails if set(it) & set(self.blues)]))
        jail = self.lock_up(self.seats[::2][:size])
        while not set(jail) & set(self.blues):
            jail = self.lock_up(self.ask((), jails))
        return jail

    def play(self):
        jail, deck = self.set_up(), ["contraband", "treatment"] * 5
        for round_ in range(1, 6):
            guards = [seat for seat in self.seats if seat not in jail]
            hands = self.deal(deck, guards)
            for guard, card in hands.items():
                self.tell([guard], round_, guard, card)
            guard, prisoner = self.ask(guards, guards), self.ask(jail, jail)
            self.tell([guard], round_, prisoner, self.roles[prisoner])
            self.tell(jail, round_, guard, hands[guard])
            deck.remove(hands[guard])
            passing = [(None, None)] if self.rulings["swap"] == "optional" else []
            jailed, freed = self.ask(guards, [*product(guards, jail), *passing])
            jail = sorted(jailed if seat == freed else seat for seat in jail)
            called = len(set(jail) & set(self.blues))
            hearers = self.seats if self.rulings["call"] == "aloud" else self.blues
            self.tell(hearers, round_, None, called)
            if not called:
                return "escape", tuple(self.blues)
        if deck.count("contraband") < deck.count("treatment"):
            return "contraband", tuple(self.blues)
        return "treatment", tuple(seat for seat in self.seats if seat not in self.blues)


def learnt(view):
    """Every face and number in a view until the pile is turned over, and the faces in its words."""
    facts, told, round_ = set(), set(), 0
    for event in (it for it in view.events if it.site.rule != "count"):
        kind, values = event.site.kind, event.by_name
        round_ += kind == "round"
        flat = [it for v in event.values for it in (v if isinstance(v, tuple) else [v])]
        whose = values.get("giver") if values.get("owner") is None else values["owner"]
        if kind == "say":
            told |= {(round_, it) for it in flat if it in CARDS or it == "blues"}
            told |= {(round_, team[:-1]) for team in ("blues", "reds") if team in values}
            told |= {(round_, values["called"])} if "called" in values else set()
        elif kind == "show" and isinstance(values["value"], int):
            facts.add((round_, None, values["value"]))
        else:
            facts |= {(round_, whose, it) for it in flat if it in CARDS}
    return facts, told


def test_the_first_option_of_each_ruling_is_the_default():
    assert GAME.options == {
        "narrator": ("counted", "extra"),
        "jail": ("larger", "smaller"),
        "deal": ("alternate", "drawn"),
        "swap": ("required", "optional"),
        "call": ("aloud", "signed"),
    }
    assert GAME.player_counts == range(5, 10)


@pytest.mark.parametrize("players", range(5, 10))
def test_the_engine_plays_as_the_referee_does_and_each_seat_knows_just_what_it_may(players):
    endings = set()
    for seed, rulings in enumerate(EVERY_RULING):
        referee = Referee(players, rulings, 100 * players + seed)
        assert referee.play() == referee.match.state.outcome, rulings
        endings.add(referee.match.state.outcome.ending)
        for seat in referee.seats:
            facts, told = learnt(referee.match.view(seat))
            assert facts == referee.may_know[seat], (seat, rulings)
            assert told <= {(round_, what) for round_, _, what in facts}, (seat, rulings)
    assert endings == {"escape", "contraband", "treatment"}
