"""The core language: the few instructions that every step is planned as."""
