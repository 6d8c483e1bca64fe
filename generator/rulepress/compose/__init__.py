"""Turns a game and a locale into documents and pieces, as plain data."""
