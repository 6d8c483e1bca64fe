"""Whole documents, each from a template."""
