"""Finds leaks by playing twin games that differ in one secret, knowing nothing of the game.

What the rules reveal to a seat is read from the state and from `show` steps, and not from the
rest of its view. For as long as that is the same in both games, so must its whole view be.
"""

from random import Random

from rulepress.definition.game.rule import steps_within
from rulepress.engine.match import Match
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.program.code import constant
from rulepress.rules.program.types import PLAYER, Typed

MOST_ANSWERS = 64


def is_drawn_in_secret(step, game):
    if step.key == "roll" and step.into:
        return str(game.names.slots[str(step.into).split(".")[-1]].seen_by) != "everyone"
    return step.key == "deal"


class Twins:
    def __init__(self, table):
        self.table, game = table, table.game
        self.leaks, self.secrets_kept = [], 0
        steps = steps_within(game.file.top_rules)
        self.drawn_at = {step.at for step in steps if is_drawn_in_secret(step, game)}
        self.places = [
            (slot, owner, game.scope().watchers(Holding(slot, Typed(constant(owner), PLAYER))))
            for slot in game.program.slots
            for owner in (range(table.seats) if slot.per_player else [None])
        ]

    def play(self, seed):
        random = Random(seed)
        first, forks = Match.at(self.table), []
        while first.question and len(first.answers) < MOST_ANSWERS:
            if first.question.prompt.at in self.drawn_at and len(first.question.weights) > 1:
                forks.append(len(first.answers))
            first.answer_at_random(random.random)
        if forks:
            self._compare(first.answers, random.choice(forks), random)

    def _compare(self, answers, fork, random):
        one, other = (Match.at(self.table).replay(answers[:fork]) for _ in range(2))
        displaced, unaware = answers[fork].values, set(range(self.table.seats))
        for index, answer in enumerate(answers[fork:]):
            legal = other.question.legal()
            if index == 0:
                twin = random.choice([it for it in legal if it != displaced])
            elif answer.values in legal:
                twin = answer.values
            elif one.question.is_chance and displaced in legal:
                twin = displaced
            else:
                return
            one.events.clear()
            other.events.clear()
            one.answer(answer.values)
            other.answer(twin)
            if one.state.pc != other.state.pc or not one.question:
                return
            unaware -= self._told_apart(one, other)
            self.secrets_kept += len(unaware)
            if leaked_to := [seat for seat in unaware if seen(one, seat) != seen(other, seat)]:
                self.leaks.append((str(self.table), str(one.question.prompt.at), leaked_to))
                return
            if not unaware:
                return

    def _told_apart(self, *twins):
        """The seats to which the rules reveal something that differs."""
        seats, positions = set(), [match.state.stats for match in twins]
        for slot, owner, watchers in self.places:
            values = {
                it[slot.index] if owner is None else it[slot.index][owner] for it in positions
            }
            for stats in positions if len(values) > 1 else ():
                seats.update(self.table.evaluate(watchers, slot.seen_by.at, stats))
        shows = [[it for it in match.events if it.site.kind == "show"] for match in twins]
        for seat in range(self.table.seats):
            one, other = ([it.values for it in events if seat in it.audience] for events in shows)
            seats |= {seat} if one != other else set()
        return seats


def seen(match, seat):
    """Its view, less the order in which cards came to a place where it sees them."""

    def in_order(name, value):
        return sorted(value) if name == "cards" else value

    view = match.view(seat)
    events = [(it.site, *map(in_order, it.site.types, it.values)) for it in view.events]
    return events, view.question
