"""Changes the logic in small ways, to find what no example would notice."""
