"""Draws the face of a piece from its layout."""
