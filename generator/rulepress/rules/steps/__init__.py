"""The steps of the rule language. Each is one class: its keys, its manual and its meaning."""

from rulepress.rules.steps import (
    calls,
    cards,
    choices,
    control,
    counters,
    dice,
    ordering,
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
    "ordering",
    "stats",
    "swap",
    "telling",
    "turns",
]
