"""The steps of the rule language. Each is one class: its keys, its manual and its meaning."""

from rulepress.rules.steps import cards, choices, control, dice, stats, telling

__all__ = ["cards", "choices", "control", "dice", "stats", "telling"]
