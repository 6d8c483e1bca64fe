"""Gives every card its effect at least once, whether or not random play came to it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import cycle, islice
from random import Random
from typing import Any

from rulepress.analysis.meaning import Meaning
from rulepress.analysis.trials.moments import Moment, Moments
from rulepress.analysis.trials.staging import Stage
from rulepress.definition.game.effects import Ability
from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.engine.machine import Machine
from rulepress.rules.effects.triggers import routine_of
from rulepress.rules.game import Setup

FEWEST_PLAYS = 3
MOST_PLAYS = 40
"""A card that waits in a hand may be kept back many times, at random."""
MOST_STEERED = 6
MOST_ANSWERS = 100
MOST_NAMED = 12


class CardTrials:
    """For after the trial games, whose positions it uses."""

    def __init__(self, moments: Moments, has_time: Callable[[], bool]) -> None:
        self._moments, self._has_time, self._stage = moments, has_time, Stage(moments)
        self._names, self._random = moments.game.names, Random(0)
        self._machine = cache(self._new_machine)
        self._unreached = [
            (card, it)
            for card, abilities in self._names.abilities.items()
            for it in abilities
            if not it.is_standing and not self._times(card, it) and self._is_in_game(card)
        ]

    def faults(self) -> list[Problem]:
        """One card may announce what another waits for, so it goes round while that helps."""
        found: dict[Location, Problem] = {}
        waiting = self._unreached
        while waiting and self._has_time():
            for card, ability in (it for it in waiting if self._has_time()):
                for problem in self._faults_of(card, ability):
                    found.setdefault(problem.at, problem)
            left = [it for it in waiting if not self._times(*it)]
            waiting = left if len(left) < len(waiting) else []
        return list(found.values())

    def unresolved(self) -> Iterator[Problem]:
        """For after `faults`, since it plays on in positions that may be impossible."""
        passed_over = []
        for card, ability in (it for it in self._unreached if self._has_time()):
            if cause := self._cause(card, ability):
                message, hint = f"the card '{card}' was never resolved: {cause[0]}", cause[1]
                yield Problem("warning", ability.at, message, hint, code="unresolved-card")
            elif not (ability.event or self._has_example(card, ability) or self._is_taken(card)):
                passed_over.append((card, ability.at))
        if passed_over:
            named = ", ".join(f"'{card}'" for card, _ in passed_over[:MOST_NAMED])
            more = len(passed_over) - MOST_NAMED
            named += f" or {more:,} more" if more > 0 else ""
            message = f"no rule resolved {named}, even in place of a card that one did"
            hint = "check that the conditions before 'resolve' can hold; an example ends this note"
            yield Problem("note", passed_over[0][1], message, hint, code="unresolved-card")

    def _times(self, card: str, ability: Ability) -> int:
        return self._moments.counts[routine_of(card, ability)]

    def _is_in_game(self, card: str) -> bool:
        return card in self._copies

    @cached_property
    def _copies(self) -> set[str]:
        starts: list[Any] = [table.start for table in self._moments.tables.values()]
        decks = [self._names.slots[name].index for name in self._names.file.decks]
        return {card for stats in starts for deck in decks for card in stats[deck]}

    def _new_machine(self, setup: Setup, routine: str) -> Machine:
        table = self._moments.table(setup)
        return Machine(table, rules=(routine,), checking=True, groups_agree=True)

    def _play(self, moment: Moment, favourite: str = "", routine: str = "") -> None:
        """At random, but for taking that card whenever it is offered, until that routine begins."""
        machine, before = self._machine(moment.setup, moment.routine), self._moments.counts[routine]
        state = machine.start(moment.stats, moment.inputs).state
        for _ in range(MOST_ANSWERS):
            if state.question is None or self._moments.counts[routine] > before:
                return
            is_offered = favourite and favourite in state.question.pool
            answer = favourite if is_offered else state.question.draw(self._random.random)
            state = machine.answer(state, answer).state

    def _faults_of(self, card: str, ability: Ability) -> Iterator[Problem]:
        situations = islice(cycle(self._stage.situations(card, ability)), MOST_PLAYS)
        for plays, moment in enumerate(situations, 1):
            try:
                self._play(moment)
            except ContentError as error:
                how = f"; this was found by putting '{card}' into a position from a trial game"
                yield from (replace(it, message=it.message + how) for it in error.problems)
                return
            if plays >= FEWEST_PLAYS and self._times(card, ability):
                return

    def _cause(self, card: str, ability: Ability) -> tuple[str, str] | None:
        """Why play cannot come to it, or did not, and a way out."""
        deck = self._stage.decks[card].name
        if not (ability.event or self._stage.steps_for(card)):
            hint = f"give a rule the step 'resolve:', for a card of a zone that holds '{deck}'"
            return "no rule resolves a card from where it can lie", hint
        if f"decks.{deck}" not in self._drawn_on:
            return f"no step takes a card from '{deck}'", "deal from that deck, or delete it"
        if self._times(card, ability) or self._has_example(card, ability):
            return None
        steps = [f"events.{ability.event}"] if ability.event else self._stage.steps_for(card)
        what = f"the event '{ability.event}'" if ability.event else "a step that could resolve it"
        if any(self._moments.counts[key] for key in steps):
            return "it fits into no position from a trial game", "give it an example"
        return f"no trial game came to {what}", "check that play can, and give the card an example"

    @cached_property
    def _drawn_on(self) -> set[str]:
        return {key for it in Meaning(self._moments.game).parts.values() for key in it.uses}

    def _has_example(self, card: str, ability: Ability) -> bool:
        return any((it.when or "") == ability.event for it in self._names.cards[card].examples)

    def _is_taken(self, card: str) -> bool:
        """Whether a rule resolves it, if played again with it in place of the card that it had."""
        routine, counts = f"cards.{card}", self._moments.counts
        before = counts[routine]
        for moment in islice(self._stage.in_turn(self._stage.steps_for(card)), MOST_STEERED):
            if start := moment.since:
                with suppress(ContentError):
                    self._play(self._stage.renamed(start, moment.inputs[1], card), card, routine)
            if counts[routine] > before:
                return True
        return False
