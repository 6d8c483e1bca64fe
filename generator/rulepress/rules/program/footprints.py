"""Which variables a piece of code reads and writes. Analyses read this, and never the code."""

import ast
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
    nodes = list(ast.walk(code))
    parts = {it.value: it for it in nodes if isinstance(it, ast.Subscript)}
    names = {it: parts.get(it) for it in nodes if isinstance(it, ast.Name)}
    reads = {it.id for it in names if isinstance(it.ctx, ast.Load)}
    writes = {it.id for it, part in names.items() if isinstance((part or it).ctx, ast.Store)}
    owners = {(it.id, getattr(part and part.slice, "id", "")) for it, part in names.items()}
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
