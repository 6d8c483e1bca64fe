"""Whole jobs on a game's folder: check, build, export."""
