"""Pieces as files for a print shop or a virtual table."""
