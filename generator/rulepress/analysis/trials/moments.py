"""Notes the positions in which trial games come to a card, a keyword or an event."""

import ast
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game, Setup
from rulepress.rules.planning.calls import HOLDER, THIS, YOU
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, statements, tuple_of, variable
from rulepress.rules.program.types import NOTHING, Type

MOST_KEPT = 60
"""For each routine or step."""


class Moment(NamedTuple):
    """A position, and the routine or rule that begins in it."""

    routine: str
    setup: Setup
    stats: tuple[Any, ...]
    inputs: tuple[Any, ...]
    since: "Moment | None" = None
    """At a `resolve` step: where the rule or routine that has it began."""


class Resolving(NamedTuple):
    """A `resolve` step."""

    within: str
    """A rule's or a routine's id."""
    cards: Type


class Moments:
    """Any play at one of its tables is watched."""

    def __init__(self, game: Game) -> None:
        self.seen: defaultdict[str, list[Moment]] = defaultdict(list)
        """An even sample, by routine. For a `resolve` step, the inputs are a player and a card."""
        self.counts: Counter[str] = Counter()
        self.resolving: dict[str, Resolving] = {}
        """By their keys in `seen`."""
        self.tables: dict[Setup, Tabletop] = {}
        self.game = self._watched(game) if game.program.routines or game.names.abilities else game
        self._latest: dict[str, Moment] = {}
        self._random = Random(0)

    def table(self, setup: Setup) -> Tabletop:
        if setup not in self.tables:
            self.tables[setup] = Tabletop(self.game, setup)
            self.tables[setup].namespace["note"] = partial(self._note, setup)
        return self.tables[setup]

    def _note(
        self, setup: Setup, key: str, stats: tuple[Any, ...], inputs: tuple[Any, ...]
    ) -> None:
        since = self._latest.get(self.resolving[key].within) if key in self.resolving else None
        self._latest[key] = moment = Moment(key, setup, stats, inputs, since)
        self.counts[key] += 1
        if len(kept := self.seen[key]) < MOST_KEPT:
            kept.append(moment)
        elif (place := int(self._random.random() * self.counts[key])) < MOST_KEPT:
            kept[place] = moment

    def _watched(self, game: Game) -> Game:
        stats = tuple_of([slot.frozen for slot in game.program.slots])

        def noting(key: str, inputs: ast.expr) -> core.Instruction:
            code = statements("note(key, stats, it)", key=constant(key), stats=stats, it=inputs)
            return core.Compute(tuple(code))

        def begun(id_: str, section: core.Section) -> core.Section:
            # A rule needs only what has a name, and a loop's bookkeeping may have no value.
            needed = (it.variable if it.name or not section.rule else "" for it in section.outer)
            inputs = tuple_of([variable(it) if it else constant(None) for it in needed])
            return replace(section, body=(noting(id_, inputs), *section.body))

        def with_note(routine: str, it: core.Instruction) -> core.Block:
            if isinstance(it, core.Section):
                return (begun(it.rule, it),)
            # The step is noted before its test, so a card that does nothing gives a position too.
            first = it.body[0] if isinstance(it, core.Branch) and it.body else None
            if not (isinstance(first, core.Emit) and first.site.kind == "resolve"):
                return (it,)
            key = f"resolve.{len(self.resolving)}"
            self.resolving[key] = Resolving(routine or first.site.rule, first.site.types["card"])
            return noting(key, first.values), it

        body, routines = core.rewritten(game.program.body, partial(with_note, "")), {}
        for id_, it in game.program.routines.items():
            steps = core.rewritten(it.body, partial(with_note, id_))
            routines[id_] = begun(id_, replace(it, body=steps))
        program = replace(game.program, body=body, routines=routines)
        return with_routines_as_rules(replace(game, program=program))


def with_routines_as_rules(game: Game) -> Game:
    """So that a machine can begin at a moment. Any card can be resolved, if only to no effect."""
    inputs = tuple(core.Local("", name, NOTHING) for name in (YOU, THIS, HOLDER))
    idle = core.Section((), "", inputs, (), by_seat=False)
    sections = {f"cards.{card}": idle for card in game.names.abilities}
    sections |= game.program.sections | game.program.routines
    return replace(game, program=replace(game.program, sections=sections))
