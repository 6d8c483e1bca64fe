"""A board as places and links, with their positions."""
