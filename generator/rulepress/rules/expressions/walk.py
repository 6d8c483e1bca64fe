"""Where a walk over an expression stands: the names that it sees, and how far it has gone."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from math import inf
from typing import Self

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.names import Names
from rulepress.rules.program.code import variable
from rulepress.rules.program.types import Type, Typed


@dataclass
class Uses:
    """What the expressions translated so far have drawn on."""

    by_seat: bool = False
    names: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class VisibleNames:
    """The names that can be used at one place in a game's file."""

    names: Names
    locals: dict[str, Typed] = field(default_factory=dict)
    in_play: bool = True
    """Without a game in play, only what a set-up fixes can be read."""
    mixed: bool = False
    """Whether a list may mix types, as an answer with several parts does."""
    uses: Uses = field(default_factory=Uses)
    serial: Iterator[int] = field(default_factory=count)
    parts: Iterator[int] = field(default_factory=count)
    most_parts: float = inf
    """Of all the expressions together that this scope and those within it translate."""
    given_up: frozenset[str] = frozenset()
    """Names that a faulty step would have given. Their use is no further fault."""

    def with_locals(self, more: dict[str, Typed]) -> Self:
        return replace(self, locals=self.locals | more)

    def without_locals(self) -> Self:
        return replace(self, locals={})


@dataclass
class _Extent:
    parts: int = 0
    depth: int = 0


@dataclass(frozen=True)
class Walk:
    scope: VisibleNames
    formula: Formula
    terms_open: tuple[str, ...] = ()
    size: _Extent = field(default_factory=_Extent)

    def fault(
        self, node: ast.expr, message: str, hint: str = "", *, code: str, subject: str = ""
    ) -> ContentError:
        return ContentError.at(self.formula.locate(node), message, hint, code=code, subject=subject)

    def fresh(self, type_: Type) -> Typed:
        return Typed(variable(f"item{next(self.scope.serial)}"), type_)

    def expect(self, node: ast.expr, expected: Type | None = None) -> Typed:
        raise NotImplementedError

    def condition(self, node: ast.expr) -> ast.expr:
        raise NotImplementedError
