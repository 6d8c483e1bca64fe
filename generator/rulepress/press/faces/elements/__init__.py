"""How each kind of layout element is measured and drawn. Importing a module registers it."""

from rulepress.press.faces.elements import (  # noqa: F401
    board,
    check_box,
    clock,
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
