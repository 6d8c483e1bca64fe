"""A user's art, and icons."""
