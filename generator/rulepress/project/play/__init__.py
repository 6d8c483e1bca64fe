"""One game in play: told, answered, saved and resumed."""
