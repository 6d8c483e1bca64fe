"""Markdown into blocks, and blocks into Markdown."""
