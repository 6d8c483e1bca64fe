"""Players for any game, who learn it by playing against themselves."""
