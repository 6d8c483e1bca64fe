"""The core language. Every step of a rule is planned as a few of these instructions."""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, Literal, Self, TypeAlias

from rulepress.definition.formulas import Formula
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location
from rulepress.rules.program.code import expression, statements, variable
from rulepress.rules.program.footprints import Footprint, Variables, footprint_of
from rulepress.rules.program.types import Type


@dataclass(frozen=True, slots=True)
class Slot:
    """A stat or zone: a value for the table, for each seat, or for each place of the board."""

    name: str
    index: int
    type: Type
    """Of what is stored. A zone stores a list, even when it reads as a single card."""
    per_player: bool
    seen_by: Formula
    is_zone: bool = False
    single: bool = False
    ordered: bool = False
    per_place: bool = False

    @property
    def has_owners(self) -> bool:
        return self.per_player or self.per_place

    @property
    def holds_places(self) -> bool:
        return (self.type.item or self.type).kind == "place"

    def by_owner(self, stored: Any) -> list[tuple[int | None, Any]]:
        """Each seat or place with its value. None stands for the table."""
        return list(enumerate(stored)) if self.has_owners else [(None, stored)]

    @property
    def variable(self) -> str:
        return f"slot{self.index}"

    @property
    def frozen(self) -> ast.expr:
        """Its value as a state holds it. While steps run, each owner's value is in a list."""
        return expression("tuple(it)" if self.has_owners else "it", it=variable(self.variable))


@dataclass(frozen=True, slots=True)
class Local:
    """A value that lasts until the end of the steps among which it was named."""

    name: str
    variable: str
    type: Type


QuestionKind: TypeAlias = Literal["chance", "choice", "group"]


@dataclass(frozen=True, slots=True, eq=False)
class Prompt:
    """A place in the rules that asks a question."""

    kind: QuestionKind
    names: tuple[str, ...]
    """With several names, each answer is a tuple of as many values."""
    types: tuple[Type, ...]
    rule: str
    at: Location
    locals: tuple[Local, ...]
    words: Message | None = None
    """The question as put to a person. Its placeholders are as in prose."""
    event: str = ""
    """The declared event that it is about."""

    @property
    def types_by_name(self) -> dict[str, Type]:
        return dict(zip(self.names, self.types, strict=True))


@dataclass(frozen=True, slots=True, eq=False)
class CallSite:
    """A place in the rules that waits while a routine runs."""

    rule: str
    at: Location
    locals: tuple[Local, ...]


EventKind: TypeAlias = Literal[
    "rule",
    "round",
    "state",
    "say",
    "sealed",
    "choose",
    "pick",
    "roll",
    "reroll",
    "explode",
    "row",
    "move_taken",
    "set",
    "move",
    "go",
    "show",
    "shuffle",
    "look",
    "reorder",
    "turn",
    "reverse",
    "skip",
    "mark",
    "resolve",
    "trigger",
    "react",
    "cancel",
    "end",
]


@dataclass(frozen=True, slots=True, eq=False)
class EventSite:
    """A place in the rules where something happens that may be seen."""

    kind: EventKind
    rule: str
    at: Location
    types: dict[str, Type]
    """The name and type of each value that its events carry."""
    subjects: tuple[str, ...] = ()
    """The stats or zones concerned; for a move, where from and where to."""
    words: Message | None = None
    told: bool = False
    """The step's own words tell of it."""
    quiet: bool = False
    refills: bool = False
    """For a move: all of one place is shuffled into another, which has run out."""
    veiled: bool = False
    """What is left of another event for those who may not see that one."""
    off_the_top: bool = False
    """For a move: the cards were the top ones of an ordered zone."""
    fills_stats: bool = False
    """For an answer: a part that has the name of a stat goes into that stat."""


@dataclass(frozen=True)
class Instruction:
    """What analyses may know of any instruction, apart from the blocks within it."""

    @property
    def asks(self) -> Prompt | None:
        return None

    @property
    def shows(self) -> EventSite | None:
        return None

    @property
    def code(self) -> Sequence[ast.expr | ast.stmt]:
        """All that can change the state, or decide how it changes, in the order of running."""
        return ()

    @cached_property
    def footprint(self) -> Footprint:
        return reduce(Footprint.then, map(footprint_of, self.code), Footprint())

    @property
    def blocks(self) -> "tuple[Block, ...]":
        return ()

    def with_blocks(self, change: "Callable[[Block], Block]") -> Self:
        return self


