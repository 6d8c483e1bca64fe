"""Turns text, fonts and a box into positioned glyphs."""
