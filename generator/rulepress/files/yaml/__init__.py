"""YAML as it was typed, with the place of every value."""
