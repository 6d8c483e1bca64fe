"""How each kind of layout element is measured and drawn. Importing a module registers it."""

from rulepress.press.faces.elements import (
    check_box,
    grid,
    group,
    icon,
    image,
    line,
    pattern,
    stack,
    table,
    text,
    track,
    write_in,
)

__all__ = [
    "check_box", "grid", "group", "icon", "image", "line",
    "pattern", "stack", "table", "text", "track", "write_in",
]  # fmt: skip
