"""Both compiled forms against a plain reading of the same steps, on programs made at random."""

from random import Random

import pytest

from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from tests.rules.games import THINGS, loaded, with_steps

PLAYERS = 3
# A playout gives only its winners, so they stand for the number.
THINGS_AND_WINNERS = THINGS.replace(
    "{done: Done}",
    "{done: {name: Done, winners: ahead}}\n"
    "terms: {ahead: {who: total_picked % 11 > 3 * seat_of(player)}}",
)
MIX = "{{set: total_picked, to: (total_picked * 7 + {}) % 1009}}"


class Reading:
    """Makes steps, each with a function that does what the manual says of it."""

    def __init__(self, seed):
        self.shape, self.names = Random(seed), 0
        self.total, self.random = 0, None

    def steps(self, depth, names):
        made = [self.step(depth, names) for _ in range(self.shape.randint(1, 3))]
        return ", ".join(text for text, _ in made), lambda known: [do(known) for _, do in made]

    def step(self, depth, names):
        self.names += 1
        kinds = [self.roll, self.choose, self.count, self.branch, self.loop, self.until]
        return self.shape.choice(kinds if depth else kinds[:3])(f"n{self.names}", depth - 1, names)

    def mix(self, value):
        self.total = (self.total * 7 + value) % 1009

    def draw(self, items):
        return items[int(self.random() * len(items))]

    def roll(self, name, *_):
        text = f"{{roll: die, as: {name}}}, {MIX.format(name)}"
        return text, lambda known: self.mix(self.draw(range(1, 7)))

    def choose(self, name, *_):
        text = f"{{choose: {name}, from: [2, 5], by: first(everyone)}}, {MIX.format(name)}"
        return text, lambda known: self.mix(self.draw([2, 5]))

    def count(self, _, __, names):
        text = MIX.format(" + ".join(["1", *names]))
        return text, lambda known: self.mix(1 + sum(known[it] for it in names))

    def branch(self, _, depth, names):
        (then, one), (otherwise, other) = self.steps(depth, names), self.steps(depth, names)
        text = f"{{if: total_picked % 2 == 0, then: [{then}], else: [{otherwise}]}}"
        return text, lambda known: (other if self.total % 2 else one)(known)

    def loop(self, name, depth, names):
        body, do = self.steps(depth, [*names, name])
        text = f"{{for_each: {name}, in: 'between(1, total_picked % 3)', do: [{body}]}}"
        return text, lambda known: [do(known | {name: n + 1}) for n in range(self.total % 3)]

    def until(self, name, depth, names):
        (body, do), (last, roll) = self.steps(depth, names), self.roll(name)

        def repeat(known):
            while self.total % 2:
                do(known)
                roll(known)

        return f"{{until: total_picked % 2 == 0, do: [{body}, {last}]}}", repeat


@pytest.mark.parametrize("seed", range(20))
def test_stepping_and_playouts_do_what_the_steps_say(tmp_path, seed):
    reading = Reading(seed)
    text, play = reading.steps(3, [])
    steps = f"- {MIX.format(1)}\n- {{if: yes, then: [{text}]}}"
    game = loaded(tmp_path, with_steps(steps, THINGS_AND_WINNERS))
    table = Tabletop(game, game.setup(PLAYERS))
    for draws in range(5):
        reading.total, reading.random = 1, Random(draws).random
        play({})
        winners = tuple(it for it in range(PLAYERS) if reading.total % 11 > 3 * (it + 1))
        stepped = Match.at(table).play_out(draws)
        assert stepped.state.stats[game.names.slots["total_picked"].index] == reading.total
        playout = Machine(table).playout(Random(draws).random)
        assert (playout.winners, playout.actions) == (winners, len(stepped.answers))
