"""Plays a game: states, questions, events and each seat's view."""
