"""A game's passages, rules, tables and played games, in the words of one language."""
