"""Checks steps, examples and strategies, and says them in the core language."""
