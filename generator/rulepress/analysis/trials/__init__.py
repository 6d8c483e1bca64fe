"""Trial games, which find the faults that only play can show."""
