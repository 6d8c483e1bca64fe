"""Plays one keyword or card from many positions, then gives a mutant the same answers.

Whole games at random may never come to a card, and show a difference far from its cause.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, cycle, islice
from random import Random

from rulepress.analysis.mutation.side_by_side import (
    Divergence,
    Machines,
    RecordedGame,
    Rehearsal,
    divergences,
    recorded,
)
from rulepress.analysis.trials.moments import Moment, Moments, with_routines_as_rules
from rulepress.analysis.trials.staging import Stage
from rulepress.definition.game.effects import Whose
from rulepress.diagnostics import ContentError
from rulepress.rules.game import Game
from rulepress.rules.planning.routines import owner_of_routine

PLAYS_EACH = 60
"""Of each ability of a card, and of a keyword with each set of places."""
MOST_ANSWERS = 50

_OTHER: dict[Whose, Whose] = {"you": "rival", "rival": "you"}


class Rehearsals:
    def __init__(self, game: Game, moments: Moments) -> None:
        self._game, self._stage = game, Stage(moments)
        self._machines = Machines(with_routines_as_rules(game))
        self._records = cache(self._rehearsed)

    def divergences(self, mutant: Game, owners: Iterable[str]) -> Iterator[Divergence]:
        records = chain.from_iterable(map(self._records, owners))
        return divergences(records, Machines(with_routines_as_rules(mutant)))

    def _rehearsed(self, owner: str) -> list[RecordedGame]:
        random, records = Random(0), []
        for moments in self._moments(owner):
            for moment in islice(cycle(moments), PLAYS_EACH):
                # A position that was put together may be one that the card cannot cope with.
                with suppress(ContentError):
                    rehearsal = Rehearsal(owner, moment)
                    records.append(
                        recorded(self._machines, moment.setup, random, MOST_ANSWERS, rehearsal)
                    )
        return records

    def _moments(self, owner: str) -> list[Iterable[Moment]]:
        kind, _, name = owner.partition(".")
        if kind == "cards":
            own = self._game.names.abilities[name]
            # A mutant may notice an event that happens to someone else.
            others = (
                replace(it, whose=_OTHER[it.whose]) for it in own if it.event and it.whose in _OTHER
            )
            return [self._stage.situations(name, it) for it in (*own, *others)]
        seen = self._stage.moments.seen
        return [moments for id_, moments in seen.items() if owner_of_routine(id_) == owner]
