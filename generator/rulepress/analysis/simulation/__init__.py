"""Many games played by machine, and what they come to."""
