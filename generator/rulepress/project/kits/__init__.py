"""Checks a game, and makes its kits."""
