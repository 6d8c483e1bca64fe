"""Which pieces have changed since they were printed."""
