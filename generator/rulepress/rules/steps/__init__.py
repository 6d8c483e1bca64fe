"""The steps of the rule language. Each is one class: its keys, its manual and its meaning."""

from rulepress.rules.steps import calls, cards, choices, control, counters, dice, stats, telling

__all__ = ["calls", "cards", "choices", "control", "counters", "dice", "stats", "telling"]
