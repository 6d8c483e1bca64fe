"""Notes which rules do anything in play, and how many answers each choice ever offers."""

from dataclasses import replace

from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, stamp, statements, variable
from rulepress.rules.program.program import Program


class Coverage:
    """`program` is the game's, with instructions that write to a list called `marks`."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._slots = {slot.variable for slot in program.slots}
        self._rules = list(program.sections)
        self._choices: list[core.Prompt] = []
        body = core.rewritten(self._noting_rules(program.body, None), self._noting_answers)
        self.program = replace(program, body=body)
        self.size = len(self._rules) + len(self._choices)

    def idle_rules(self, marks: tuple[int, ...]) -> list[str]:
        """In the order of the file. A rule inside one that is idle is left out."""
        fired = {rule for rule, mark in zip(self._rules, marks, strict=False) if mark}
        idle, covered = [], set[str]()
        for it in _sections(self._program.body):
            within = {inner.rule for inner in _sections((it,))}
            if not within & fired and it.rule not in covered:
                idle.append(it.rule)
                covered |= within
        return idle

    def forced_choices(self, marks: tuple[int, ...]) -> list[core.Prompt]:
        widest = marks[len(self._rules) :]
        return [it for it, answers in zip(self._choices, widest, strict=True) if answers == 1]

    def _noting_rules(self, block: core.Block, rule: str | None) -> core.Block:
        """`rule` is the one that has yet to be marked on this path."""
        mark: core.Block = ()
        if rule and any(map(self._does_something, block)):
            index = constant(self._rules.index(rule))
            mark, rule = (core.Compute(tuple(statements("marks[index] = 1", index=index))),), None

        def within(it: core.Instruction) -> core.Instruction:
            own = it.rule if isinstance(it, core.Section) else rule
            return it.with_blocks(lambda inner: self._noting_rules(inner, own))

        return (*mark, *map(within, block))

    def _does_something(self, it: core.Instruction) -> bool:
        if it.shows:
            return it.shows.kind != "rule"
        return bool(it.asks or it.footprint.writes & self._slots) or isinstance(it, core.Finish)

    def _noting_answers(self, it: core.Instruction) -> core.Block:
        if not isinstance(it, core.Ask) or it.prompt.kind != "choice":
            return (it,)
        index = constant(len(self._rules) + len(self._choices))
        self._choices.append(it.prompt)
        template = "offered = pool\nif len(offered) > marks[index]: marks[index] = len(offered)"
        code = statements(template, pool=it.pool, index=index)
        noting = core.Compute(tuple(stamp(statement, it.pool.lineno) for statement in code))
        return noting, replace(it, pool=variable("offered"))


def _sections(block: core.Block) -> list[core.Section]:
    return [it for it in core.walk(block) if isinstance(it, core.Section)]
