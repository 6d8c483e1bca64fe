"""Notes the positions in which trial games come to a card, a keyword or an event."""

import ast
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game, Setup
from rulepress.rules.planning.calls import HOLDER, THIS, YOU
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, statements, tuple_of, variable
from rulepress.rules.program.types import NOTHING

MOST_KEPT = 60
"""For each routine or step."""


class Moment(NamedTuple):
    """A position, and the routine that begins in it."""

    routine: str
    setup: Setup
    stats: tuple[Any, ...]
    inputs: tuple[Any, ...]


class Moments:
    """Any play at one of its tables is watched."""

    def __init__(self, game: Game) -> None:
        self.seen: defaultdict[str, list[Moment]] = defaultdict(list)
        """An even sample, by routine. For a `resolve` step, the inputs are a player and a card."""
        self.resolving: dict[str, core.EventSite] = {}
        """The `resolve` steps, by their keys in `seen`."""
        self.game = self._watched(game) if game.program.routines or game.names.abilities else game
        self._counts: Counter[str] = Counter()
        self._random = Random(0)
        self._tables: dict[Setup, Tabletop] = {}

    def table(self, setup: Setup) -> Tabletop:
        def note(routine: str, stats: tuple[Any, ...], inputs: tuple[Any, ...]) -> None:
            self._note(Moment(routine, setup, stats, inputs))

        if setup not in self._tables:
            self._tables[setup] = Tabletop(self.game, setup)
            self._tables[setup].namespace["note"] = note
        return self._tables[setup]

    def _note(self, moment: Moment) -> None:
        kept = self.seen[moment.routine]
        self._counts[moment.routine] += 1
        if len(kept) < MOST_KEPT:
            kept.append(moment)
        elif (place := int(self._random.random() * self._counts[moment.routine])) < MOST_KEPT:
            kept[place] = moment

    def _watched(self, game: Game) -> Game:
        stats = tuple_of([slot.frozen for slot in game.program.slots])

        def noting(key: str, inputs: ast.expr) -> core.Instruction:
            code = statements("note(key, stats, it)", key=constant(key), stats=stats, it=inputs)
            return core.Compute(tuple(code))

        def with_note(it: core.Instruction) -> core.Block:
            # The step is noted before its test, so a card that does nothing gives a position too.
            first = it.body[0] if isinstance(it, core.Branch) and it.body else None
            if not (isinstance(first, core.Emit) and first.site.kind == "resolve"):
                return (it,)
            key = f"resolve.{len(self.resolving)}"
            self.resolving[key] = first.site
            return noting(key, first.values), it

        program, routines = game.program.rewritten(with_note), {}
        for id_, routine in program.routines.items():
            inputs = tuple_of([variable(local.variable) for local in routine.outer])
            routines[id_] = replace(routine, body=(noting(id_, inputs), *routine.body))
        return with_routines_as_rules(replace(game, program=replace(program, routines=routines)))


def with_routines_as_rules(game: Game) -> Game:
    """So that a machine can begin at a moment. Any card can be resolved, if only to no effect."""
    inputs = tuple(core.Local("", name, NOTHING) for name in (YOU, THIS, HOLDER))
    idle = core.Section((), "", inputs, (), by_seat=False)
    sections = {f"cards.{card}": idle for card in game.names.abilities}
    sections |= game.program.sections | game.program.routines
    return replace(game, program=replace(game.program, sections=sections))
