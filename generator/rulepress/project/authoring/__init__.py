"""Jobs that write into a game's own folder."""
