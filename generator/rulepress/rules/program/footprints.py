"""Which variables a piece of code reads and writes. Analyses read this, and never the code."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

Variables: TypeAlias = frozenset[str]


@dataclass(frozen=True, slots=True)
class Footprint:
    reads: Variables = frozenset()
    """Those whose earlier values can change what it does to the state."""
    writes: Variables = frozenset()
    """Those of which it may change all or a part."""
    replaces: Variables = frozenset()
    """Those that it always gives a whole new value."""
    owners: frozenset[tuple[str, str]] = frozenset()
    """Each that it reads or writes, with the variable that says whose part of it, if one does."""
    copies: tuple[tuple[str, str], ...] = ()
    """Each that it only gives the value of another, with that other."""

    def then(self, later: "Footprint") -> "Footprint":
        return Footprint(
            self.reads | (later.reads - self.replaces),
            self.writes | later.writes,
            self.replaces | later.replaces,
            self.owners | later.owners,
            self.copies + later.copies,
        )


def footprint_of(code: ast.expr | ast.stmt) -> Footprint:
    uses = list(_uses(code))
    reads = {name for name, owner, is_stored in uses if owner is not None or not is_stored}
    writes = {name for name, _, is_stored in uses if is_stored}
    owners = {(name, owner or "") for name, owner, _ in uses}
    # What is not replaced for certain may keep some of its earlier value.
    replaces = writes - reads if isinstance(code, ast.Assign) else set()
    copies: tuple[tuple[str, str], ...] = ()
    match code:
        case ast.Assign(targets=[ast.Name(id=target)], value=ast.Name(id=source)):
            copies = ((target, source),)
    return Footprint(
        frozenset(reads | (writes - replaces)),
        frozenset(writes),
        frozenset(replaces),
        frozenset(owners),
        copies,
    )


def _uses(node: ast.AST) -> Iterator[tuple[str, str | None, bool]]:
    """Each variable; what picks a part of it, or None for the whole; and whether it is stored."""
    match node:
        case ast.Name(id=name, ctx=context):
            yield name, None, isinstance(context, ast.Store)
        case ast.Subscript(value=ast.Name(id=name), slice=part, ctx=context):
            yield name, getattr(part, "id", ""), isinstance(context, ast.Store)
            yield from _uses(part)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _uses(child)
