"""The position in which each rule began, so that the rule can be played again on its own."""

from dataclasses import dataclass, replace

from rulepress.engine.state import Event
from rulepress.rules.game import Game
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import expression, tuple_of, variable
from rulepress.rules.program.types import Value

_MARK = ("a rule begins",)


@dataclass(frozen=True, slots=True)
class RuleStart:
    rule: str
    stats: tuple[Value, ...]
    outer: tuple[Value, ...]
    answered: int
    """How many answers had been given by then."""


def with_rule_starts(game: Game) -> Game:
    """The same game, where each rule follows one more event, which holds the position."""
    program = game.program

    def with_mark(it: core.Instruction) -> core.Block:
        if not isinstance(it, core.Section):
            return (it,)
        stats = tuple_of([slot.frozen for slot in program.slots])
        outer = tuple_of([variable(local.variable) for local in it.outer])
        site = core.EventSite("state", it.rule, program.lines[0], {}, _MARK)
        return core.Emit(site, expression("audience()"), tuple_of([stats, outer])), it

    return replace(game, program=replace(program, body=core.rewritten(program.body, with_mark)))


def rule_start(event: Event, answered: int) -> RuleStart | None:
    """What it holds, if it is one of those events."""
    if event.site.subjects != _MARK:
        return None
    stats, outer = event.values
    assert isinstance(stats, tuple) and isinstance(outer, tuple)
    return RuleStart(event.site.rule, stats, outer, answered)
