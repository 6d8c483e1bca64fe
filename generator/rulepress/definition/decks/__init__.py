"""Decks that are not listed card by card: every combination of some traits, or a spreadsheet."""
