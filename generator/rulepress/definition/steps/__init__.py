"""The steps of the rule language. Each is one class: its keys, its manual and its meaning."""

from rulepress.definition.steps import cards, choices, control, dice, rule, stats, telling

__all__ = ["cards", "choices", "control", "dice", "rule", "stats", "telling"]
