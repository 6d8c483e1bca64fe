"""Asks questions of the engine: examples, playthroughs, odds and drift."""
