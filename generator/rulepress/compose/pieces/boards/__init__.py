"""A board as it is printed: its picture, its legend, its tokens and its diagrams."""
