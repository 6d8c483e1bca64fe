"""Finds words that may no longer match the logic."""
