"""Arranges pieces on a home printer's paper. Points throughout, from the page's top left."""
