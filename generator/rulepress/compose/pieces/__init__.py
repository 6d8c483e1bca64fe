"""Decks and pieces as faces: a layout and the fields that fill it."""
