"""Plans steps as a routine, which has only the names that it is given."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from rulepress.definition.game.keywords import Input
from rulepress.diagnostics import Location
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.calls import HOLDER, THIS, YOU
from rulepress.rules.planning.planner import Planner
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant
from rulepress.rules.program.types import PLAYER


@contextmanager
def routine(
    plan: Planner,
    id_: str,
    at: Location,
    takes: Mapping[str, Input] | None = None,
    holdings: Mapping[str, core.Slot] | None = None,
) -> Iterator[None]:
    """For a zone or a stat among its inputs, what is passed is the owner."""
    names = plan.scope.names
    plan.lines.append(at)
    plan.in_routine, plan.step_count = True, 0
    with plan.block() as body:
        plan.scope = replace(plan.scope, locals={}, given_up=frozenset())
        plan.locals, plan.can_stop = (), True
        for name, type_ in ((YOU, PLAYER), (THIS, names.any_card), (HOLDER, PLAYER)):
            plan.local(type_, name)
        given = {}
        for name, taken in (takes or {}).items():
            if slot := (holdings or {}).get(name):
                owner = plan.local(names.owner_type(slot))
                given[str(name)] = Holding(slot, owner if slot.has_owners else None)
            else:
                plan.local(names.held_type(taken.holds, taken.one_of), name)
        plan.scope, outer = plan.scope.with_holdings(given), plan.locals
        with plan.report.catching():
            yield
    plan.in_routine = False
    steps = tuple(body)
    if _stops(steps):
        steps = (core.Loop((*steps, core.Break()), constant(True), len(plan.lines) - 1),)
    plan.routines[id_] = core.Section(steps, "", outer, outer[1:2], by_seat=True)


def owner_of_routine(id_: str) -> str:
    """The keyword, card or event: `cards.mill` for `cards.mill.dawn.you`."""
    return ".".join(id_.split(".")[:2])


def _stops(block: core.Block) -> bool:
    """Whether a `stop` in it is in no loop, and so leaves the routine."""
    unlooped = (it for it in block if not isinstance(it, core.Loop | core.Each))
    return any(isinstance(it, core.Break) or any(map(_stops, it.blocks)) for it in unlooped)
