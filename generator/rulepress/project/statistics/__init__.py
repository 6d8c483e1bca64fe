"""Simulations and exact odds, as jobs."""
