"""The core language. Every step of a rule is planned as a few of these instructions."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulepress.definition.formulas import Formula
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location
from rulepress.rules.program.code import expression, variable
from rulepress.rules.program.types import Type


@dataclass(frozen=True, slots=True)
class Slot:
    """A stat or zone: one place in the state, with a value for the table or for each seat."""

    name: str
    index: int
    type: Type
    """Of what is stored. A zone stores a list, even when it reads as a single card."""
    per_player: bool
    seen_by: Formula
    is_zone: bool = False
    single: bool = False
    ordered: bool = False

    @property
    def variable(self) -> str:
        return f"slot{self.index}"

    @property
    def frozen(self) -> ast.expr:
        """Its value as a state holds it. While steps run, each seat's value is in a list."""
        return expression("tuple(it)" if self.per_player else "it", it=variable(self.variable))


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

    @property
    def types_by_name(self) -> dict[str, Type]:
        return dict(zip(self.names, self.types, strict=True))


EventKind: TypeAlias = Literal[
    "rule",
    "round",
    "state",
    "say",
    "sealed",
    "choose",
    "pick",
    "roll",
    "set",
    "move",
    "show",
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
    veiled: bool = False
    """What is left of another event for those who may not see that one."""


@dataclass(frozen=True, slots=True)
class Compute:
    statements: tuple[ast.stmt, ...]


@dataclass(frozen=True, slots=True)
class Branch:
    test: ast.expr
    body: "Block"
    otherwise: "Block" = ()


@dataclass(frozen=True, slots=True)
class Loop:
    test: ast.expr
    body: "Block"
    line: int


@dataclass(frozen=True, slots=True)
class Each:
    item: Local
    rest: Local
    """Holds the items still to come while a question waits."""
    items: ast.expr
    body: "Block"


@dataclass(frozen=True, slots=True)
class Ask:
    prompt: Prompt
    into: ast.expr
    pool: ast.expr
    """The answers, never empty. For chance, each item is equally likely."""
    who: ast.expr
    """The seats that are asked."""


@dataclass(frozen=True, slots=True)
class Emit:
    site: EventSite
    audience: ast.expr
    values: ast.expr


@dataclass(frozen=True, slots=True)
class Finish:
    ending: str
    winners: ast.expr


@dataclass(frozen=True, slots=True)
class Check:
    """A step is over, so the invariants must hold."""

    line: int


@dataclass(frozen=True, slots=True)
class NewRound:
    pass


@dataclass(frozen=True, slots=True)
class Section:
    """One rule, which can be played on its own."""

    rule: str
    body: "Block"
    outer: tuple[Local, ...]
    """The names that it takes from the rules around it."""
    inner: tuple[Local, ...]
    """The names that it has when it ends."""
    by_seat: bool
    """Whether the order in which players sit can matter to it."""


Instruction: TypeAlias = (
    Compute | Branch | Loop | Each | Ask | Emit | Finish | Check | NewRound | Section
)
Block: TypeAlias = tuple[Instruction, ...]


def walk(block: Block) -> Iterator[Instruction]:
    for instruction in block:
        yield instruction
        yield from walk(getattr(instruction, "body", ()) + getattr(instruction, "otherwise", ()))


@dataclass(frozen=True, slots=True, eq=False)
class Program:
    """A whole game's logic, for any number of players and any rulings."""

    slots: tuple[Slot, ...]
    constants: dict[str, ast.expr]
    """Each variable that a set-up fixes, after those that it depends on."""
    start: ast.expr
    """The first value of every slot."""
    body: Block
    invariants: tuple[ast.stmt, ...]
    sections: dict[str, Section]
    lines: list[Location]
    """The place in the user's file that each line number of the code stands for."""