Block: TypeAlias = tuple[Instruction, ...]


@dataclass(frozen=True)
class Nesting(Instruction):
    body: Block

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (self.body,)

    def with_blocks(self, change: Callable[[Block], Block]) -> Self:
        return replace(self, body=change(self.body))


@dataclass(frozen=True)
class Compute(Instruction):
    statements: tuple[ast.stmt, ...]

    @property
    def code(self) -> Sequence[ast.stmt]:
        return self.statements


@dataclass(frozen=True)
class Branch(Nesting):
    test: ast.expr
    otherwise: Block = ()

    @property
    def code(self) -> Sequence[ast.expr]:
        return (self.test,)

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self.body, self.otherwise

    def with_blocks(self, change: Callable[[Block], Block]) -> Self:
        return replace(self, body=change(self.body), otherwise=change(self.otherwise))


@dataclass(frozen=True)
class Loop(Nesting):
    test: ast.expr
    line: int

    @property
    def code(self) -> Sequence[ast.expr]:
        return (self.test,)


@dataclass(frozen=True)
class Each(Nesting):
    item: Local
    rest: Local
    """Holds the items still to come while a question waits."""
    items: ast.expr

    @property
    def code(self) -> Sequence[ast.expr]:
        return (self.items,)


@dataclass(frozen=True)
class Ask(Instruction):
    prompt: Prompt
    into: ast.expr
    pool: ast.expr
    """The answers, never empty. For chance, each item is equally likely."""
    who: ast.expr
    """The seats that are asked."""

    @property
    def asks(self) -> Prompt:
        return self.prompt

    @property
    def code(self) -> Sequence[ast.stmt]:
        return statements("into = drawn(pool)", into=self.into, pool=self.pool)


@dataclass(frozen=True)
class Call(Instruction):
    site: CallSite
    routine: ast.expr
    """The id of one of the program's routines."""
    inputs: ast.expr
    """A value for each of its `outer` names."""
    into: ast.expr
    """Where the values of its `inner` names go."""
    slots: Variables
    """It may read and change any of these."""

    @property
    def code(self) -> Sequence[ast.stmt]:
        template = "into = called(routine, inputs)"
        return statements(template, into=self.into, routine=self.routine, inputs=self.inputs)

    @property
    def callee(self) -> str:
        """The routine, if it is always the same."""
        return str(self.routine.value) if isinstance(self.routine, ast.Constant) else ""

    @cached_property
    def footprint(self) -> Footprint:
        anywhere = frozenset((slot, "") for slot in self.slots)
        return Footprint(self.slots, self.slots, owners=anywhere).then(footprint_of(self.code[0]))


class Break(Instruction):
    """Leaves the innermost `Loop` or `Each`."""


@dataclass(frozen=True)
class Emit(Instruction):
    site: EventSite
    audience: ast.expr
    values: ast.expr

    @property
    def shows(self) -> EventSite:
        return self.site


@dataclass(frozen=True)
class Finish(Instruction):
    ending: str
    winners: ast.expr

    @property
    def code(self) -> Sequence[ast.expr]:
        return (self.winners,)


@dataclass(frozen=True)
class Check(Instruction):
    """A step is over, so the invariants must hold."""

    line: int


class NewRound(Instruction):
    pass


@dataclass(frozen=True)
class Section(Nesting):
    """A rule or a routine. It can be played on its own: the names that it takes are its inputs."""

    rule: str
    outer: tuple[Local, ...]
    """The names that it takes from the rules around it."""
    inner: tuple[Local, ...]
    """The names that it has when it ends."""
    by_seat: bool
    """Whether the order in which players sit can matter to it."""


def walk(block: Block) -> Iterator[Instruction]:
    for instruction in block:
        yield instruction
        for inner in instruction.blocks:
            yield from walk(inner)


def prompts_in(block: Block) -> list[Prompt]:
    return [it.asks for it in walk(block) if it.asks]


def rewritten(block: Block, change: Callable[[Instruction], Block]) -> Block:
    """The block, with every instruction at any depth replaced by what `change` gives for it."""
    within = (it.with_blocks(lambda inner: rewritten(inner, change)) for it in block)
    return tuple(new for it in within for new in change(it))
