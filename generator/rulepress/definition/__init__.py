"""Reads a game's folder into one immutable, validated `Game`."""
