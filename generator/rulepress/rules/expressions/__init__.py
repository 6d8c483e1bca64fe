"""The expressions of the rule language: their syntax, types and translation."""
