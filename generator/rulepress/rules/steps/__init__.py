"""The steps of the rule language. Each is one class: its keys, its manual and its meaning."""

from rulepress.rules.steps import (
    calls,
    cards,
    choices,
    control,
    counters,
    dice,
    moves,
    ordering,
    random_tables,
    stats,
    swap,
    telling,
    turns,
)

__all__ = [
    "calls",
    "cards",
    "choices",
    "control",
    "counters",
    "dice",
    "moves",
    "ordering",
    "random_tables",
    "stats",
    "swap",
    "telling",
    "turns",
]
