"""Blocks to pages: each block is cut into slices, which fill columns, which are drawn."""
