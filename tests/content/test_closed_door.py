"""The Closed Door against its author's rules, written out a second time without the engine."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game

GAME = load_game("closed-door")


def is_absolved(white, black, spare_die="wins"):
    white, black, cancelled = sorted(white), sorted(black), False
    while white and black and white[-1] == black[-1]:
        white, black, cancelled = white[:-1], black[:-1], True
    if white and black:
        return white[-1] > black[-1]
    return bool(white) and not (cancelled and spare_die == "ties")


class Referee:
    """Says what must be asked of whom, and answers at random."""

    def __init__(self, players, rulings, seed):
        self.match = Match.at(Tabletop(GAME, GAME.setup(players, rulings)))
        self.seats, self.rulings, self.random = range(players), rulings, Random(seed)
        self.burden, self.black, self.white = ([players] * players for _ in range(3))
        self.confessor = None

    def ask(self, seats, legal):
        question = self.match.question
        assert (question.seats, sorted(question.pool)) == (seats, sorted(legal))
        answer = self.random.choice(legal)
        self.match.answer(question.by_name(answer))
        return answer

    def play_round(self):
        may = [seat for seat in self.seats if seat != self.confessor]
        most = max(self.burden[seat] for seat in may)
        self.confessor = confessor = self.ask((), [it for it in may if self.burden[it] == most])
        choices = {it: self.ask((it,), self.handfuls(it)) for it in self.seats if it != confessor}
        rolls, pooled = {}, defaultdict(list)
        for seat, (verdict, count) in choices.items():
            rolls[seat] = [self.ask((), [1, 2, 3, 4, 5, 6]) for _ in range(count)]
            pooled[verdict] += rolls[seat]
        if is_absolved(pooled["absolve"], pooled["condemn"], self.rulings["spare-die"]):
            self.burden[confessor] -= 1
        condemners = sum(verdict == "condemn" for verdict, _ in choices.values())
        if most_traded := min(condemners, self.white[confessor]):
            self.blacken(confessor, self.ask((confessor,), range(most_traded + 1)))
        for seat, dice in rolls.items():
            is_capped = self.rulings["stalemate"] == "capped"
            burden = min(self.burden[seat], 4) if is_capped else self.burden[seat]
            if choices[seat][0] == "condemn":
                self.blacken(seat, -sum(die > burden for die in dice))
            else:
                self.blacken(seat, sum(die < burden for die in dice))

    def handfuls(self, seat):
        hungers = {"absolve": self.white[seat], "condemn": self.black[seat]}
        return [(verdict, n + 1) for verdict, hunger in hungers.items() for n in range(hunger)]

    def blacken(self, seat, count):
        self.black[seat] += count
        self.white[seat] -= count

    def stat(self, name):
        return list(self.match.state.stats[GAME.names.slots[name].index])


def test_the_referee_judges_as_the_author_does():
    assert is_absolved([6, 5, 5], [6, 5, 4, 2])
    assert not is_absolved([5, 2], [5, 2])


def test_the_first_option_of_each_ruling_is_the_default():
    assert GAME.options == {"spare-die": ("wins", "ties"), "stalemate": ("as-written", "capped")}
    assert GAME.player_counts == range(2, 9)


@pytest.mark.parametrize("players", range(2, 9))
def test_the_engine_plays_as_the_referee_does(players):
    for seed, options in enumerate(list(product(*GAME.options.values())) * (8 // players)):
        referee = Referee(players, dict(zip(GAME.options, options, strict=True)), seed)
        for _ in range(30):
            referee.play_round()
            stats = [referee.stat(name) for name in ("burden", "black_hunger", "white_hunger")]
            assert stats == [referee.burden, referee.black, referee.white]
            assert referee.match.state.outcome == (("door-opens", ()) if 0 in stats[0] else None)
            if 0 in stats[0]:
                break


def test_only_a_listeners_choice_is_secret_and_only_until_the_hands_open():
    match, random = Match.at(Tabletop(GAME, GAME.setup(4))), Random(3).random
    while match.question:
        chosen = {}
        while match.question.prompt.names == ("verdict", "handful"):
            (listener,), before = match.question.seats, [match.view(it).events for it in range(4)]
            match.answer_at_random(random)
            chosen[listener] = tuple(match.answers[-1].values.values())
            news = [match.view(seat).events[len(before[seat]) :] for seat in range(4)]
            if len(chosen) < 3:
                assert [seat for seat in range(4) if news[seat]] == [listener]
        for events in news if chosen else ():
            seen = [it.values for it in events if it.site.kind == "choose"]
            assert {who: (verdict, count) for (who,), verdict, count in seen} == chosen
        match.answer_at_random(random)
    public = [
        [(it.site, it.values) for it in match.view(seat).events if it.site.kind != "sealed"]
        for seat in range(4)
    ]
    assert public[0] == public[1] == public[2] == public[3]
