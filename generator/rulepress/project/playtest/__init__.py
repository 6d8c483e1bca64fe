"""The game on a table in the browser."""
