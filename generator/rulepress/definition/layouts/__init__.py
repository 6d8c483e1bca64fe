"""Layouts: how the face of a piece is laid out, with no words and no rules."""
